//! The puzzles, from easy to hard, and the puzzle of the day.

use super::{Command, Device, Exercise, ExerciseCommand};
use crate::message::Message;
use crate::play::Done;
use std::rc::Rc;

/// A prime, so that the days go through every puzzle before one comes again.
const DAILY_STRIDE: usize = 7919;

#[derive(Clone, Debug)]
pub struct Puzzles {
    /// Each one's name and line.
    all: Rc<Vec<(String, String)>>,
    /// Which had been solved when this one began.
    solved: Vec<bool>,
    index: usize,
    exercise: Exercise,
    /// Whether the player has not been shown its solution today.
    counts: bool,
}

impl Puzzles {
    /// With no index, the first that is not solved.
    pub(super) fn new(file: &str, index: Option<usize>, device: &Device) -> Result<Puzzles, Message> {
        let lines = file.split('\n').filter(|line| line.contains('|'));
        let all: Vec<_> = lines.map(|line| (name_of(line), line.to_owned())).collect();
        let unsolved = || all.iter().position(|(name, _)| !device.progress.has_puzzle(name));
        let index = index.filter(|&it| it < all.len()).or_else(unsolved).unwrap_or(0);
        Puzzles::at(Rc::new(all), index, device)
    }

    fn at(all: Rc<Vec<(String, String)>>, index: usize, device: &Device) -> Result<Puzzles, Message> {
        let (name, line) = all.get(index).ok_or(Message::new("refusal.download"))?;
        let (exercise, counts) =
            (Exercise::read(line)?, !device.progress.was_revealed(name, device.clock.day));
        let solved = all.iter().map(|(name, _)| device.progress.has_puzzle(name)).collect();
        Ok(Puzzles { all, solved, index, exercise, counts })
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn solved_before(&self) -> &[bool] {
        &self.solved
    }

    pub(crate) fn counts(&self) -> bool {
        self.counts
    }

    pub(crate) fn daily(&self, device: &Device) -> usize {
        device.clock.day as usize % self.all.len() * DAILY_STRIDE % self.all.len()
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        let name = &self.all[self.index].0;
        let index = match command {
            Command::Exercise(ExerciseCommand::Choose(index)) => index,
            Command::Exercise(ExerciseCommand::Daily) => self.daily(device),
            Command::Exercise(ExerciseCommand::Next) => {
                let later = self.index + 1;
                (later..self.all.len()).find(|&it| !self.solved[it]).unwrap_or(later % self.all.len())
            }
            Command::Exercise(ExerciseCommand::Reveal) if !self.exercise.is_finished() => {
                device.progress.reveal(name, device.clock.day);
                (self.exercise, self.counts) = (self.exercise.revealed(), false);
                return Ok(None);
            }
            command => {
                let stretch = self.exercise.apply(command)?;
                if self.exercise.is_finished() && self.counts {
                    device.progress.add_puzzle(name);
                }
                return Ok(stretch);
            }
        };
        *self = Puzzles::at(self.all.clone(), index, device)?;
        Ok(None)
    }
}

/// The FNV-1a hash of its position, in base 36, so that progress outlasts a change of order.
fn name_of(line: &str) -> String {
    let position = line.split('|').nth(1).unwrap_or("").trim();
    let hash = position
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
    let quotients: Vec<u32> =
        std::iter::successors(Some(hash), |it| Some(it / 36).filter(|&it| it > 0)).collect();
    quotients.iter().rev().filter_map(|it| char::from_digit(it % 36, 36)).collect()
}
