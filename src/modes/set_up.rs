//! Setting up a position, pit by pit, as it stands on a real board. On the way it may be one that no game could hold.

use super::{Command, Edit};
use crate::message::Message;
use crate::play::{Done, Seeds, Step};
use crate::rules::{MOST_SEEDS, Pit, Position, PositionError, Rules, Side, excerpt};

const FIRST_PIT: Pit = Pit::at(0, 3);
/// Any change of the seeds is taken to be from after the opening, unless the player has chosen the phase.
const AFTER_OPENING: &str = "- 0";

#[derive(Clone, Debug)]
pub struct SetUp {
    seeds: Seeds,
    /// The pit that the next count goes to.
    lit: Pit,
    mover: Side,
    /// The last two fields of a position's text.
    counters: String,
    has_chosen_phase: bool,
    rules: Rules,
    near: Side,
}

impl SetUp {
    pub(super) fn of(position: &Position, near: Side) -> SetUp {
        let counters = position.to_string().splitn(3, ' ').last().unwrap_or(AFTER_OPENING).to_owned();
        let (seeds, mover, rules) = (Seeds::of(position), position.mover(), position.rules());
        SetUp { seeds, lit: FIRST_PIT, mover, counters, has_chosen_phase: false, rules, near }
    }

    pub(super) fn resume(bookmark: &str, near: Side) -> Option<SetUp> {
        let (has_chosen_phase, bookmark) = (bookmark.ends_with('!'), bookmark.trim_end_matches('!'));
        let mut fields = bookmark.splitn(5, ' ');
        let mut set_up = SetUp::of(&Position::start(fields.next()?.parse().ok()?, Side::South), near);
        let lit = Pit::from_name(fields.next()?)?;
        set_up.fill(fields.next()?).ok()?;
        Some(SetUp {
            lit,
            has_chosen_phase,
            mover: Side::from_letter(fields.next()?)?,
            counters: fields.next()?.to_owned(),
            ..set_up
        })
    }

    pub(crate) fn bookmark(&self) -> String {
        let (rows, mover, mark) =
            (self.seeds.rows(), self.mover.letter(), if self.has_chosen_phase { "!" } else { "" });
        format!("{} {} {rows} {mover} {}{mark}", self.rules, self.lit, self.counters)
    }

    /// As the third field of a position.
    pub(crate) fn phase(&self) -> &str {
        self.counters.split(' ').next().unwrap_or("")
    }

    pub(crate) fn seeds(&self) -> Seeds {
        self.seeds
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn lit(&self) -> Pit {
        self.lit
    }

    pub(crate) fn mover(&self) -> Side {
        self.mover
    }

    pub(crate) fn near(&self) -> Side {
        self.near
    }

    /// One that can be played, or what is wrong with the board.
    pub(crate) fn position(&self) -> Result<Position, Message> {
        match self.seeds.position(self.mover, &self.counters, self.rules) {
            Ok(position) if position.outcome().is_none() => Ok(position),
            Ok(_) if self.phase() == "x" => Err(Message::new("refusal.gameOver")),
            Ok(_) => Err(Message::new("editor.noMove").with("player", self.mover)),
            Err(PositionError::Total(total)) => {
                Err(Message::new("editor.tooMany").with("count", total - usize::from(MOST_SEEDS)))
            }
            Err(error) => Err(error.into()),
        }
    }

    pub(super) fn apply(&mut self, command: Command) -> Done {
        match command {
            Command::SetUp(edit) => self.change(edit)?,
            Command::TurnBoard => self.near = self.near.opponent(),
            Command::Advance => {}
            // A tap lights a pit, and each further tap adds a seed.
            command => match command.into_step()? {
                Step::Begin(tapped) if tapped.pit() == self.lit => self.change(Edit::More)?,
                Step::Begin(tapped) => self.lit = tapped.pit(),
                Step::Answer(_) => return Err(Message::new("refusal.nothingAsked")),
            },
        }
        Ok(None)
    }

    fn change(&mut self, edit: Edit) -> Result<(), Message> {
        let count = self.seeds.at(self.lit);
        match edit {
            Edit::Counts(text)
                if text.contains('/') && text.contains(|it: char| it.is_ascii_alphabetic()) =>
            {
                *self = SetUp::of(&Position::parse(&text, self.rules)?, self.near);
            }
            Edit::Counts(text) => {
                let mut changed = self.clone();
                changed.fill(&text)?;
                *self = changed;
            }
            Edit::More => self.set(MOST_SEEDS.min(count + 1)),
            Edit::Fewer => self.set(count.saturating_sub(1)),
            Edit::Clear => {
                (self.seeds.pits, self.lit) = ([0; 32], FIRST_PIT);
                self.set(0);
            }
            Edit::Reset => *self = SetUp::of(&Position::start(self.rules, self.mover), self.near),
            Edit::Swap => self.mover = self.mover.opponent(),
            Edit::Terms(rules, phase) => {
                // No turn of an opening has captured.
                let counters =
                    format!("{phase} {}", phase.get(..1).and_then(|it| it.parse().ok()).unwrap_or(0));
                let checked = Seeds::count(0, |_| 0).position(self.mover, &counters, rules.parse()?)?;
                self.has_chosen_phase |= phase != self.phase();
                if phase != self.phase() {
                    self.counters = counters;
                }
                self.rules = checked.rules();
            }
        }
        Ok(())
    }

    /// From the lit pit on, as a position is written: from a to h, and from row 4 down.
    fn fill(&mut self, counts: &str) -> Result<(), Message> {
        for word in counts.split([' ', ',', ';', '/', '.', '\t', '\n']).filter(|it| !it.is_empty()) {
            let refusal = || Message::new("refusal.seeds").with("pit", self.lit).with("found", excerpt(word));
            self.set(word.parse().ok().filter(|&it| it <= MOST_SEEDS).ok_or_else(refusal)?);
            let (column, row) = (self.lit.column() + 1, self.lit.row());
            self.lit = if column < 8 { Pit::at(column, row) } else { Pit::at(0, (row + 3) % 4) };
        }
        Ok(())
    }

    fn set(&mut self, count: u8) {
        self.seeds.pits[self.lit.index()] = count;
        if !self.has_chosen_phase {
            self.counters = AFTER_OPENING.to_owned();
        }
    }
}
