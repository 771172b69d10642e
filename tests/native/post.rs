//! Playing a friend by link.

use crate::support::{offers, opened, play, spell, tap};
use igisoro::session::{Command, Plan, Saved, Session, Sharing};

fn sent(session: &Session) -> String {
    session.link(Sharing::Friend).to_string()
}

/// The session that the link gives, its notice, and whether a turn is animated.
fn receive(fragment: &str, known: &[&Session]) -> (Session, String, bool) {
    let mut session = Session::default();
    session.device.random.seed(99);
    let known: Vec<Saved> = known.iter().map(|it| it.save()).collect();
    let stretch =
        session.apply(Command::Open { fragment: fragment.to_owned(), known, salvage: false }).unwrap();
    let notice = session.take_notice().as_ref().map_or(String::new(), spell);
    (session, notice, stretch.is_some())
}

#[test]
fn each_friend_plays_their_own_seat_and_sees_the_others_turn() {
    let mut keza = Session::default();
    keza.apply(Command::start(Plan::read("players=person.away&south=Keza").unwrap())).unwrap();
    let view = play(&mut keza, "d2");
    assert_eq!(
        (offers(&view), view.can_hint, view.pits.iter().any(|pit| pit.playable)),
        (vec!["send"], false, false)
    );
    assert_eq!(spell(&keza.apply(tap("e3")).unwrap_err()), "refusal.friendsTurn(player=player.friend)");

    let (mut friend, _, animated) = receive(&sent(&keza), &[]);
    let view = friend.view(None);
    assert_eq!((animated, view.players[0].side, view.can_undo, view.can_hint), (true, "n", false, false));
    assert_eq!(spell(&view.notes[0]), "note.played(player=Keza, pit=d2, landing=a1)");
    play(&mut friend, "e3");
    let (back, notice, animated) = receive(&sent(&friend), &[&keza]);
    assert_eq!((back.save().key, notice.as_str(), animated), (keza.save().key, "", true));
    assert_eq!(back.view(None).moves, "d2.e3");
}

#[test]
fn an_old_link_never_rolls_back_and_a_changed_one_keeps_both() {
    let stored = opened("game=x&moves=d2.e3.a2");
    for (moves, notice, shown, same) in [
        ("d2", "notice.oldLink", "d2.e3.a2", true),
        ("d2.e3.a2", "", "d2.e3.a2", true),
        ("d2.e3.a2&seat=n", "notice.ownLink", "d2.e3.a2", true),
        ("d2.h3", "notice.changedLink(turn=2)", "d2.h3", false),
        ("d2.e3&result=1-0", "notice.changedLink(turn=3)", "d2.e3", false),
        ("d2.e3.a2&result=1-0", "", "d2.e3.a2", true),
    ] {
        let (session, said, _) = receive(&format!("game=x&moves={moves}"), &[&stored]);
        let game = session.view(None).game;
        assert_eq!(
            (said.as_str(), game.moves.as_str(), game.key == stored.save().key),
            (notice, shown, same)
        );
    }
    let resigned = opened("game=x&moves=d2.e3&result=0-1");
    assert_eq!(receive("game=x&moves=d2.e3", &[&resigned]).0.game().result(), "0-1");
}

#[test]
fn a_reply_finds_its_own_branch() {
    let one = opened("game=x&moves=d2.e3.a2");
    let (other, ..) = receive("game=x&moves=d2.h3.a2", &[&one]);
    for (moves, branch) in [("d2.e3.a2.g3", &one), ("d2.h3.a2.g3", &other)] {
        assert_eq!(
            receive(&format!("game=x&moves={moves}"), &[&other, &one]).0.save().key,
            branch.save().key
        );
    }
}

#[test]
fn a_draw_is_offered_with_a_link_and_declined_by_a_move() {
    let mut south = opened("game=x&moves=d2.e3");
    assert_eq!(play(&mut south, "draw draw a2").result, "*");
    let (north, ..) = receive(&sent(&south), &[]);
    assert_eq!(offers(&north.view(None)), ["draw"]);
    let [mut accepts, mut declines] = [north.clone(), north];
    play(&mut accepts, "draw");
    play(&mut declines, "h3");
    assert_eq!(receive(&sent(&accepts), &[&south]).0.game().result(), "1/2-1/2");
    assert!(!sent(&declines).contains("offer"));
}

#[test]
fn friends_who_both_ask_for_another_game_have_the_same_one() {
    let ids =
        ["s", "n"].map(|seat| play(&mut opened(&format!("game=x&result=1-0&seat={seat}")), "again").game.id);
    assert!(ids[0] == ids[1] && ids[0] != "x", "{ids:?}");
}
