//! Proves the explorer's positions, in passes of ever more work. The file is written after each batch, so the command
//! can be stopped, and goes on from there.

use super::{read_progress, save_progress};
use crate::cli::limits::think;
use crate::cli::{Result, memory, parallel};
use clap::{Args, value_parser};
use igisoro::Position;
use igisoro::engine::explorer::{Entry, Explorer, SET_UPS};
use igisoro::engine::solver::Solver;
use igisoro::engine::{DEEPEST, Request, Value};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The logarithm of the first pass's nodes. Each pass has four times the last one's.
const FIRST_PASS: u8 = 18;
/// A first move that the passes leave open gets the last pass's nodes, doubled this many times.
const FIRST_MOVES: u8 = 3;
const ESTIMATE_NODES: u64 = 300_000;
/// The file is saved after about this many nodes.
const BATCH_NODES: u64 = 1 << 28;

#[derive(Args)]
pub struct Arguments {
    /// The file to make or go on with, such as src/engine/explorer.txt
    file: PathBuf,
    /// Give a position up after 2 to the power of N nodes
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = value_parser!(u8).range(18..=40))]
    effort: u8,
    /// The most megabytes for each table
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = value_parser!(u32).range(1..=65_536))]
    memory: u32,
}

impl Arguments {
    /// A solver with room for 2 to the power of `bits` nodes, if the memory allows.
    fn solver(&self, bits: u8) -> Solver {
        Solver::new(self.table_bytes(bits) as usize)
    }

    fn table_bytes(&self, bits: u8) -> u64 {
        (4_u64 << bits).min(u64::from(self.memory) << 20)
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    memory::check(arguments.table_bytes(arguments.effort + FIRST_MOVES) * parallel::cores() as u64)?;
    let mut entries = read(&arguments.file)?;
    for bits in (FIRST_PASS..=arguments.effort).step_by(2) {
        pass(&mut entries, bits, arguments)?;
    }
    prove_first_moves(&mut entries, arguments)?;
    report(&entries, out)
}

/// Gives 2 to the power of `bits` nodes to each open position that has not had as many yet.
fn pass(entries: &mut [Entry], bits: u8, arguments: &Arguments) -> Result<()> {
    let is_due = |entry: &Entry| entry.value.proof().is_none() && entry.tried < bits;
    let due: Vec<usize> = (0..entries.len()).filter(|&at| is_due(&entries[at])).collect();

    for batch in due.chunks((BATCH_NODES >> bits).max(4) as usize) {
        let values = parallel::map(batch.len(), |at| {
            let entry = &entries[batch[at]];
            match arguments.solver(bits).find_proof(&entry.position, 1 << bits, &|| false) {
                Some(proof) => Value::Proved(proof),
                None if entry.tried == 0 => estimate(&entry.position),
                None => entry.value,
            }
        });
        for (&at, value) in batch.iter().zip(values) {
            entries[at].value = value;
            entries[at].tried = bits;
        }
        save_progress(&arguments.file, entries)?;
    }
    Ok(())
}

/// A first move needs only some of the positions after it, and a search from there finds which.
fn prove_first_moves(entries: &mut [Entry], arguments: &Arguments) -> Result<()> {
    let bits = arguments.effort + FIRST_MOVES;
    for (_, position) in SET_UPS.into_iter().flat_map(|set_up| set_up.lines(1)) {
        if let Some(Value::Proved(_)) = Explorer::new(entries).value(&position) {
            continue;
        }

        let mut solver = arguments.solver(bits);
        solver.find_proof(&position, 1 << bits, &|| false);
        for entry in entries.iter_mut().filter(|entry| entry.value.proof().is_none()) {
            if let Some(proof) = solver.proof(&entry.position) {
                entry.value = Value::Proved(proof);
            }
        }
        save_progress(&arguments.file, entries)?;
    }
    Ok(())
}

fn estimate(position: &Position) -> Value {
    let request = Request { nodes: Some(ESTIMATE_NODES), depth: Some(DEEPEST), ..Request::default() };
    Value::estimate(think(position, &request).map_or(0, |it| it.score))
}

/// An entry for every position, as far as the file has come.
fn read(path: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for set_up in SET_UPS {
        for (line, position) in set_up.lines(set_up.turns) {
            entries.push(Entry { set_up, line, position, value: Value::Estimate(0), tried: 0 });
        }
    }

    for (number, line) in (1..).zip(read_progress(path)?.lines()) {
        let fault = || format!("{}: line {number} is not an explorer's", path.display());
        let found = Entry::read(line).ok_or_else(fault)?;
        let is_same = |entry: &Entry| entry.set_up == found.set_up && entry.line == found.line;
        let at = entries.iter().position(is_same).ok_or_else(fault)?;
        entries[at] = found;
    }
    Ok(entries)
}

fn report(entries: &[Entry], out: &mut impl Write) -> Result<()> {
    let explorer = Explorer::new(entries);
    for set_up in SET_UPS {
        let all: Vec<_> = (0..=set_up.turns).flat_map(|turns| set_up.lines(turns)).collect();
        let proved = all.iter().filter_map(|(_, it)| explorer.value(it)?.proof()).count();
        write!(out, "{}: {proved} of {} positions proved;", set_up.name, all.len())?;
        for (played, _, value) in explorer.moves(&set_up.start()).unwrap_or_default() {
            let verdict = match value.proof() {
                Some(proof) if proof.won => "wins",
                Some(_) => "loses",
                None => "open",
            };
            write!(out, " {played} {verdict}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
