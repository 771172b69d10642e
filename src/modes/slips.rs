//! Turns for the drill: honest ones, and ones that hide a single slip.
//!
//! A slip is a list of events and never a move, so no game or record can hold one.

use crate::play::Seeds;
use crate::rules::Direction::{Anticlockwise, Clockwise};
use crate::rules::{Choice, Event, Observer, Pit, Position, Rules, Side, Stop, Turn};
use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Skip,
    Double,
    FalseCapture,
    WrongReversal,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub position: Position,
    pub first: Pit,
    pub events: Vec<Event>,
    /// What is wrong with it, and in which pit.
    pub slip: Option<(Slip, Pit)>,
}

impl Case {
    /// A turn of at most `drops` seeds, from a random game. Honest turns come in the same kinds as slips, so that a
    /// capture or a reversal gives nothing away.
    pub fn deal(drops: usize, random: &mut Rng) -> Case {
        let kind =
            [Slip::Skip, Slip::Double, Slip::FalseCapture, Slip::WrongReversal][usize::from(random.u8(..4))];
        let honest = random.u8(..5) < 2;
        let start = Position::start(Rules::IGISORO, Side::South);
        let mut position = start;
        loop {
            let mut moves = position.moves();
            if moves.is_empty() {
                position = start;
                continue;
            }
            let (played, after) = moves.swap_remove(random.u32(..moves.len() as u32) as usize);
            let turn = position.follow(&played).ok().filter(|_| position.may_capture(position.mover()));
            let case = turn.and_then(|turn| Case::of(position, &turn, kind, honest, random));
            let length =
                |case: &Case| case.events.iter().filter(|it| matches!(it, Event::Drop { .. })).count();
            if let Some(case) = case.filter(|case| (4..=drops).contains(&length(case))) {
                return case;
            }
            position = after;
        }
    }

    /// `None` if this turn does not lend itself to it.
    fn of(position: Position, turn: &Turn, kind: Slip, honest: bool, random: &mut Rng) -> Option<Case> {
        let played = turn.so_far();
        let case = Case { position, first: played.pit(), events: turn.events().to_vec(), slip: None };
        match (kind, played.choices()) {
            (Slip::WrongReversal, _) if !honest => case.with_wrong_reversal(),
            (Slip::Skip | Slip::Double, []) if !honest => case.with_miscount(kind, random),
            (Slip::FalseCapture, [Choice::Capture]) if !honest => case.with_false_capture(random),
            (Slip::Skip | Slip::Double, []) | (Slip::FalseCapture, [Choice::Capture]) => Some(case),
            (Slip::WrongReversal, [Choice::Reverse]) => Some(case),
            _ => None,
        }
    }

    fn seeds(&self) -> Seeds {
        Seeds::of(&self.position).after(&self.events)
    }

    /// A lap of the turn skips a pit or drops two seeds in one, and so lands in an empty pit and ends the turn.
    fn with_miscount(mut self, kind: Slip, random: &mut Rng) -> Option<Case> {
        let lap = self.events.iter().rposition(|it| matches!(it, Event::Lift { .. }))?;
        let Event::Lift { pit: source, seeds: seeds @ 4..=14 } = self.events[lap] else { return None };
        self.events.truncate(lap + 1);
        let slip = random.u8(1..seeds - 1);
        for drop in 1..=seeds {
            let step =
                if kind == Slip::Skip { drop + u8::from(drop > slip) } else { drop - u8::from(drop > slip) };
            self.events.push(Event::Drop { pit: source.after(step, Anticlockwise) });
        }
        self.ending(kind, source.after(slip + u8::from(kind == Slip::Skip), Anticlockwise))
    }

    /// The same turn, on a board where all the captured seeds lie in one of their two pits.
    fn with_false_capture(mut self, random: &mut Rng) -> Option<Case> {
        let mut pits = self
            .events
            .iter()
            .find_map(|it| if let Event::Capture { from, .. } = it { Some(*from) } else { None })?;
        pits.rotate_left(usize::from(random.bool()));
        let mut seeds = Seeds::of(&self.position);
        seeds.apply(Event::Retreat { from: pits[0], to: pits[1], seeds: 0 });
        self.position = seeds.position(self.position.mover(), "- 0", Rules::IGISORO).ok()?;
        Some(Case { slip: Some((Slip::FalseCapture, pits[0])), ..self })
    }

    /// The first pit, which is no reverse pit, is sown clockwise into a capture.
    fn with_wrong_reversal(mut self) -> Option<Case> {
        let (source, seeds) = (self.first, self.position.seeds(self.first));
        let landing = source.after(seeds, Clockwise);
        if source.is_reverse(self.position.rules()) || !matches!(landing.row(), 1 | 2) {
            return None;
        }
        let from = landing.facing();
        let [own, inner, outer] = [landing, from[0], from[1]].map(|pit| self.position.seeds(pit));
        self.events = vec![Event::Lift { pit: source, seeds }, Event::Reverse { pit: source }];
        self.events.lap(source, seeds, Clockwise);
        self.events.push(Event::Capture { pit: landing, from, seeds: inner + outer, source });
        self.events.lap(source, inner + outer, Anticlockwise);
        self.ending(Slip::WrongReversal, source).filter(|_| seeds < 16 && own > 0 && inner > 0 && outer > 0)
    }

    /// Only if the last seed fell in an empty pit, since stopping anywhere else would be a second slip.
    fn ending(mut self, slip: Slip, at: Pit) -> Option<Case> {
        let &Event::Drop { pit } = self.events.last()? else { return None };
        self.events.push(Event::Stop { pit, reason: Stop::EmptyPit });
        (self.seeds().at(pit) == 1).then_some(Case { slip: Some((slip, at)), ..self })
    }
}
