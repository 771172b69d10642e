//! Games and links as they come out of a chat or a mail.

use super::{MAIN, games, input, passed_over, read};
use igisoro::record::{link_in, other_links_in};

#[test]
fn stamps_names_and_quote_marks_are_no_part_of_a_game() {
    for text in [
        &input("chat-moves.txt"),
        &input("chat-prefix-drops-rules.txt"),
        "\u{200e}[14:03, 01/03/2026] +250 788 123 456: d2 e3\n3/1/26, 2:04\u{202f}PM - Ben K: a2 h3",
        "[14:03] <Ana> d2 e3\n[14:04] a2\n01/03/2026 à 14h05 - Ben : h3",
        "> > 1. d2 e3\n>\n>2. a2 h3",
        "*1. d2 e3*\n**2. a2 h3**",
        "1. d2 **e3 2. a2** h3",
        "* d2\n* e3\n- _a2_ *h3*",
    ] {
        assert_eq!((games(text), passed_over(text)), (vec![MAIN.to_owned()], vec![]), "{text}");
    }
    let record = read(input("chat-prefix-drops-rules.txt")).remove(0).unwrap();
    assert_eq!(record.game().start().rules().to_string(), "kubuguza");
}

#[test]
fn talk_around_a_game_is_passed_over() {
    for text in [
        &input("bold-title.txt"),
        "Ana: d2\nBen: e3\nAna: hm, let me think\nAna: a2\nBen: h3!",
        "From: Ana <ana.b2@example.org>\nDate: Sun, 1 Mar 2026\n\nAna wrote:\n> d2 e3 a2 h3\n\n-- \nBen",
        "1/3/26, 14:00 - Messages are encrypted.\n1/3/26, 14:01 - Ana: d2 e3 a2 h3\n1/3/26, 14:02 - Ben: <Media omitted>",
        "d2 e3 a2 h3\nhttps://example.org/#moves=f2.g3",
    ] {
        assert!(games(text) == [MAIN] && !passed_over(text).is_empty(), "{text}: {:?}", games(text));
    }
}

#[test]
fn a_comment_loses_only_the_quote_marks_of_its_mail() {
    let comment = |text| read(text).remove(0).unwrap().comments()[0].1.clone();
    assert_eq!(comment("> d2 {one\n> > two\n> ; three}"), "one\n> two\n; three");
    assert_eq!(
        comment("1. d2 {at 14:03: one\n> two\n[14:03] Ana: e3}"),
        "at 14:03: one\n> two\n[14:03] Ana: e3"
    );
}

#[test]
fn the_newest_link_of_a_message_opens() {
    let newest = "game=k7q2&seat=n&south=Ana&north=Ben&turns=3&moves=d2.e3.a2";
    let backwards = input("chat-three-links.txt").lines().rev().collect::<Vec<_>>().join("\n");
    for (text, fragment, others) in [
        (input("chat-three-links.txt").as_str(), newest, 0),
        (&input("chat-bracket-link.txt"), newest, 0),
        (&backwards, newest, 0),
        ("#game=a&moves=d2.e3 #game=b&moves=d2 #game=a&moves=d2 #top", "game=a&moves=d2.e3", 1),
        ("I played d2 *\ne3\n<https://example.org/#moves=d2> #fun", "moves=d2", 0),
        ("[https://example.org/#moves=d2](https://example.org/#moves=d2)", "moves=d2)", 0),
        ("#moves=d2 then #moves=d2.e", "moves=d2.e", 1),
    ] {
        assert_eq!((link_in(text).as_deref(), other_links_in(text)), (Some(fragment), others), "{text}");
    }
}

#[test]
fn a_link_in_a_record_does_not_open() {
    for (name, count) in [("title-and-link.igisoro", 3), ("comment-link.igisoro", 2)] {
        let text = input(name);
        assert_eq!((link_in(&text), read(&text).iter().flatten().count()), (None, count), "{name}");
    }
    for text in ["d2 {#moves=a2 } *", "https://example.org/#lang=rw"] {
        assert_eq!(link_in(text), None, "{text}");
    }
}
