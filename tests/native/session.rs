//! Commands in, a view out.

use crate::support::{CAPTURE, ENDLESS, REVERSAL, START, TWO_CAPTURES, open, spell, tap};
use igisoro::session::{Command, Plan, Session, State, View};
use igisoro::{Position, Rules, Side};

fn session(position: &str, taps: &str) -> Session {
    let mut session = Session::default();
    send(&mut session, open(position));
    for name in taps.split_whitespace() {
        send(&mut session, tap(name));
    }
    session
}

fn send(session: &mut Session, command: Command) -> View {
    session.apply(command).unwrap();
    session.view(None)
}

fn view(position: &str, taps: &str) -> View {
    session(position, taps).view(None)
}

fn seeds(view: &View, name: &str) -> u8 {
    view.pits.iter().find(|pit| pit.name == name).unwrap().seeds.unwrap()
}

fn answers(view: &View) -> Vec<String> {
    view.answers.iter().map(|answer| format!("{} {}", answer.letter, spell(&answer.label))).collect()
}

#[test]
fn a_game_begins_with_souths_inner_row_playable() {
    let view = Session::default().view(None);
    let playable: Vec<_> = view.pits.iter().filter(|pit| pit.playable).map(|pit| pit.name.as_str()).collect();
    assert_eq!(playable, ["h2", "g2", "f2", "e2", "d2", "c2", "b2", "a2"]);
    assert_eq!((view.state, view.can_undo, view.under_way), (State::Move, false, false));
    assert_eq!(spell(&view.status), "status.toMove(player=side.south)");
}

#[test]
fn a_capture_is_asked_where_it_arises_with_the_seeds_as_they_lie() {
    let view = view(CAPTURE, "f2");
    assert_eq!((view.state, view.moves.as_str()), (State::Choice, ""));
    assert_eq!(answers(&view), ["x choice.capture(count=3)", "p choice.pass"]);
    assert_eq!(["f2", "e2", "d2", "d3"].map(|name| seeds(&view, name)), [0, 1, 2, 2]);
    assert!(view.pits.iter().all(|pit| !pit.playable));
}

#[test]
fn seeds_in_hand_at_a_reversal_still_count_for_their_owner() {
    let view = view(REVERSAL, "b2");
    assert_eq!(answers(&view), ["r choice.reverse", "n choice.decline"]);
    assert_eq!(seeds(&view, "b2"), 0);
    assert_eq!(spell(view.players[0].tally.as_ref().unwrap()), "player.seeds(count=3)");
}

#[test]
fn a_forced_capture_asks_nothing() {
    let mut session = Session::default();
    send(&mut session, Command::open(&format!("rules=kubuguza&position={CAPTURE}")));
    let view = send(&mut session, tap("f2"));
    assert_eq!((view.state, view.moves.as_str()), (State::Move, "f2x"));
}

#[test]
fn undo_takes_back_the_whole_half_made_turn_and_no_more() {
    let mut session = session(TWO_CAPTURES, "f2 x");
    assert_eq!(session.view(None).state, State::Choice);
    assert_eq!(send(&mut session, Command::Undo), view(TWO_CAPTURES, ""));
}

#[test]
fn redo_lasts_until_another_move_is_finished() {
    let mut session = session(START, "d2 e3 a2");
    for _ in 0..4 {
        send(&mut session, Command::Undo);
    }
    assert!(session.view(None).under_way, "there are turns to redo");
    assert_eq!(send(&mut session, Command::Redo).moves, "d2");
    assert!(send(&mut session, tap("e3")).can_redo);
    assert_eq!(send(&mut session, Command::Redo), view(START, "d2 e3 a2"));
    send(&mut session, Command::Undo);
    assert!(!send(&mut session, tap("h2")).can_redo);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let over = CAPTURE.replace("- 0", "- 200");
    for (position, taps, command, expected) in [
        (CAPTURE, "", tap("a1"), "refusal.emptyPit(pit=a1)"),
        (CAPTURE, "", tap("d2"), "refusal.singleSeed(pit=d2)"),
        (CAPTURE, "", tap("h4"), "refusal.opponentsPit(pit=h4, opponent=side.north, player=side.south)"),
        (CAPTURE, "", tap("x"), "refusal.nothingAsked"),
        (CAPTURE, "f2", tap("d2"), "refusal.answerFirst"),
        (CAPTURE, "f2", tap("r"), "refusal.answerFirst"),
        (CAPTURE, "f2", open("nonsense"), "refusal.link(cause=refusal.fields(found=1))"),
        (&over, "", tap("f2"), "refusal.gameOver"),
    ] {
        let mut session = session(position, taps);
        assert_eq!(spell(&session.apply(command).unwrap_err()), expected);
        assert_eq!(session.view(None), view(position, taps));
    }
}

#[test]
fn the_view_says_who_may_capture() {
    for (fields, expected) in [
        ("n 3 3", "rights.nobody(turn=5)"),
        ("s 4 4", "rights.both"),
        ("s 4n 4", "rights.one(player=side.north)"),
        ("n 7s 7", "rights.one(player=side.south)"),
        ("s - 179", "rights.both"),
        ("s - 180", "rights.drawNear(count=20)"),
    ] {
        assert_eq!(spell(&view(&START.replace("s 0 0", fields), "").rights), expected);
    }
}

#[test]
fn the_last_turn_is_told_in_a_sentence() {
    for (position, taps, expected) in [
        (START, "d2", "note.played(player=side.south, pit=d2, landing=a1)"),
        (
            TWO_CAPTURES,
            "f2 x x",
            "note.captured(count=5, columns=board.columns(count=2, letters=c, d), player=side.south, pit=f2, landing=a1)",
        ),
        (CAPTURE, "f2 p", "note.played(player=side.south, pit=f2, landing=b2)"),
        (ENDLESS, "f1", "note.lapLimit(limit=1000, player=side.south, pit=f1, landing=b2)"),
    ] {
        assert_eq!(spell(&view(position, taps).notes[0]), expected);
    }
}

#[test]
fn a_turn_may_capture_more_seeds_than_fit_in_one_lap() {
    let view = view("0,0,0,30,0,0,0,2/0,0,0,29,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0", "f2 x");
    assert_eq!(spell(view.players[0].tally.as_ref().unwrap()), "player.seeds(count=62)");
}

#[test]
fn the_end_says_who_won_and_why() {
    let won = view(&CAPTURE.replace("0,2/0,0,0,2", "0,1/0,0,0,2"), "f2 x");
    assert_eq!((won.state, won.result, won.under_way), (State::Over, "1-0", false));
    assert_eq!(spell(&won.status), "status.won(player=side.south, opponent=side.north)");
    let drawn = view(&CAPTURE.replace("- 0", "- 199"), "f2 p");
    assert_eq!((drawn.result, spell(&drawn.status).as_str()), ("1/2-1/2", "status.drawn"));
}

#[test]
fn another_game_keeps_the_rules_and_the_other_player_begins() {
    let mut session = Session::default();
    send(&mut session, Command::start(Plan::read("rules=kubuguza").unwrap()));
    for first in [Side::North, Side::South] {
        send(&mut session, Command::Again);
        assert_eq!(*session.game().position(), Position::start(Rules::KUBUGUZA, first));
    }
}

#[test]
fn turning_the_board_swaps_the_players_and_keeps_the_question() {
    let mut session = session(CAPTURE, "f2");
    let before = session.view(None);
    let after = send(&mut session, Command::TurnBoard);
    assert_eq!((&after.players[0], &after.answers), (&before.players[1], &before.answers));
}
