//! Fits the curve from score to winning chance on half of some games, and tries it on the other half.

use super::self_play;
use crate::cli::{Result, parallel};
use igisoro::Outcome;
use igisoro::engine::is_forced;
use igisoro::engine::study::{Student, chance};
use std::io::Write;

/// One position in this many is scored, since neighbours say much the same.
const STRIDE: usize = 5;
const BANDS: usize = 5;

/// A score, and the mover's points in the end.
type Sample = (i32, f32);

pub fn run(games: usize, seed: u64, out: &mut impl Write) -> Result<()> {
    let samples = parallel::map(games, |game| {
        samples(seed.wrapping_mul(1 << 32).wrapping_add(game as u64), game % STRIDE)
    });
    let (fitting, trying) = samples.split_at(games / 2);
    let (fitting, trying) = (fitting.concat(), trying.concat());
    let curves = (5..=200).map(|tens| tens as f32 * 10.0);
    let curve =
        curves.min_by(|&one, &other| brier(&fitting, one).total_cmp(&brier(&fitting, other))).unwrap_or(1.0);
    writeln!(out, "curve {curve} from {} positions", fitting.len())?;
    writeln!(out, "on {} others: Brier score {:.3}", trying.len(), brier(&trying, curve))?;

    let band = |score| ((chance(score, curve) * BANDS as f32) as usize).min(BANDS - 1);
    for wanted in 0..BANDS {
        let within = trying.iter().filter(|(score, _)| !is_forced(*score) && band(*score) == wanted);
        report(&format!("{}-{}%", wanted * 100 / BANDS, (wanted + 1) * 100 / BANDS), within, curve, out)?;
    }
    report("forced loss", trying.iter().filter(|(score, _)| is_forced(*score) && *score < 0), curve, out)?;
    report("forced win", trying.iter().filter(|(score, _)| is_forced(*score) && *score > 0), curve, out)
}

fn samples(seed: u64, first: usize) -> Vec<Sample> {
    let game = self_play::between_equals(seed);
    let sample = |turns| {
        let position = game.after(turns);
        let points = if let Some(Outcome::Win(winner)) = game.outcome() {
            f32::from(winner == position.mover())
        } else {
            0.5
        };
        Some((Student { time: None, clock: &|| 0.0 }.score(position)?, points))
    };
    (first..game.turns_played()).step_by(STRIDE).filter_map(sample).collect()
}

/// The mean squared error of the chances.
fn brier(samples: &[Sample], curve: f32) -> f32 {
    samples.iter().map(|&(score, points)| (chance(score, curve) - points).powi(2)).sum::<f32>()
        / samples.len() as f32
}

fn report<'a>(
    name: &str,
    samples: impl Iterator<Item = &'a Sample>,
    curve: f32,
    out: &mut impl Write,
) -> Result<()> {
    let (mut count, mut expected, mut scored) = (0.0, 0.0, 0.0);
    for &(score, points) in samples {
        (count, expected, scored) = (count + 1.0, expected + chance(score, curve), scored + points);
    }
    let percent = |sum: f32| 100.0 * sum / f32::max(count, 1.0);
    Ok(writeln!(
        out,
        "{name}: {count} positions, expected {:.0}%, scored {:.0}%",
        percent(expected),
        percent(scored)
    )?)
}
