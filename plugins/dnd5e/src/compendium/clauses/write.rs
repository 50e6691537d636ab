//! Writes what was read from prose as a line of clauses.

use dnd5e_rules::content::Variable;

use super::{Clauses, Stage};

impl Clauses {
    /// It has only the clauses that prose can give.
    pub fn to_line(&self) -> String {
        let mut line = Vec::new();
        line.extend(self.to_hit.map(|bonus| format!("{bonus:+} to hit")));
        line.extend(self.reach.map(|feet| format!("reach {feet}")));
        line.extend(self.range.map(|(normal, long)| {
            if long > normal { format!("range {normal}/{long}") } else { format!("range {normal}") }
        }));
        line.extend(self.area.map(|(shape, feet)| format!("{feet} ft {shape}")));
        line.extend(self.width.map(|feet| format!("{feet} ft wide")));
        line.extend(self.targets.map(|count| format!("{count} targets")));
        self.first.write(&mut line);
        let sums = [
            ("two-handed", &self.two_handed),
            ("thrown", &self.thrown),
            ("bloodied", &self.bloodied),
            ("heals", &self.healing),
        ];
        line.extend(sums.into_iter().filter_map(|(word, sum)| Some(format!("{word} {}", sum.as_ref()?))));
        line.extend(self.temporary.as_ref().map(|sum| format!("{sum} temporary HP")));
        line.extend(self.save.map(|ability| match self.dc {
            Some(dc) => format!("DC {dc} {}", ability.short()),
            None => format!("{} save", ability.short()),
        }));
        self.failed.write(&mut line);
        line.extend(self.flags.iter().map(ToString::to_string));
        line.extend(self.escape_dc.map(|dc| format!("escape DC {dc}")));
        line.extend(self.rounds.map(|rounds| format!("{rounds} rounds")));
        line.extend(self.until.map(|until| until.to_string()));
        line.extend(self.largest.map(|size| format!("up to {size}")));
        for (word, types) in [("only", &self.only), ("not", &self.not)] {
            if !types.is_empty() {
                line.push(format!("{word} {types}"));
            }
        }
        line.extend(
            self.per_slot
                .as_ref()
                .map(|(amount, levels)| format!("+{amount} per {}", if *levels == 1 { "slot" } else { "2 slots" })),
        );
        if self.targets_per_slot > 0 {
            line.push("+1 target per slot".to_owned());
        }
        if let Some(regeneration) = &self.regeneration {
            line.push(format!("regenerates {}", regeneration.amount));
            let types: Vec<String> = regeneration.stopped_by.iter().map(ToString::to_string).collect();
            if !types.is_empty() {
                line.push(format!("stopped by {}", types.join("/")));
            }
        }
        line.join(", ")
    }
}

impl Stage {
    fn write(&self, line: &mut Vec<String>) {
        line.extend(self.damage.iter().map(ToString::to_string));
        line.extend(self.conditions.iter().map(ToString::to_string));
        line.extend(self.push.map(|feet| format!("pushed {feet} ft")));
        line.extend(
            self.drain
                .map(|by| format!("{}lowers the maximum", if by == Variable::LastPart { "last part " } else { "" })),
        );
    }
}
