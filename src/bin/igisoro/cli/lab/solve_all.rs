//! Proves and verifies who wins under each set of rules, in passes of ever more work. The file is written after each
//! attempt, so the command can be stopped, and goes on from there.

use super::{read_progress, save_progress};
use crate::cli::{Result, memory};
use clap::{Args, value_parser};
use igisoro::engine::solver::{Solver, Verified, prove};
use igisoro::record::Start;
use igisoro::{Position, Rules, Side};
use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The logarithm of the first pass's nodes. Each pass has four times the last one's.
const FIRST_PASS: u8 = 20;
/// In bytes. `igisoro prove` has a table of this size, and so finds the same strategy.
const SMALLEST_TABLE: u64 = 256 << 20;
/// Every combination of these is solved.
const OPTIONS: [(&str, [&str; 2]); 4] = [
    ("capture", ["optional", "forced"]),
    ("resow", ["turn", "lap"]),
    ("opening", ["full", "short"]),
    ("reverse", ["on", "off"]),
];

/// Where both players' seeds start.
const ROWS: [Start; 2] = [Start::Inner, Start::Outer];

#[derive(Args)]
pub struct Arguments {
    /// The file to make or go on with, such as src/engine/solutions.txt
    file: PathBuf,
    /// Give a game up after 2 to the power of N nodes
    #[arg(long, value_name = "N", default_value_t = 34, value_parser = value_parser!(u8).range(20..=40))]
    effort: u8,
    /// The most megabytes for the solver's table
    #[arg(long, value_name = "MB", default_value_t = 4096, value_parser = value_parser!(u32).range(1..=65_536))]
    memory: u32,
}

impl Arguments {
    /// Room for 2 to the power of `effort` nodes, if the memory allows.
    fn table_bytes(&self, effort: u8) -> u64 {
        (4_u64 << effort).max(SMALLEST_TABLE).min(u64::from(self.memory) << 20)
    }
}

/// A strategy that the verifier has passed.
struct Win {
    verified: Verified,
    /// South's first move, if South is the winner.
    first_move: Option<String>,
}

/// A line of the file: `RULES ROW WINNER MOVE POSITIONS LONGEST EFFORT`.
struct Entry {
    rules: Rules,
    row: Start,
    win: Option<Win>,
    /// The logarithm of the most nodes that its search has been given, or 0 before the first.
    effort: u8,
}

impl Entry {
    fn start(&self) -> Position {
        *self.row.game(Position::start(self.rules, Side::South)).start()
    }

    fn read(line: &str) -> Option<Entry> {
        let fields: Vec<&str> = line.split(' ').collect();
        let [rules, row, winner, first_move, size, longest, effort] = fields[..] else { return None };
        let row = ROWS.into_iter().find(|it| it.name() == row)?;
        let mut entry = Entry { rules: rules.parse().ok()?, row, win: None, effort: effort.parse().ok()? };

        let (winner, first_move) = match (winner, first_move) {
            ("open", "-") => return Some(entry),
            ("North", "-") => (Side::North, None),
            ("South", text) => {
                let (played, _) = entry.start().read_move(text).ok()?;
                (Side::South, Some(played.to_string()))
            }
            _ => return None,
        };
        let verified = Verified { winner, size: size.parse().ok()?, longest: longest.parse().ok()? };
        entry.win = Some(Win { verified, first_move });
        Some(entry)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.rules, self.row.name())?;
        match &self.win {
            Some(Win { verified: Verified { winner, size, longest }, first_move }) => {
                write!(f, "{winner} {} {size} {longest}", first_move.as_deref().unwrap_or("-"))?;
            }
            None => write!(f, "open - - -")?,
        }
        write!(f, " {}", self.effort)
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut entries = read(&arguments.file)?;
    // A file that cannot be written is better found before the long work.
    save_progress(&arguments.file, &entries)?;

    for effort in (FIRST_PASS..arguments.effort).step_by(2) {
        pass(&mut entries, effort, arguments, out)?;
    }
    pass(&mut entries, arguments.effort, arguments, out)?;

    let proved = entries.iter().filter(|entry| entry.win.is_some()).count();
    Ok(writeln!(out, "{proved} of {} proved and verified", entries.len())?)
}

/// Gives 2 to the power of `effort` nodes to each open game that has not had as many yet.
fn pass(entries: &mut [Entry], effort: u8, arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    for at in 0..entries.len() {
        let entry = &mut entries[at];
        if entry.win.is_some() || entry.effort >= effort {
            continue;
        }

        // Each attempt has a new table, so its result does not depend on where the command was stopped.
        let bytes = arguments.table_bytes(effort);
        memory::check(bytes)?;
        entry.win = find_win(&mut Solver::new(bytes as usize), &entry.start(), 1 << effort)?;
        entry.effort = effort;

        save_progress(&arguments.file, entries)?;
        writeln!(out, "{}", entries[at])?;
        out.flush()?;
    }
    Ok(())
}

/// `nodes` bounds the search for the winner. Once that is known, the strategy takes as many more as it needs.
fn find_win(solver: &mut Solver, start: &Position, nodes: u64) -> Result<Option<Win>> {
    if solver.find_proof(start, nodes, &|| false).is_none() {
        return Ok(None);
    }
    let Some(strategy) = prove(solver, start) else { return Ok(None) };

    let verified = strategy.verify(start)?;
    let first_move = strategy.get(start).map(ToString::to_string);
    Ok(Some(Win { verified, first_move }))
}

/// The combinations of [`OPTIONS`], and then Omweso.
fn all_rules() -> Result<Vec<Rules>> {
    let mut names = vec!["igisoro".to_owned()];
    for (option, values) in OPTIONS {
        names =
            names.iter().flat_map(|name| values.map(|value| format!("{name},{option}={value}"))).collect();
    }
    names.push("omweso".to_owned());
    names.iter().map(|name| Ok(name.parse()?)).collect()
}

/// An entry for every game, as far as the file has come.
fn read(path: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for rules in all_rules()? {
        for row in ROWS {
            entries.push(Entry { rules, row, win: None, effort: 0 });
        }
    }

    for (number, line) in (1..).zip(read_progress(path)?.lines()) {
        let fault = || format!("{}: line {number} is not one that solve-all writes", path.display());
        let found = Entry::read(line).ok_or_else(fault)?;
        let at = entries.iter().position(|entry| entry.start() == found.start()).ok_or_else(fault)?;
        entries[at] = found;
    }
    Ok(entries)
}
