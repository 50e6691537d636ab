//! The features of an imported character. One that the campaign knows is played by the campaign's rules, and any other
//! becomes homebrew with the rules that the file gives it.

use dnd5e_rules::content::{Feature, Modifier};
use tablehost_sdk::{Result, names};

use super::draft::Draft;
use super::{Origin, Trait, modifiers};
use crate::compendium::{FEAT_GROUP, OptionEntry, prose, srd};
use crate::model::OptionKind;
use crate::sheet::Build;

/// The folded starts of what a file lists as features, though it only heads what a sheet has elsewhere.
const HEADINGS: &str = "age|alignment|size|speed|languages|extra language|creature type|hit points|\
    proficiencies|bonus proficienc|tool proficiency|equipment|spellcasting|pact magic|expertise|fighting style|skills|\
    feat|weapon mastery|eldritch invocations|metamagic|epic boon";
const ONLY_TEXT: &str = "It is kept as text, for the game master to apply.";

impl Draft<'_> {
    pub fn add_features(&mut self) -> Result<()> {
        let (hero, granted) = (self.hero, self.build()?);
        // A choice may bring features that the file lists too.
        for own in &hero.traits {
            if had(&granted, own).is_none()
                && let Some(known) = self.known_feature(own)?
                && (!known.group.is_empty() || !self.is_covered(&granted, own))
            {
                self.write(known.name);
            }
        }
        for weapon in &hero.training.masteries {
            let weapon = self.game.catalog().item(weapon)?.map(|it| it.name).unwrap_or_default();
            if let Some(known) = self.game.catalog().feature(&format!("Weapon Mastery ({weapon})"))? {
                self.write(known.name);
            }
        }

        let (build, mut matched, mut unknown) = (self.build()?, Vec::new(), Vec::new());
        for own in &hero.traits {
            let Some(known) = had(&build, own) else {
                unknown.push(own);
                continue;
            };
            self.spent.push((known.name.clone(), own.spent));
            matched.push((&known.name, modifiers::all_of(&own.rules)));
            // What a feature does only once it is used is no standing bonus, however a file writes it.
            if known.steps.is_empty() && known.triggers.is_empty() && known.grants.is_none() {
                let ours = modifiers::all_of(known);
                let beyond = own.rules.modifiers.iter().filter(|it| !modifiers::has_kind(&ours, it));
                self.extra.extend(beyond.filter(|it| modifiers::adds(it)).cloned());
            }
        }
        for feature in build.block.features() {
            let is_matched = |ours: &Modifier| {
                matched.iter().any(|(name, theirs)| **name == feature.name && modifiers::has_kind(theirs, ours))
            };
            let all = modifiers::all_of(feature).into_iter();
            self.unmatched.extend(all.filter(|it| !modifiers::adds(it) || !is_matched(it)).cloned());
        }
        let mut seen = Vec::new();
        for own in unknown {
            let key = names::fold(&own.rules.name);
            if !seen.contains(&key) || own.rules.has_rules() {
                self.add_unknown(own, &build)?;
            }
            seen.push(key);
        }
        Ok(())
    }

    /// Has the sheet name a homebrew feature with these rules.
    pub fn add_own_feature(&mut self, feature: Feature, spent: i64) -> Result<()> {
        let kind = if feature.group == FEAT_GROUP { OptionKind::Feat } else { OptionKind::Feature };
        let name = self.keep(kind, OptionEntry::Feature(Box::new(feature)))?;
        self.spent.push((name.clone(), spent));
        self.write(name);
        Ok(())
    }

    fn add_unknown(&mut self, own: &Trait, build: &Build) -> Result<()> {
        let mut feature = own.rules.clone();
        let is_covered = self.is_covered(build, own);
        if is_covered || is_heading(&feature.name) {
            let ours: Vec<_> = self.unmatched.iter().collect();
            feature.modifiers.retain(|it| !modifiers::has_equal(&ours, it, self.sheet.level()));
            self.extra.append(&mut feature.modifiers);
            if is_covered && (feature.has_rules() || feature.uses.is_some()) {
                self.report.left_to_built_in.push(feature.name);
            }
            return Ok(());
        }
        if own.origin == Origin::Feat {
            FEAT_GROUP.clone_into(&mut feature.group);
        }
        if feature.has_rules() {
            prose::check_feature(&mut feature);
            self.report.homebrew.push(feature.name.clone());
        } else {
            self.report.only_text.push(feature.name.clone());
            ONLY_TEXT.clone_into(&mut feature.left);
        }
        if prose::is_partly_read(&feature.left) {
            self.report.partly_read.push(feature.name.clone());
        }
        self.name_unread(&feature.name, &own.unread, &mut feature.left);
        self.add_own_feature(feature, own.spent)
    }

    /// In the report, and in the entry's rule for the game master.
    pub fn name_unread(&mut self, name: &str, unread: &[String], left: &mut String) {
        if !unread.is_empty() {
            *left = format!("{left} Not applied: {}.", unread.join(", ")).trim().to_owned();
            self.report.not_applied.push(format!("{name} ({})", unread.join(", ")));
        }
    }

    fn write(&mut self, name: String) {
        if !self.sheet.features_and_traits.contains(&name) {
            self.sheet.features_and_traits.push(name);
        }
    }

    fn known_feature(&self, own: &Trait) -> Result<Option<Feature>> {
        for name in spellings(own) {
            if !self.is_imported(OptionKind::Feature, &name)?
                && !self.is_imported(OptionKind::Feat, &name)?
                && let Some(known) = self.game.catalog().feat_or_feature(&name)?.filter(|it| fits(own, it))
            {
                return Ok(Some(known));
            }
        }
        Ok(None)
    }

    /// Whether it comes with a class, a subclass or a race of which the campaign has all the rules.
    fn is_covered(&self, build: &Build, own: &Trait) -> bool {
        let is_own = |kind: OptionKind, name: &str| self.record.homebrew.contains_key(&kind.label(name));
        let is_known = match own.origin {
            Origin::Race => !build.unknown.contains(&self.sheet.race.name),
            Origin::Class(index) => !is_own(OptionKind::Class, &build.classes[index].levels.name),
            Origin::Subclass(index) => build.classes[index].subclass.as_ref().is_some_and(|it| {
                // One that an import wrote has only its casting.
                build.parts.iter().any(|part| part.name == it.name && !part.grants.features.is_empty())
            }),
            Origin::Feat | Origin::Other => false,
        };
        own.is_granted && is_known && self.hero.edition.is_none_or(|edition| edition == build.edition)
    }
}

/// The feature of the build that a file's stands for.
fn had<'a>(build: &'a Build, own: &Trait) -> Option<&'a Feature> {
    let features = || build.block.features().filter(|it| fits(own, it));
    let found = spellings(own).into_iter().find_map(|name| {
        let built_in = srd::feature(build.edition, &name).map(|it| it.name);
        let whole = features().find(|it| names::same(&it.name, &name) || Some(&it.name) == built_in.as_ref());
        whole.or_else(|| {
            features().find(|it| it.name.split_once(" (").is_some_and(|(head, _)| names::same(head, &name)))
        })
    });
    found.map(|feature| &**feature)
}

/// A feat may have the name of a race's trait.
fn fits(own: &Trait, known: &Feature) -> bool {
    own.origin != Origin::Feat || !known.group.is_empty()
}

/// Its whole name first. `Heading: Name` may also be `Heading (Name)` or `Name`, and `Name (Remark)` may be either half.
fn spellings(own: &Trait) -> Vec<String> {
    let name = &own.rules.name;
    let mut all = vec![name.clone()];
    if let Some((head, tail)) = [": ", " - ", " – ", ", "].iter().find_map(|mark| name.split_once(mark)) {
        all.extend([format!("{head} ({tail})"), tail.to_owned()]);
    } else if let Some((head, _)) = name.split_once(" (") {
        all.push(head.to_owned());
    }
    if !own.other_name.is_empty() {
        all.push(own.other_name.clone());
    }
    all
}

fn is_heading(name: &str) -> bool {
    let folded = names::fold(name);
    let bare = folded.split(" (").next().unwrap_or_default();
    let is_long = |heading: &str| heading.contains(' ') && bare.starts_with(heading) && !bare.contains(':');
    HEADINGS.split('|').any(|heading| bare == heading || is_long(heading))
        || bare.contains("ability score")
        || (bare.starts_with("core ") && bare.ends_with(" traits"))
}
