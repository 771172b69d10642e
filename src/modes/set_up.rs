//! Setting up a position, pit by pit, as it stands on a real board. On the way, the board may be one that no game could hold.

use super::Command;
use crate::message::Message;
use crate::play::{Done, Seeds, Step};
use crate::rules::{MOST_SEEDS, Pit, Position, PositionError, Rules, Side, excerpt};
use serde::Deserialize;

const FIRST_PIT: Pit = Pit::at(0, 3);
/// Any change of the seeds is taken to be from after the opening, unless the player has chosen the phase.
const AFTER_OPENING: &str = "- 0";

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Fills the lit pit and those after it with the numbers in this text. Four rows, or a position's text, fill all.
    Counts(String),
    More,
    Fewer,
    Clear,
    /// Lay the seeds out as for a new game.
    Reset,
    /// Give the turn to the other player.
    Swap,
    /// Other rules, and the third field of a position under them.
    Terms(String, String),
}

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
        SetUp {
            seeds: Seeds::of(position),
            lit: FIRST_PIT,
            mover: position.mover(),
            counters: position.to_string().splitn(3, ' ').last().unwrap_or(AFTER_OPENING).to_owned(),
            has_chosen_phase: false,
            rules: position.rules(),
            near,
        }
    }

    pub(super) fn resume(bookmark: &str, near: Side) -> Option<SetUp> {
        let fields: Vec<&str> = bookmark.trim_end_matches('!').splitn(5, ' ').collect();
        let [rules, lit, rows, mover, counters] = fields[..] else { return None };

        let mut set_up = SetUp::of(&Position::start(rules.parse().ok()?, Side::South), near);
        set_up.fill(rows).ok()?;
        Some(SetUp {
            lit: Pit::from_name(lit)?,
            mover: Side::from_letter(mover)?,
            counters: counters.to_owned(),
            has_chosen_phase: bookmark.ends_with('!'),
            ..set_up
        })
    }

    /// The rules, the lit pit and the position's text, with `!` at the end if the player has chosen the phase.
    pub(crate) fn bookmark(&self) -> String {
        let rows = self.seeds.rows();
        let mover = self.mover.letter();
        let mark = if self.has_chosen_phase { "!" } else { "" };
        format!("{} {} {rows} {mover} {}{mark}", self.rules, self.lit, self.counters)
    }

    /// The phase, as in the third field of a position's text.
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

    /// A position that can be played, or what is wrong with the board.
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
            Edit::Counts(text) if is_whole_position(&text) => {
                *self = SetUp::of(&Position::parse(&text, self.rules)?, self.near);
            }
            Edit::Counts(text) => {
                // A refusal must leave the board as it was.
                let mut changed = self.clone();
                changed.fill(&text)?;
                *self = changed;
            }
            Edit::More => self.set(MOST_SEEDS.min(count + 1)),
            Edit::Fewer => self.set(count.saturating_sub(1)),
            Edit::Clear => {
                self.seeds.pits = [0; 32];
                self.lit = FIRST_PIT;
                self.note_seeds_changed();
            }
            Edit::Reset => *self = SetUp::of(&Position::start(self.rules, self.mover), self.near),
            Edit::Swap => self.mover = self.mover.opponent(),
            Edit::Terms(rules, phase) => self.set_terms(rules.parse()?, &phase)?,
        }
        Ok(())
    }

    fn set_terms(&mut self, rules: Rules, phase: &str) -> Result<(), Message> {
        // A phase in the opening begins with the number of turns played, and none of those turns has captured.
        let turns_without_capture: u8 = phase.get(..1).and_then(|digit| digit.parse().ok()).unwrap_or(0);
        let counters = format!("{phase} {turns_without_capture}");
        // An empty board checks the phase against the rules, whatever is wrong with the seeds.
        let checked = Seeds::count(0, |_| 0).position(self.mover, &counters, rules)?;

        if phase != self.phase() {
            self.has_chosen_phase = true;
            self.counters = counters;
        }
        self.rules = checked.rules();
        Ok(())
    }

    /// Fills the pits from the lit one on, in the order in which a position is written: from a to h, and from row 4 down.
    fn fill(&mut self, counts: &str) -> Result<(), Message> {
        let is_separator = |it: char| it.is_whitespace() || ",;/.".contains(it);
        let words: Vec<&str> = counts.split(is_separator).filter(|word| !word.is_empty()).collect();
        if words.len() == self.seeds.pits.len() {
            self.lit = FIRST_PIT;
        }
        for word in words {
            let Ok(count @ 0..=MOST_SEEDS) = word.parse() else {
                return Err(Message::new("refusal.seeds").with("pit", self.lit).with("found", excerpt(word)));
            };
            self.set(count);
            self.lit = next_as_written(self.lit);
        }
        Ok(())
    }

    fn set(&mut self, count: u8) {
        self.seeds.pits[self.lit.index()] = count;
        self.note_seeds_changed();
    }

    fn note_seeds_changed(&mut self) {
        if !self.has_chosen_phase {
            self.counters = AFTER_OPENING.to_owned();
        }
    }
}

/// A position's text has rows and a letter for the mover. Counts alone have no letter.
fn is_whole_position(text: &str) -> bool {
    text.contains('/') && text.contains(|character: char| character.is_ascii_alphabetic())
}

/// The pit after this one in a position's text. After the last comes the first.
fn next_as_written(pit: Pit) -> Pit {
    match (pit.column(), pit.row()) {
        (7, 0) => FIRST_PIT,
        (7, row) => Pit::at(0, row - 1),
        (column, row) => Pit::at(column + 1, row),
    }
}
