//! Turns for the drill: honest ones, and ones that hide a single slip.
//!
//! A slip is a list of events and never a move, so no game or record can hold one.

use crate::play::Seeds;
use crate::rules::Direction::{Anticlockwise, Clockwise};
use crate::rules::{Choice, Event, Observer, Pit, Position, Rules, Side, Stop, Turn};
use fastrand::Rng;

/// A shorter turn is too easy to follow.
const FEWEST_DROPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A pit is passed over.
    Skip,
    /// Two seeds fall in one pit.
    Double,
    /// Seeds are captured though one of their two pits is empty.
    FalseCapture,
    /// The sowing is reversed from a pit that does not allow it.
    WrongReversal,
}

impl Slip {
    const ALL: [Slip; 4] = [Slip::Skip, Slip::Double, Slip::FalseCapture, Slip::WrongReversal];

    /// The choices of an honest turn that looks like one with this slip.
    fn honest_choices(self) -> &'static [Choice] {
        match self {
            Slip::Skip | Slip::Double => &[],
            Slip::FalseCapture => &[Choice::Capture],
            Slip::WrongReversal => &[Choice::Reverse],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub position: Position,
    pub first: Pit,
    pub events: Vec<Event>,
    /// What is wrong with the turn, and in which pit.
    pub slip: Option<(Slip, Pit)>,
}

impl Case {
    /// A turn of at most `drops` seeds, from a random game. Honest turns come in the same kinds as slips, so that a
    /// capture or a reversal gives nothing away.
    pub fn deal(rules: Rules, drops: usize, random: &mut Rng) -> Case {
        let mut kinds = Slip::ALL.to_vec();
        kinds.retain(|&kind| kind != Slip::WrongReversal || rules.has_reversals());
        let kind = kinds[usize::from(random.u8(..kinds.len() as u8))];
        let is_honest = random.u8(..5) < 2;

        let start = Position::start(rules, Side::South);
        let mut position = start;
        loop {
            let mut moves = position.moves();
            if moves.is_empty() {
                position = start;
                continue;
            }
            let (played, after) = moves.swap_remove(random.u32(..moves.len() as u32) as usize);

            if position.may_capture(position.mover())
                && let Ok(turn) = position.follow(&played)
            {
                let case = if is_honest {
                    Case::honest(position, &turn, kind)
                } else {
                    Case::with_slip(position, &turn, kind, random)
                };
                if let Some(case) = case
                    && (FEWEST_DROPS..=drops).contains(&case.drops())
                {
                    return case;
                }
            }
            position = after;
        }
    }

    fn as_played(position: Position, turn: &Turn) -> Case {
        Case { position, first: turn.so_far().pit(), events: turn.events().to_vec(), slip: None }
    }

    /// `None` unless the turn looks like one with this kind of slip.
    fn honest(position: Position, turn: &Turn, kind: Slip) -> Option<Case> {
        if turn.so_far().choices() != kind.honest_choices() {
            return None;
        }
        Some(Case::as_played(position, turn))
    }

    /// `None` if the turn does not lend itself to this kind of slip.
    fn with_slip(position: Position, turn: &Turn, kind: Slip, random: &mut Rng) -> Option<Case> {
        match kind {
            Slip::Skip | Slip::Double => Case::honest(position, turn, kind)?.with_miscount(kind, random),
            Slip::FalseCapture => Case::honest(position, turn, kind)?.with_false_capture(random),
            Slip::WrongReversal => Case::as_played(position, turn).with_wrong_reversal(),
        }
    }

    fn drops(&self) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Drop { .. })).count()
    }

    /// The turn's last lap skips a pit or drops two seeds in one, and so lands in an empty pit and ends the turn.
    fn with_miscount(mut self, kind: Slip, random: &mut Rng) -> Option<Case> {
        let last_lift = self.events.iter().rposition(|event| matches!(event, Event::Lift { .. }))?;
        let Event::Lift { pit: source, seeds: seeds @ 4..=14 } = self.events[last_lift] else { return None };
        self.events.truncate(last_lift + 1);

        // These are distances from the source: that of the slip, and that of each seed.
        let honest_drops = random.u8(1..seeds - 1);
        let slip = if kind == Slip::Skip { honest_drops + 1 } else { honest_drops };
        let rest = if kind == Slip::Skip { slip + 1..=seeds + 1 } else { slip..=seeds - 1 };
        for distance in (1..=honest_drops).chain(rest) {
            self.events.push(Event::Drop { pit: source.after(distance, Anticlockwise) });
        }
        self.finish(kind, source.after(slip, Anticlockwise))
    }

    /// The turn stays as it is, on a board where all the captured seeds lie in one of their two pits.
    fn with_false_capture(mut self, random: &mut Rng) -> Option<Case> {
        let [inner, outer] = self.events.iter().find_map(|event| match event {
            Event::Capture { from, .. } => Some(*from),
            _ => None,
        })?;
        let [emptied, filled] = if random.bool() { [outer, inner] } else { [inner, outer] };

        let mut seeds = Seeds::of(&self.position);
        seeds.pits[filled.index()] += seeds.at(emptied);
        seeds.pits[emptied.index()] = 0;
        self.position = seeds.position(self.position.mover(), "- 0", self.position.rules()).ok()?;
        self.slip = Some((Slip::FalseCapture, emptied));
        Some(self)
    }

    /// The first pit, which is not a reverse pit, is sown clockwise into a capture.
    fn with_wrong_reversal(mut self) -> Option<Case> {
        let source = self.first;
        let seeds = self.position.seeds(source);
        let landing = source.after(seeds, Clockwise);
        let lands_in_inner_row = matches!(landing.row(), 1 | 2);
        if source.is_reverse(self.position.rules()) || seeds >= 16 || !lands_in_inner_row {
            return None;
        }

        let [inner, outer] = landing.facing();
        if [landing, inner, outer].into_iter().any(|pit| self.position.seeds(pit) == 0) {
            return None;
        }

        let captured = self.position.seeds(inner) + self.position.seeds(outer);
        self.events = vec![Event::Lift { pit: source, seeds }, Event::Reverse { pit: source }];
        self.events.lap(source, seeds, Clockwise);
        self.events.push(Event::Capture { pit: landing, from: [inner, outer], seeds: captured, source });
        self.events.lap(source, captured, Anticlockwise);
        self.finish(Slip::WrongReversal, source)
    }

    /// Ends the turn, and notes its slip. `None` unless the last seed fell in an empty pit, since stopping anywhere
    /// else would be a second slip.
    fn finish(mut self, slip: Slip, at: Pit) -> Option<Case> {
        let &Event::Drop { pit } = self.events.last()? else { return None };
        if Seeds::of(&self.position).after(&self.events).at(pit) != 1 {
            return None;
        }

        self.events.push(Event::Stop { pit, reason: Stop::EmptyPit });
        self.slip = Some((slip, at));
        Some(self)
    }
}
