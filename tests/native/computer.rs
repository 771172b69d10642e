//! The computer's place in a session. The engine's answers are given by hand.

use crate::support::{CAPTURE, LAST_TURN, TWO_CAPTURES, job, offers, opened, play, reply, spell, tap};
use igisoro::scene::Stage;
use igisoro::session::{Command, Plan, Session, State, Streak};

#[test]
fn the_computer_takes_the_other_seat_and_its_turn_is_not_the_persons() {
    let mut session = opened("level=3");
    assert_eq!(spell(&session.view(None).status), "status.toMove(player=player.you)");
    let view = play(&mut session, "d2");
    assert_eq!((view.state, job(&view)), (State::Busy, "play|3"));
    assert!(view.pits.iter().all(|pit| !pit.playable));
    assert_eq!(spell(&session.apply(tap("e3")).unwrap_err()), "status.thinking(player=level.3)");
    assert_eq!(play(&mut session, "=e3").game.link, "moves=d2.e3&level=3");
    assert_eq!(
        session.apply(Command::TurnBoard).map(|_| session.view(None).game.link).unwrap(),
        "moves=d2.e3&level=3"
    );
}

#[test]
fn a_late_answer_is_never_played() {
    let start = Command::start(Plan::read("first=n&players=person.3").unwrap());
    for (interruption, then) in [(Command::Undo, "d2"), (start, ""), (Command::open("moves=d2&level=3"), "")]
    {
        let mut session = opened("level=3");
        let late = reply(&play(&mut session, "d2"), "e3");
        session.apply(interruption).unwrap();
        let before = play(&mut session, then);
        session.apply(late).unwrap();
        assert!(before.task.is_some() && session.view(None) == before);
    }
}

#[test]
fn undo_takes_back_the_persons_turn_and_its_reply() {
    let mut session = opened("level=1");
    assert_eq!(play(&mut session, "d2 =e3 a2 =h3 undo").moves, "d2.e3");
    assert_eq!(play(&mut session, "redo").moves, "d2.e3.a2.h3");
    assert_eq!(play(&mut session, "undo undo e2 undo").moves, "");

    let mut second = opened("level=1&seat=n");
    let view = play(&mut second, "=d2 e3 =a2 undo undo");
    assert_eq!((view.moves.as_str(), view.can_undo, view.state), ("d2", false, State::Move));
}

#[test]
fn a_hint_shows_a_pit_and_then_each_answer_and_plays_nothing() {
    let mut session = opened(&format!("position={TWO_CAPTURES}"));
    let view = play(&mut session, "hint =f2xp");
    assert_eq!((view.state, spell(&view.notes[0])), (State::Move, "note.hintPit(pit=f2)".to_owned()));
    assert_eq!(job(&play(&mut session, "f2 x hint")), "hint|f2x");
    let view = play(&mut session, "=f2xp");
    assert_eq!(view.answers.iter().map(|answer| answer.hinted).collect::<Vec<_>>(), [false, true]);
    assert_eq!((view.task, view.moves.as_str()), (None, ""));
}

#[test]
fn two_computers_play_until_they_are_paused() {
    let mut session = Session::default();
    session.apply(Command::start(Plan::read("players=2.5").unwrap())).unwrap();
    let view = play(&mut session, "=d2");
    assert_eq!((offers(&view), view.under_way, job(&view)), (vec!["pause"], false, "play|5"));
    assert_eq!(play(&mut session, "pause").task, None);
    let view = play(&mut session, "pause =e3 undo");
    assert_eq!((view.moves.as_str(), view.task), ("d2", None));
}

#[test]
fn a_friend_is_one_tap_away_until_the_game_begins() {
    let mut session = opened("level=2");
    assert_eq!(offers(&session.view(None)), ["friend"]);
    assert!(offers(&play(&mut session.clone(), "d2 =e3")).is_empty());
    session.apply(Command::PlayFriend).unwrap();
    assert_eq!(play(&mut session, "d2 e3").moves, "d2.e3");
}

#[test]
fn three_wins_or_losses_in_a_row_suggest_the_next_level() {
    for (keys, steps, next) in
        [("level=4", "f2 x", Some(5)), ("level=4&seat=n", "=f2x", Some(3)), ("level=8", "f2 x", None)]
    {
        let mut session = Session::default();
        for game in 1..=3 {
            session.apply(Command::open(&format!("position={LAST_TURN}&{keys}"))).unwrap();
            assert_eq!(
                offers(&play(&mut session, steps)).contains(&"suggestion"),
                game == 3 && next.is_some()
            );
        }
        session.apply(Command::FollowSuggestion).unwrap();
        assert_eq!(session.view(None).players[1].kind, next.unwrap_or(8).to_string());
    }
}

#[test]
fn a_game_counts_once_in_the_streak_and_a_finished_link_not_at_all() {
    let mut session = opened(&format!("position={LAST_TURN}&level=4"));
    assert_eq!(play(&mut session, "f2 x undo f2 x").streak, Streak { level: 4, run: 1 });
    session.apply(Command::open(&format!("position={LAST_TURN}&level=4&moves=f2x"))).unwrap();
    assert_eq!(play(&mut session, "undo f2 x").streak, Streak { level: 4, run: 1 });
}

#[test]
fn the_computer_shows_its_pit_first_and_says_its_choices() {
    let mut stage = Stage::default();
    stage.send(Command::open(&format!("position={CAPTURE}&level=2&seat=n"))).unwrap();
    stage.send(reply(&stage.view(), "f2p")).unwrap();
    let mut told: Vec<_> = (0..600)
        .map(|frame| (stage.advance(f64::from(frame) * 16.0), spell(&stage.view().notes[0])).1)
        .collect();
    told.dedup();
    assert_eq!(
        told,
        [
            "note.taking(player=level.2, pit=f2)",
            "note.passing(player=level.2)",
            "note.retreating(opponent=player.you)",
            "note.played(player=level.2, pit=f2, landing=b2)"
        ]
    );
}
