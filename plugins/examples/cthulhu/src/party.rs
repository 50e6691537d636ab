//! The campaign's investigators on the server: finding one, and saving a change to a sheet.

use cozyvtt::socket::{Outcome, Socket, Write};
use cozyvtt::{Api, Campaign, Refusal};
use tablehost_sdk::State;
use tablehost_sdk::prelude::*;

use crate::sheet::Sheet;

pub const HIT_POINTS_EVENT: &str = "character.hp.update";
/// The game system, before and from CozyVTT 1.7.
const SYSTEMS: [&str; 2] = ["CALL_OF_CTHULHU_7E", "HORROR_D100"];
/// A sheet that is saved by someone else this often within a moment is being worked on.
const SAVE_ATTEMPTS: u32 = 3;

/// Proof that the campaign plays this game. Every tool opens it.
pub struct Party {
    pub api: Api,
}

pub struct Member {
    pub id: String,
    /// No other member has it.
    pub name: String,
}

impl State for Party {
    fn open() -> Result<Self> {
        let api = Api::open()?;
        let campaign = Campaign::read(&api)?;
        let system = campaign.system_name();
        ensure!(
            SYSTEMS.contains(&system),
            "The coc_ tools are for Call of Cthulhu 7e, and this campaign's system is {system}. Do without them."
        );
        Ok(Self { api })
    }

    fn close(self, _: &str, _: &Answer) -> Result<()> {
        Ok(())
    }
}

impl Party {
    pub fn members(&self) -> Result<Vec<Member>> {
        let reply = self.api.get(&["characters"])?;
        let players = reply["roster"].as_array().into_iter().flatten();
        let characters = players.filter_map(|player| player["characters"].as_array()).flatten();
        let listed: Vec<_> = characters.filter_map(|one| one["id"].as_str().zip(one["name"].as_str())).collect();
        let is_shared = |name| listed.iter().filter(|(_, other)| names::fold(other) == names::fold(name)).count() > 1;
        let members = listed.iter().map(|&(id, name)| Member {
            id: id.to_owned(),
            name: if is_shared(name) { format!("{name} ({id})") } else { name.to_owned() },
        });
        Ok(members.collect())
    }

    pub fn find(&self, who: &str) -> Result<Sheet> {
        let members = self.members()?;
        let known: Vec<&str> = members.iter().map(|member| member.name.as_str()).collect();
        self.read(&members[names::find("investigator", who, &known)?].id)
    }

    pub fn read(&self, id: &str) -> Result<Sheet> {
        Sheet::from_reply(self.api.send(self.api.request("GET", &["characters", id]))?)
    }

    /// Applies `change` to the sheet as it is now, and saves it. If someone saves first, `change` is applied to theirs.
    ///
    /// The server only replaces whole sheets. Before 1.5 it does not notice a save between our read and our write,
    /// which is why that read comes after all the dice.
    pub fn change<T>(&self, sheet: &Sheet, change: impl Fn(&mut Sheet) -> Result<T>) -> Result<(Sheet, T)> {
        let unsaved = |error: Error| error.and_say("The sheet was not saved.");
        for _ in 0..SAVE_ATTEMPTS {
            let read = self.read(&sheet.id).map_err(unsaved)?;
            let mut changed = read.clone();
            let outcome = change(&mut changed)?;
            if changed.has_data_of(&read) {
                return Ok((changed, outcome));
            }
            let request = self.api.request("PUT", &["characters", &sheet.id]).json(&changed.to_body());
            let Err(error) = self.api.send(request) else { return Ok((changed, outcome)) };
            match error.status() {
                Some(409) => {}
                Some(0 | 500..) if self.read(&sheet.id).is_ok_and(|now| now.has_data_of(&changed)) => {
                    return Ok((changed, outcome));
                }
                Some(0 | 500..) => {
                    return Err(error.and_say("The sheet may not have been saved: look with coc_investigator first."));
                }
                _ => return Err(unsaved(error)),
            }
        }
        Err(unsaved(Error::new(format!("Someone else keeps saving {}'s sheet: ask them to wait.", sheet.name))))
    }

    /// Saving a sheet does not move the hit point bars on the players' screens, but a change of 0 does.
    pub fn show_hit_points(&self, sheet: &Sheet, answer: Answer) -> Answer {
        let (payload, pattern) = (json!({"characterId": sheet.id, "delta": 0}), json!({"characterId": sheet.id}));
        let write = Write::new(HIT_POINTS_EVENT, payload, "character.hp.updated", pattern);
        match Socket::ready().and_then(|socket| socket.send(&write)) {
            Ok(Outcome::Confirmed(_)) => answer,
            _ => answer.and_say("The sheet is saved, but players may see the old hit points until they reload."),
        }
    }
}
