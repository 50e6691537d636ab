//! A tabletop's map, and its doors.

use dnd5e_rules::intent::Intent;
use dnd5e_rules::map::{self, Battlefield, Segment};
use dnd5e_rules::world::Visit;
use tablehost_sdk::{Error, Name, Result};

use super::Intake;
use super::news::{Door, Map};
use crate::act;
use crate::say::fight::line_name;
use crate::text::count;

impl Intake<'_> {
    /// It becomes a saved map. If that is laid out already, everyone stays, and a fight goes on.
    pub(super) fn lay_out(&mut self, drawn: Map, is_link: bool) -> Result<()> {
        let wrong = |fault: &dyn std::fmt::Display| Error::new(format!("The map cannot be taken: {fault}."));
        let name: Name = serde_json::from_value(drawn.name.into()).map_err(|error| wrong(&error))?;
        let map = Battlefield {
            lines: drawn.walls.into_iter().map(Segment::from).collect(),
            windows: drawn.windows.into_iter().map(Segment::from).collect(),
            doors: drawn.doors.iter().map(|door| map::Door { line: door.line.into(), state: door.state }).collect(),
            fog: drawn.fog,
            ..Battlefield::new(drawn.width, drawn.height)
        };
        map.check().map_err(|excess| wrong(&excess))?;
        let game = &mut *self.scene.game;
        game.world.keep_visit()?;
        let saved = game.save_map(name.into(), None, map)?;
        let ground = &game.world.get()?.ground;
        let is_laid_out = ground.map.as_ref().is_some_and(|own| own.id == saved.map.id);
        let tokens = if is_laid_out { ground.visit.tokens.clone() } else { Vec::new() };
        let visit = Visit { tokens: tokens.clone(), doors: Default::default(), ..saved.visit };
        act::resolve_quietly(game, Intent::Return(saved.map, visit))?;
        // A tabletop lets tokens share a square, and those that do are not to be moved for it.
        let world = game.world.get_mut()?;
        let (bounds, standing) = (world.ground.map.as_ref().map(|map| map.bounds()), &mut world.ground.visit.tokens);
        for (token, before) in standing.iter_mut().zip(tokens).filter(|(token, before)| token.id == before.id) {
            token.position = before.position.filter(|at| bounds.is_some_and(|it| it.contains(*at))).or(token.position);
        }
        if !is_link {
            self.deeds.push("redrew the map".to_owned());
        }
        Ok(())
    }

    pub(super) fn set_door(&mut self, door: &Door) -> Result<()> {
        let Some(board) = self.scene.game.view()?.map() else { return Ok(()) };
        let line = Segment::from(door.line);
        let found = board.plan.doors.iter().position(|own| own.line == line);
        if let Some(index) = found.filter(|index| board.door(*index) != door.state) {
            self.deeds.push(format!("left the door at {} {}", line_name(board.plan, line), door.state));
            self.attempt(Intent::SetDoor(index, door.state))?;
        }
        Ok(())
    }
}

pub fn summary(map: &Battlefield) -> String {
    let parts = [count(map.lines.len(), "wall"), count(map.doors.len(), "door"), count(map.windows.len(), "window")];
    format!("{} is laid out, from A1 at the top left to {}: {}.", map.name, map.last_square(), parts.join(", "))
}
