//! Review, analysis, set-up, the coach, and what is read out.

use crate::support::{CAPTURE, CROWDED, Table, job, notes, offers, opened, play, reply, spell, started};
use igisoro::session::{Act, Activity, Command, Edit, Room, Session, State};

/// After a1, North wins with c3x. Emptying column e is safe.
const DANGER: &str = "0,0,0,0,0,0,2,0/0,0,2,0,1,0,0,0/0,0,0,0,9,0,0,0/2,0,0,0,9,0,0,0 s - 0";

fn reviewed(session: &mut Session) {
    play(session, "judge");
    while session.review().unwrap().running {
        play(session, "think");
    }
}

#[test]
fn a_review_finds_the_blunder_with_its_reason_and_lets_the_player_try_again() {
    let mut session = opened(&format!("position={DANGER}&moves=a1.c3x&level=3"));
    let key = session.now().game.key;
    reviewed(&mut session);
    let review = session.review().unwrap();
    assert_eq!((review.chances.len(), review.chances[2], review.turning, review.faults.len()), (3, 0, 1, 1));
    assert!(review.chances[0] > 50 && review.faults[0].better.starts_with('e'));
    assert!(spell(&review.faults[0].reason).starts_with("reason.losesAtOnce(reply=c3x"));

    assert!(session.apply(Command::Better { turn: 1, sown: true }).unwrap().is_some());
    assert_eq!(session.hinted_pit().unwrap().to_string(), review.faults[0].better[..2]);
    let view = play(&mut session, "playOn");
    assert_eq!((view.state, view.game.turns, view.game.key == key), (State::Move, 0, false));
}

#[test]
fn a_review_comes_turn_by_turn_and_can_be_stopped_and_taken_up() {
    let mut session = opened("moves=d2.e3.a2.h3");
    let late = reply(&play(&mut session, "judge think look1"), "0 e3\n0 e3\n");
    assert_eq!(play(&mut session, "stopJudging").task, None);
    session.apply(late).unwrap();
    assert_eq!(session.review().unwrap().chances.len(), 2);
    reviewed(&mut session);
    assert_eq!(session.review().unwrap().chances.len(), 5);
}

#[test]
fn the_computer_waits_until_the_review_is_closed() {
    let mut session = opened("moves=d2&level=2");
    reviewed(&mut session);
    assert_eq!(job(&session.now()), "");
    assert_eq!(job(&play(&mut session, "endReview")), "play|2");
}

#[test]
fn the_engine_gives_no_help_in_an_unfinished_game_by_link_or_without_counts() {
    for form in ["players=person.away", "players=person.2&sight=eye", "players=person.2&sight=blind"] {
        let mut room = started(form);
        let view = play(&mut room, "hint judge");
        assert_eq!((view.can_study, view.can_hint, view.task), (false, false, None));
        for activity in [Activity::Analysis, Activity::Editor(String::new())] {
            assert_eq!(room.apply(Command::Practise(activity)).unwrap_err().key, "refusal.noEngine");
        }
        assert!(play(&mut room, "resign-s").can_study);
    }
}

#[test]
fn analysis_gives_three_legal_lines_for_the_position_that_is_shown() {
    for (fragment, look) in [("moves=d2.e3.a2.h3".to_owned(), "look2"), (format!("position={CROWDED}"), "")] {
        let mut session = opened(&fragment);
        play(&mut session, look);
        let position = *session.position();
        session.apply(Command::Practise(Activity::Analysis)).unwrap();
        let lines = play(&mut session, "think").practice.unwrap().lines;
        assert_eq!(lines.len(), 3);
        for (_, moves) in &lines {
            let mut game = igisoro::record::Game::new(position);
            moves.iter().for_each(|played| drop(game.play(played).unwrap()));
        }
        assert_eq!(play(&mut session, &format!(":{}", lines[0].1[0])).practice.unwrap().lines, []);
    }
}

#[test]
fn a_position_is_set_up_by_taps_and_counts_and_says_what_is_wrong_with_it() {
    let mut room = Room::default();
    let fill = |room: &mut Room, text: &str| {
        room.apply(Command::InPractice(Act::Edit(Edit::Counts(text.to_owned()))))
    };
    room.apply(Command::Practise(Activity::Editor(String::new()))).unwrap();
    let view = play(&mut room, "a1 a1 more");
    assert_eq!((notes(&view), offers(&view)), (vec!["editor.tooMany(count=2)".to_owned()], vec![]));
    let mut resumed = Room::default();
    resumed.apply(Command::Practise(Activity::Editor(view.practice.unwrap().bookmark))).unwrap();
    assert_eq!(resumed.now().pits, view.pits);

    assert_eq!(notes(&play(&mut room, "clear")), ["editor.noMove(player=side.south)"]);
    assert_eq!(spell(&fill(&mut room, "1 2 x").unwrap_err()), "refusal.seeds(pit=c4, found=x)");
    fill(&mut room, CAPTURE.split(' ').next().unwrap()).unwrap();
    assert_eq!(room.session().position().to_string(), CAPTURE);
    assert_eq!(spell(&play(&mut room, "swap").status), "editor.total(count=8, player=side.north)");
}

#[test]
fn the_coach_marks_a_threat_and_holds_the_computer_back_after_a_blunder() {
    let mut room = started(&format!("players=person.2&coach=on&position={DANGER}"));
    assert_eq!(
        notes(&room.now())[1],
        "note.threat(player=level.2, columns=board.columns(count=1, letters=e))"
    );
    let view = play(&mut room, "a1 think");
    assert_eq!(
        (offers(&view), view.task.is_some(), view.notes[0].key),
        (vec!["takeBack", "insist"], false, "reason.losesAtOnce")
    );
    assert_eq!(job(&play(&mut room.clone(), "insist")), "play|2");
    assert_eq!(play(&mut room, "takeBack").moves, "");
    play(&mut room, "hint think");
    let good = room.session().hinted_pit().unwrap();
    assert_eq!(job(&play(&mut room, &format!("{good} think"))), "play|2");
}

#[test]
fn rows_threats_and_the_last_move_are_read_out() {
    let mut session = opened(&format!("position={CAPTURE}"));
    let spelled = |told: Vec<_>| told.iter().map(spell).collect::<Vec<_>>().join(" ");
    assert_eq!(spelled(session.read_row(2)), "read.row(row=2, counts=0, 0, 0, 1, 0, 2, 0, 0)");
    assert!(
        spelled(session.read_threats())
            .ends_with("note.threat(player=side.south, columns=board.columns(count=1, letters=d))")
    );
    play(&mut session, "f2 x");
    assert_eq!(
        spelled(session.read_last_move()),
        "tell.began(player=side.south, pit=f2) tell.captured(pit=d2) tell.ended(pit=c2)"
    );
}
