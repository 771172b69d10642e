//! Level openings. Most random ones are already decided, and matches from those would show nothing.

use crate::cli::limits::think;
use crate::cli::{Result, parallel};
use fastrand::Rng;
use igisoro::engine::{Evaluation, Request, SEED_VALUE};
use igisoro::{Position, Rules, Side};
use std::collections::HashSet;
use std::io::Write;
use std::path::Path;

/// Level is judged by the seed count, so that the choice does not favour the learned evaluation.
const DEPTH: u8 = 8;
const MOST_LEAD: i32 = 10;
/// Gives up after this many tries for each opening wanted.
const TRIES: usize = 100;

/// Those made for the preset with the same kind of opening.
pub fn built_in(rules: Rules) -> Result<Vec<Position>> {
    if !rules.has_opening() {
        return read(include_str!("../data/omweso.txt"), rules);
    }
    read(include_str!("../data/igisoro.txt"), rules)
        .or_else(|_| read(include_str!("../data/kubuguza.txt"), rules))
}

pub fn read_file(path: &Path, rules: Rules) -> Result<Vec<Position>> {
    let text = std::fs::read_to_string(path).map_err(Into::into);
    Ok(text.and_then(|text| read(&text, rules)).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// One a line. Blank lines and those that begin with `#` are skipped.
fn read(text: &str, rules: Rules) -> Result<Vec<Position>> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let positions = lines
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| Position::parse(line, rules).map_err(|error| format!("line {number}: {error}")))
        .collect::<std::result::Result<Vec<_>, _>>()?;
    if positions.is_empty() { Err("there is no position in it".into()) } else { Ok(positions) }
}

pub fn after_random_turns(rules: Rules, turns: u32, random: &mut Rng) -> Position {
    let play = |position: Position, _| random.choice(position.moves()).map_or(position, |(_, after)| after);
    (0..turns).fold(Position::start(rules, Side::South), play)
}

pub fn generate(rules: Rules, count: usize, seed: u64, out: &mut impl Write) -> Result<()> {
    writeln!(out, "# igisoro openings --rules {rules} --count {count} --seed {seed}")?;
    writeln!(
        out,
        "# After four or five random turns, and within {MOST_LEAD} seeds of level at depth {DEPTH}."
    )?;
    let request = Request {
        depth: Some(DEPTH),
        evaluation: Evaluation::SeedCount,
        exhaustive: true,
        ..Request::default()
    };
    let is_level =
        |it: &Position| think(it, &request).is_some_and(|it| it.score.abs() <= MOST_LEAD * SEED_VALUE);
    let (mut random, mut seen, mut found) = (Rng::with_seed(seed), HashSet::new(), 0);
    for _ in 0..TRIES {
        let tries = (0..count).map(|_| after_random_turns(rules, random.u32(4..=5), &mut random));
        let fresh: Vec<_> = tries.filter(|position| seen.insert(*position)).collect();
        for position in
            parallel::map(fresh.len(), |index| Some(fresh[index]).filter(is_level)).into_iter().flatten()
        {
            writeln!(out, "{position}")?;
            found += 1;
            if found == count {
                return Ok(());
            }
        }
    }
    Err(format!("only {found} level openings were found").into())
}
