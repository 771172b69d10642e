//! `igisoro match`.

use super::lab::openings;
use super::limits::{Limits, think};
use super::opponent::Program;
use super::{Result, parallel};
use clap::{Args, value_parser};
use fastrand::Rng;
use igisoro::engine::{Evaluation, Request};
use igisoro::{Outcome, Position, Rules, Side};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

/// Captures can go back and forth for ever, so a game this long counts as drawn.
const LONGEST_GAME: usize = 2_000;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    limits: Limits,
    /// A command that behaves like `best` under the same rules, or `random` for uniformly random moves
    /// [default: this engine with the same limits and --seed-count]
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// How many games, rounded up to an even number
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// A file of positions to begin from, one a line [default: 400 level openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Begin every game from the set-up
    #[arg(long, conflicts_with = "openings")]
    from_start: bool,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
}

enum Opponent {
    SeedCount,
    Random,
    Program(Program),
}

pub fn run(rules: Rules, arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let openings = match &arguments.openings {
        _ if arguments.from_start => vec![Position::start(rules, Side::South)],
        Some(path) => openings::read_file(path, rules)?,
        None => openings::built_in(rules)?,
    };
    let opponents = (0..arguments.threads).map(|_| match arguments.against.as_deref() {
        None => Ok(Opponent::SeedCount),
        Some("random") => Ok(Opponent::Random),
        Some(command) => Program::start(command).map(Opponent::Program),
    });
    let (request, failed) = (arguments.limits.request(), AtomicBool::new(false));
    let games = arguments.games.next_multiple_of(2) as usize;
    let results = parallel::map_with(opponents.collect::<Result<_>>()?, games, |opponent, game| {
        let request =
            Request { seed: Rng::with_seed(request.seed).u64(..).wrapping_add(game as u64), ..request };
        let seat = [Side::South, Side::North][game % 2];
        // After a fault the rest are skipped, and the fault is reported.
        (!failed.load(Ordering::Relaxed)).then(|| {
            play(openings[game / 2 % openings.len()], seat, &request, opponent)
                .inspect_err(|_| failed.store(true, Ordering::Relaxed))
        })
    });
    Ok(writeln!(out, "{}", summary(&results.into_iter().flatten().collect::<Result<Vec<_>>>()?))?)
}

/// The engine's points from `seat`: 0, 1 or 2, in halves.
fn play(mut position: Position, seat: Side, request: &Request, opponent: &mut Opponent) -> Result<u8> {
    let mut random = Rng::with_seed(request.seed);
    for _ in 0..LONGEST_GAME {
        match position.outcome() {
            Some(Outcome::Win(winner)) => return Ok(if winner == seat { 2 } else { 0 }),
            Some(Outcome::Draw) => break,
            None => {}
        }
        let engine = |request: &Request| think(&position, request).map(|verdict| verdict.after);
        let after = match opponent {
            _ if position.mover() == seat => engine(request),
            Opponent::SeedCount => engine(&Request { evaluation: Evaluation::SeedCount, ..*request }),
            Opponent::Random => random.choice(position.moves()).map(|(_, after)| after),
            Opponent::Program(program) => Some(program.play(&position)?),
        };
        position = after.ok_or("an unfinished game had no move")?;
    }
    Ok(1)
}

/// The two games of an opening are not independent, so the interval comes from the spread between pairs.
fn summary(points: &[u8]) -> String {
    let pairs: Vec<f64> = points.chunks(2).map(|pair| f64::from(pair[0] + pair[1]) / 4.0).collect();
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    // Two more pairs each way, as Agresti and Coull add, keep a short or one-sided match from claiming certainty.
    let padded = [&pairs[..], &[0.0, 0.0, 1.0, 1.0]].concat();
    let (score, centre) = (mean(&pairs), mean(&padded));
    let variance = mean(&padded.iter().map(|pair| (pair - centre).powi(2)).collect::<Vec<_>>());
    let margin = 1.96 * (variance / padded.len() as f64).sqrt();
    let [score, low, high] =
        [score, centre - margin, centre + margin].map(|share| 100.0 * share.clamp(0.0, 1.0));
    let [lost, drawn, won] = [0, 1, 2].map(|result| points.iter().filter(|&&it| it == result).count());
    format!(
        "score {score:.1}% in {} games (+{won} ={drawn} -{lost}), 95% interval {low:.1}% to {high:.1}%",
        points.len()
    )
}
