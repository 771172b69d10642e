//! A good move, shown a step at a time.

use super::Work;
use crate::engine::Job;
use crate::play::Play;
use crate::rules::{Choice, Move, Pit, Turn};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    None,
    Wanted,
    Given(Move),
}

impl Hint {
    pub(crate) fn ask(&mut self) {
        if *self == Hint::None {
            *self = Hint::Wanted;
        }
    }

    pub(crate) fn work(&self, play: &Play) -> Option<Work> {
        let job = || Job::Hint(play.asked().map(Turn::so_far));
        (*self == Hint::Wanted).then(|| Work { job: job(), position: *play.position() })
    }

    /// The pit to show before a turn.
    pub(crate) fn pit(&self, play: &Play) -> Option<Pit> {
        let Hint::Given(played) = self else { return None };
        play.asked().is_none().then(|| played.pit())
    }

    /// The answer to show at a choice.
    pub(crate) fn answer(&self, play: &Play) -> Option<Choice> {
        let (Hint::Given(played), so_far) = (self, play.asked()?.so_far()) else { return None };
        played.choices().get(so_far.choices().len()).copied().filter(|_| played.begins_with(&so_far))
    }
}
