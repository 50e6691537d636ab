//! Inspiration, which is kept on a character's sheet.

use super::Referee;
use crate::event::{SheetEdit, What};
use crate::world::Id;

impl Referee<'_> {
    /// The sheet is changed only after the call, so the call's own events come first.
    pub(super) fn is_inspired(&self, who: &Id) -> bool {
        let own = self.result.events.iter().rev().filter(|event| event.who.as_ref() == Some(who));
        let mut changes = own.filter_map(|event| match event.what {
            What::SheetEdited(SheetEdit::Inspiration(has_it)) => Some(has_it),
            _ => None,
        });
        changes.next().unwrap_or_else(|| self.view().own_block(who).is_inspired)
    }

    pub(super) fn set_inspired(&mut self, who: &Id, has_it: bool) {
        if self.is_inspired(who) != has_it {
            self.tell(who, What::SheetEdited(SheetEdit::Inspiration(has_it)));
        }
    }
}
