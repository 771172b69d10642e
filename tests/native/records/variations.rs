//! Variations, as a tree.

use super::{games, input, read, rewritten};
use igisoro::record::{Game, Line, Variation};

const TREE: &str = "1. d2 (1. a2 {one} e3 (1... h3) 2. b2) (1. c2) 1... e3 ({two} 1... f3) 2. a2 *";

fn line(text: &str) -> Line {
    read(text).remove(0).unwrap().line().clone()
}

#[test]
fn variations_are_kept_at_the_turn_that_they_replace() {
    let kept = line(&input("variation.igisoro"));
    let [Variation { after: 1, line: inner }] = kept.variations() else { panic!("{kept:?}") };
    assert_eq!(
        (inner.game().start(), inner.game().dotted_moves(9).as_str()),
        (kept.game().after(1), "f3.c2")
    );
    for text in [TREE, "d2(a2{one}e3(h3)b2 *)(c2)()e3\n(\n;two\nf3\n)a2"] {
        assert!(rewritten(text).ends_with(&format!("\n{TREE}\n")), "{}", rewritten(text));
    }
}

#[test]
fn a_bad_variation_refuses_its_game() {
    for (text, why) in [
        ("d2 e3\n(f3 (h3\nd3)) a2 *", "line 3: move 3 (d3): d3 is North's"),
        ("d2\n(a2 e3 *", "line 2: a variation begins with ("),
        ("(1. a2) 1. d2 *", "line 1: a variation must follow"),
        (
            &format!("d2{}{}", " (d2".repeat(33), ")".repeat(33)),
            "line 1: variations lie within one another deeper",
        ),
        (
            &format!("d2{}", "(a2)".repeat(20_001)),
            "line 1: the variations are longer than the limit of 20000",
        ),
    ] {
        let found = games(&format!("{text}\n[Event \"next\"] a2 *"));
        assert!(found[0].starts_with(why) && found[1..] == ["a2 *"], "{found:?}");
    }
}

#[test]
fn a_variation_goes_with_the_turn_that_it_replaces() {
    let mut cut = line(TREE);
    cut.truncate(1);
    assert_eq!(cut, line("d2 (a2 {one} e3 (h3) b2) (c2)"));
}

#[test]
fn a_line_has_the_annotations_of_any_part_of_it() {
    for (other, has) in [
        ("d2 e3", true),
        ("d2 (a2 e3 (h3)) e3 (f3)", true),
        ("d2 (a2 {other})", false),
        ("d2 (a2 e3 (g3))", false),
        ("d2 (c2 e3)", false),
    ] {
        assert_eq!(line(TREE).has_annotations_of(&line(other)), has, "{other}");
    }
}

#[test]
fn only_a_variation_that_can_be_read_back_is_added() {
    let deepest = line(&format!("d2{}{}", " (d2".repeat(32), ")".repeat(32)));
    let longest = line(&format!("d2{}", "(a2)".repeat(20_000)));
    let mut main = line("d2 e3");
    for (after, line) in
        [(1, line("a2")), (2, line("a2")), (0, Game::default().into()), (0, deepest), (0, longest)]
    {
        assert!(!main.add_variation(Variation { after, line }));
    }
    assert!(main.add_variation(Variation { after: 0, line: line("a2") }));
    assert_eq!(main, line("d2 (a2) e3"));
}
