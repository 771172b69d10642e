//! The eight levels.

use super::blind_spots::BlindSpots;
use crate::rules::Rules;

/// From 1, for a first game, to 8, the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// How a level plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The turns that it looks ahead.
    pub depth: u8,
    /// The positions that it may judge.
    pub nodes: u64,
    /// How long it may go on after that, in milliseconds.
    pub time: f64,
    /// `None` overlooks nothing.
    pub blind_spots: Option<BlindSpots>,
    /// The most by which it misjudges each of its own moves, either way.
    pub blur: i32,
    /// Whether it opens from the explorer.
    pub explores: bool,
    /// Whether it uses the solver.
    pub proves: bool,
}

impl Style {
    /// No weakness and no limit.
    pub const FULL: Style = Style {
        depth: u8::MAX,
        nodes: u64::MAX,
        time: 0.0,
        blind_spots: None,
        blur: 0,
        explores: true,
        proves: true,
    };

    /// What the five lower levels have in common: they only search, and not for long.
    const HUMAN: Style = Style { nodes: 100_000, explores: false, proves: false, ..Style::FULL };
}

const LEVEL_7_NODES: u64 = 280_000;

const STYLES: [Style; 8] = [
    Style {
        depth: 1,
        blind_spots: Some(BlindSpots { laps: 1, reversals: false, clear: 0 }),
        blur: 2_800,
        ..Style::HUMAN
    },
    Style {
        depth: 1,
        blind_spots: Some(BlindSpots { laps: 1, reversals: false, clear: 0 }),
        blur: 560,
        ..Style::HUMAN
    },
    Style {
        depth: 2,
        blind_spots: Some(BlindSpots { laps: 2, reversals: false, clear: 0 }),
        blur: 180,
        ..Style::HUMAN
    },
    Style {
        depth: 2,
        blind_spots: Some(BlindSpots { laps: 3, reversals: true, clear: 0 }),
        blur: 125,
        ..Style::HUMAN
    },
    Style {
        depth: 3,
        blind_spots: Some(BlindSpots { laps: 5, reversals: true, clear: 0 }),
        blur: 85,
        ..Style::HUMAN
    },
    Style { nodes: 800, blur: 85, explores: false, proves: false, ..Style::FULL },
    // With no blind spot it would play nearly as well as level 8, since more time adds little to this much.
    Style {
        nodes: LEVEL_7_NODES,
        blind_spots: Some(BlindSpots { laps: 3, reversals: true, clear: 4 }),
        proves: false,
        ..Style::FULL
    },
    // A little under two seconds, so that the answer is back within them.
    Style { nodes: LEVEL_7_NODES, time: 1_950.0, ..Style::FULL },
];

impl Level {
    pub const WEAKEST: Level = Level(1);
    pub const FOR_NEWCOMERS: Level = Level(2);
    pub const STRONGEST: Level = Level(STYLES.len() as u8);

    pub const fn new(number: u8) -> Option<Level> {
        if number >= Level::WEAKEST.0 && number <= Level::STRONGEST.0 { Some(Level(number)) } else { None }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn style(self, rules: Rules) -> Style {
        let style = STYLES[self.0 as usize - 1];
        if !rules.forces_capture() && !rules.resows_from_lap() && !rules.ends_win() {
            return style;
        }

        // Under these rules one long turn often decides, so following the laps counts for far more than looking ahead.
        let follows = |laps| Some(BlindSpots { laps, reversals: true, clear: 1 });
        match self.0 {
            1 => Style { blur: 2_000, ..style },
            3 => Style { blur: 120, ..style },
            6 => Style { blind_spots: follows(9), ..style },
            // Most of these games are decided early, so level 8 stands out only against a player with a weakness.
            7 if rules.ends_win() => Style { nodes: 2_000, blind_spots: follows(14), ..style },
            7 => Style { nodes: 2_000, blind_spots: None, ..style },
            _ => style,
        }
    }
}
