//! What the words of each lesson's step claim about its position.

use igisoro::engine::teaching::Prospect;
use igisoro::record::{Goal, Puzzle};
use igisoro::{Choice, Event, Outcome, Pit, Position, Side};

fn count_pits(position: &Position, wanted: impl Fn(Pit, u8) -> bool) -> u8 {
    Pit::all().filter(|&pit| wanted(pit, position.seeds(pit))).count() as u8
}

fn playable(position: &Position, side: Side) -> u8 {
    count_pits(position, |pit, seeds| pit.side() == side && seeds >= 2)
}

fn meets(puzzle: &Puzzle, it: &Prospect) -> bool {
    let is_inner = |pit: Pit| pit.to_string().ends_with('2');
    match puzzle.goal {
        Goal::Play | Goal::Find => it.after == *puzzle.line.after(1),
        Goal::Any => true,
        Goal::Capture => it.takes.seeds > 0,
        _ if it.takes.wins => true,
        Goal::Win(_) => false,
        Goal::Safe => it.reply.is_none(),
        Goal::Survive(_) => !it.loses().wins,
        Goal::Gain(seeds) => it.gain() >= seeds.into(),
        Goal::Inner(pits) => count_pits(&it.after, |pit, seeds| is_inner(pit) && seeds > 0) >= pits,
        Goal::Pits(pits) => playable(&it.after, Side::South) >= pits,
        Goal::Starve(pits) => playable(&it.after, Side::North) <= pits,
        Goal::Threaten(seeds) => it.first_lap_threat() >= seeds,
    }
}

/// Whether one of South's columns has seeds in both of its pits.
fn has_exposed_column(position: &Position) -> bool {
    let has_seeds = |column, row| position.seeds(Pit::from_name(&format!("{column}{row}")).unwrap()) > 0;
    ('a'..='h').any(|column| has_seeds(column, 1) && has_seeds(column, 2))
}

/// What North could take if it were North's turn.
fn threat(position: &Position) -> u8 {
    let skipped = Position::parse(&position.to_string().replace(" s ", " n "), position.rules()).unwrap();
    Prospect::all(&skipped).iter().map(|it| it.takes.seeds).max().unwrap_or(0)
}

/// Whether the step has its one answer, and shows what its words say. `line` is its exercise.
pub fn is_true(key: &str, line: &str) -> bool {
    let Some(puzzle) = Puzzle::parse(line) else { return false };
    let Some(answer) = puzzle.line.moves().next().and_then(|it| Prospect::of(puzzle.line.start(), it)) else {
        return false;
    };
    // The letters of a move may be cut short, so under other rules it could be read as a longer one.
    if puzzle.to_string() != line || !meets(&puzzle, &answer) {
        return false;
    }

    let all = Prospect::all(puzzle.line.start());
    let mut others = all.iter().filter(|it| it.played.pit() != answer.played.pit()).peekable();
    let has_one_answer = others.peek().is_some() && !others.any(|it| meets(&puzzle, it));
    let needs_one_answer = !matches!(puzzle.goal, Goal::Play | Goal::Any) && key != "columns.2";
    (has_one_answer || !needs_one_answer) && shows_its_idea(key, &puzzle, &answer, &all)
}

fn shows_its_idea(key: &str, puzzle: &Puzzle, answer: &Prospect, all: &[Prospect]) -> bool {
    let start = puzzle.line.start();
    let turn = puzzle.line.turn(1).unwrap();
    let lifts = turn.events().iter().filter(|it| matches!(it, Event::Lift { .. })).count();
    let letters: String = answer.played.choices().iter().map(|it| it.letter()).collect();
    let captures_in_lap = |lap| letters == "x" && answer.laps == lap;
    let is_quiet = |laps| letters.is_empty() && lifts <= laps;
    let nothing_to_take = all.iter().all(|it| it.takes.seeds == 0);
    let south_wins = puzzle.line.outcome() == Some(Outcome::Win(Side::South));
    let can_pass = all
        .iter()
        .any(|it| it.played.pit() == answer.played.pit() && it.played.choices().contains(&Choice::Pass));

    match key {
        "sow.1" | "sow.2" | "sow.3" | "columns.2" | "columns.3" => is_quiet(1),
        "relay.1" => letters.is_empty() && lifts == 2,
        "relay.2" => letters.is_empty() && lifts > 2,
        "capture.1" | "capture.1.forced" | "capture.2" | "herd.1" | "laps.1" => captures_in_lap(1),
        "capture.3" | "herd.1.lap" | "laps.2" | "omweso.1" => captures_in_lap(2),
        "laps.3" => captures_in_lap(3),
        "herd.2" => letters == "xx" && lifts <= 2,
        "columns.1" => is_quiet(1) && answer.loses().seeds > 0,
        "pass.1" => letters == "p",
        "pass.2" => letters == "x" && answer.takes.seeds == 2,
        "pass.3" | "passing.1" | "passing.3" => letters == "px" && answer.is_plain(),
        "passing.2" => letters == "x" && can_pass && answer.is_plain(),
        "reverse.1" | "reverse.2" | "opening.2" | "omweso.2" => letters == "r" && answer.laps == 1,
        "reverse.3" => letters == "r" && answer.laps == 2,
        "opening.1" | "opening.1.free" | "opening.1.arranged" | "openings.1" | "openings.2" => {
            letters.is_empty()
        }
        "opening.2.both" | "opening.2.free" => captures_in_lap(1),
        "starve.1" => letters == "x" && south_wins,
        "starve.2" => letters.is_empty() && south_wins,
        "ends.1" | "omweso.3" => letters == "xx" && south_wins && answer.takes.takes_ends,
        "ends.2" => is_quiet(1) && all.iter().all(|it| it == answer || it.loses().takes_ends),
        "threats.1" => {
            is_quiet(2) && nothing_to_take && threat(start) > 0 && has_exposed_column(&answer.after)
        }
        "threats.2" => is_quiet(2) && nothing_to_take && threat(start) > 0,
        "threats.3" => is_quiet(2) && !nothing_to_take,
        "inner.1" | "inner.2" | "inner.3" | "attack.1" | "attack.2" => is_quiet(2) && nothing_to_take,
        "attack.3" => is_quiet(2) && nothing_to_take && threat(start) > 0 && answer.reply.is_none(),
        "pits.1" => is_quiet(1),
        "pits.2" => is_quiet(1) && start.seeds(answer.played.pit()) >= 7,
        "pits.3" => letters.is_empty() && lifts == 2,
        "starving.1" => answer.takes.seeds > 0 && playable(&answer.after, Side::North) == 2,
        "starving.2" => answer.takes.seeds > 0 && all.iter().any(|it| it.takes.seeds > answer.takes.seeds),
        "starving.3" => answer.takes.seeds > 0 && playable(&answer.after, Side::North) == 1,
        _ => false,
    }
}
