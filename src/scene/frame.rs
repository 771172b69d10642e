//! Places the hand and every seed for one frame.

use super::geometry::{Point, sine};
use super::heap;
use super::layout::Layout;
use super::picture::{Hand, Picture, Seed};
use super::timeline::{Beat, Gesture};
use crate::play::{Lap, Seeds};
use crate::rules::{Direction, Pit, Side};
use crate::view::{Board, Mark, capture_marks};
use std::f64::consts::PI;

/// The heap in the palm, numbered after those of the pits.
const PALM: usize = 32;
/// How far the palm stays short of the pit that it sows, in pit radii, so that the pit can be seen.
const HAND_REACH: f64 = 1.45;
/// How much further it goes to capture.
const CAPTURE_REACH: f64 = 4.0;
/// A hand that waits for an answer is drawn this much smaller, to cover no other pit.
const WAITING_SIZE: f64 = 0.74;
/// With beats shorter than this, in milliseconds, the hand would flicker, so it keeps to the middle of its half.
const BLUR: f64 = 45.0;

pub struct Frame<'a> {
    layout: &'a Layout,
    /// Whether the heaps are spread out, to be judged by eye.
    spread: bool,
    is_traced: bool,
    picture: Picture,
}

impl<'a> Frame<'a> {
    fn new(
        layout: &'a Layout,
        Board { rules, numerals, spread, is_traced, active, marks, .. }: Board,
    ) -> Frame<'a> {
        let (lying, hands, lifted) = Default::default();
        Frame {
            layout,
            spread,
            is_traced,
            picture: Picture { rules, counts: [0; 32], numerals, active, marks, lying, hands, lifted },
        }
    }

    /// A board that waits.
    pub fn still(layout: &'a Layout, board: Board) -> Picture {
        let Board { seeds, source, .. } = board;
        let mut frame = Frame::new(layout, board);
        frame.lay(seeds.pits);
        if let Some(source) = source.filter(|_| seeds.hand > 0) {
            let hand = frame.hand(layout.pit(source), source.side());
            frame.hold(Hand { size: WAITING_SIZE, ..hand }, seeds.hand);
        }
        frame.picture
    }

    /// The beats under way, each with the share of it that has passed. Of two, each has its own half of the board.
    pub(super) fn moving(layout: &'a Layout, board: Board, beats: &[(&Beat, f64)]) -> Picture {
        let (mut frame, mut lying) = (Frame::new(layout, board), [0; 32]);
        for &(beat, done) in beats {
            let pits = frame.add(beat, done);
            for pit in Pit::all().filter(|pit| beats.len() == 1 || pit.side() == beat.to.side()) {
                lying[pit.index()] = pits[pit.index()];
            }
        }
        frame.lay(lying);
        frame.picture
    }

    /// Gives the seeds that are left lying.
    fn add(&mut self, beat: &Beat, done: f64) -> [u8; 32] {
        let Seeds { mut pits, hand: mut held } = beat.before;
        let hand = self.moving_hand(beat, done);
        let mut flights: Vec<(Seed, Seed, f64)> = Vec::new();
        let mut gather = |frame: &Frame, pit: Pit, share: f64| {
            for seed in 0..std::mem::take(&mut pits[pit.index()]) {
                flights.push((frame.in_pit(pit, seed), frame.in_hand(hand, flights.len() as u8), share));
            }
        };
        match beat.gesture {
            Gesture::Lift => {
                self.picture.marks.push(Mark::Lit(beat.to));
                gather(self, beat.to, part(done, 0.25, 0.9));
            }
            Gesture::Capture { landing } => {
                self.picture.marks.extend(capture_marks(landing));
                for pit in landing.facing().into_iter().filter(|_| done > 0.35) {
                    gather(self, pit, part(done, 0.35, 0.95));
                }
            }
            Gesture::Drop => {
                held -= 1;
                let lying = self.in_pit(beat.to, pits[beat.to.index()]);
                flights.push((self.in_hand(hand, held), lying, part(done, 0.15, 1.0)));
            }
            Gesture::Retreat { inner, outer } => {
                self.picture.marks.extend([Mark::Lit(outer), Mark::Crossing { from: inner, to: outer }]);
                for seed in 0..std::mem::take(&mut pits[inner.index()]) {
                    let behind = self.in_pit(outer, pits[outer.index()] + seed);
                    flights.push((self.in_pit(inner, seed), behind, part(done, 0.25, 0.9)));
                }
            }
            Gesture::Point | Gesture::Say | Gesture::Carry | Gesture::Reverse => {
                self.picture.marks.push(Mark::Lit(beat.to))
            }
            Gesture::Withdraw => self.picture.marks.push(Mark::Ended(beat.to)),
        }
        if let Some(lap @ Lap { source, seeds, direction, .. }) = beat.lap {
            if self.is_traced {
                self.picture
                    .marks
                    .extend([Mark::Path { source, seeds, direction }, Mark::Landing(lap.landing())]);
            }
            if self.is_traced || direction == Direction::Clockwise {
                self.picture.marks.push(Mark::Lap { source, seeds, direction });
            }
        }
        self.hold(hand, held);
        self.picture.lifted.extend(flights.into_iter().map(|(from, to, share)| Seed {
            at: from.at.towards(to.at, share),
            size: from.size + (to.size - from.size) * share + 0.3 * sine(share * PI),
            look: if share < 0.5 { from.look } else { to.look },
        }));
        pits
    }

    fn moving_hand(&self, beat: &Beat, done: f64) -> Hand {
        let side = beat.to.side();
        let back = self.layout.towards(side) * self.layout.radius;
        let (from, to) = (self.layout.pit(beat.from), self.layout.pit(beat.to));
        let over = match beat.gesture {
            // An even glide, so that the drops of a lap join into one sweep.
            Gesture::Drop => from.towards(to, done),
            // It reaches across the board for the seeds, and comes back with them.
            Gesture::Capture { .. } => to - back * (CAPTURE_REACH * part(done, 0.0, 0.4)),
            Gesture::Carry => (from - back * CAPTURE_REACH).towards(to, part(done, 0.0, 0.85)),
            Gesture::Point => to + back * (1.0 - part(done, 0.0, 0.9)),
            Gesture::Withdraw => to + back * (0.6 * done),
            _ => to,
        };
        let half = self.layout.half(side);
        let middle = Point::new(half.x + half.width / 2.0, half.y + half.height / 2.0);
        let blurred = if matches!(beat.gesture, Gesture::Lift | Gesture::Drop) {
            1.0 - part(beat.millis, BLUR / 3.0, BLUR)
        } else {
            0.0
        };
        let hand = self.hand((over + back * HAND_REACH).towards(middle, blurred), side);
        match beat.gesture {
            Gesture::Point | Gesture::Lift if beat.start == 0.0 => {
                Hand { opacity: part(done, 0.0, 0.3), ..hand }
            }
            Gesture::Withdraw => Hand { opacity: 1.0 - done, ..hand },
            Gesture::Retreat { .. } => Hand { opacity: part(done, 0.8, 1.0), ..hand },
            Gesture::Reverse => {
                Hand { heading: hand.heading.turned(Point::at_angle(0.7 * sine(done * PI))), ..hand }
            }
            _ => hand,
        }
    }

    fn hand(&self, at: Point, side: Side) -> Hand {
        Hand { at, heading: self.layout.towards(side) * -1.0, size: 1.0, opacity: 1.0, seeds: 0 }
    }

    fn hold(&mut self, hand: Hand, seeds: u8) {
        let held: Vec<Seed> = (0..seeds).map(|seed| self.in_hand(hand, seed)).collect();
        self.picture.lifted.extend(held);
        let counted = self.picture.numerals == [true; 32];
        self.picture.hands.push(Hand { seeds: if counted { seeds } else { 0 }, ..hand });
    }

    fn lay(&mut self, counts: [u8; 32]) {
        self.picture.counts = counts;
        let seeds = Pit::all().flat_map(|pit| (0..counts[pit.index()]).map(move |seed| (pit, seed)));
        self.picture.lying = seeds.map(|(pit, seed)| self.in_pit(pit, seed)).collect();
    }

    fn in_pit(&self, pit: Pit, seed: u8) -> Seed {
        let (spot, look) = heap::seed(pit.index(), seed);
        let (spot, size) = if self.spread { heap::spread(pit.index(), seed) } else { (spot, 1.0) };
        Seed { at: self.layout.pit(pit) + spot * self.layout.radius, size, look }
    }

    fn in_hand(&self, hand: Hand, seed: u8) -> Seed {
        let (spot, look) = heap::seed(PALM, seed);
        Seed { at: hand.at + spot * (self.layout.radius * 0.8 * hand.size), size: hand.size, look }
    }
}

/// Eases from 0 to 1 as `value` goes from `start` to `end`.
fn part(value: f64, start: f64, end: f64) -> f64 {
    let share = ((value - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
