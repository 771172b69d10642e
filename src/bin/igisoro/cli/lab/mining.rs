//! Finds puzzles in games between the weaker levels, whose endings are like people's.

use super::{proof, self_play};
use crate::cli::limits::think;
use crate::cli::{Result, parallel};
use igisoro::engine::{Request, WIN};
use igisoro::record::{Game, Goal, Puzzle};
use igisoro::{Choice, Event, Pit, Position, Side, Turn};
use std::io::Write;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Theme {
    Easy,
    Plain,
    Pass,
    Reversal,
}

/// The most that are taken of each kind.
const WANTED: [(Goal, Theme, usize); 10] = [
    (Goal::Win(1), Theme::Easy, 30),
    (Goal::Win(1), Theme::Plain, 75),
    (Goal::Win(1), Theme::Reversal, 30),
    (Goal::Win(2), Theme::Plain, 50),
    (Goal::Win(2), Theme::Pass, 6),
    (Goal::Win(2), Theme::Reversal, 14),
    (Goal::Win(3), Theme::Plain, 20),
    (Goal::Survive(1), Theme::Plain, 70),
    (Goal::Survive(1), Theme::Pass, 15),
    (Goal::Survive(1), Theme::Reversal, 20),
];
const EASY: usize = 13;
/// Beyond this, and half as much again for each further turn, a puzzle is only tedious.
const HARDEST: usize = 60;
/// The fewest seeds that must be moved to make one puzzle's position another's.
const APART: u32 = 10;
const BATCH: usize = 500;

pub fn mine(games: usize, seed: u64, out: &mut impl Write) -> Result<Vec<u8>> {
    let (mut wanted, mut found) = (WANTED, Vec::<Puzzle>::new());
    for played in (0..games).step_by(BATCH) {
        let batch = BATCH.min(games - played);
        let first = seed.wrapping_mul(1 << 32).wrapping_add(played as u64);
        for puzzles in
            parallel::map(batch, |game| in_game(&self_play::between_equals(first.wrapping_add(game as u64))))
        {
            // One from each game at most, of the kind that is furthest from its number.
            let fresh = puzzles.into_iter().filter(|new| found.iter().all(|old| distance(new, old) >= APART));
            let kind = |puzzle: &Puzzle| {
                wanted.iter().position(|it| (it.0, it.1) == (puzzle.goal, theme(puzzle)) && it.2 > 0)
            };
            if let Some((kind, puzzle)) =
                fresh.filter_map(|it| Some((kind(&it)?, it))).max_by_key(|(kind, _)| wanted[*kind].2)
            {
                wanted[kind].2 -= 1;
                found.push(puzzle);
            }
        }
        writeln!(out, "{} puzzles from {} games", found.len(), played + batch)?;
        out.flush()?;
        if wanted.iter().all(|it| it.2 == 0) {
            break;
        }
    }
    found.sort_by_cached_key(difficulty);
    Ok(found.iter().map(|puzzle| format!("{puzzle}\n")).collect::<String>().into_bytes())
}

fn in_game(game: &Game) -> Vec<Puzzle> {
    let played = (8..game.turns_played()).map(|turns| *game.after(turns));
    // Forced wins with a single solution are rare, so near the end the moves that were not played are tried too.
    let is_starving = |position: &Position| {
        Pit::all().filter(|&pit| pit.side() == position.mover() && position.seeds(pit) > 1).count() <= 4
    };
    let unplayed = played.clone().filter(is_starving).flat_map(|it| it.moves()).map(|(_, after)| after);
    let positions = played.chain(unplayed).filter_map(|it| for_south(&it));
    positions
        .filter_map(|position| at(&position))
        .filter(|it| difficulty(it) <= HARDEST * (it.line.turns_played() + 3) / 4)
        .collect()
}

fn at(position: &Position) -> Option<Puzzle> {
    // With one or two moves there is nothing to find.
    if !(3..=24).contains(&position.moves().len()) || proof::distinct_moves(position).len() < 3 {
        return None;
    }
    let score = think(position, &Request { depth: Some(5), exhaustive: true, ..Request::default() })?.score;
    let (goal, moves) = match (1..=3).find(|&turns| score == WIN - i32::from(2 * turns - 1)) {
        Some(turns) => (Goal::Win(turns), proof::winning_line(position, turns)?),
        None => (Goal::Survive(1), vec![proof::saving_move(position)?]),
    };
    let mut line = Game::new(*position);
    for played in moves {
        line.play(&played.to_string()).ok()?;
    }
    Some(Puzzle { goal, line })
}

/// The board turned so that South is to move, after the opening and with the draw far off.
fn for_south(position: &Position) -> Option<Position> {
    let text = position.to_string();
    let mut counts: Vec<&str> = text.split(' ').next()?.split([',', '/']).collect();
    if position.mover() == Side::North {
        counts.reverse();
    }
    let rows: Vec<_> = counts.chunks(8).map(|row| row.join(",")).collect();
    Position::parse(&format!("{} s - 0", rows.join("/")), position.rules()).ok()
}

fn distance(one: &Puzzle, other: &Puzzle) -> u32 {
    Pit::all()
        .map(|pit| u32::from(one.line.start().seeds(pit).abs_diff(other.line.start().seeds(pit))))
        .sum::<u32>()
        / 2
}

fn theme(puzzle: &Puzzle) -> Theme {
    let has = |choice| puzzle.line.moves().take(1).any(|played| played.choices().contains(&choice));
    match () {
        _ if has(Choice::Pass) => Theme::Pass,
        _ if has(Choice::Reverse) => Theme::Reversal,
        _ if difficulty(puzzle) <= EASY => Theme::Easy,
        _ => Theme::Plain,
    }
}

/// The moves to choose from, and what must be foreseen in the solver's turns. docs/learning.md spells it out.
fn difficulty(puzzle: &Puzzle) -> usize {
    let line = &puzzle.line;
    let effort = |(turns, played): (usize, &igisoro::Move)| {
        let Ok(mut turn) = Turn::begin(line.after(turns), played.pit()) else { return 0 };
        played.choices().iter().for_each(|&choice| drop(turn.answer(choice)));
        let events = turn.events();
        // A win is over with its last capture, but anything else must be followed to its end.
        let last = events.iter().rposition(|it| matches!(it, Event::Capture { .. }));
        let foreseen =
            &events[..last.filter(|_| line.after(turns + 1).outcome().is_some()).unwrap_or(events.len())];
        let laps = foreseen.iter().filter(|it| matches!(it, Event::Lift { .. } | Event::Capture { .. }));
        let seeds = foreseen.iter().filter(|it| matches!(it, Event::Drop { .. }));
        let surprises = played.choices().iter().filter(|&&it| it != Choice::Capture);
        3 * laps.count() + seeds.count() / 2 + 6 * surprises.count()
    };
    let beyond_one_turn = if let Goal::Win(turns) = puzzle.goal { usize::from(turns - 1) } else { 1 };
    proof::distinct_moves(line.start()).len() / 2
        + line.moves().enumerate().step_by(2).map(effort).sum::<usize>()
        + 10 * beyond_one_turn
}
