//! Learning from self-play: play games with the weights so far, fit new ones to what the searches found, repeat.

use super::fit::{self, Sample};
use super::openings::{after_random_move, after_random_turns};
use crate::cli::limits::think;
use crate::cli::{Result, parallel};
use fastrand::Rng;
use igisoro::engine::{Evaluation, Level, Request, Weights, features, is_forced};
use igisoro::record::Game;
use igisoro::{Outcome, Position, Rules, Side};
use std::io::Write;

/// The turns that each search looks ahead.
const DEPTH: u8 = 4;
/// One move in this many is random, since search meets far wilder positions than good play does.
const SLIP: u32 = 8;
const LONGEST_GAME: usize = 80;
/// The share of a position's label that comes from how the game went on, and not from its own search.
const HINDSIGHT: f32 = 0.6;
/// Each fit uses the games of this many rounds.
const MEMORY: usize = 2;

pub fn train(rounds: u8, games: usize, seed: u64, out: &mut impl Write) -> Result<Vec<u8>> {
    let mut weights: Weights = [0; features::COUNT];
    let mut random = Rng::with_seed(seed);
    let mut history = Vec::new();
    for round in 1..=rounds {
        let first = random.u64(..);
        history.push(parallel::map(games, |game| play(&weights, first.wrapping_add(game as u64))).concat());
        history.drain(..history.len().saturating_sub(MEMORY));

        let samples = history.concat();
        let count = samples.len();
        let (fitted, loss) = fit::fit(samples, &mut random);
        weights = fitted;
        writeln!(out, "round {round}: {count} positions, loss {loss:.4}")?;
        out.flush()?;
    }
    Ok(weights.to_vec())
}

/// A game from the start between two players of one level, from 2 to 6 by the seed. They err much as people do.
pub fn between_equals(rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(Position::start(rules, Side::South));
    let mut random = Rng::with_seed(seed);
    let level = Level::new(random.u8(2..=6));
    while let Some(verdict) =
        think(game.position(), &Request { level, seed: random.u64(..), ..Request::default() })
    {
        if game.play(&verdict.choice.to_string()).is_err() || game.turns_played() == 5 * LONGEST_GAME {
            break;
        }
    }
    game
}

/// A turn of a training game.
struct Played {
    sample: Sample,
    /// Whether a random move was played in place of the search's.
    slipped: bool,
}

fn play(weights: &Weights, seed: u64) -> Vec<Sample> {
    let mut random = Rng::with_seed(seed);
    let rules = if random.u32(..3) == 0 { Rules::KUBUGUZA } else { Rules::IGISORO };
    let mut position = after_random_turns(rules, random.u32(3..=5), &mut random);
    let request = Request {
        depth: Some(DEPTH),
        seed,
        evaluation: Evaluation::Patterns(weights),
        exhaustive: true,
        ..Request::default()
    };

    let mut turns = Vec::new();
    while turns.len() < LONGEST_GAME
        && let Some(verdict) = think(&position, &request)
    {
        let slipped = random.u32(..SLIP) == 0 || (is_forced(verdict.score) && random.bool());
        let sample = Sample { position, chance: fit::chance(verdict.score as f32) };
        turns.push(Played { sample, slipped });
        position = if slipped { after_random_move(position, &mut random) } else { verdict.after };
    }

    // What happened next is passed back along the game, but not across a random move.
    let mut next_chance = match position.outcome() {
        Some(Outcome::Win(_)) => Some(0.0),
        Some(Outcome::Draw) | None => None,
    };
    for Played { sample, slipped } in turns.iter_mut().rev() {
        if !*slipped && let Some(next_chance) = next_chance {
            sample.chance += HINDSIGHT * (1.0 - next_chance - sample.chance);
        }
        next_chance = Some(sample.chance);
    }
    turns.into_iter().map(|turn| turn.sample).collect()
}
