//! The commands and their arguments.

mod bench;
mod contest;
mod input;
mod lab;
mod limits;
mod memory;
mod opponent;
mod parallel;
mod replay;
mod review;
mod solving;

use clap::{Parser, Subcommand, value_parser};
use igisoro::engine::{Request, Verdict};
use igisoro::record::PuzzleLine;
use igisoro::{DEEPEST_PERFT, Position, Rules, Side, perft};
use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Igisoro, Rwanda's four-row mancala
#[derive(Parser)]
#[command(name = "igisoro", version)]
struct Arguments {
    #[arg(long, global = true, value_name = "R", default_value = "igisoro", help = rules_help())]
    rules: String,
    #[command(subcommand)]
    command: Command,
}

fn rules_help() -> String {
    let presets = Rules::preset_names().join(", ");
    let with_values = |option| format!("{option}={}", Rules::values(option).join("|"));
    let options: Vec<String> = Rules::option_names().into_iter().map(with_values).collect();
    format!(
        "A preset ({presets}) and any changes to it, such as igisoro,capture=forced. The options are {}",
        options.join(", ")
    )
}

#[derive(Subcommand)]
enum Command {
    /// Count the move sequences of length N
    Perft {
        /// The length, from 0 to 64
        #[arg(value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u8).range(..=i64::from(DEEPEST_PERFT)))]
        depth: u8,
        /// Where to count from [default: the start]
        #[arg(long, value_name = "P")]
        position: Option<String>,
    },
    /// For each position on standard input, print its legal moves as MOVE POSITION, then an empty line
    Moves,
    /// For each position on standard input, print MOVE score S depth D nodes N, or none
    Best(limits::Limits),
    /// For each position on standard input, print win MOVE turns T, loss turns T, draw or unknown
    Solve(solving::Limits),
    /// Print the winner's whole strategy, as lines POSITION MOVE
    Prove {
        /// Where the game begins [default: the start]
        #[arg(long, value_name = "P")]
        position: Option<String>,
        #[command(flatten)]
        memory: solving::Memory,
    },
    /// Check a strategy against every reply, and print the winner, its size and its longest game
    Verify {
        /// The strategy, or - for standard input
        file: PathBuf,
        /// Where the game begins [default: the start]
        #[arg(long, value_name = "P")]
        position: Option<String>,
    },
    /// Play a match from level openings, each from both seats, and print the score
    Match(contest::Arguments),
    /// Print a node count that never varies, then speeds
    Bench,
    /// For each game of a record, print its last position and its result. --rules serves games with no Rules tag
    Replay {
        /// The record, or - for standard input
        file: PathBuf,
    },
    /// For each game of a record, print up to three lines moment TURN PLAYED BETTER THEME, any line turning TURN PLAYED BETTER, and an empty line
    Review {
        /// The record, or - for standard input
        file: PathBuf,
        /// Whose turns [default: the loser's, or else South's]
        #[arg(long, value_name = "s|n", value_parser = review::side)]
        side: Option<Side>,
    },
    /// Print the puzzles that are sound under the rules, from easy to hard, each as RULES | POSITION | GOAL | MOVES
    Puzzles {
        /// Add each puzzle's theme as a fifth field
        #[arg(long)]
        themes: bool,
    },
    #[command(flatten)]
    Lab(lab::Command),
}

pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(code) => code,
        // The reader has all that it wants, as in `igisoro moves | head`.
        Err(error) if is_broken_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            report(error);
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let rules: Rules = arguments.rules.parse()?;
    let mut out = BufWriter::new(io::stdout());
    let mut code = ExitCode::SUCCESS;
    let start = |position: Option<String>| match position {
        Some(text) => Position::parse(&text, rules),
        None => Ok(Position::start(rules, Side::South)),
    };

    match arguments.command {
        Command::Perft { depth, position } => writeln!(out, "{}", perft(&start(position)?, depth))?,
        Command::Moves => code = list_moves(rules, &mut out)?,
        Command::Best(limits) => code = choose_moves(rules, &limits.request(), &mut out)?,
        Command::Solve(limits) => code = solving::solve(rules, &limits, &mut out)?,
        Command::Prove { position, memory } => solving::prove(&start(position)?, memory, &mut out)?,
        Command::Verify { file, position } => solving::verify(&start(position)?, &file, &mut out)?,
        Command::Match(arguments) => contest::run(rules, &arguments, &mut out)?,
        Command::Bench => bench::run(rules, &mut out)?,
        Command::Replay { file } => code = replay::each_game(rules, &file, &mut out, replay::print)?,
        Command::Review { file, side } => {
            code = replay::each_game(rules, &file, &mut out, |game, out| review::print(game, side, out))?;
        }
        Command::Puzzles { themes } => list_puzzles(rules, if themes { 5 } else { 4 }, &mut out)?,
        Command::Lab(command) => lab::run(rules, command, &mut out)?,
    }
    out.flush()?;
    Ok(code)
}

fn list_puzzles(rules: Rules, fields: usize, out: &mut impl Write) -> io::Result<()> {
    for line in PuzzleLine::all(include_str!("data/puzzles.txt")).filter(|line| line.sound.has(rules)) {
        let whole = format!("{} | {}", line.under(&rules.to_string()), line.theme);
        writeln!(out, "{}", whole.split(" | ").take(fields).collect::<Vec<_>>().join(" | "))?;
    }
    Ok(())
}

fn list_moves(rules: Rules, out: &mut impl Write) -> io::Result<ExitCode> {
    input::answer_positions(rules, |position| {
        if let Some(position) = position {
            for (played, after) in position.moves() {
                writeln!(out, "{played} {after}")?;
            }
        }
        writeln!(out)?;
        out.flush()
    })
}

fn choose_moves(rules: Rules, request: &Request, out: &mut impl Write) -> io::Result<ExitCode> {
    input::answer_positions(rules, |position| {
        match position.and_then(|position| limits::think(&position, request)) {
            Some(Verdict { choice, score, depth, nodes, .. }) => {
                writeln!(out, "{choice} score {score} depth {depth} nodes {nodes}")?;
            }
            None => writeln!(out, "none")?,
        }
        out.flush()
    })
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic when standard error is closed.
fn report(error: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "igisoro: {error}");
}
