//! The options, the presets, and rules strings.

use super::error::{RulesError, excerpt};
use super::pit::Places;
use std::{fmt, str::FromStr};

const FORCED_CAPTURE: u8 = 1;
const RESOW_FROM_LAP: u8 = 2;
const NO_INITIATIVE: u8 = 4;
const NO_REVERSAL: u8 = 8;
const NO_OPENING: u8 = 16;
const LEFT_REVERSAL: u8 = 32;
const ENDS_WIN: u8 = 64;

/// An option's name, and its values with their bits of [`Rules`]: that of `igisoro` first.
#[derive(Clone, Copy)]
struct Switch {
    name: &'static str,
    values: &'static [(&'static str, u8)],
}

/// In the order in which they are written.
const SWITCHES: [Switch; 5] = [
    Switch { name: "capture", values: &[("optional", 0), ("forced", FORCED_CAPTURE)] },
    Switch { name: "resow", values: &[("turn", 0), ("lap", RESOW_FROM_LAP)] },
    Switch {
        name: "opening",
        values: &[("full", 0), ("short", NO_INITIATIVE), ("none", NO_INITIATIVE | NO_OPENING)],
    },
    Switch { name: "reverse", values: &[("on", 0), ("off", NO_REVERSAL), ("left", LEFT_REVERSAL)] },
    Switch { name: "heads", values: &[("off", 0), ("win", ENDS_WIN)] },
];

impl Switch {
    fn mask(self) -> u8 {
        self.values.iter().fold(0, |all, (_, bits)| all | bits)
    }

    fn value(self, rules: Rules) -> &'static str {
        self.values.iter().find(|(_, bits)| *bits == rules.0 & self.mask()).map_or("", |it| it.0)
    }
}

/// A choice of the options, read and written as a rules string.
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
    pub const KUBUGUZA: Rules = Rules(FORCED_CAPTURE | RESOW_FROM_LAP | NO_INITIATIVE);
    /// Uganda's game on the same board: no opening, other reverse pits, and a win by capturing at both ends.
    pub const OMWESO: Rules = Rules(Rules::KUBUGUZA.0 | NO_OPENING | LEFT_REVERSAL | ENDS_WIN);

    pub(crate) const PRESETS: [(&str, Rules); 3] =
        [("igisoro", Rules::IGISORO), ("kubuguza", Rules::KUBUGUZA), ("omweso", Rules::OMWESO)];

    pub(crate) const fn forces_capture(self) -> bool {
        self.0 & FORCED_CAPTURE != 0
    }

    pub(crate) const fn resows_from_lap(self) -> bool {
        self.0 & RESOW_FROM_LAP != 0
    }

    pub(crate) const fn has_initiative(self) -> bool {
        self.0 & NO_INITIATIVE == 0
    }

    #[doc(hidden)]
    pub const fn has_opening(self) -> bool {
        self.0 & NO_OPENING == 0
    }

    /// Whether a turn that captures in both column a and column h wins.
    pub(crate) const fn ends_win(self) -> bool {
        self.0 & ENDS_WIN != 0
    }

    #[inline(always)]
    pub(crate) const fn reverse_pits(self) -> Places {
        match self.0 & (NO_REVERSAL | LEFT_REVERSAL) {
            0 => Places::REVERSE,
            LEFT_REVERSAL => Places::LEFTMOST,
            _ => Places::NONE,
        }
    }

    /// The turns at the start in which nobody may capture.
    pub(crate) const fn quiet_turns(self) -> u8 {
        if self.has_initiative() { 4 } else { self.opening_turns() }
    }

    /// The most turns that the opening lasts.
    pub(crate) const fn opening_turns(self) -> u8 {
        if self.has_initiative() { 8 } else { 2 * self.has_opening() as u8 }
    }

    /// Each option's name, and its value here.
    pub(crate) fn options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        SWITCHES.iter().map(move |it| (it.name, it.value(self)))
    }

    /// Those that the option with this name can take.
    pub(crate) fn values(option: &str) -> Vec<&'static str> {
        let switch = SWITCHES.iter().find(|it| it.name == option);
        switch.map_or(&[][..], |it| it.values).iter().map(|it| it.0).collect()
    }

    /// The nearest one and its name. On a tie it is the earlier.
    pub(crate) fn preset(self) -> (&'static str, Rules) {
        let distance =
            |other: Rules| SWITCHES.iter().filter(|it| (other.0 ^ self.0) & it.mask() != 0).count();
        Rules::PRESETS.into_iter().min_by_key(|it| distance(it.1)).unwrap_or_default()
    }

    fn changed(self, change: &str) -> Result<Rules, RulesError> {
        let (name, value) = change.split_once('=').unwrap_or((change, ""));
        let (name, value) = (name.trim(), value.trim());
        let switch = SWITCHES.iter().find(|it| name.eq_ignore_ascii_case(it.name));
        let switch @ &Switch { name, values } = switch.ok_or_else(|| RulesError::Option(excerpt(change)))?;
        let (_, bits) = values.iter().find(|it| value.eq_ignore_ascii_case(it.0)).ok_or_else(|| {
            RulesError::Value { option: name, found: excerpt(value), allowed: [values[0].0, values[1].0] }
        })?;
        Ok(Rules(self.0 & !switch.mask() | bits))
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
            .try_for_each(|((option, value), _)| write!(f, ",{option}={value}"))
    }
}
