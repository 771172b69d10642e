//! Proves the explorer's positions, in passes of ever more work. The file is written after each batch, so the command
//! can be stopped, and goes on from there.

use crate::cli::limits::think;
use crate::cli::{Result, parallel};
use clap::{Args, value_parser};
use igisoro::Position;
use igisoro::engine::explorer::{Entry, Explorer, SET_UPS};
use igisoro::engine::solver::Solver;
use igisoro::engine::{DEEPEST, Request, Value};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The logarithm of the first pass's nodes. Each pass has four times the last one's.
const FIRST_PASS: u8 = 18;
/// A first move that the passes leave open has this much added to the logarithm of the last one's.
const FIRST_MOVES: u8 = 3;
const ESTIMATE_NODES: u64 = 300_000;
/// Between two savings.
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

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut entries = read(&arguments.file)?;
    let solver = |bits: u8| Solver::new((4_u64 << bits).min(u64::from(arguments.memory) << 20) as usize);
    for bits in (FIRST_PASS..=arguments.effort).step_by(2) {
        let is_due = |at: &usize| entries[*at].value.proof().is_none() && entries[*at].tried < bits;
        let due: Vec<usize> = (0..entries.len()).filter(is_due).collect();
        for batch in due.chunks((BATCH_NODES >> bits).max(4) as usize) {
            let values = parallel::map(batch.len(), |at| {
                let Entry { position, value, tried, .. } = entries[batch[at]];
                let proved = solver(bits).find_proof(&position, 1 << bits, &|| false).map(Value::Proved);
                proved.unwrap_or_else(|| if tried == 0 { estimate(&position) } else { value })
            });
            for (&at, value) in batch.iter().zip(values) {
                (entries[at].value, entries[at].tried) = (value, bits);
            }
            save(&arguments.file, &entries)?;
        }
    }
    // A first move needs only some of the positions after it, and a search from there finds which.
    for (_, position) in SET_UPS.into_iter().flat_map(|it| it.lines(1)) {
        if Explorer::new(&entries).value(&position).and_then(Value::proof).is_none() {
            let mut solver = solver(arguments.effort + FIRST_MOVES);
            solver.find_proof(&position, 1 << (arguments.effort + FIRST_MOVES), &|| false);
            for entry in entries.iter_mut().filter(|it| it.value.proof().is_none()) {
                entry.value = solver.proof(&entry.position).map_or(entry.value, Value::Proved);
            }
            save(&arguments.file, &entries)?;
        }
    }
    report(&entries, out)
}

fn estimate(position: &Position) -> Value {
    let request = Request { nodes: Some(ESTIMATE_NODES), depth: Some(DEEPEST), ..Request::default() };
    Value::estimate(think(position, &request).map_or(0, |it| it.score))
}

/// An entry for every position, as far as the file has come.
fn read(path: &Path) -> Result<Vec<Entry>> {
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.map_err(|error| format!("{} cannot be read: {error}", path.display()))?,
    };
    let blank = |set_up| {
        move |(line, position)| Entry { set_up, line, position, value: Value::Estimate(0), tried: 0 }
    };
    let mut entries: Vec<_> =
        SET_UPS.into_iter().flat_map(|it| it.lines(it.turns).into_iter().map(blank(it))).collect();
    for (number, line) in (1..).zip(text.lines()) {
        let fault = || format!("{}: line {number} is not an explorer's", path.display());
        let found = Entry::read(line).ok_or_else(fault)?;
        let entry = entries.iter_mut().find(|it| (it.set_up, &it.line) == (found.set_up, &found.line));
        *entry.ok_or_else(fault)? = found.clone();
    }
    Ok(entries)
}

/// By way of another file, so that being stopped cannot leave half of one.
fn save(path: &Path, entries: &[Entry]) -> Result<()> {
    let (text, draft) =
        (entries.iter().map(|it| format!("{it}\n")).collect::<String>(), path.with_extension("part"));
    let saved = std::fs::write(&draft, text).and_then(|()| std::fs::rename(&draft, path));
    Ok(saved.map_err(|error| format!("{} cannot be written: {error}", path.display()))?)
}

fn report(entries: &[Entry], out: &mut impl Write) -> Result<()> {
    let explorer = Explorer::new(entries);
    for set_up in SET_UPS {
        let all: Vec<_> = (0..=set_up.turns).flat_map(|turns| set_up.lines(turns)).collect();
        let proved = all.iter().filter_map(|(_, it)| explorer.value(it)?.proof()).count();
        write!(out, "{}: {proved} of {} positions proved;", set_up.name, all.len())?;
        for (played, _, value) in explorer.moves(&set_up.start()).unwrap_or_default() {
            write!(
                out,
                " {played} {}",
                value.proof().map_or("open", |it| if it.won { "wins" } else { "loses" })
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}
