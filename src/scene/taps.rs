//! A tap means what was on the screen when the finger came down.

use crate::rules::Pit;
use crate::view::Prompt;
use serde::Deserialize;

/// In milliseconds. A press on the same target this soon is the second half of a double tap.
const DOUBLE_TAP: f64 = 350.0;

/// What a finger or the mouse comes down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Target {
    Pit(Pit),
    /// Any answer's button, since the next question's buttons stand in the same places.
    Answer,
    /// Any other button, or a dialog. It means the same whatever the seeds are doing.
    Control,
    Background,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    target: Target,
    time: f64,
    /// What the page awaited. `None` if it awaited nobody, so that the press only hurried the seeds.
    prompt: Option<Prompt>,
}

impl Press {
    /// Whether the page awaits a person, and for the same thing as at this press.
    fn was_made_for(self, prompt: Option<Prompt>) -> bool {
        prompt.is_some() && self.prompt == prompt
    }
}

#[derive(Clone, Debug, Default)]
pub struct Taps {
    /// The last press that was no repeat.
    last: Option<Press>,
    /// Whether the latest press was the second half of a double tap.
    repeated: bool,
}

/// In each method, `prompt` is what the page awaits now, if it awaits a person.
impl Taps {
    pub fn press(&mut self, target: Target, now: f64, prompt: Option<Prompt>) {
        self.repeated = self.wait(target, now, prompt) > 0.0;
        if !self.repeated {
            self.last = Some(Press { target, time: now, prompt });
        }
    }

    /// Whether the last press may do what its target is for, now that it has ended.
    pub fn counts(&self, prompt: Option<Prompt>) -> bool {
        let Some(last) = self.last else { return true };
        if last.target == Target::Control {
            return true;
        }
        !self.repeated && last.was_made_for(prompt)
    }

    /// How much longer a press on this target would only repeat one that has hurried, played or answered.
    pub fn wait(&self, target: Target, now: f64, prompt: Option<Prompt>) -> f64 {
        let Some(last) = self.last else { return 0.0 };
        if last.target != target || last.was_made_for(prompt) || now < last.time {
            return 0.0;
        }
        (last.time + DOUBLE_TAP - now).max(0.0)
    }
}
