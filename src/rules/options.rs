//! The four options, the two presets, and rules strings.

use super::error::{RulesError, excerpt};
use std::{fmt, str::FromStr};

/// An option's name and its two values: that of `igisoro` first.
struct Switch {
    name: &'static str,
    values: [&'static str; 2],
}

/// In the order in which they are written. Option `i` is bit `i` of [`Rules`].
const SWITCHES: [Switch; 4] = [
    Switch { name: "capture", values: ["optional", "forced"] },
    Switch { name: "resow", values: ["turn", "lap"] },
    Switch { name: "opening", values: ["full", "short"] },
    Switch { name: "reverse", values: ["on", "off"] },
];
const FORCED_CAPTURE: u8 = 1;
const RESOW_FROM_LAP: u8 = 2;
const SHORT_OPENING: u8 = 4;
const NO_REVERSAL: u8 = 8;

/// A choice of the four options, read and written as a rules string.
///
/// ```
/// use igisoro::Rules;
///
/// let rules: Rules = "igisoro, Capture=forced, resow=lap".parse()?;
/// assert_eq!(rules.to_string(), "kubuguza,opening=full");
/// # Ok::<(), igisoro::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(u8);

impl Rules {
    /// The default: captures may be passed, and the opening is played in full.
    pub const IGISORO: Rules = Rules(0);
    /// The game as Merriam described it in 1953: forced captures and a short opening.
    pub const KUBUGUZA: Rules = Rules(FORCED_CAPTURE | RESOW_FROM_LAP | SHORT_OPENING);

    const PRESETS: [(&str, Rules); 2] = [("igisoro", Rules::IGISORO), ("kubuguza", Rules::KUBUGUZA)];

    pub(crate) const fn forces_capture(self) -> bool {
        self.0 & FORCED_CAPTURE != 0
    }

    pub(crate) const fn resows_from_lap(self) -> bool {
        self.0 & RESOW_FROM_LAP != 0
    }

    pub(crate) const fn has_initiative(self) -> bool {
        self.0 & SHORT_OPENING == 0
    }

    pub(crate) const fn allows_reversal(self) -> bool {
        self.0 & NO_REVERSAL == 0
    }

    /// The turns at the start in which nobody may capture.
    pub(crate) const fn quiet_turns(self) -> u8 {
        if self.has_initiative() { 4 } else { 2 }
    }

    /// The most turns that the opening lasts.
    pub(crate) const fn opening_turns(self) -> u8 {
        if self.has_initiative() { 8 } else { 2 }
    }

    /// Each option's name, its value here, and both its values.
    pub(crate) fn options(self) -> impl Iterator<Item = (&'static str, &'static str, [&'static str; 2])> {
        SWITCHES
            .iter()
            .enumerate()
            .map(move |(bit, it)| (it.name, it.values[usize::from(self.0 >> bit & 1)], it.values))
    }

    /// The nearer one and its name.
    pub(crate) fn preset(self) -> (&'static str, Rules) {
        let distance = |preset: Rules| (preset.0 ^ self.0).count_ones();
        Rules::PRESETS[usize::from(distance(Rules::KUBUGUZA) < distance(Rules::IGISORO))]
    }

    fn changed(self, change: &str) -> Result<Rules, RulesError> {
        let (name, value) = change.split_once('=').unwrap_or((change, ""));
        let (name, value) = (name.trim(), value.trim());
        let bit = SWITCHES
            .iter()
            .position(|it| name.eq_ignore_ascii_case(it.name))
            .ok_or_else(|| RulesError::Option(excerpt(change)))?;
        let Switch { name, values } = SWITCHES[bit];
        let set = values
            .iter()
            .position(|it| value.eq_ignore_ascii_case(it))
            .ok_or_else(|| RulesError::Value { option: name, found: excerpt(value), allowed: values })?;
        Ok(Rules(self.0 & !(1 << bit) | (set as u8) << bit))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let (_, preset) = Rules::PRESETS
            .into_iter()
            .find(|(it, _)| name.eq_ignore_ascii_case(it))
            .ok_or_else(|| RulesError::Preset(excerpt(name)))?;
        parts.filter(|change| !change.is_empty()).try_fold(preset, Rules::changed)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, preset) = self.preset();
        f.write_str(name)?;
        self.options()
            .zip(preset.options())
            .filter(|(own, usual)| own != usual)
            .try_for_each(|((option, value, _), _)| write!(f, ",{option}={value}"))
    }
}
