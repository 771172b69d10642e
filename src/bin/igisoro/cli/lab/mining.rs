//! Finds puzzles in games between the weaker levels, whose endings are like people's.

use super::{gains, proof, self_play, soundness};
use crate::cli::limits::think;
use crate::cli::{Result, parallel};
use igisoro::assist::reasons::theme_of;
use igisoro::engine::teaching::Theme;
use igisoro::engine::{Request, WIN};
use igisoro::record::{Game, Goal, Puzzle};
use igisoro::{Choice, Event, Move, Pit, Position, Rules, Side, Turn};
use std::cmp::Reverse;
use std::io::Write;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// A win or a survival.
    Ending(Goal, Flavour),
    Gain(Theme),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flavour {
    Easy,
    Plain,
    Pass,
    Reversal,
}

/// How many puzzles of each kind are wanted under the default rules.
const QUOTAS: [(Kind, usize); 16] = [
    (Kind::Ending(Goal::Win(1), Flavour::Easy), 30),
    (Kind::Ending(Goal::Win(1), Flavour::Plain), 75),
    (Kind::Ending(Goal::Win(1), Flavour::Reversal), 30),
    (Kind::Ending(Goal::Win(2), Flavour::Plain), 50),
    (Kind::Ending(Goal::Win(2), Flavour::Pass), 6),
    (Kind::Ending(Goal::Win(2), Flavour::Reversal), 14),
    (Kind::Ending(Goal::Win(3), Flavour::Plain), 20),
    (Kind::Ending(Goal::Survive(1), Flavour::Plain), 70),
    (Kind::Ending(Goal::Survive(1), Flavour::Pass), 15),
    (Kind::Ending(Goal::Survive(1), Flavour::Reversal), 20),
    (Kind::Gain(Theme::Count), 160),
    (Kind::Gain(Theme::Defend), 130),
    (Kind::Gain(Theme::Chain), 110),
    (Kind::Gain(Theme::Reversal), 110),
    (Kind::Gain(Theme::Bait), 80),
    (Kind::Gain(Theme::Pass), 50),
];
/// Other rules get this many hundredths of each quota.
const OTHER_RULES_SHARE: usize = 40;
/// The greatest difficulty of an easy puzzle.
const EASY: usize = 13;
/// Beyond this, and half as much again for each further turn, a puzzle is only tedious.
const HARDEST: usize = 60;
/// The fewest seeds that must be moved to make one puzzle's position another's.
const APART: u32 = 10;
const BATCH: usize = 500;

/// The puzzles that the file has already stay, since players' ticks and links name them.
pub fn mine(rules: Rules, file: &str, games: usize, seed: u64, out: &mut impl Write) -> Result<Vec<u8>> {
    let mut found: Vec<Puzzle> = file.lines().filter_map(Puzzle::parse).collect();
    let mut wanted = quotas(rules);
    for puzzle in found.iter().filter(|puzzle| puzzle.line.start().rules() == rules) {
        take_one(&mut wanted, puzzle);
    }

    for played in (0..games).step_by(BATCH) {
        if wanted.is_empty() {
            break;
        }
        let batch = BATCH.min(games - played);
        let first_seed = seed.wrapping_mul(1 << 32).wrapping_add(played as u64);
        let by_game = parallel::map(batch, |game| {
            most_wanted(&self_play::between_equals(rules, first_seed.wrapping_add(game as u64)), &wanted)
        });
        for puzzle in by_game.into_iter().flatten() {
            if found.iter().all(|old| distance(&puzzle, old) >= APART) && take_one(&mut wanted, &puzzle) {
                found.push(puzzle);
            }
        }
        writeln!(out, "{} puzzles from {} games", found.len(), played + batch)?;
        out.flush()?;
    }

    found.sort_by_cached_key(difficulty);
    let lines = parallel::map(found.len(), |index| {
        let puzzle = &found[index];
        Some(format!("{puzzle} | {} | {}\n", theme_of(puzzle)?, soundness::rules_for(puzzle)))
    });
    Ok(lines.into_iter().flatten().collect::<String>().into_bytes())
}

fn quotas(rules: Rules) -> Vec<(Kind, usize)> {
    let share = if rules == Rules::IGISORO { 100 } else { OTHER_RULES_SHARE };
    let needs_pass = |kind| matches!(kind, Kind::Ending(_, Flavour::Pass) | Kind::Gain(Theme::Pass));
    let possible = QUOTAS.into_iter().filter(|&(kind, _)| !(rules.forces_capture() && needs_pass(kind)));
    possible.map(|(kind, count)| (kind, count * share / 100)).collect()
}

/// Counts the puzzle against its quota. Returns whether one of its kind was still wanted.
fn take_one(wanted: &mut Vec<(Kind, usize)>, puzzle: &Puzzle) -> bool {
    let kind = kind_of(puzzle);
    let Some((_, count)) = wanted.iter_mut().find(|(it, _)| Some(*it) == kind) else { return false };
    *count -= 1;
    wanted.retain(|(_, count)| *count > 0);
    true
}

/// Of one game's puzzles, one of the kind that is furthest from its quota.
fn most_wanted(game: &Game, wanted: &[(Kind, usize)]) -> Option<Puzzle> {
    let positions = (4..game.turns_played()).filter_map(|turns| for_south(game.after(turns)));
    let mut puzzles: Vec<Puzzle> = positions.filter_map(|position| gains::at(&position)).collect();
    if wanted.iter().any(|(kind, _)| matches!(kind, Kind::Ending(..))) {
        puzzles.extend(endings(game));
    }

    let need = |puzzle: &Puzzle| {
        let kind = kind_of(puzzle);
        wanted.iter().find(|(it, _)| Some(*it) == kind).map_or(0, |(_, count)| *count)
    };
    puzzles.retain(|puzzle| {
        difficulty(puzzle) <= HARDEST * (puzzle.line.turns_played() + 3) / 4 && need(puzzle) > 0
    });
    puzzles.sort_by_cached_key(|puzzle| Reverse(need(puzzle)));
    puzzles.into_iter().find(|puzzle| !matches!(puzzle.goal, Goal::Gain(_)) || gains::is_proved(puzzle))
}

fn endings(game: &Game) -> Vec<Puzzle> {
    let played: Vec<Position> = (8..game.turns_played()).map(|turns| *game.after(turns)).collect();
    let mut positions = played.clone();
    // Forced wins with a single solution are rare, so near the end the moves that were not played are tried too.
    for position in played.into_iter().filter(is_starving) {
        positions.extend(position.moves().into_iter().map(|(_, after)| after));
    }

    positions.iter().filter_map(for_south).filter_map(|position| ending_at(&position)).collect()
}

/// Whether the mover has few pits left to play from.
fn is_starving(position: &Position) -> bool {
    position.playable_pits(position.mover()) <= 4
}

fn ending_at(position: &Position) -> Option<Puzzle> {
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

/// How many seeds must be moved to make one puzzle's position the other's.
fn distance(one: &Puzzle, other: &Puzzle) -> u32 {
    let difference = |pit| u32::from(one.line.start().seeds(pit).abs_diff(other.line.start().seeds(pit)));
    Pit::all().map(difference).sum::<u32>() / 2
}

fn kind_of(puzzle: &Puzzle) -> Option<Kind> {
    if let Goal::Gain(_) = puzzle.goal {
        return theme_of(puzzle).map(Kind::Gain);
    }

    let first_choices = puzzle.line.moves().next().map_or(&[][..], Move::choices);
    let flavour = if first_choices.contains(&Choice::Pass) {
        Flavour::Pass
    } else if first_choices.contains(&Choice::Reverse) {
        Flavour::Reversal
    } else if difficulty(puzzle) <= EASY {
        Flavour::Easy
    } else {
        Flavour::Plain
    };
    Some(Kind::Ending(puzzle.goal, flavour))
}

/// Counts the moves to choose from, and what must be foreseen in each of the solver's turns.
fn difficulty(puzzle: &Puzzle) -> usize {
    let line = &puzzle.line;
    let needs_reply = matches!(theme_of(puzzle), Some(Theme::Defend | Theme::Bait));
    let further_turns = match puzzle.goal {
        Goal::Win(turns) => usize::from(turns - 1),
        _ => usize::from(needs_reply),
    };
    let mut difficulty = proof::distinct_moves(line.start()).len() / 2 + 10 * further_turns;
    for (turns, played) in line.moves().enumerate().step_by(2) {
        let is_last = turns + 1 == line.turns_played();
        let follow = if is_last && !needs_reply { Follow::ToLastCapture } else { Follow::ToEnd };
        difficulty += effort(line.after(turns), played, follow);
    }
    difficulty
}

/// How far a turn must be foreseen.
#[derive(Clone, Copy, PartialEq)]
enum Follow {
    ToLastCapture,
    ToEnd,
}

/// How hard it is to foresee one turn.
fn effort(before: &Position, played: &Move, follow: Follow) -> usize {
    let Ok(mut turn) = Turn::begin(before, played.pit()) else { return 0 };
    for &choice in played.choices() {
        // The letter of a forced capture answers no question, and is refused.
        let _ = turn.answer(choice);
    }

    let mut foreseen = turn.events();
    if follow == Follow::ToLastCapture
        && let Some(last) = foreseen.iter().rposition(|event| matches!(event, Event::Capture { .. }))
    {
        foreseen = &foreseen[..last];
    }

    let laps = foreseen.iter().filter(|event| matches!(event, Event::Lift { .. } | Event::Capture { .. }));
    let seeds = foreseen.iter().filter(|event| matches!(event, Event::Drop { .. }));
    let surprises = played.choices().iter().filter(|&&choice| choice != Choice::Capture);
    3 * laps.count() + seeds.count() / 2 + 6 * surprises.count()
}
