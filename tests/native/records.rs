//! Records, as they are written and as people really save and type them.

use crate::support::{CAPTURE, random_game};
use fastrand::Rng;
use igisoro::Rules;
use igisoro::record::{LARGEST_FILE, Reader, Record};

/// A sample of the format as released. It must always open.
const SAMPLE: &str = include_str!("../data/sample.igisoro");

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    Reader::new(bytes.as_ref(), Rules::IGISORO)
        .unwrap()
        .map(|it| it.map_err(|error| error.to_string()))
        .collect()
}

fn rewritten(bytes: impl AsRef<[u8]>) -> String {
    read(bytes).into_iter().map(|it| it.unwrap().to_string()).collect::<Vec<_>>().join("\n")
}

/// Each game's moves and result, or its error.
fn games(text: &str) -> Vec<String> {
    let brief = |it: Record| format!("{} {}", it.game.dotted_moves(usize::MAX), it.game.result());
    read(text).into_iter().map(|it| it.map_or_else(|error| error, brief)).collect()
}

#[test]
fn tags_and_comments_survive_reading_and_writing() {
    let first = read(SAMPLE).remove(0).unwrap();
    assert_eq!(first.tag("South"), Some("Keza \"the quick\""));
    assert_eq!(first.tag("Event"), Some("A back\\slash [and brackets]"));
    assert_eq!(first.comments, [(0, "Before the game.".to_owned()), (4, "A brace: }".to_owned())]);
    assert_eq!(rewritten(SAMPLE), SAMPLE);
}

#[test]
fn every_encoding_and_line_end_gives_the_same_games() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{SAMPLE}");
    let curly = SAMPLE.replace(" \"", " \u{93}").replace("\"]", "\u{94}]");
    for (name, bytes) in [
        ("mark", marked.clone().into_bytes()),
        ("UTF-16LE", utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16LE, unmarked", utf16(SAMPLE, u16::to_le_bytes)),
        ("UTF-16BE, unmarked", utf16(SAMPLE, u16::to_be_bytes)),
        ("Windows-1252", curly.chars().map(|it| it as u8).collect()),
        ("returns", SAMPLE.replace('\n', "\r").into_bytes()),
        ("empty lines", SAMPLE.replace('\n', "\n \n").into_bytes()),
    ] {
        assert_eq!(rewritten(bytes), SAMPLE, "{name}");
    }
}

#[test]
fn moves_are_read_however_they_are_typed() {
    for text in [
        "d2 e3 a2 h3 b2r",
        "1.D2,E3;2.A2,H3;3.B2R*",
        "1.\u{a0}d2\u{a0}e3 7. a2 7... h3 0) b2 r",
        "(1) d2-e3\n2: a2 – h3\n3 b2r!?",
        "d2.e3.a2.h3.b2r",
        "1d2 e3 $1 2a2 h3 3…b2r",
        "My game against Keza\n\n1. d2 e3\n\n2. a2 h3\n3. b2r *\n\nSent from my phone",
        "Game 1: the a2 opening, 1-0 at last\n=====\n[rules “IGISORO”]\n[ south : 'K' ]\n[North Aline]\nd2 e3 a2 h3 b2r",
        "[Draft] 1. Kigali, 2026-12-25\n[Result \"?\"] [Position \"\"] d2 e3 a2 h3 b2r",
    ] {
        assert_eq!(games(text), ["d2.e3.a2.h3.b2r *"], "{text}");
    }
}

#[test]
fn a_result_is_read_however_it_is_typed() {
    for (text, result) in
        [("1–0", "1-0"), ("0 - 1", "0-1"), ("1:0", "1-0"), ("½–½", "1/2-1/2"), ("0.5-0.5", "1/2-1/2")]
    {
        assert_eq!(games(&format!("1. d2 e3 {text}")), [format!("d2.e3 {result}")]);
        assert_eq!(games(&format!("[Result \"{text}\"] 1. d2 e3 *")), [format!("d2.e3 {result}")]);
    }
    let dashed = format!("[Position \"{}\"] f2x", CAPTURE.replace('-', "–"));
    assert_eq!(games(&dashed), ["f2x *"]);
}

#[test]
fn a_game_ends_at_its_result_or_at_the_next_tags() {
    assert_eq!(
        games("d2 * a2 1-0 {well played}\nh2\n\nGame four\n[South \"A\"]\n[South \"B\"] b2"),
        ["d2 *", "a2 1-0", "h2 *", " *", "b2 *"]
    );
    assert_eq!(
        read("d2 1-0 {one}\n{two}\na2 *\n{three}")
            .into_iter()
            .map(|it| it.unwrap().comments.len())
            .collect::<Vec<_>>(),
        [1, 2]
    );
}

#[test]
fn a_bad_game_names_its_line_its_move_and_the_cause_and_the_next_is_still_read() {
    let won = SAMPLE.lines().nth(11).unwrap();
    for (text, why) in [
        ("1. d2 e3\n2. d2 *", "line 2: move 3 (d2): d2 is empty"),
        ("d2 e3 a2 h3\n\nb2 *", "line 3: move 5 (b2): b2 begins 2 moves: b2r, b2n"),
        ("1. z2 e3 *", "line 1: move 1 (z2): \"z2\" is not a move"),
        ("1. pass *", "line 1: move 1 (pass)"),
        ("1. d2 (1. a2 e3) e3 *", "line 1: move 2 (("),
        ("[Rules \"oware\"] d2", "line 1: the rules must begin"),
        ("\n[Position \"1,2\"] d2", "line 2: the position needs 4 fields"),
        ("[South \"Keza]\nd2", "line 1: the tag [South \"Keza] must end"),
        ("d2 {never closed\ne3 *", "line 1: a comment begins with {"),
        ("[Result \"won\"] d2", "line 1: the result must be"),
        ("[Result \"1-0\"]\nd2 0-1", "line 2: the result 0-1 after the moves contradicts the Result tag"),
        (&format!("{won}\nf2x\n0-1"), "line 3: the result 0-1 contradicts the moves, which end in 1-0"),
        (&format!("{won}\nf2x a4 *"), "line 2: move 2 (a4): the game is over"),
        (
            "[Termination \"agreement\"] d2 1-0",
            "line 1: the Termination \"agreement\" contradicts the result 1-0",
        ),
        (
            "[Termination \"Resignation\"] d2 *",
            "line 1: the Termination \"Resignation\" contradicts the result *",
        ),
    ] {
        let found = games(&format!("{text}\n[Event \"next\"] a2 {{fine}} *"));
        assert!(found[0].starts_with(why) && found[1..] == ["a2 *"], "{text}: {found:?}");
    }
}

#[test]
fn a_file_with_no_game_or_beyond_a_limit_is_refused_by_name() {
    for text in ["", " \n", "Dear Keza,\nhow are you?"] {
        assert_eq!(games(text), ["there is no game here: no tags, no moves and no result"]);
    }
    assert_eq!(games(&"d2 ".repeat(20_001)), ["line 1: the game is longer than the limit of 20000 turns"]);
    let error = Reader::new(&vec![b' '; LARGEST_FILE + 1], Rules::IGISORO).err().unwrap();
    assert_eq!(error.to_string(), "the file is larger than the limit of 16 MB");
}

#[test]
fn whatever_is_read_is_written_so_that_it_reads_the_same() {
    let mut random = Rng::with_seed(21);
    let pieces = [
        "\"", "”", "]", "[", "{", "}", "\\", "\n", " ", "é", "*", "1-0", "[A \"", "\"]", "d2", "\u{2028}",
        "'",
    ];
    let mut rewrites = 0;
    for _ in 0..6_000 {
        let mut text = format!("[South \"K\"]\n{{c}} {}", Record::from(random_game(&mut random, 6)));
        for _ in 0..random.usize(..4) {
            let at = random.choice(text.char_indices().map(|(at, _)| at).collect::<Vec<_>>()).unwrap();
            text.insert_str(at, random.choice(pieces).unwrap());
        }
        for record in read(&text).into_iter().flatten() {
            let again = read(record.to_string()).into_iter().collect::<Result<Vec<_>, _>>().unwrap();
            assert!(again.len() == 1 && again[0].to_string() == record.to_string(), "{text}");
            assert_eq!((&again[0].game, &again[0].comments), (&record.game, &record.comments), "{text}");
            rewrites += 1;
        }
    }
    assert!(rewrites > 3_000, "{rewrites}");
}

#[test]
fn a_comment_full_of_zeros_does_not_make_the_record_look_like_utf16() {
    let written = rewritten(format!("{}{{{}}} d2 *", " ".repeat(600), "a\0".repeat(200)));
    assert_eq!(rewritten(&written), written);
}
