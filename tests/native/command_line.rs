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
    ] {
        let (succeeded, output, errors) = run(arguments, b"");
        assert!(!succeeded && output.is_empty() && errors.contains(expected), "{arguments:?}: {errors}");
    }
}

#[test]
fn every_command_has_help() {
    for command in ["perft", "moves"] {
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
