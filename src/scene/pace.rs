//! How fast a turn is shown.

/// The longest that a whole turn is shown for at normal speed, in milliseconds, not counting waits for answers.
pub const TURN_BUDGET: f64 = 9_000.0;
/// The share of what is left that may be spent before a choice, since the rest of the turn is not yet known.
pub const SHARE_BEFORE_CHOICE: f64 = 0.5;
/// The share of its time in which a turn that captures nothing is shown.
pub const QUIET_SHARE: f64 = 0.6;
/// Past this haste the steps beside a notable one would jump, so any more time is saved on all steps alike.
const GREATEST_HASTE: f64 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How many times faster than normal. `None` when nothing is animated.
    pub(super) fn rate(self) -> Option<f64> {
        match self {
            Speed::Slow => Some(0.55),
            Speed::Normal => Some(1.0),
            Speed::Fast => Some(2.2),
            Speed::Instant => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub millis: f64,
    /// Whether it should stay slow enough to be seen.
    pub notable: bool,
}

/// The time for each step, within `budget` in all.
///
/// The further a step is from a notable one and from both ends, the more it is hurried. So a long relay gathers
/// speed, and slows again for a capture or its last seeds.
pub fn fit(steps: &[Timing], budget: f64) -> Vec<f64> {
    let distances = distances(steps);
    let times = |haste: f64| {
        steps.iter().zip(&distances).map(move |(step, distance)| step.millis / (1.0 + haste * distance))
    };

    let mut haste = 0.0;
    while haste < GREATEST_HASTE && times(haste).sum::<f64>() > budget {
        haste = haste * 1.25 + 0.002;
    }

    let scale = (budget / times(haste).sum::<f64>()).min(1.0);
    times(haste).map(|millis| millis * scale).collect()
}

/// How many steps each is from the nearest that is notable, first or last.
fn distances(steps: &[Timing]) -> Vec<f64> {
    let mut distances = vec![0.0; steps.len()];
    let last = steps.len().saturating_sub(1);
    for index in 1..last {
        if !steps[index].notable {
            distances[index] = distances[index - 1] + 1.0;
        }
    }
    for index in (1..last).rev() {
        distances[index] = f64::min(distances[index], distances[index + 1] + 1.0);
    }
    distances
}

/// Goes smoothly from 0 to 1 as `value` goes from `start` to `end`.
pub fn ease(value: f64, start: f64, end: f64) -> f64 {
    let share = ((value - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
