//! Several opponents at once.

use crate::support::{DANGER, job, notes, spell, started};
use igisoro::view::{ModeView, State, View};

/// The board that is shown, and the score.
fn boards(view: &View) -> (usize, String) {
    let ModeView::SeveralBoards { boards, score } = &view.mode else { panic!("{view:?}") };
    (boards.iter().position(|board| board.shown).unwrap(), spell(score))
}

#[test]
fn the_player_goes_round_the_boards() {
    let mut tab = started("boards=1.2.3");
    assert!(tab.play("d2").pause.is_some());
    let view = tab.play("advance");
    assert_eq!((boards(&view).0, job(&view), view.state), (1, "play|1", State::Move));
    let view = tab.play("=e3 c2 advance =a3 b2 advance");
    assert_eq!((boards(&view).0, view.moves.as_str(), job(&view)), (0, "d2.e3", "play|3"));
    assert_eq!(notes(&view)[0], "boards.at(board=1)");
    assert_eq!((tab.reload().moves, boards(&tab.view())), (view.moves.clone(), boards(&view)));
}

#[test]
fn undo_takes_back_the_last_move_on_the_board_where_it_was_made() {
    for reply in ["", "=h3"] {
        let mut tab = started("boards=1.2");
        tab.play("d2 advance =e3 c2 advance =a3");
        let view = tab.play(&format!("a2 advance {reply} undo"));
        assert_eq!((boards(&view).0, view.moves.as_str()), (0, "d2.e3"));
        assert_eq!(tab.play("visit/1").moves, "c2.a3");
        assert_eq!(tab.play("undo").moves, "", "a board that the player chose is the one meant");
    }
}

#[test]
fn the_score_waits_until_the_deciding_turn_has_been_shown() {
    let mut tab = started(&format!("boards=1.2 position={DANGER}")).animated();
    tab.play("a1");
    tab.wait(10_000.0);
    let views = [tab.play("advance =c3x"), tab.play("visit/0"), tab.wait(10_000.0)];
    assert_eq!(views.map(|view| boards(&view).1.contains("lost=1")), [false, false, true]);
}
