//! The classes and the race of an imported character.

use dnd5e_rules::content::{Class, Modifier, Package};
use tablehost_sdk::Result;

use super::draft::Draft;
use super::{HeroClass, Origin};
use crate::compendium::OptionEntry;
use crate::model::{ClassLevels, OptionKind};
use crate::rules::classes;
use crate::sheet::wording::words;

const HIT_DICE: [i64; 5] = [4, 6, 8, 10, 12];

impl Draft<'_> {
    pub fn add_classes(&mut self) -> Result<()> {
        for class in &self.hero.classes {
            let name = self.class_name(class)?;
            let subclass = class.levels.subclass.as_ref().map(|it| self.subclass_name(it, &name, class)).transpose()?;
            self.sheet.classes.push(ClassLevels { name, subclass, ..class.levels.clone() });
        }
        self.sheet.name_classes(self.game.catalog())?;
        self.spread_rolls()
    }

    /// A file may name only the race, and have the subrace among its traits.
    pub fn add_race(&mut self) -> Result<()> {
        let (catalog, written) = (self.game.catalog(), &self.hero.race);
        let (known, is_whole) = catalog.races(written)?;
        self.sheet.race.name = known.last().filter(|_| is_whole).map_or(written, |race| &race.name).clone();
        let [race] = &known[..] else { return Ok(()) };
        let of_race = self.hero.traits.iter().filter(|it| it.origin == Origin::Race);
        let mut hints = vec![words(written)];
        hints.extend(of_race.filter(|_| is_whole).map(|it| words(&it.rules.name)));
        let mut subraces = catalog.children(OptionKind::Race, &race.name)?;
        subraces.retain(|subrace| {
            let mut own = words(subrace);
            own.retain(|word| !words(&race.name).contains(word));
            !own.is_empty() && hints.iter().any(|hint| own.iter().all(|word| hint.contains(word)))
        });
        if let [only] = &subraces[..] {
            self.sheet.race.name.clone_from(only);
        }
        Ok(())
    }

    fn class_name(&mut self, class: &HeroClass) -> Result<String> {
        let name = &class.levels.name;
        if !self.is_imported(OptionKind::Class, name)?
            && let Some(known) = self.game.catalog().class(name)?
        {
            return Ok(known.name);
        }
        let hit_die = if HIT_DICE.contains(&class.hit_die) { class.hit_die } else { classes::hit_die(None) };
        let own = Class { name: name.clone(), hit_die, casting: class.casting.clone(), ..Class::default() };
        self.report.homebrew.push(name.clone());
        self.keep(OptionKind::Class, OptionEntry::Class(Box::new(own)))
    }

    /// One that is not known needs an entry only if it is what makes its class cast.
    fn subclass_name(&mut self, name: &str, class_name: &str, class: &HeroClass) -> Result<String> {
        let catalog = self.game.catalog();
        if let Some(known) = catalog.subclass(name, Some(class_name))? {
            return Ok(known.name);
        }
        let casts_anyway = catalog.class(class_name)?.is_some_and(|class| class.casting.is_some());
        let casting = class.casting.clone();
        if casts_anyway || casting.is_none() {
            return Ok(name.to_owned());
        }
        let (name, of) = (name.to_owned(), class_name.to_owned());
        self.report.homebrew.push(name.clone());
        let own = Package { name, of, casting, ..Package::default() };
        self.keep(OptionKind::Subclass, OptionEntry::Package(Box::new(own)))
    }

    /// Where the file's dice add up to another sum than the averages, it finds faces that come to that sum.
    fn spread_rolls(&mut self) -> Result<()> {
        let (Some(total), build) = (self.hero.hit_die_total, self.build()?) else { return Ok(()) };
        let dice: Vec<i64> = build.classes.iter().map(|class| class.hit_die()).collect();
        let mut faces: Vec<Vec<i64>> = Vec::new();
        for (index, (class, die)) in self.sheet.classes.iter().zip(&dice).enumerate() {
            faces.push(vec![die / 2 + 1; class.level as usize - usize::from(index == 0)]);
        }
        let mut lacking = total - dice[0] - faces.iter().flatten().sum::<i64>();
        for ((class, mut faces), die) in self.sheet.classes.iter_mut().zip(faces).zip(dice) {
            if lacking == 0 {
                break;
            }
            for face in &mut faces {
                let change = lacking.clamp(1 - *face, die - *face);
                (*face, lacking) = (*face + change, lacking - change);
            }
            class.rolls = faces;
        }
        if lacking != 0 {
            self.extra.push(Modifier::MaxHp(lacking.into()));
        }
        Ok(())
    }
}
