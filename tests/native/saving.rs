//! Saving a session, looking back through it, and ending it early.

use crate::support::{LAST_TURN, TWO_CAPTURES, offers, opened, play, spell};
use igisoro::Side;
use igisoro::session::{Command, Saved, Session, State, View};

fn restored(text: &str) -> Result<Session, String> {
    let mut session = Session::default();
    let saved = Saved { key: "key".to_owned(), text: text.to_owned() };
    session.apply(Command::Restore(saved)).map(|_| session).map_err(|why| spell(&why))
}

/// Without what belongs to the visit.
fn lasting(mut view: View) -> View {
    view.game.key.clear();
    view.task.iter_mut().for_each(|task| task.ticket = 0);
    View { streak: Default::default(), ..view }
}

#[test]
fn a_saved_session_comes_back_as_it_was() {
    for (fragment, steps) in [
        ("level=3&seat=n", "=d2 e3"),
        ("rules=kubuguza&south=A%22%5D%26&north=%7B", "d2 e3 a2 undo undo turn"),
        (&format!("position={TWO_CAPTURES}"), "f2 x"),
        (&format!("position={LAST_TURN}&level=2"), "f2 x"),
        ("game=abc&seat=n&moves=d2", "draw e3"),
        ("moves=d2", "draw"),
    ] {
        let mut session = opened(fragment);
        let before = play(&mut session, steps);
        let mut again = restored(&session.save().text).unwrap();
        assert_eq!(lasting(again.view(None)), lasting(before), "{fragment}");
        assert_eq!(
            lasting(play(&mut again, "redo redo")),
            lasting(play(&mut session, "redo redo")),
            "{fragment}"
        );
    }
}

#[test]
fn a_saved_game_that_is_cut_short_or_altered_is_refused() {
    let text = opened("moves=d2.e3.a2").save().text;
    for end in 0..text.trim_end().len() {
        assert!(restored(&text[..end]).is_err(), "{}", &text[..end]);
    }
    for (from, to) in
        [("e3", "e2"), ("person", "9"), ("seat=s", "pending=a1&seat=s"), ("seat=s", "redo=a1&seat=s")]
    {
        assert_eq!(restored(&text.replace(from, to)).err().as_deref(), Some("refusal.damagedGame"));
    }
}

#[test]
fn looking_back_changes_nothing_and_the_computer_waits() {
    let mut session = opened("level=2&moves=d2.e3.a2");
    let saved = session.save();
    let view = play(&mut session, "look1");
    assert_eq!((view.moves.as_str(), view.state, &view.task), ("d2", State::Move, &None));
    assert_eq!((offers(&view), session.save()), (vec!["playOn", "latest"], saved));
    assert_eq!(play(&mut session, "undo").turn, 0);
    assert!(play(&mut session, "redo redo redo").task.is_some());
    let stretch = session.apply(Command::Watch(2)).unwrap().unwrap();
    assert_eq!((stretch.from.to_string(), session.view(None).turn), ("e3".to_owned(), 2));
}

#[test]
fn playing_on_from_the_past_or_undoing_an_end_makes_another_game() {
    for (fragment, steps, moves, same) in [
        ("moves=d2.e3.a2", "look1 h3", "d2.h3", false),
        ("moves=d2.e3.a2&level=1", "look1 playOn =h3", "d2.h3", false),
        (&format!("position={LAST_TURN}&moves=f2x"), "undo", "", false),
        ("moves=d2.e3.a2", "undo undo h3", "d2.h3", true),
    ] {
        let mut session = opened(fragment);
        let key = session.save().key;
        let game = play(&mut session, steps).game;
        assert_eq!((game.moves.as_str(), game.key == key), (moves, same), "{steps}");
    }
}

#[test]
fn a_person_may_resign_and_two_may_agree_a_draw() {
    let mut session = opened("level=4&moves=d2");
    assert_eq!(play(&mut session, "draw resign-n").result, "*");
    let view = play(&mut session, "resign-s");
    assert_eq!((view.state, view.result, view.task, view.streak.run), (State::Over, "0-1", None, -1));
    assert_eq!(spell(&view.status), "status.resigned(player=level.4, opponent=player.you)");
    assert!(
        session
            .export()
            .to_string()
            .contains("[North \"Computer, level 4\"]\n[Result \"0-1\"]\n[Termination \"resignation\"]")
    );
    assert_eq!(play(&mut session, "undo").moves, "d2");

    let mut session = opened(&format!("position={TWO_CAPTURES}"));
    let view = play(&mut session, "f2 draw");
    assert_eq!(
        (spell(&view.status), view.result, view.answers.len()),
        ("status.agreed".to_owned(), "1/2-1/2", 0)
    );
    session.apply(Command::Resign(Side::South)).unwrap();
    assert_eq!(session.game().result(), "1/2-1/2");
}
