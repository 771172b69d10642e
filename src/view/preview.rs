//! What the board shows of a turn that the player only points at.

use super::{Mark, Moment};
use crate::game::Visibility;
use crate::message::Message;
use crate::rules::Direction::{Anticlockwise, Clockwise};
use crate::rules::{Choice, Direction, Event, Pit, Position, Question, Turn};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Pointed {
    /// The turn from this pit, as far as its first choice or its end.
    Pit(Pit),
    /// The turn after this answer, as far as its next choice or its end.
    Answer(Choice),
    FirstLap(Pit),
}

/// Where the aid is not allowed, a pit shows only its first lap.
pub fn marks(moment: &Moment, pointed: Pointed) -> Vec<Mark> {
    if let Some(preview) = Preview::of(moment, pointed) {
        let mut marks = preview.marks();
        // Asked at once whether to reverse, the player wants to see both ways.
        if let (Pointed::Pit(pit), [Event::Lift { seeds, .. }]) = (pointed, &preview.events[..]) {
            marks.insert(0, Mark::Landing(pit.after(*seeds, Anticlockwise)));
            marks.push(Mark::Lap { source: pit, seeds: *seeds, direction: Anticlockwise });
        }
        return marks;
    }
    match (pointed, &moment.position) {
        (Pointed::Pit(pit) | Pointed::FirstLap(pit), Some(position))
            if shows_laps(moment) && moment.asked.is_none() =>
        {
            first_lap(position, pit)
        }
        _ => Vec::new(),
    }
}

/// The same in a sentence, since a finger hides part of the board.
pub fn preview_in_words(moment: &Moment, pointed: Pointed) -> Option<Message> {
    let preview = Preview::of(moment, pointed)?;
    let laps = preview.landings();
    // A capture that is forced comes with no question. An answer that captures names its seeds itself.
    let is_named = matches!(pointed, Pointed::Answer(Choice::Capture | Choice::Reverse));
    if let Some((lap, seeds)) = preview.captures().filter(|_| !is_named) {
        return Some(Message::new("preview.takes").with("lap", lap).with("count", seeds));
    }
    let Some(question) = preview.question else {
        return Some(Message::new("preview.stops").with("lap", laps.len()).with("pit", *laps.last()?));
    };
    let is_reversal = question.answers[0] == Choice::Reverse;
    let key = if is_reversal { "preview.reverses" } else { "preview.takes" };
    Some(Message::new(key).with("lap", laps.len() + usize::from(is_reversal)).with("count", question.seeds))
}

fn shows_laps(moment: &Moment) -> bool {
    moment.is_at_rest() && moment.visibility == Visibility::Full && moment.ending.is_none()
}

struct Preview {
    events: Vec<Event>,
    /// The choice at which it stops.
    question: Option<Question>,
}

impl Preview {
    /// The opponent's pits are shown too, since seeing their threats is half the game.
    fn of(moment: &Moment, pointed: Pointed) -> Option<Preview> {
        if !moment.allows_aids || !shows_laps(moment) {
            return None;
        }
        let (turn, seen) = match (pointed, &moment.asked) {
            (Pointed::Pit(pit), None) => {
                let position = moment.position?;
                let position = if pit.side() == position.mover() { position } else { position.skipped() };
                (Turn::begin(&position, pit).ok()?, 0)
            }
            (Pointed::Answer(choice), Some(asked)) => {
                let mut turn = asked.clone();
                turn.answer(choice).ok()?;
                (turn, asked.events().len())
            }
            _ => return None,
        };
        Some(Preview { events: turn.events()[seen..].to_vec(), question: turn.question() })
    }

    /// The pits of each lap's seeds.
    fn laps(&self) -> impl Iterator<Item = Vec<Pit>> {
        let dropped = |event: &Event| if let Event::Drop { pit } = *event { Some(pit) } else { None };
        let laps = self.events.split(move |event| dropped(event).is_none()).filter(|lap| !lap.is_empty());
        laps.map(move |lap| lap.iter().filter_map(dropped).collect())
    }

    /// The lap of the first capture, and all the seeds that are taken.
    fn captures(&self) -> Option<(usize, u8)> {
        let taken =
            |event: &Event| if let Event::Capture { seeds, .. } = *event { Some(seeds) } else { None };
        let first = self.events.iter().position(|event| taken(event).is_some())?;
        let laps = Preview { events: self.events[..first].to_vec(), question: None }.landings().len();
        Some((laps, self.events.iter().filter_map(taken).sum()))
    }

    fn landings(&self) -> Vec<Pit> {
        self.laps().filter_map(|lap| lap.last().copied()).collect()
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        if let Some(&Event::Lift { pit, .. }) = self.events.first() {
            marks.push(Mark::Lit(pit));
        }
        // Arrows for every lap would only go round and round.
        if let Some(lap) = self.laps().next() {
            let is_reversed = matches!(self.events.get(1), Some(Event::Reverse { .. }));
            let (direction, back) =
                if is_reversed { (Clockwise, Anticlockwise) } else { (Anticlockwise, Clockwise) };
            marks.push(Mark::Lap { source: lap[0].after(1, back), seeds: lap.len() as u8, direction });
        }

        for event in &self.events {
            match *event {
                Event::Capture { pit, seeds, .. } => marks.extend(prize(pit, seeds)),
                Event::Retreat { from, to, .. } => marks.push(Mark::Crossing { from, to }),
                Event::Stop { pit, .. } => marks.push(Mark::Landing(pit)),
                _ => {}
            }
        }
        if let Some(question) = self.question {
            marks.push(Mark::Landing(question.landing));
            marks.extend(prize(question.landing, question.seeds));
            marks.extend(reversal(question));
        }
        marks.extend(numbers(&self.landings()));
        marks
    }
}

/// The way back to the capture, if that is what is asked.
fn reversal(question: Question) -> Option<Mark> {
    let Question { answers: [Choice::Reverse, _], source, landing, .. } = question else { return None };
    let seeds = (1..=16).find(|&steps| source.after(steps, Clockwise) == landing)?;
    Some(Mark::Lap { source, seeds, direction: Clockwise })
}

fn prize(landing: Pit, seeds: u8) -> [Mark; 3] {
    let [inner, outer] = landing.facing();
    [Mark::Prey(inner), Mark::Prey(outer), Mark::Prize { pit: inner, seeds }]
}

/// A pit has room for the numbers of the first lap that lands there, and the last.
fn numbers(landings: &[Pit]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for pit in Pit::all() {
        let mut laps = (1..).zip(landings).filter(|(_, landing)| **landing == pit).map(|(number, _)| number);
        if let Some(first) = laps.next() {
            marks.push(Mark::Numbered { pit, first, last: laps.last() });
        }
    }
    marks
}

pub fn first_lap(position: &Position, source: Pit) -> Vec<Mark> {
    let seeds = position.seeds(source);
    if seeds < 2 {
        return Vec::new();
    }

    // A turn that stops as soon as its seeds are lifted is asking whether to reverse.
    let is_reversible = Turn::begin(position, source).is_ok_and(|turn| turn.events().len() == 1);
    let directions: &[Direction] = if is_reversible { &[Anticlockwise, Clockwise] } else { &[Anticlockwise] };
    let mut marks = vec![Mark::Lit(source)];
    for &direction in directions {
        marks.push(Mark::Lap { source, seeds, direction });
        marks.push(Mark::Landing(source.after(seeds, direction)));
    }
    marks
}
