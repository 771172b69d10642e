//! The review of a game.

use crate::support::{DANGER, Tab, job, notes, opened, reply, spell};
use igisoro::view::{self, ReviewView, State};

fn review(tab: &Tab) -> ReviewView {
    view::review(tab.mode()).unwrap()
}

fn reviewed(tab: &mut Tab) -> ReviewView {
    tab.play("game/review/true");
    while review(tab).running {
        tab.play("think");
    }
    review(tab)
}

#[test]
fn it_finds_the_blunder_with_its_reason_and_lets_the_player_try_again() {
    let mut tab = opened(&format!("position={DANGER}&moves=a1.c3x&level=3"));
    let ReviewView { chances, faults, summary, .. } = reviewed(&mut tab);
    assert_eq!(
        (chances.len(), chances[2], spell(&summary).as_str(), faults.len()),
        (3, 0, "review.turning(turn=1)", 1)
    );
    assert!(chances[0] > 50 && faults[0].better.starts_with('e'));
    assert!(spell(&faults[0].reason).starts_with("reason.losesAtOnce(reply=c3x"));

    assert_eq!(tab.play("game/sowBetter/1").state, State::Busy);
    assert_eq!(notes(&tab.wait(10_000.0))[0], format!("note.hintPit(pit={})", &faults[0].better[..2]));
    assert_eq!((tab.play("playOn").state, tab.play("e1").moves.as_str()), (State::Move, "e1"));
    assert_eq!(tab.storage().games(), ["a1.c3x 0-1", "e1 *"]);
}

#[test]
fn it_comes_turn_by_turn_and_can_be_stopped_and_taken_up() {
    let mut tab = opened("moves=d2.e3.a2.h3");
    let late = reply(&tab.play("game/review/true think look/at/1"), "0 e3\n0 e3\n");
    assert_eq!(tab.play("game/review/false").task, None);
    tab.send(late).unwrap();
    assert_eq!([review(&tab).chances.len(), reviewed(&mut tab).chances.len()], [2, 5]);
}

#[test]
fn the_computer_waits_until_it_is_closed() {
    let mut tab = opened("moves=d2&level=2");
    reviewed(&mut tab);
    assert_eq!([job(&tab.view()), job(&tab.play("game/closeReview"))], ["", "play|2"]);
}
