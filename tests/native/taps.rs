//! A tap means what was on the screen when the finger came down.

use crate::support::{TWO_CAPTURES, opened};
use igisoro::view::State;

#[test]
fn the_second_half_of_a_tap_that_hurries_plays_nothing() {
    let mut tab = opened("level=2&moves=d2").animated();
    tab.play("=e3");
    let views = [0.0, 100.0, 400.0].map(|millis| {
        tab.wait(millis);
        tab.tap("a2")
    });
    assert_eq!(views.map(|view| view.moves), ["d2.e3", "d2.e3", "d2.e3.a2"]);
}

#[test]
fn a_double_tap_answers_one_question_and_the_buttons_say_when_they_are_ready() {
    let mut tab = opened(&format!("position={TWO_CAPTURES}"));
    tab.tap("f2");
    tab.tap("x");
    tab.wait(100.0);
    assert_eq!(tab.tap("x").state, State::Choice);
    tab.wait(tab.page.stage().answer_delay(tab.now));
    assert_eq!(tab.tap("x").moves, "f2xx");
}

#[test]
fn a_finger_that_came_down_before_the_computers_move_plays_nothing() {
    let mut tab = opened("level=2&moves=d2");
    tab.press("a2");
    tab.play("=e3");
    assert_eq!(tab.release("a2").moves, "d2.e3");
}

#[test]
fn in_set_up_every_tap_counts() {
    let mut tab = opened("");
    tab.play("practise/setUp/\"\"");
    assert_eq!([(); 4].map(|()| tab.tap("a1").pits[0].seeds.unwrap()), [0, 1, 2, 3]);
}
