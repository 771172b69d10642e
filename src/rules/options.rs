//! The options, the presets, and rules strings.
//!
//! To add an option, declare it below with the behaviour so far as its first value, and ask for it where it matters.
//! Rules strings, their errors, the command's help, the form and the engine's tables all follow from the declaration.

use super::declare_options::declare_options;
use super::error::{RulesError, excerpt};
use super::pit::PlaceSet;
use std::{fmt, str::FromStr};

declare_options! {
    /// A choice of the options, read and written as a rules string.
    ///
    /// ```
    /// use igisoro::Rules;
    ///
    /// let rules: Rules = "igisoro, Capture=forced, resow=lap".parse()?;
    /// assert_eq!(rules.to_string(), "kubuguza,opening=full");
    /// # Ok::<(), igisoro::RulesError>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    // Every move copies the rules into a new position. Aligned, they are copied as one word.
    #[repr(align(8))]
    pub struct Rules {
        /// Whether a capture may be passed.
        capture: Capture {
            Optional = "optional",
            Forced = "forced",
        },
        /// Where captured seeds are sown from.
        resow: Resow {
            /// The turn's first pit.
            Turn = "turn",
            /// The source of the lap that captured.
            Lap = "lap",
        },
        /// The turns at the start in which captures are restricted.
        opening: Opening {
            /// Four turns with no capture, then four in which only a player with the initiative may capture.
            Full = "full",
            /// Two turns with no capture.
            Short = "short",
            None = "none",
        },
        /// The pits from which a lap may go clockwise.
        reverse: Reverse {
            /// *Ugutwi* and *nteba*.
            On = "on",
            Off = "off",
            /// The four pits furthest to their owner's left.
            Left = "left",
        },
        /// Whether a turn that captures in both column a and column h wins.
        heads: Heads {
            Off = "off",
            Win = "win",
        },
    }
}

impl Rules {
    /// The default: captures may be passed, and the opening is played in full.
    pub const IGISORO: Rules = Rules::DEFAULTS;
    /// The game as Merriam described it in 1953: forced captures and a short opening.
    pub const KUBUGUZA: Rules =
        Rules { capture: Capture::Forced, resow: Resow::Lap, opening: Opening::Short, ..Rules::IGISORO };
    /// Uganda's game on the same board: no opening, other reverse pits, and a win by capturing at both ends.
    pub const OMWESO: Rules =
        Rules { opening: Opening::None, reverse: Reverse::Left, heads: Heads::Win, ..Rules::KUBUGUZA };

    /// How most other accounts play Igisoro: captures are forced, and their seeds start after the last pit lifted.
    #[doc(hidden)]
    pub const FORCED_FROM_LAP: Rules = Rules { opening: Opening::Full, ..Rules::KUBUGUZA };

    const PRESETS: &[Preset] = &[
        Preset { name: "igisoro", rules: Rules::IGISORO },
        Preset { name: "kubuguza", rules: Rules::KUBUGUZA },
        Preset { name: "omweso", rules: Rules::OMWESO },
    ];

    /// The values that an option can take, with the default first. A name that is no option's has none.
    ///
    /// ```
    /// assert_eq!(igisoro::Rules::values("reverse"), ["on", "off", "left"]);
    /// ```
    pub fn values(option: &str) -> &'static [&'static str] {
        Rules::OPTIONS.iter().find(|it| option.eq_ignore_ascii_case(it.name)).map_or(&[], |it| it.values)
    }

    /// Every combination of the options.
    #[doc(hidden)]
    pub fn all() -> Vec<Rules> {
        let mut all = vec![Rules::DEFAULTS];
        for option in Rules::OPTIONS {
            let so_far = all.clone();
            for index in 1..option.values.len() {
                for mut rules in so_far.iter().copied() {
                    (option.set)(&mut rules, index);
                    all.push(rules);
                }
            }
        }
        all
    }

    /// Counts the combinations from 0. Rules that differ only in their opening have the same number.
    pub(crate) fn number_after_opening(self) -> usize {
        let options = Rules::OPTIONS.iter().rev().filter(|option| option.name != "opening");
        options.fold(0, |number, option| number * option.values.len() + (option.get)(self))
    }

    #[doc(hidden)]
    pub fn option_names() -> Vec<&'static str> {
        Rules::OPTIONS.iter().map(|option| option.name).collect()
    }

    #[doc(hidden)]
    pub fn preset_names() -> Vec<&'static str> {
        Rules::PRESETS.iter().map(|preset| preset.name).collect()
    }

    #[doc(hidden)]
    #[inline(always)]
    pub const fn forces_capture(self) -> bool {
        matches!(self.capture, Capture::Forced)
    }

    #[inline(always)]
    pub(crate) const fn resows_from_lap(self) -> bool {
        matches!(self.resow, Resow::Lap)
    }

    pub(crate) const fn has_initiative(self) -> bool {
        matches!(self.opening, Opening::Full)
    }

    #[doc(hidden)]
    pub const fn has_opening(self) -> bool {
        !matches!(self.opening, Opening::None)
    }

    /// Whether a turn that captures in both column a and column h wins.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn ends_win(self) -> bool {
        matches!(self.heads, Heads::Win)
    }

    #[inline(always)]
    pub(crate) const fn reverse_pits(self) -> PlaceSet {
        match self.reverse {
            Reverse::On => PlaceSet::REVERSE,
            Reverse::Off => PlaceSet::NONE,
            Reverse::Left => PlaceSet::LEFTMOST,
        }
    }

    pub(crate) const fn has_reversals(self) -> bool {
        !matches!(self.reverse, Reverse::Off)
    }

    /// The turns at the start in which nobody may capture.
    #[inline(always)]
    pub(crate) const fn quiet_turns(self) -> u8 {
        match self.opening {
            Opening::Full => 4,
            Opening::Short => 2,
            Opening::None => 0,
        }
    }

    /// The most turns that the opening lasts.
    #[inline(always)]
    pub(crate) const fn opening_turns(self) -> u8 {
        match self.opening {
            Opening::Full => 8,
            Opening::Short => 2,
            Opening::None => 0,
        }
    }

    /// The preset that differs in the fewest options. On a tie it is the earlier.
    pub(crate) fn nearest_preset(self) -> &'static Preset {
        let distance = |preset: &&Preset| {
            Rules::OPTIONS.iter().filter(|option| option.value(self) != option.value(preset.rules)).count()
        };
        Rules::PRESETS.iter().min_by_key(distance).expect("there are presets")
    }

    /// Applies one `option=value`.
    fn change(&mut self, change: &str) -> Result<(), RulesError> {
        let (name, value) = change.split_once('=').unwrap_or((change, ""));
        let Some(option) = Rules::OPTIONS.iter().find(|it| name.trim().eq_ignore_ascii_case(it.name)) else {
            return Err(RulesError::Option(excerpt(change)));
        };
        let Some(index) = option.values.iter().position(|it| value.trim().eq_ignore_ascii_case(it)) else {
            return Err(RulesError::Value { option: option.name, found: excerpt(value) });
        };
        (option.set)(self, index);
        Ok(())
    }
}

/// Rules with a name of their own.
pub(crate) struct Preset {
    pub name: &'static str,
    pub rules: Rules,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::IGISORO
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let Some(preset) = Rules::PRESETS.iter().find(|it| name.eq_ignore_ascii_case(it.name)) else {
            return Err(RulesError::Preset(excerpt(name)));
        };

        let mut rules = preset.rules;
        for change in parts.filter(|part| !part.is_empty()) {
            rules.change(change)?;
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let preset = self.nearest_preset();
        f.write_str(preset.name)?;
        for option in Rules::OPTIONS {
            let value = option.value(*self);
            if value != option.value(preset.rules) {
                write!(f, ",{}={value}", option.name)?;
            }
        }
        Ok(())
    }
}
