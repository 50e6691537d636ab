//! One run of the follower: listen, read what is in doubt, give the engine what people did, or else write what differs.

use std::time::Duration;

use cozyvtt::socket::Socket;
use cozyvtt::{Api, Campaign, Refusal, Role, release};
use serde_json::{Value, json};
use tablehost_sdk::follow::{Call, CallResult, Outcome};
use tablehost_sdk::{Error, Result, State, context, ensure, events};

use crate::chat;
use crate::engine::{self, News, View};
use crate::inward::Inward;
use crate::link::{Link, Stage};
use crate::listen::{Doubts, Hearing};
use crate::order::Order;
use crate::outward::{Differences, Outward};
use crate::reading::Reading;

/// Once the server answers requests, its socket follows within this.
const CONNECT_WAIT: Duration = Duration::from_secs(2);
const RETRY_MS: u32 = 3_000;
/// A call whose result has not come in this time was cut off, and is asked for again. Until then another process has it.
const CALL_MS: u64 = 5_000;
const WAIT_FOR_OTHER_PROCESS_MS: u32 = 200;

struct Run<'a> {
    link: &'a mut Link,
    view: View,
    hearing: Hearing,
    news: News,
    outcome: Outcome,
}

pub fn changed(view: Value, results: Vec<CallResult>) -> Result<Outcome> {
    let mut stored = Link::stored();
    if stored.get()?.stage == Stage::Off {
        return Ok(Outcome { resting: true, ..Outcome::default() });
    }
    let (link, view, hearing) = (stored.get_mut()?, serde_json::from_value(view)?, Hearing::load()?);
    let mut run = Run { link, view, hearing, news: News::default(), outcome: Outcome::default() };
    if let Some(result) = results.first() {
        run.take_result(result);
    }
    if let Err(error) = run.follow() {
        run.fall_behind(&error);
    }
    run.ask_engine();
    run.hearing.save()?;
    let outcome = Outcome { resting: run.link.stage == Stage::Off, ..run.outcome };
    stored.save()?;
    Ok(outcome)
}

impl Run<'_> {
    fn follow(&mut self) -> Result<()> {
        if self.link.asked.is_some() || !self.is_in_play()? {
            return Ok(());
        }
        let api = &Api::open()?;
        ensure!(
            api.campaign_id == self.link.tabletop,
            "The map was linked in another CozyVTT campaign. Call link_map."
        );
        let socket = &self.connect(api)?;
        self.hearing.listen(self.link, api.user_id(), &mut self.news)?;
        let reading = &self.read(api)?;
        let doubts = &mut std::mem::take(&mut self.hearing.doubts);
        doubts.was_put_back &= reading.board.as_ref().is_some_and(|board| !release::is_from_1_5(&board.json));
        let mut doubted: Vec<String> = self.outcome.note.take().into_iter().collect();
        Inward { link: self.link, view: &self.view, reading, doubts, news: &mut self.news, doubted: &mut doubted }
            .compare();
        self.outcome.note = Some(doubted.join("\n")).filter(|note| !note.is_empty());
        if self.link.stage == Stage::Linking && self.view.fight.is_none() && Order::latest()?.active {
            self.link.unread.push("Its initiative order is not read: start_combat takes its place.".to_owned());
        }
        // The view is about to change, so nothing of it is written yet.
        if !self.news.is_empty() {
            return Ok(());
        }

        let differences = Differences::between(&self.view, self.link);
        let mut outward = Outward { api, socket, link: self.link, refusals: Vec::new() };
        outward.write(differences, reading)?;
        outward.write_order(&self.view)?;
        if !outward.refusals.is_empty() {
            let refused = outward.refusals.join("; ").replace(['{', '}'], "");
            self.outcome.warning = Some(format!("The tabletop is behind, since it refused {{{refused}}}"));
        }
        if !(chat::tell(socket, self.link, &self.view.story)? && chat::ask(socket, self.link, &self.view)?) {
            self.outcome.again_ms = Some(RETRY_MS);
        }
        Ok(())
    }

    /// The link pauses while the engine has another campaign or map in play.
    fn is_in_play(&mut self) -> Result<bool> {
        let link = &mut *self.link;
        match (link.stage, link.is_in_play(&self.view)) {
            (Stage::Off, _) => return Ok(false),
            (Stage::On, true) => {}
            (Stage::Linking, _) => {
                let campaign = self.view.campaign.as_ref();
                let campaign =
                    campaign.ok_or_else(|| Error::new("There is no 5e campaign. Call create_campaign first."))?;
                if *campaign != link.campaign {
                    (link.campaign, link.tokens, link.sheets) =
                        (campaign.clone(), Default::default(), Default::default());
                }
                if !link.is_in_play(&self.view) {
                    self.hearing.skip()?;
                }
                self.hearing.doubts.everything = true;
            }
            (Stage::Paused, true) => link.stage = Stage::On,
            (stage, false) => {
                if stage == Stage::On {
                    let pause = "The tabletop is no longer kept in step, since its map is not in play. link_map brings it back.";
                    self.outcome.note = Some(pause.to_owned());
                }
                link.stage = Stage::Paused;
                self.hearing.skip()?;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Nothing is read before the socket is up, or a change could fall between the two.
    fn connect(&mut self, api: &Api) -> Result<Socket> {
        if events::connect(cozyvtt::NAME, Duration::ZERO)?["connected"] != true {
            self.hearing.doubts.everything = true;
            // This fails at once while the server is away, where the socket would be waited for.
            Campaign::read(api)?;
        }
        Socket::ready_within(CONNECT_WAIT)
    }

    fn read(&mut self, api: &Api) -> Result<Reading> {
        let Doubts { everything, campaign, map, sheets, .. } = &self.hearing.doubts;
        if *everything || *campaign {
            let campaign = Campaign::read(api)?;
            ensure!(campaign.role() == Role::GameMaster, "This account is no longer the campaign's DM.");
            let is_shown = campaign.current_map() == Some(&self.link.map_id);
            if self.link.is_shown && !is_shown {
                let moved =
                    "The table has gone to another map. The game stays on the linked one until you call link_map.";
                self.outcome.note = Some(moved.to_owned());
            }
            self.link.is_shown = is_shown;
        }
        let differences = Differences::between(&self.view, self.link);
        let mut wanted = differences.sheet_ids();
        wanted.extend(sheets.iter().cloned());
        if *everything {
            wanted.extend(self.link.sheets.keys().cloned());
        }
        let reading = Reading::take(api, self.link, *everything || *map || differences.touch_the_map(), wanted);
        if reading.as_ref().is_err_and(|error| error.status() == Some(404) && !error.is_missing_route()) {
            self.link.stage = Stage::Off;
            return Err(Error::new("The linked map is gone from CozyVTT. link_map links the current one."));
        }
        reading
    }

    fn fall_behind(&mut self, error: &Error) {
        self.hearing.doubts.everything = true;
        match self.link.stage {
            Stage::Linking => self.fail_to_link(error.message()),
            Stage::Off => self.outcome.note = Some(error.to_string()),
            Stage::On | Stage::Paused => {
                let cause = error.message().replace(" Nothing was sent on the socket.", "");
                self.outcome.warning =
                    Some(format!("The tabletop is behind, and will catch up by itself. Play on. ({cause})"));
                self.outcome.again_ms = Some(RETRY_MS);
            }
        }
    }

    fn fail_to_link(&mut self, why: &str) {
        self.link.tokens.retain(|_, pair| pair.creature.is_some());
        self.link.sheets.retain(|_, sheet| sheet.creature.is_some());
        (self.link.stage, self.news) = (Stage::Off, News::default());
        (self.outcome.note, self.outcome.failed) = (Some(format!("The map is not linked. {why}")), true);
    }

    fn ask_engine(&mut self) {
        let now = context().now.unix_ms;
        let news = match self.link.asked.take() {
            Some((news, time)) if now < time + CALL_MS => {
                (self.link.asked, self.outcome.again_ms) = (Some((news, time)), Some(WAIT_FOR_OTHER_PROCESS_MS));
                return;
            }
            Some((news, _)) => news,
            None if self.news.is_empty() => return,
            None => {
                let mut news =
                    json!(News { link: self.link.stage == Stage::Linking, ..std::mem::take(&mut self.news) });
                news["campaign"] = json!(self.link.campaign);
                news
            }
        };
        self.outcome.calls.push(Call { tool: engine::TOOL, arguments: json!({"news": news}) });
        self.link.asked = Some((news, now));
    }

    fn take_result(&mut self, CallResult { ok, text, data }: &CallResult) {
        let link = &mut *self.link;
        let was_link = link.asked.take().is_some_and(|(news, _)| news["link"] == true);
        let unread = std::mem::take(&mut link.unread);
        for (token, creature) in data["ids"].as_object().into_iter().flatten() {
            let Some(pair) = link.tokens.get_mut(token) else { continue };
            pair.creature = creature.as_str().map(str::to_owned);
            if let Some(sheet) = pair.character.as_ref().and_then(|id| link.sheets.get_mut(id)) {
                sheet.creature.clone_from(&pair.creature);
            }
        }
        // A token that was made for a creature gives way to the one that people have brought.
        let brought: Vec<_> =
            link.tokens.values().filter(|pair| !pair.is_ours).map(|pair| pair.creature.clone()).collect();
        for pair in link.tokens.values_mut().filter(|pair| pair.is_ours && brought.contains(&pair.creature)) {
            pair.creature = None;
        }
        match (ok, was_link) {
            (true, true) => {
                (link.stage, link.told, link.told_from) = (Stage::On, Vec::new(), self.view.story.last);
                self.outcome.note = Some([vec![text.clone()], unread].concat().join("\n"));
            }
            (true, false) => self.outcome.note = Some(unread.join("\n")).filter(|note| !note.is_empty()),
            (false, true) => self.fail_to_link(text),
            (false, false) => {
                self.outcome.note = Some(format!("A change on the tabletop could not be taken in. {text}"))
            }
        }
    }
}
