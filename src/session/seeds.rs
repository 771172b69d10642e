//! Where the seeds are, and a part of a turn that moves them.

use crate::rules::{Event, Pit, Position, PositionError, Rules, Side};

/// The seeds in each pit, in the order of [`Pit::all`], and in the mover's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seeds {
    pub pits: [u8; 32],
    pub hand: u8,
}

impl Seeds {
    pub(super) fn count(hand: u8, seeds: impl Fn(Pit) -> u8) -> Seeds {
        let mut pits = [0; 32];
        Pit::all().for_each(|pit| pits[pit.index()] = seeds(pit));
        Seeds { pits, hand }
    }

    pub fn of(position: &Position) -> Seeds {
        Seeds::count(0, |pit| position.seeds(pit))
    }

    pub fn at(&self, pit: Pit) -> u8 {
        self.pits[pit.index()]
    }

    /// The position with these seeds, if there is one. `opening` is as in a position's text.
    pub(super) fn position(
        &self,
        mover: Side,
        opening: &str,
        rules: Rules,
    ) -> Result<Position, PositionError> {
        let row = |row| {
            (0..8).map(|column| self.at(Pit::at(column, row)).to_string()).collect::<Vec<_>>().join(",")
        };
        Position::parse(&format!("{} {} {opening} 0", [3, 2, 1, 0].map(row).join("/"), mover.letter()), rules)
    }

    fn of_side(&self, side: Side) -> impl Iterator<Item = u8> {
        Pit::all().filter(move |pit| pit.side() == side).map(|pit| self.at(pit))
    }

    pub(super) fn in_half(&self, side: Side) -> usize {
        self.of_side(side).map(usize::from).sum()
    }

    /// Whether a player has little left but single seeds: a line of calves (*urunyana*).
    pub(crate) fn are_calves(&self, side: Side) -> bool {
        self.of_side(side).filter(|&it| it == 1).count() >= 3
            && self.of_side(side).filter(|&it| it > 1).count() <= 1
    }

    /// Moves the seeds that an event says were moved.
    pub fn apply(&mut self, event: Event) {
        let mut take = |pit: Pit| std::mem::take(&mut self.pits[pit.index()]);
        match event {
            Event::Lift { pit, .. } => self.hand = take(pit),
            Event::Capture { from: [inner, outer], .. } => self.hand = take(inner) + take(outer),
            Event::Retreat { from, to, .. } => self.pits[to.index()] += take(from),
            Event::Drop { pit } => {
                self.hand -= 1;
                self.pits[pit.index()] += 1;
            }
            _ => {}
        }
    }

    pub(super) fn after(mut self, events: &[Event]) -> Seeds {
        events.iter().for_each(|&event| self.apply(event));
        self
    }
}

/// The part of a turn that one command played: from its start or a choice, to the next choice or its end.
#[derive(Clone, Debug)]
pub struct Stretch {
    /// The position from which the turn began.
    pub position: Position,
    pub before: Seeds,
    /// The pit at which the hand is when it begins.
    pub from: Pit,
    pub events: Vec<Event>,
    pub begins_turn: bool,
    pub ends_turn: bool,
    /// Whether the player only watches it, and so must be shown its pit and told its choices.
    pub announced: bool,
    /// The other turn of a pair, sown in the other half at the same time.
    pub beside: Option<Box<Stretch>>,
    /// How many times faster than normal it must be shown, whatever the player's setting.
    pub rate: Option<f64>,
}

impl Stretch {
    /// A whole turn, to be watched.
    pub(super) fn whole(position: Position, from: Pit, events: &[Event]) -> Stretch {
        Stretch {
            position,
            before: Seeds::of(&position),
            from,
            events: events.to_vec(),
            begins_turn: true,
            ends_turn: true,
            announced: true,
            beside: None,
            rate: None,
        }
    }
}
