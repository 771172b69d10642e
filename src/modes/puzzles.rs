//! One puzzle on the board, and what trying it does to the player's progress.

use super::collection::{Collection, Entry, Selection};
use super::{Command, Device, Exercise, ExerciseCommand};
use crate::message::Message;
use crate::play::Done;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct PuzzleAttempt {
    all: Rc<Collection>,
    selection: Selection,
    index: usize,
    exercise: Exercise,
    /// Whether solving the puzzle counts. It does not on a day when its solution has been shown.
    counts: bool,
}

impl PuzzleAttempt {
    /// `start` is `daily`, a selection's name, or a puzzle's name with any selection's after it.
    pub(super) fn new(file: &str, start: &str, device: &mut Device) -> Result<PuzzleAttempt, Message> {
        let all = Collection::read(file, device.home_rules().rules);
        let Device { progress, now, .. } = device;
        let (name, rest) = start.split_once(' ').unwrap_or((start, ""));
        let mut selection = Selection::from_name(rest).unwrap_or(Selection::All);

        let index = if let Some(chosen) = Selection::from_name(start) {
            selection = chosen;
            all.next(selection, None, progress)
        } else if start == "daily" {
            all.daily(progress, now.day())
                .inspect(|&index| progress.choose_daily(&all.entries()[index].name, now.day()))
        } else {
            all.find(name)
        };

        let index = index.ok_or(Message::new("puzzles.unknown"))?;
        PuzzleAttempt::at(Rc::new(all), selection, index, device)
    }

    fn at(
        all: Rc<Collection>,
        selection: Selection,
        index: usize,
        device: &Device,
    ) -> Result<PuzzleAttempt, Message> {
        let entry = &all.entries()[index];
        let exercise = Exercise::read(&entry.line)?;
        let counts = !device.progress.was_revealed(&entry.name, device.now.day());
        Ok(PuzzleAttempt { all, selection, index, exercise, counts })
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn entry(&self) -> &Entry {
        &self.all.entries()[self.index]
    }

    pub(crate) fn name(&self) -> &str {
        &self.entry().name
    }

    pub(crate) fn selection(&self) -> Selection {
        self.selection
    }

    pub(crate) fn bookmark(&self) -> String {
        format!("{} {}", self.name(), self.selection).trim_end().to_owned()
    }

    pub(crate) fn counts(&self) -> bool {
        self.counts
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        match command {
            Command::Exercise(ExerciseCommand::Again) => self.open(self.index, device)?,
            Command::Exercise(ExerciseCommand::Next) => self.go_on(device)?,
            Command::Exercise(ExerciseCommand::Reveal) if !self.exercise.is_finished() => {
                device.progress.reveal(self.name(), device.now.day());
                device.progress.miss(self.entry());
                self.exercise = self.exercise.revealed();
                self.counts = false;
            }
            command => return self.attempt(command, device),
        }
        Ok(None)
    }

    /// Before the puzzle is solved, this skips it.
    fn go_on(&mut self, device: &mut Device) -> Result<(), Message> {
        if !self.exercise.is_finished() {
            device.progress.skip(self.name());
        }
        let last = Some(self.index);
        let mut next = self.all.next(self.selection, last, &device.progress);
        if next.is_none() || next == last {
            self.selection = Selection::All;
            next = self.all.next(Selection::All, last, &device.progress);
        }
        self.open(next.ok_or(Message::unavailable())?, device)
    }

    fn open(&mut self, index: usize, device: &Device) -> Result<(), Message> {
        *self = PuzzleAttempt::at(Rc::clone(&self.all), self.selection, index, device)?;
        Ok(())
    }

    fn attempt(&mut self, command: Command, device: &mut Device) -> Done {
        let stretch = self.exercise.apply(command)?;
        // Another tab may have shown the solution.
        if device.progress.was_revealed(self.name(), device.now.day()) {
            self.counts = false;
        }

        let is_solved = self.exercise.is_finished() && self.counts;
        if self.exercise.was_helped() {
            device.progress.miss(self.entry());
        } else if is_solved {
            device.progress.pass(self.entry());
        }
        if is_solved {
            device.progress.add_puzzle(self.name(), device.now.day());
        }
        Ok(stretch)
    }
}
