//! One frame, as plain data for the painter.

use super::geometry::Point;
use crate::rules::{Direction, Pit, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The seeds in each pit, in the order of [`Pit::all`].
    pub counts: [u8; 32],
    /// The pits whose counts are written.
    pub numerals: [bool; 32],
    /// The half that is lit.
    pub active: Option<Side>,
    pub marks: Vec<Mark>,
    /// The seeds in the pits, lowest first.
    pub lying: Vec<Seed>,
    pub hands: Vec<Hand>,
    /// The seeds in the hand or in the air.
    pub lifted: Vec<Seed>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed {
    pub at: Point,
    /// 1 in a pit, and more as it rises towards the eye.
    pub size: f64,
    pub look: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// The middle of the palm.
    pub at: Point,
    /// The unit vector from the wrist to the fingers.
    pub heading: Point,
    pub size: f64,
    pub opacity: f64,
    /// The number written on it, or 0 for none.
    pub seeds: u8,
}

impl Hand {
    /// How far it is drawn from the middle of its palm, in pit radii.
    pub const REACH: f64 = 1.7;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A turn can begin here.
    Playable(Pit),
    /// The last turn began here.
    Began(Pit),
    /// The last turn ended here.
    Ended(Pit),
    /// The last turn captured what lay here.
    Emptied(Pit),
    /// The pit in question.
    Lit(Pit),
    /// A lap would land here.
    Landing(Pit),
    /// These seeds are being captured, or could be.
    Prey(Pit),
    /// A single seed in a line of calves.
    Calf(Pit),
    /// Both pits of a column hold seeds. If it is `threatened`, a move would capture them.
    Exposed { pits: [Pit; 2], threatened: bool },
    /// The way that a lap goes.
    Lap { source: Pit, seeds: u8, direction: Direction },
    /// Seeds cross between these neighbours.
    Crossing { from: Pit, to: Pit },
}
