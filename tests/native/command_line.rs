//! The `igisoro` command, run as a user would.

use crate::support::{CAPTURE, CROWDED, START};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_igisoro"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Whether it succeeded, its output and its errors.
fn run(arguments: &[&str], input: &[u8]) -> (bool, String, String) {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The percentage that `match` printed.
fn score(output: &str) -> f64 {
    output["score ".len()..output.find('%').unwrap()].parse().unwrap()
}

const FORCED: &str = "f2x 0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,1,3,2,0,0,0/0,0,0,0,0,0,0,0 n - 0\n\n";

#[test]
fn perft_prints_the_count_alone() {
    for (arguments, count) in [
        (&["perft", "5"][..], "22394\n"),
        (&["perft", "0"], "1\n"),
        (&["perft", "3", "--rules", "Kubuguza"], "477\n"),
        (&["perft", "--position", CROWDED, "1"], "2584\n"),
    ] {
        assert_eq!(run(arguments, b""), (true, count.to_owned(), String::new()));
    }
}

#[test]
fn bad_arguments_are_named_on_standard_error() {
    for (arguments, expected) in [
        (&["perft", "65"][..], "65"),
        (&["perft", "-1"], "-1"),
        (&["perft", "1", "--rules", "oware"], "\"oware\""),
        (&["perft", "1", "--position", "1,2 s 0 0"], "4 rows"),
        (&["sow"], "sow"),
        (&["best", "--level", "9"], "from 1 to 8"),
        (&["best", "--depth", "0"], "--depth"),
        (&["best", "--time", "-5"], "--time"),
        (&["match", "--openings", "no-such-file"], "no-such-file"),
        (&["match", "--depth", "1", "--against", "exit"], "ended without answering"),
        (&["match", "--depth", "1", "--against", "while read line; do echo z9; done"], "gave a bad move"),
        (&["train", "no-such-folder/weights"], "cannot be written"),
    ] {
        let (succeeded, output, errors) = run(arguments, b"");
        assert!(!succeeded && output.is_empty() && errors.contains(expected), "{arguments:?}: {errors}");
    }
}

#[test]
fn every_command_has_help() {
    for command in ["perft", "moves", "best", "match", "bench", "openings", "train", "book"] {
        let (succeeded, output, _) = run(&[command, "--help"], b"");
        assert!(succeeded && output.contains("--rules"), "{output}");
    }
}

#[test]
fn moves_answers_each_position_with_a_paragraph() {
    let finished = CAPTURE.replace("- 0", "- 200");
    let input = format!("\u{feff}{CAPTURE}\r\n\r\n{finished}\n{CAPTURE}");
    let expected = format!("{FORCED}\n{FORCED}");
    assert_eq!(run(&["moves", "--rules", "kubuguza"], input.as_bytes()), (true, expected, String::new()));
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_still_answered() {
    let input = [b"\xff\xfe\n", "7".repeat(200_000).as_bytes(), b"\n", CAPTURE.as_bytes()].concat();
    let (succeeded, output, errors) = run(&["moves", "--rules", "kubuguza"], &input);
    assert_eq!((succeeded, output), (false, format!("\n\n{FORCED}")));
    assert!(
        errors.contains("line 1: the position needs 4 fields") && errors.contains("line 2: longer than"),
        "{errors}"
    );
}

#[test]
fn moves_answers_at_once_and_stops_quietly_when_its_reader_leaves() {
    let mut child = spawn(&["moves"]);
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{START}").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("h2 "), "{first}");
    writeln!(input, "{CROWDED}").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn best_answers_each_line_and_none_where_there_is_no_move() {
    let winning = CAPTURE.replace("0,2/0,0,0,2", "0,1/0,0,0,2");
    let input = format!("{winning}\nnonsense\n{}\n", CAPTURE.replace("- 0", "- 200"));
    let (succeeded, output, errors) = run(&["best", "--depth", "3"], input.as_bytes());
    let lines: Vec<_> = output.lines().collect();
    assert!(lines[0].starts_with("f2x score 9999 depth 1 nodes "), "{output}");
    assert_eq!((succeeded, &lines[1..]), (false, &["none", "none"][..]));
    assert!(errors.contains("line 2"), "{errors}");
}

#[test]
fn the_engine_scores_about_half_against_a_copy_of_itself() {
    let itself = format!("'{}' best --depth 2 --exhaustive --seed 1", env!("CARGO_BIN_EXE_igisoro"));
    let arguments =
        ["match", "--depth", "2", "--exhaustive", "--games", "40", "--threads", "2", "--against", &itself];
    let (succeeded, output, _) = run(&[&arguments[..], &["--seed", "1"]].concat(), b"");
    assert!(
        succeeded && output.contains("in 40 games") && (40.0..=60.0).contains(&score(&output)),
        "{output}"
    );
}

/// Levels up to 7 are bounded by work, so these figures do not depend on the machine.
#[test]
fn level_one_only_just_beats_random_moves() {
    let arguments =
        ["match", "--level", "1", "--against", "random", "--from-start", "--games", "1000", "--seed", "1"];
    let (_, output, _) = run(&arguments, b"");
    assert!((55.0..=70.0).contains(&score(&output)), "{output}");
}

#[test]
fn training_repeats_with_its_seed() {
    let train = |seed: &str, name: &str| {
        let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
        assert!(run(&["train", &path, "--rounds", "2", "--games", "30", "--seed", seed], b"").0);
        std::fs::read(path).unwrap()
    };
    let first = train("1", "first.bin");
    assert!(first == train("1", "again.bin") && first != train("2", "other.bin"));
}

#[test]
fn replay_gives_each_games_last_position_and_result() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/sample.igisoro");
    let (success, output, errors) = run(&["replay", sample], b"");
    assert_eq!((success, errors.as_str(), output.lines().count()), (true, "", 2));
    assert!(
        output.ends_with(" 0-1\n0,0,0,0,0,0,0,1/0,0,0,0,0,0,0,0/0,0,1,3,2,0,0,0/0,0,0,0,0,0,0,0 n - 0 1-0\n"),
        "{output}"
    );

    let (success, output, errors) = run(&["replay", "-"], b"d2 d2 *\n*\n1-0");
    assert_eq!((success, output), (false, format!("{START} *\n{START} 1-0\n")));
    assert!(
        errors.contains("line 1: move 2 (d2): d2 is South's") && errors.contains("line 3: note:"),
        "{errors}"
    );
    assert!(run(&["replay", "missing.igisoro"], b"").2.contains("missing.igisoro"));
}
