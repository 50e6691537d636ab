//! What players roll and say on a tabletop. A roll that was asked for is resolved, and the model hears of any other.

use dnd5e_rules::intent::RollOptions;
use dnd5e_rules::terms::Mode;
use dnd5e_rules::world::Id;
use tablehost_sdk::dice;
use tablehost_sdk::prelude::*;

use super::Intake;
use super::news::{Roll, Words};
use crate::game::asked::Ask;
use crate::game::inbox::{Content, Inbox, Sender};
use crate::text;
use crate::tools::checks::{mode_of_asked, roll_asked};

const MAX_LABEL_CHARS: usize = 80;
const MAX_SAID_CHARS: usize = 2_000;

impl Intake<'_> {
    pub(super) fn hear_roll(&mut self, roll: Roll) -> Result<()> {
        let face = roll.d20.filter(|face| (1..=20).contains(face));
        let asked = self.scene.game.asked()?;
        if let Some((ask, face)) = asked.iter().find(|ask| answers(&roll, ask)).zip(face) {
            let fallen: Vec<i64> = roll.d20s.iter().copied().filter(|face| (1..=20).contains(face)).collect();
            let face = self.face_that_counts(ask, face, &fallen)?;
            return self.roll_as_asked(ask, face, roll.secret);
        }
        let quoted = |words: &str| text::quoted(&text::cut(words, MAX_LABEL_CHARS).0);
        let label = if roll.label.trim().is_empty() { String::new() } else { format!(" for {}", quoted(&roll.label)) };
        let (usage, field) = match face {
            Some(face) => (format!("give {face} as its d20"), ("d20", face)),
            None => (format!("give {} in damage_rolls", roll.sum), ("sum", roll.sum)),
        };
        let summary = format!("rolled {}{label}, which came to {}. To use it, {usage}", quoted(&roll.dice), roll.total);
        let summary = if roll.secret { text::secret(&summary) } else { summary };
        let fields = Answer::new("").with("total", roll.total).with(field.0, field.1).with("secret", roll.secret);
        self.tell(roll.id.as_ref(), &roll.player, Content::did(&summary, &fields))
    }

    pub(super) fn hear_words(&mut self, Words { id, player, text, whisper }: Words) -> Result<()> {
        self.tell(id.as_ref(), &player, Content::Said { text: text::cut(&text, MAX_SAID_CHARS).0, whisper })
    }

    /// The rules say whether there is advantage, and not the player. A second die that they owe is rolled for them.
    fn face_that_counts(&mut self, ask: &Ask, kept: i64, fallen: &[i64]) -> Result<i64> {
        let (mode, first) = (mode_of_asked(self.scene.game, ask)?, *fallen.first().unwrap_or(&kept));
        if mode == Mode::Normal {
            if fallen.len() > 1 {
                self.scene.lines.add(format!("The roll takes one d20, so only the first counts, a {first}."));
            }
            return Ok(first);
        }
        let second = match fallen.get(1) {
            Some(second) => *second,
            None => {
                let second = dice::roll("1d20")?.total;
                self.scene
                    .lines
                    .add(format!("The roll has {mode}, so a second d20 is rolled beside the {first}: {second}."));
                second
            }
        };
        Ok(if mode == Mode::Advantage { first.max(second) } else { first.min(second) })
    }

    fn roll_as_asked(&mut self, ask: &Ask, face: i64, is_secret: bool) -> Result<()> {
        self.scene.game.stop_asking(std::slice::from_ref(&ask.who), &ask.test)?;
        let (rolls, secret) = (vec![(ask.who.clone(), face)], is_secret);
        self.scene.roll_options = RollOptions { rolls, secret, ..ask.options.clone() };
        let before = self.scene.game.world.get()?.clone();
        if let Err(why) = roll_asked(&mut self.scene, ask) {
            *self.scene.game.world.get_mut()? = before;
            self.scene.lines.add(format!("Its d20 shows {face}, and is not applied. {why}"));
        }
        self.scene.roll_options = RollOptions::default();
        self.deeds.push(format!("rolled the {} of {}", ask.test, self.scene.name(&ask.who)?));
        Ok(())
    }

    /// What does not fit in the inbox is still in the tabletop's own log.
    fn tell(&self, id: Option<&Id>, player: &str, content: Content) -> Result<()> {
        let world = self.scene.game.world.get()?;
        let who = match id.filter(|id| world.has(id)) {
            Some(id) => format!("{}'s player", world.creature(id).name),
            None => text::quoted(&text::cut(player, MAX_LABEL_CHARS).0),
        };
        Inbox::tell(&self.scene.game.key, Sender::Tabletop(Some(who)), content).map(drop)
    }
}

/// A roll with no label answers the oldest request, and any other the one that it names: "Dexterity Saving Throw" names
/// "DEX save". A secret roll is kept from its player too, so no roll of theirs answers it.
fn answers(roll: &Roll, ask: &Ask) -> bool {
    let (label, test) = (names::fold(&roll.label), names::fold(&ask.test));
    let words = || label.split(|letter: char| !letter.is_alphanumeric());
    let is_save = |text: &str| text.contains("save") || text.contains("saving");
    let mut wanted = test.split(' ').filter(|word| !["save", "check"].contains(word));
    let is_named = is_save(&label) == is_save(&test) && wanted.all(|word| words().any(|own| own.starts_with(word)));
    roll.id.as_ref() == Some(&ask.who) && !ask.options.secret && (label.is_empty() || is_named)
}
