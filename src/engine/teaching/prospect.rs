//! What a move comes to once the opponent has replied, counted in seeds.

use crate::rules::{Captures, Event, Move, Pit, Position, Turn};
use std::cmp::Reverse;

/// A move is *plain* if it ends, or captures, within this many laps.
const PLAIN_LAPS: usize = 4;
/// What a win counts for. It is more than all the seeds.
const WINNING: i32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub played: Move,
    pub after: Position,
    /// The pit in which it stops.
    pub end: Pit,
    pub takes: Captures,
    /// The laps up to its first capture, or else to its end.
    pub laps: usize,
    /// The reply that wins or else captures most, if any does either.
    pub reply: Option<(Move, Captures)>,
}

impl Prospect {
    /// `None` if the move is illegal.
    pub fn of(position: &Position, played: &Move) -> Option<Prospect> {
        let turn = position.follow(played).ok()?;
        let (played, after) = turn.finished()?;
        let &Event::Stop { pit: end, .. } = turn.events().last()? else { return None };
        let before_capture = turn.events().iter().take_while(|event| !matches!(event, Event::Capture { .. }));
        Some(Prospect {
            played,
            after,
            end,
            takes: Captures::between(position, &after),
            laps: before_capture.filter(|event| matches!(event, Event::Lift { .. })).count(),
            reply: Captures::greatest(&after),
        })
    }

    /// One for each position that can be reached, from the greatest gain down. Of equals, the simpler comes first.
    pub fn all(position: &Position) -> Vec<Prospect> {
        // There are few, and the library's sort would add to the page's download.
        let rank = |it: &Prospect| (Reverse(it.gain()), it.laps, it.played.choices().len());
        let mut all: Vec<Prospect> = Vec::new();
        for prospect in position.moves().iter().filter_map(|(played, _)| Prospect::of(position, played)) {
            all.insert(all.partition_point(|other| rank(other) <= rank(&prospect)), prospect);
        }

        let mut distinct: Vec<Prospect> = Vec::new();
        for prospect in all {
            if distinct.iter().all(|known| known.after != prospect.after) {
                distinct.push(prospect);
            }
        }
        distinct
    }

    /// The most tempting of the other moves, from [`Prospect::all`]: one that takes more, or else the next best.
    pub fn rival<'a>(&self, all: &'a [Prospect]) -> Option<&'a Prospect> {
        let mut others = all.iter().filter(|other| other.after != self.after);
        let greediest = others.clone().max_by_key(|other| (other.takes.seeds, other.gain()))?;
        if greediest.takes.seeds > self.takes.seeds { Some(greediest) } else { others.next() }
    }

    pub fn is_plain(&self) -> bool {
        self.laps <= PLAIN_LAPS
    }

    /// The most that the first lap of the mover's next turn could capture, if the opponent did nothing.
    pub fn first_lap_threat(&self) -> u8 {
        let again = self.after.skipped();
        let turns = Pit::all().filter_map(|pit| Turn::begin(&again, pit).ok());
        turns.map(|turn| first_lap_capture(&turn)).max().unwrap_or(0)
    }

    /// What the worst reply takes.
    pub fn loses(&self) -> Captures {
        self.reply.as_ref().map_or(Captures::default(), |(_, captures)| *captures)
    }

    /// How many seeds more the mover has after the worst reply. A game that is won or lost outweighs any seeds.
    pub fn gain(&self) -> i32 {
        if self.takes.wins {
            WINNING
        } else if self.loses().wins {
            -WINNING
        } else {
            i32::from(self.takes.seeds) - i32::from(self.loses().seeds)
        }
    }
}

/// What the turn's first lap captures, or may capture.
fn first_lap_capture(turn: &Turn) -> u8 {
    for event in &turn.events()[1..] {
        match *event {
            Event::Lift { .. } => return 0,
            Event::Capture { seeds, .. } => return seeds,
            _ => {}
        }
    }
    turn.question().map_or(0, |question| question.seeds)
}
