//! Who is at the table tonight.

use tablehost_sdk::names;

use crate::model::{self, Character, GameState};

impl Character {
    pub fn player(&self) -> Option<&str> {
        self.player_name.as_deref().filter(|player| !player.is_empty())
    }

    pub fn hand_to(&mut self, player: String) {
        if self.player().is_some() && !self.is_played_by(&player) {
            self.handed_over_at = model::now();
        }
        self.player_name = Some(player);
    }

    pub fn is_played_by(&self, player: &str) -> bool {
        self.player().is_some_and(|own| names::same(own, player))
    }
}

impl GameState {
    pub fn seat_of(&self, player: &str) -> Option<usize> {
        self.players_present.iter().position(|seated| names::same(seated, player))
    }

    pub fn is_seated(&self, character: &Character) -> bool {
        character.player().is_some_and(|player| self.seat_of(player).is_some())
    }

    /// Before any roll call, everyone is.
    pub fn is_present(&self, character: &Character) -> bool {
        self.players_present.is_empty() || self.is_seated(character)
    }
}
