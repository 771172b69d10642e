//! *Gukanga*: watch a turn being sown, and say whether it was honest.

use super::{Case, Command, Device};
use crate::message::Message;
use crate::play::{Done, Stretch};

const FASTEST: u8 = 12;
/// How fast the answer is shown, where 1 is the normal speed.
const SLOWLY: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillCommand {
    Sow,
    /// Say whether the turn was honest.
    Call(bool),
    NextRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillStep {
    Ready,
    Asked,
    Told { right: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillScore {
    /// Counted from 1.
    pub round: u8,
    /// The right answers so far.
    pub right: u8,
    /// Counted from 1.
    pub pace: u8,
}

#[derive(Clone, Debug)]
pub struct Drill {
    case: Case,
    step: DrillStep,
    /// One up for each right answer, and one down for each wrong one.
    pace: u8,
    round: u8,
    right: u8,
}

impl Drill {
    pub(crate) const ROUNDS: u8 = 10;

    /// A bookmark has the pace, the round and the right answers so far. After the last round the count begins again.
    pub(super) fn resume(bookmark: &str, device: &mut Device) -> Drill {
        let mut words = bookmark.split(' ');
        let mut next_number = || words.next().and_then(|word| word.parse::<u8>().ok()).unwrap_or(0);
        let pace = next_number().min(FASTEST);
        let mut round = next_number();
        let mut right = next_number();
        if round > Drill::ROUNDS || right >= round {
            round = 1;
            right = 0;
        }

        let most_drops = 12 + 2 * usize::from(pace);
        let case = Case::deal(device.home_rules().rules, most_drops, &mut device.random);
        Drill { case, step: DrillStep::Ready, pace, round, right }
    }

    /// Leads to the round that has yet to be answered.
    pub(crate) fn bookmark(&self) -> String {
        let is_answered = matches!(self.step, DrillStep::Told { .. });
        let round = if is_answered { self.round + 1 } else { self.round };
        format!("{} {round} {}", self.pace, self.right)
    }

    pub(crate) fn case(&self) -> &Case {
        &self.case
    }

    pub(crate) fn step(&self) -> DrillStep {
        self.step
    }

    pub(crate) fn score(&self) -> DrillScore {
        DrillScore { round: self.round, right: self.right, pace: self.pace + 1 }
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        match (self.step, command) {
            (DrillStep::Ready, Command::Drill(DrillCommand::Sow)) => {
                self.step = DrillStep::Asked;
                Ok(Some(self.sown_at(0.6 + 0.2 * f64::from(self.pace))))
            }
            (DrillStep::Asked, Command::Drill(DrillCommand::Call(honest))) => {
                let right = honest == self.case.slip.is_none();
                self.step = DrillStep::Told { right };
                if right {
                    self.right += 1;
                    self.pace = FASTEST.min(self.pace + 1);
                } else {
                    self.pace = self.pace.saturating_sub(1);
                }
                Ok(Some(self.sown_at(SLOWLY)))
            }
            (DrillStep::Told { .. }, Command::Drill(DrillCommand::Sow)) => Ok(Some(self.sown_at(SLOWLY))),
            (DrillStep::Told { .. }, Command::Drill(DrillCommand::NextRound)) => {
                *self = Drill::resume(&self.bookmark(), device);
                Ok(None)
            }
            (_, Command::Advance) => Ok(None),
            (_, command) => {
                // A command that is not even a step has a refusal of its own.
                command.into_step()?;
                Err(Message::new("refusal.notNow"))
            }
        }
    }

    /// The round's turn, to be shown at this many times the normal speed.
    fn sown_at(&self, rate: f64) -> Stretch {
        let whole = Stretch::whole(self.case.position, 0, self.case.first, &self.case.events);
        Stretch { rate: Some(rate), announced: false, ..whole }
    }
}
