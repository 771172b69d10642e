//! Files as `igisoro replay` meets them: in any encoding, with prose, or with a link.

use super::{SAMPLE, input};
use std::io::Write;
use std::process::{Command, Stdio};

/// Whether it succeeded, its output and its errors.
fn replay(bytes: impl AsRef<[u8]>) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_igisoro"));
    command.args(["replay", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(bytes.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_gives_the_same_games() {
    let marked = format!("\u{feff}{SAMPLE}");
    let curly = SAMPLE.replace(" \"", " \u{93}").replace("\"]", "\u{94}]");
    for (name, bytes) in [
        ("mark", marked.clone().into_bytes()),
        ("UTF-16LE", utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("Windows-1252", curly.chars().map(|it| it as u8).collect()),
    ] {
        assert_eq!(replay(bytes), replay(SAMPLE), "{name}");
    }
    // So short a text gives the detector little to go by.
    for bytes in
        [&b"[Rules \x93kubuguza\x94] d2\xa0e3 \xbd\x96\xbd"[..], b"[Rules \"kubuguza\"] d2 e3 \xbd-\xbd"]
    {
        assert_eq!(replay(bytes).1, replay("[Rules \"kubuguza\"] d2 e3 1/2-1/2").1);
    }
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_cure() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let (success, output, errors) = replay(utf16(SAMPLE, bytes));
        assert!(!success && output.is_empty() && errors.ends_with("save it as UTF-8\n"), "{errors}");
    }
}

#[test]
fn prose_is_noted_without_failing() {
    let note = "igisoro: line 1: note: passed over: *Ana v Ben*\n".to_owned();
    assert_eq!(replay(input("bold-title.txt")), (true, replay("d2 e3 a2 h3").1, note));
}

#[test]
fn a_message_gives_the_game_of_its_link() {
    assert_eq!(replay(input("chat-three-links.txt")), replay("d2 e3 a2"));
    assert!(replay("#moves=a2 #moves=d2").2.contains("other games were passed over: 1"));
    let (success, _, errors) = replay("https://example.org/#turns=3&moves=d2.e3");
    assert!(!success && errors.contains("cut short after move 2"), "{errors}");
}
