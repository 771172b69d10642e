//! The commands that make the engine's data. Each is seeded and bounded by work, so its output can be reproduced.

mod calibration;
mod explore;
mod fit;
mod gains;
mod mining;
pub mod openings;
mod proof;
mod pupil;
mod self_play;
mod solve_all;
mod soundness;
mod trial;

use super::Result;
use clap::{Subcommand, value_parser};
use igisoro::Rules;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Command {
    /// For developers: print level positions after four or five random turns
    Openings {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 400, value_parser = value_parser!(u16).range(1..=1000))]
        count: u16,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// For developers: learn the evaluation's weights from self-play, under igisoro and kubuguza
    Train {
        /// Where to write them, such as src/engine/weights.bin
        file: PathBuf,
        /// Rounds of playing and fitting
        #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..))]
        rounds: u8,
        /// Games in each round
        #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// For developers: prove the positions of the first turns, for the explorer. It can be stopped and run again
    Explore(explore::Arguments),
    /// For developers: prove and verify who wins under 17 sets of rules, from both rows. It can be stopped and run again
    SolveAll(solve_all::Arguments),
    /// For developers: find puzzles in self-play under the rules, until the file has enough of each kind
    Mine {
        /// Where to write them, such as src/bin/igisoro/cli/data/puzzles.txt
        file: PathBuf,
        /// The most games to play; it stops sooner once it has enough of each kind
        #[arg(long, value_name = "N", default_value_t = 25_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// For developers: play a model pupil against levels 3 and 4, with and without each idea of the course
    Pupil {
        /// Games for each figure, half from each seat
        #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..=1_000_000))]
        games: u32,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// For developers: fit the curve from score to winning chance on self-play, and print how well it holds
    Calibrate {
        #[arg(long, value_name = "N", default_value_t = 800, value_parser = value_parser!(u32).range(2..=1_000_000))]
        games: u32,
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
}

pub fn run(rules: Rules, command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Openings { count, seed } => openings::generate(rules, count.into(), seed, out),
        Command::Train { file, rounds, games, seed } => {
            save(&file, || self_play::train(rounds, games as usize, seed, out))
        }
        Command::Explore(arguments) => explore::run(&arguments, out),
        Command::SolveAll(arguments) => solve_all::run(&arguments, out),
        Command::Mine { file, games, seed } => {
            save(&file, || mining::mine(rules, &std::fs::read_to_string(&file)?, games as usize, seed, out))
        }
        Command::Pupil { games, seed } => trial::run(rules, games as usize, seed, out),
        Command::Calibrate { games, seed } => calibration::run(games as usize, seed, out),
    }
}

/// Checks that the file can be written before the long work, and replaces what it holds only after.
fn save(path: &Path, work: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
    let fault = |error| format!("{} cannot be written: {error}", path.display());
    std::fs::OpenOptions::new().create(true).append(true).open(path).map_err(fault)?;
    let bytes = work()?;
    std::fs::write(path, bytes).map_err(fault)?;
    Ok(())
}

/// What an earlier run has saved, which is nothing if there is no such file.
fn read_progress(path: &Path) -> Result<String> {
    match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        read => Ok(read.map_err(|error| format!("{} cannot be read: {error}", path.display()))?),
    }
}

/// Writes a line for each entry to a draft and renames it, so that being stopped cannot leave half a file.
fn save_progress(path: &Path, entries: &[impl Display]) -> Result<()> {
    let text: String = entries.iter().map(|entry| format!("{entry}\n")).collect();
    let draft = path.with_extension("part");
    let saved = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path));
    Ok(saved.map_err(|error| format!("{} cannot be written: {error}", path.display()))?)
}
