//! Free play with the engine's lines.

use crate::support::{CROWDED, opened};
use igisoro::record::Game;
use igisoro::view::{ModeView, View};

fn lines(view: View) -> Vec<Vec<String>> {
    let ModeView::Analysis { lines, .. } = view.mode else { panic!("{view:?}") };
    lines.into_iter().map(|(_, moves)| moves).collect()
}

#[test]
fn it_gives_three_legal_lines_for_the_position_that_is_shown() {
    for (fragment, look) in
        [("moves=d2.e3.a2.h3".to_owned(), "look/at/2"), (format!("position={CROWDED}"), "")]
    {
        let mut tab = opened(&fragment);
        tab.play(look);
        let position = tab.mode().position().unwrap();
        let found = lines(tab.play("practise/analysis/\"\" think"));
        assert_eq!(found.len(), 3);
        for moves in &found {
            let mut game = Game::new(position);
            moves.iter().for_each(|played| drop(game.play(played).unwrap()));
        }
        assert!(lines(tab.play(&format!(":{}", found[0][0]))).is_empty());
    }
}

#[test]
fn its_moves_outlast_a_reload_and_never_reach_the_game() {
    let mut tab = opened("moves=d2");
    tab.play("practise/analysis/\"\" e3 a2 h3 undo");
    assert_eq!([tab.reload().moves, tab.play("leave").moves], ["d2.e3.a2", "d2"]);
    assert_eq!(tab.storage().games(), ["d2 *"]);
}
