//! What is marked on the board while it waits for a player.

use super::picture::Mark;
use crate::engine::Columns;
use crate::rules::Direction::{Anticlockwise, Clockwise};
use crate::rules::{Choice, Event, Pit, Question, Turn};
use crate::session::{Session, Sight};

pub fn at_rest(session: &Session, pointed: Option<Pit>) -> Vec<Mark> {
    let (sight, seeds) = (session.sight(), session.seeds());
    if let Some(question) = session.pending().and_then(Turn::question) {
        return asking(question, if sight == Sight::Plain { seeds.hand } else { 1 });
    }
    let mut marks: Vec<Mark> = session.spotlight().map(Mark::Lit).into_iter().collect();
    if !session.shows_position() {
        return marks;
    }
    if sight != Sight::Blind {
        marks.extend(Pit::all().filter(|&pit| session.is_playable(pit)).map(Mark::Playable));
        marks.extend(
            Pit::all().filter(|&pit| seeds.at(pit) == 1 && session.has_calves(pit.side())).map(Mark::Calf),
        );
    }
    marks.extend(session.last_turns().iter().flat_map(last_turn));
    if let Some((side, exposed, threatened)) = session.dangers() {
        let mark = |column| Mark::Exposed {
            pits: Columns::pits(side, column),
            threatened: threatened.contains(column),
        };
        marks.extend(exposed.iter().map(mark));
    }
    // A hint stays while another pit is pointed at, and has no landing mark, which a newcomer would take for the pit.
    if let Some(pit) = session.hinted_pit() {
        marks.push(Mark::Lit(pit));
        marks.extend(
            first_lap(session, pit)
                .into_iter()
                .filter(|it| pointed.is_none() && matches!(it, Mark::Lap { .. })),
        );
    }
    if let Some(pit) = pointed.filter(|_| sight == Sight::Plain && !session.is_secret()) {
        marks.extend(first_lap(session, pit));
    }
    marks
}

/// The landing pit and the two pits that it captures.
pub fn capture(landing: Pit) -> [Mark; 4] {
    let [inner, outer] = landing.facing();
    [Mark::Lit(landing), Mark::Prey(inner), Mark::Prey(outer), Mark::Crossing { from: outer, to: inner }]
}

fn asking(question: Question, hand: u8) -> Vec<Mark> {
    let mut marks = capture(question.landing)[..3].to_vec();
    if question.answers[0] == Choice::Reverse {
        marks.push(Mark::Lap { source: question.source, seeds: hand, direction: Clockwise });
    }
    marks
}

fn last_turn(turn: &Turn) -> Vec<Mark> {
    let mut marks = vec![Mark::Began(turn.so_far().pit())];
    for event in turn.events() {
        match *event {
            Event::Capture { from, .. } => marks.extend(from.map(Mark::Emptied)),
            Event::Retreat { from, to, .. } => marks.push(Mark::Crossing { from, to }),
            Event::Stop { pit, .. } => marks.push(Mark::Ended(pit)),
            _ => {}
        }
    }
    marks
}

/// The opponent's pits are shown too, since seeing their threats is half the game.
fn first_lap(session: &Session, source: Pit) -> Vec<Mark> {
    let position = session.position();
    let seeds = position.seeds(source);
    if seeds < 2 || session.outcome().is_some() {
        return Vec::new();
    }
    let reversible = Turn::begin(position, source).is_ok_and(|turn| turn.events().len() == 1);
    let directions = &[Anticlockwise, Clockwise][..if reversible { 2 } else { 1 }];
    let laps = directions.iter().flat_map(|&direction| {
        [Mark::Lap { source, seeds, direction }, Mark::Landing(source.after(seeds, direction))]
    });
    [Mark::Lit(source)].into_iter().chain(laps).collect()
}
