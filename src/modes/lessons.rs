//! One part of the course, a step at a time.

use super::course::{self, Part, Step};
use super::{Command, Device, Exercise, ExerciseCommand, HomeRules};
use crate::message::Message;
use crate::play::Done;

/// Where a step stands in its lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonPlace {
    /// Counted from 1.
    pub step: usize,
    /// How many steps the lesson has.
    pub count: usize,
}

#[derive(Clone, Debug)]
pub struct Lessons {
    steps: Vec<Step>,
    index: usize,
    exercise: Exercise,
}

impl Lessons {
    /// `start` is the name of a lesson or of a step.
    pub(super) fn new(file: &str, start: &str, home: HomeRules) -> Result<Lessons, Message> {
        let mut steps = course::steps(file, home);
        let is_start = |step: &Step| step.name() == start || step.lesson() == start;
        let part = steps.iter().find(|step| is_start(step)).map_or(Part::Rules, |step| step.part);
        steps.retain(|step| step.part == part);

        let index = steps.iter().position(is_start).unwrap_or(0);
        let exercise = exercise_at(&steps, index)?;
        Ok(Lessons { steps, index, exercise })
    }

    pub(crate) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(crate) fn key(&self) -> &str {
        &self.steps[self.index].key
    }

    pub(crate) fn bookmark(&self) -> &str {
        self.steps[self.index].name()
    }

    pub(crate) fn name(&self) -> &str {
        self.steps[self.index].lesson()
    }

    pub(super) fn part(&self) -> Part {
        self.steps[self.index].part
    }

    pub(crate) fn place(&self) -> LessonPlace {
        let count_own = |steps: &[Step]| steps.iter().filter(|step| step.lesson() == self.name()).count();
        LessonPlace { step: count_own(&self.steps[..=self.index]), count: count_own(&self.steps) }
    }

    /// Whether only the game that ends the part is left.
    pub(super) fn is_finished(&self) -> bool {
        self.exercise.is_finished() && self.index + 1 == self.steps.len()
    }

    /// Whether a lesson in strategy is done, so that its last position can be played out.
    pub(crate) fn offers_game(&self) -> bool {
        self.part() == Part::Strategy && self.is_lesson_done()
    }

    fn is_lesson_done(&self) -> bool {
        let LessonPlace { step, count } = self.place();
        self.exercise.is_finished() && step == count
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        if matches!(command, Command::Exercise(ExerciseCommand::Next)) && self.exercise.is_finished() {
            self.exercise = exercise_at(&self.steps, self.index + 1)?;
            self.index += 1;
            return Ok(None);
        }

        let stretch = self.exercise.apply(command)?;
        if self.is_lesson_done() {
            device.progress.add_lesson(self.name());
        }
        Ok(stretch)
    }
}

fn exercise_at(steps: &[Step], index: usize) -> Result<Exercise, Message> {
    let step = steps.get(index).ok_or(Message::new("refusal.download"))?;
    Exercise::read(&step.exercise)
}
