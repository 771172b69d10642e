//! The options that say how the engine plays.

use clap::{Args, value_parser};
use igisoro::Position;
use igisoro::engine::{self, DEEPEST, Evaluation, Level, Request, Verdict};
use std::time::{Instant, SystemTime};

/// With no limit it plays level 8; with several, it stops at the first reached.
#[derive(Args, Clone, Copy)]
#[command(about = None, long_about = None, allow_negative_numbers = true)]
pub struct Limits {
    /// Think for this many milliseconds
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
    /// Look this many turns ahead, from 1 to 60, with neither the explorer nor the solver
    #[arg(long, value_name = "D", value_parser = value_parser!(u8).range(1..=i64::from(DEEPEST)))]
    depth: Option<u8>,
    /// Play at this level [default: 8, if there is no other limit]
    #[arg(long, value_name = "1-8", value_parser = level)]
    level: Option<Level>,
    /// The same seed gives the same moves, unless time is the limit [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Judge positions by their seed count alone, for comparison
    #[arg(long)]
    seed_count: bool,
    /// Search every move to the full depth, for comparison
    #[arg(long)]
    exhaustive: bool,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("the level must be from 1 to 8")
}

impl Limits {
    pub fn request(&self) -> Request<'static> {
        let now = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
        Request {
            time: self.time.map(f64::from),
            depth: self.depth,
            level: self.level,
            seed: self.seed.unwrap_or_else(now),
            evaluation: if self.seed_count { Evaluation::SeedCount } else { Evaluation::default() },
            exhaustive: self.exhaustive,
            ..Request::default()
        }
    }
}

/// The engine, on this machine's clock.
pub fn think(position: &Position, request: &Request) -> Option<Verdict> {
    let began = Instant::now();
    engine::best(position, request, &|| began.elapsed().as_secs_f64() * 1000.0)
}
