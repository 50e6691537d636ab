//! What a plugin needs to mirror this table on a virtual tabletop: a view to follow, and one tool that takes in what people
//! do there. Nothing here knows any one tabletop. `docs/extend/followers.md` is the contract.

mod arrivals;
mod changes;
mod counts;
mod ground;
mod news;
mod view;
mod voices;

use dnd5e_rules::event::{Event, What};
use dnd5e_rules::intent::Intent;
use tablehost_sdk::follow::Publication;
use tablehost_sdk::prelude::*;

use crate::act::Scene;
use crate::act::offers::Pending;
use crate::campaigns::library::Library;
use crate::campaigns::save_as_step;
use crate::formats::Import;
use crate::game::Game;
use crate::game::inbox::{Content, Inbox, Sender, TABLETOP_STEP};
use crate::model::Unknown;
use crate::text::{self, Lines};
use news::News;

pub const PUBLICATION: Publication = Publication::new("tabletop-1", view::view).tools(tools![take_from_tabletop]);

/// What the stat blocks of tokens are kept in.
const PACK: &str = "Tabletop";
/// Of the list of what people have done at once.
const MAX_SUMMARY_CHARS: usize = 1_500;

/// One call's work, and what the model is to be told of it.
struct Intake<'g> {
    scene: Scene<'g>,
    /// Each continues "someone", as "moved Mira to C4" does.
    deeds: Vec<String>,
    /// Whether the call does one thing only, whose offers can then stay open.
    is_single: bool,
}

/// Take in a tabletop's map, or what people have done on it.
#[tool(imports)]
fn take_from_tabletop(news: Unknown) -> Result<Answer> {
    let news = News::read(&news)?;
    let is_listed = Library::open()?.campaigns.iter().any(|listed| listed.key == news.campaign);
    ensure!(is_listed, "That campaign is no longer there.");
    let mut game = Game::at(&news.campaign);
    let pending = Pending::of(&game)?;
    game.is_from_tabletop = true;

    let is_single = news.is_single();
    let News { campaign, is_link, map, stat_blocks, arrivals, changes, doors, rolls, said } = news;
    let mut import = Import::new(PACK, "", Some(&mut game));
    let read = arrivals::read_rules(&mut import, stat_blocks, &arrivals, &changes)?;
    let remarks = import.finish_quietly()?;
    game.forget_derived();

    let mut intake = Intake { scene: Scene::open(&mut game)?, deeds: Vec::new(), is_single };
    if let Some(map) = map {
        intake.lay_out(map, is_link)?;
    }
    let ids = intake.admit(arrivals, &read, is_link)?;
    changes.into_iter().try_for_each(|change| intake.change(change, &read))?;
    doors.into_iter().try_for_each(|door| intake.set_door(&door))?;
    rolls.into_iter().try_for_each(|roll| intake.hear_roll(roll))?;
    said.into_iter().try_for_each(|words| intake.hear_words(words))?;
    if is_link {
        intake.describe()?;
    }
    intake.scene.lines.0.extend(remarks.0);

    let (summary, topic) = (text::cut(&intake.deeds.join("; "), MAX_SUMMARY_CHARS).0, intake.topic());
    let mut answer = intake.scene.finish();
    let label =
        if is_link { "link: a tabletop's map came in.".to_owned() } else { format!("{TABLETOP_STEP} {summary}.") };
    save_as_step(game, &label)?;
    let step = Game::at(&campaign).updated.get()?.step;
    if let Some(Pending { offers, .. }) = pending.filter(|pending| pending.step != step) {
        let options = names::list(&offers.iter().map(|offer| offer.option.as_str()).collect::<Vec<_>>());
        let text = format!("{}\nThat has closed the offer of {options}. undo opens it again.", answer.text());
        answer = Answer::new(text.trim()).with_all(answer.fields().clone().into());
    }
    let has_news = !summary.is_empty() || !answer.text().is_empty();
    if has_news && !is_link {
        // If too much is waiting already, the change is made all the same: the table has seen it.
        let summary = if summary.is_empty() { "made a change" } else { &summary };
        Inbox::tell_of(&campaign, topic, Sender::Tabletop(None), Content::did(summary, &answer))?;
    }
    Ok(Answer::new(answer.text()).with("ids", ids))
}

impl Intake<'_> {
    /// Carries an intent out, or gives the engine's words for why not and leaves all as it was.
    fn attempt(&mut self, intent: Intent) -> Result<Option<Error>> {
        let before = self.scene.game.world.get()?.clone();
        let done = if self.is_single { self.scene.play(intent) } else { self.scene.resolve(intent) };
        if done.is_err() {
            *self.scene.game.world.get_mut()? = before;
        }
        Ok(done.err())
    }

    /// A token that is dragged again and again, with nothing coming of it, is told once.
    fn topic(&self) -> Option<String> {
        let is_move = |event: &Event| matches!(event.what, What::Moved(_));
        let (deed, _) = self.deeds.first().filter(|_| self.deeds.len() == 1)?.rsplit_once(" to ")?;
        let is_idle = self.scene.events.iter().all(is_move) && !self.scene.game.world.get().ok()?.fight.is_running;
        (is_idle && deed.trim_start_matches('{').starts_with("moved ")).then(|| deed.to_owned())
    }

    /// What a link has brought, in place of how it got there.
    fn describe(&mut self) -> Result<()> {
        let (view, mut lines) = (self.scene.game.view()?, Lines::default());
        lines.add(view.world.ground.map.as_deref().map(ground::summary).unwrap_or_default());
        lines.0.extend(arrivals::summary(view));
        lines.0.append(&mut self.scene.lines.0);
        self.scene.lines = lines;
        Ok(())
    }
}
