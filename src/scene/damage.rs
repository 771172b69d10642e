//! The part of the canvas that differs between two frames. Repainting only that spares a slow phone.

use super::geometry::Rect;
use super::layout::Layout;
use super::picture::{Hand, Picture};
use crate::rules::Pit;
use crate::view::Mark;

/// How far the painter may draw from a pit's cell and from a lifted seed, in pit radii.
const OVERHANG: f64 = 0.6;

impl Picture {
    /// A rectangle that holds all that has changed since `before`, in the same layout. `None` if nothing has.
    pub fn damage(&self, before: &Picture, layout: &Layout) -> Option<Rect> {
        if self == before {
            return None;
        }
        let overhang = layout.radius * OVERHANG;
        let mut areas = Vec::new();
        if self.active != before.active || self.numerals != before.numerals {
            areas.push(layout.board());
        }
        let refilled = Pit::all().filter(|pit| self.counts[pit.index()] != before.counts[pit.index()]);
        areas.extend(refilled.map(|pit| layout.cell(pit)));
        for (one, other) in [(self, before), (before, self)] {
            areas.extend(one.lifted.iter().map(|seed| Rect::around(seed.at, 0.0)));
            areas.extend(one.hands.iter().map(|hand| Rect::around(hand.at, layout.radius * Hand::REACH)));
            areas.extend(
                one.marks.iter().filter(|mark| !other.marks.contains(mark)).map(|&mark| area(mark, layout)),
            );
        }
        areas.into_iter().reduce(Rect::union).map(|area| area.grown(overhang))
    }
}

fn area(mark: Mark, layout: &Layout) -> Rect {
    match mark {
        Mark::Playable(pit)
        | Mark::Began(pit)
        | Mark::Ended(pit)
        | Mark::Lit(pit)
        | Mark::Landing(pit)
        | Mark::Prey(pit)
        | Mark::Calf(pit)
        | Mark::Crossing { from: pit, .. } => layout.cell(pit),
        Mark::Exposed { pits: [inner, outer], .. } | Mark::Captured { pits: [inner, outer], .. } => {
            layout.cell(inner).union(layout.cell(outer))
        }
        Mark::Lap { source, .. } | Mark::Path { source, .. } => layout.half(source.side()),
    }
}
