//! `igisoro replay`: where each game of a record ends.

use super::{Result, report};
use igisoro::Rules;
use igisoro::record::{LARGEST_FILE, Reader};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

pub fn run(rules: Rules, file: &Path, out: &mut impl Write) -> Result<ExitCode> {
    let bytes = read(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let (mut reader, mut code) = (Reader::new(&bytes, rules)?, ExitCode::SUCCESS);
    while let Some(answer) = reader.next() {
        match answer {
            Ok(record) => {
                let result = record.game.result();
                writeln!(out, "{} {result}", record.game.position())?;
                if record.game.conceded().is_some() && record.tag("Termination").is_none() {
                    let line = reader.line();
                    report(format_args!(
                        "line {line}: note: the moves do not reach {result}, so it is read as a resignation or agreement"
                    ));
                }
            }
            Err(error) => {
                // So that a terminal shows the answers and the errors in order.
                out.flush()?;
                report(error);
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

/// One byte over the limit is enough to refuse it.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    input.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
