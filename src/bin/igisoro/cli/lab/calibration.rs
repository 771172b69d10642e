//! Fits the curve from score to winning chance on half of some games, and tries it on the other half.

use super::self_play;
use crate::cli::{Result, parallel};
use igisoro::Outcome;
use igisoro::Rules;
use igisoro::engine::is_forced;
use igisoro::engine::study::{Student, chance};
use std::io::Write;

/// One position in this many is scored, since neighbours say much the same.
const STRIDE: usize = 5;
const BANDS: usize = 5;

#[derive(Clone, Copy)]
struct Sample {
    score: i32,
    /// What the mover got in the end: 0, a half or 1.
    points: f32,
}

pub fn run(games: usize, seed: u64, out: &mut impl Write) -> Result<()> {
    let first_seed = seed.wrapping_mul(1 << 32);
    let by_game = parallel::map(games, |game| samples(first_seed.wrapping_add(game as u64), game % STRIDE));
    let fitting = by_game[..games / 2].concat();
    let trying = by_game[games / 2..].concat();

    let curve = best_curve(&fitting);
    writeln!(out, "curve {curve} from {} positions", fitting.len())?;
    writeln!(out, "on {} others: Brier score {:.3}", trying.len(), brier(&trying, curve))?;

    let band_of = |score| ((chance(score, curve) * BANDS as f32) as usize).min(BANDS - 1);
    let summary = |wanted: &dyn Fn(i32) -> bool| summary(&trying, wanted, curve);
    for band in 0..BANDS {
        let within = summary(&|score| !is_forced(score) && band_of(score) == band);
        writeln!(out, "{}-{}%: {within}", band * 100 / BANDS, (band + 1) * 100 / BANDS)?;
    }
    writeln!(out, "forced loss: {}", summary(&|score| is_forced(score) && score < 0))?;
    writeln!(out, "forced win: {}", summary(&|score| is_forced(score) && score > 0))?;
    Ok(())
}

/// Plays a game, and scores some of its positions from turn `first` on.
fn samples(seed: u64, first: usize) -> Vec<Sample> {
    let game = self_play::between_equals(Rules::IGISORO, seed);
    let student = Student { time: None, clock: &|| 0.0 };
    let mut samples = Vec::new();
    for turns in (first..game.turns_played()).step_by(STRIDE) {
        let position = game.after(turns);
        let points = match game.outcome() {
            Some(Outcome::Win(winner)) if winner == position.mover() => 1.0,
            Some(Outcome::Win(_)) => 0.0,
            Some(Outcome::Draw) | None => 0.5,
        };
        if let Some(score) = student.score(position) {
            samples.push(Sample { score, points });
        }
    }
    samples
}

fn best_curve(samples: &[Sample]) -> f32 {
    let curves = (5..=200).map(|tens| tens as f32 * 10.0);
    curves.min_by(|&one, &other| brier(samples, one).total_cmp(&brier(samples, other))).unwrap_or(1.0)
}

/// The mean squared error of the chances.
fn brier(samples: &[Sample], curve: f32) -> f32 {
    let squares = samples.iter().map(|sample| (chance(sample.score, curve) - sample.points).powi(2));
    squares.sum::<f32>() / samples.len() as f32
}

/// How the samples with a wanted score did, against what the curve expected.
fn summary(samples: &[Sample], wanted: &dyn Fn(i32) -> bool, curve: f32) -> String {
    let mut count = 0;
    let mut expected = 0.0;
    let mut scored = 0.0;
    for sample in samples.iter().filter(|sample| wanted(sample.score)) {
        count += 1;
        expected += chance(sample.score, curve);
        scored += sample.points;
    }

    let percent = |sum: f32| 100.0 * sum / count.max(1) as f32;
    format!("{count} positions, expected {:.0}%, scored {:.0}%", percent(expected), percent(scored))
}
