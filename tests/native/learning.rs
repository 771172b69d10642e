//! The lessons, played through the rules, and how an exercise treats a wrong move.

use crate::support::{Table, notes, play, spell};
use igisoro::record::{Goal, Puzzle};
use igisoro::session::{Activity, Command, Room, State, View};
use igisoro::{Event, Side};

/// Each step's key and exercise.
fn steps() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../www/data/lessons.txt").lines().filter_map(|line| line.split_once(" | "))
}

pub fn exercise(line: &str) -> Room {
    let mut room = Room::default();
    room.apply(Command::Practise(Activity::Exercise(line.to_owned()))).unwrap();
    room
}

fn lesson(key: &str) -> Room {
    exercise(steps().find(|step| step.0 == key).unwrap().1)
}

/// Types a move, and lets whatever follows it happen.
pub fn attempt(room: &mut Room, played: &str) -> View {
    play(room, &format!(":{played}"));
    while room.now().cue.is_some() {
        play(room, "advance");
    }
    room.now()
}

pub fn solve(line: &str) -> View {
    let mut room = exercise(line);
    for played in Puzzle::parse(line).unwrap().line.moves().filter(|it| it.pit().side() == Side::South) {
        assert_eq!(room.now().state, State::Move, "{line}");
        attempt(&mut room, &played.to_string());
    }
    room.now()
}

#[test]
fn every_step_is_solved_by_its_moves_and_its_words_name_only_what_happens() {
    let catalogue = include_str!("../../www/messages/en.json");
    assert!(steps().count() > 20);
    for (key, line) in steps() {
        let practice = solve(line).practice.unwrap();
        assert!(practice.solved, "{key}");
        for name in [format!("\"lesson.{key}\": "), format!("\"lesson.{key}.done\": ")] {
            let words = catalogue.split_once(&name).expect(key).1.lines().next().unwrap();
            for placeholder in words.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0) {
                assert!(
                    practice.facts.iter().any(|(fact, _)| *fact == placeholder),
                    "{key} has no {placeholder}"
                );
            }
            assert!(words.matches(['.', '!', '?']).count() <= 2, "{key} says too much");
        }
    }
}

#[test]
fn each_step_shows_the_idea_that_its_words_claim() {
    // The pits lifted in its first turn, its moves' letters, and whether South has won at the end.
    let shape = |line: &str| {
        let line = Puzzle::parse(line).unwrap().line;
        let lifts =
            line.turn(1).unwrap().events().iter().filter(|it| matches!(it, Event::Lift { .. })).count();
        let letters: Vec<_> = line.moves().map(|played| played.to_string()[2..].to_owned()).collect();
        format!("{lifts}{}{}", letters.join("/"), if line.result() == "1-0" { " wins" } else { "" })
    };
    let shapes: Vec<_> = steps().map(|(key, line)| format!("{key} {}", shape(line))).collect();
    assert_eq!(
        shapes.join(", "),
        "sow.1 1, sow.2 1, sow.3 1, relay.1 2, relay.2 4, capture.1 1x, capture.2 1x, capture.3 3x, herd.1 1x, \
         herd.2 2xx, columns.1 1/x, columns.2 1, columns.3 1, pass.1 2p, pass.2 2px, reverse.1 1r, reverse.2 1r, \
         reverse.3 3r, opening.1 1, opening.2 1r, starve.1 1x wins, starve.2 1// wins"
    );
}

#[test]
fn a_step_that_asks_to_find_something_has_one_answer_and_some_wrong_ones() {
    for (key, line) in steps().filter(|(key, _)| *key != "columns.2") {
        let puzzle = Puzzle::parse(line).unwrap();
        if matches!(puzzle.goal, Goal::Play | Goal::Any) {
            continue;
        }
        let moves = puzzle.line.start().moves();
        let right = moves
            .iter()
            .filter(|(played, _)| attempt(&mut exercise(line), &played.to_string()).state == State::Over);
        let mut pits: Vec<_> = right.map(|(played, _)| played.pit()).collect();
        pits.dedup();
        assert!(
            pits.len() == 1 && moves.iter().any(|(played, _)| played.pit() != pits[0]),
            "{key}: {pits:?}"
        );
    }
}

#[test]
fn a_wrong_move_is_shown_with_its_punishment_explained_and_taken_back() {
    let mut room = lesson("columns.2");
    assert_eq!(play(&mut room, "a1 advance").moves, "a1.c3x");
    let view = play(&mut room, "advance");
    assert_eq!(
        (view.moves.as_str(), view.state, spell(&view.status).as_str()),
        ("", State::Move, "exercise.again")
    );
    assert_eq!(notes(&view), ["wrong.leftOpen(count=5, columns=board.columns(count=1, letters=e), move=a1)"]);
    assert_eq!(attempt(&mut room, "e1").state, State::Over, "any safe move will do");
}

#[test]
fn a_solution_that_is_shown_is_known_as_such() {
    let mut room = lesson("starve.2");
    let practice = play(&mut room, "reveal advance advance advance").practice.unwrap();
    assert!(practice.solved && practice.shown);
}
