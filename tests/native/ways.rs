//! The traditional ways of playing.

use crate::support::{
    CAPTURE, LAST_TURN, START, Table, job, notes, offers, opened, pit, play, reloaded, spell, started, step,
    tap,
};
use fastrand::Rng;
use igisoro::scene::{Layout, Stage};
use igisoro::session::{Activity, Case, Command, Plan, Room, Seeds, Sharing, Slip, State, View};
use igisoro::{Event, Side};

fn points(view: &View) -> Vec<String> {
    view.players.iter().map(|player| spell(player.points.as_ref().unwrap())).collect()
}

fn start_of(room: &Room) -> String {
    room.session().game().start().to_string().split_once(' ').unwrap().1.to_owned()
}

#[test]
fn in_a_series_the_winner_holds_the_initiative_and_the_loser_begins() {
    let mut room = started("players=person.person&series=0-0&to=2");
    let view = play(&mut room, "d2 resign-n");
    assert_eq!(points(&view), ["player.pointsOf(count=1, target=2)", "player.pointsOf(count=0, target=2)"]);
    let view = play(&mut room, "again");
    assert_eq!(
        (start_of(&room).as_str(), notes(&view)),
        ("n 0s 0", vec!["note.initiative(player=side.south)".into()])
    );
    let view = play(&mut room, "e3 d2 h3 a2");
    assert_eq!(spell(&view.rights), "rights.one(player=side.south)");
    assert_eq!(notes(&view)[1], "note.barred(player=side.north)");

    room = reloaded(&room);
    play(&mut room, "draw again");
    assert_eq!(start_of(&room), "s 0 0", "after a draw both hold it, and the other player begins");
    assert!(notes(&play(&mut room, "resign-n"))[0].starts_with("note.seriesWon(player=side.south"));
    assert_eq!(points(&play(&mut room, "again"))[0], "player.pointsOf(count=0, target=2)");
}

#[test]
fn another_game_outside_a_series_is_even() {
    let mut room = started("players=person.3");
    for first in ["n 0 0", "s 0 0"] {
        play(&mut room, "resign-s again");
        assert_eq!(start_of(&room), first);
    }
}

#[test]
fn a_series_goes_on_by_link_and_both_friends_reach_the_same_next_game() {
    let mut own = started("players=person.away&series=0-0");
    play(&mut own, "d2 resign-s");
    let mut friend = opened(&own.session().link(Sharing::Friend).to_string());
    let (own, friend) = (play(&mut own, "again"), play(&mut friend, "again"));
    assert_eq!(own.game.id, friend.game.id);
    assert_eq!(points(&own), points(&friend).into_iter().rev().collect::<Vec<_>>());
    assert!(
        own.game.link.contains("series=0-1") && friend.game.link.contains("s%200n%200"),
        "{}",
        friend.game.link
    );
}

#[test]
fn the_blindfold_stays_on_when_the_friend_begins_the_next_game() {
    let mut own = started("players=person.away&sight=blind");
    play(&mut own, "d2 resign-s");
    let mut friend = opened(&own.session().link(Sharing::Friend).to_string());
    play(&mut friend, "again e3");
    let fragment = friend.link(Sharing::Friend).to_string();
    own.apply(Command::Open { fragment, known: vec![own.save()], salvage: false }).unwrap();
    assert_eq!((own.now().moves.as_str(), own.now().sight), ("e3", "blind"));
}

#[test]
fn a_simultaneous_opening_hides_the_first_choice_and_has_the_usual_record() {
    let mut room = started("players=person.person&together=1");
    let sealed = ["e3", "a3"].map(|name| play(&mut room.clone(), name));
    assert_eq!(sealed[0], sealed[1]);
    play(&mut room, "e3");
    assert_eq!(spell(&room.apply(tap("a3")).unwrap_err()), "refusal.sealed(player=side.north)");
    room = reloaded(&room);
    assert!(room.apply(tap("d2")).unwrap().unwrap().beside.is_some(), "two hands sow");
    let view = play(&mut room, "a2 h3");
    assert_eq!((view.moves.as_str(), view.secret), ("d2.e3.a2.h3", false));
    assert_eq!(room.export(), opened("moves=d2.e3.a2.h3").export().to_string());
    assert_eq!(play(&mut room, "undo").moves, "d2.e3");
}

#[test]
fn the_computer_chooses_without_seeing_the_persons_pit() {
    for form in ["players=person.6", "players=person.6&first=n", "players=6.person"] {
        let room = started(&format!("{form}&together=1"));
        let view = room.now();
        let asked = view.task.clone().unwrap();
        assert!(asked.job.contains(START.split(' ').next().unwrap()));
        // The task is all that the engine is given, and it is the same whichever pit has been chosen, or none.
        let chosen: Vec<_> = view.pits.iter().filter(|pit| pit.playable).collect();
        assert_eq!(chosen.len(), 8);
        for pit in chosen {
            assert_eq!(play(&mut room.clone(), &pit.name).task, Some(asked.clone()));
        }
    }
}

#[test]
fn the_masters_eye_counts_one_pit_on_request_and_keeps_the_tally() {
    let mut room = started("players=person.person&sight=eye");
    let counted = |view: &View| {
        view.pits.iter().filter_map(|pit| Some((pit.name.clone(), pit.seeds?))).collect::<Vec<_>>()
    };
    assert_eq!(counted(&room.now()), []);
    let view = play(&mut room, "glance e3");
    assert_eq!((counted(&view), view.moves.as_str()), (vec![("e3".to_owned(), 4)], ""));
    assert_eq!(notes(&view), ["note.counted(pit=e3, count=4)", "note.tease.first"]);
    let view = play(&mut reloaded(&room), "d2");
    assert_eq!((counted(&view), view.can_hint), (vec![], false));
    assert_eq!(spell(view.players[0].tally.as_ref().unwrap()), "player.counted(count=1)");
}

#[test]
fn blindfold_two_boards_that_differ_only_in_counts_look_the_same() {
    let heavier = "0,0,0,9,0,0,0,7/0,0,0,5,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,6,0,0,1 s - 0";
    let seen = |position: &str, taps: &[&str]| {
        let mut stage = Stage::default();
        let plan = Plan::read(&format!("players=person.person&sight=blind&position={position}")).unwrap();
        stage.send(Command::start(plan)).unwrap();
        taps.iter().for_each(|name| stage.send(tap(name)).unwrap());
        stage.point(Some(pit("f2")));
        let mut view = stage.view();
        view.game.link.clear();
        (
            view,
            stage.picture(&Layout::new(800.0, 500.0, Side::South)),
            stage.send(tap("d2")),
            stage.send(tap("a1")),
        )
    };
    for taps in [&[][..], &["f2"], &["f2", "p"]] {
        assert_eq!(seen(CAPTURE, taps), seen(heavier, taps), "{taps:?}");
    }
}

#[test]
fn blindfold_turns_are_told_peeks_are_counted_and_the_end_reveals_the_board() {
    let mut room = started(&format!("players=person.person&sight=blind&position={CAPTURE}"));
    assert_eq!(
        notes(&play(&mut room, ":F2 :p")),
        ["tell.began(player=side.south, pit=f2)", "tell.passed(from=d3, to=d4)", "tell.ended(pit=b2)"]
    );
    let shows = |view: View| view.pits.iter().all(|pit| pit.seeds.is_some());
    assert!(
        shows(play(&mut room, "glance"))
            && !shows(reloaded(&room).now())
            && !shows(play(&mut room, "glance"))
    );
    assert_eq!(spell(room.now().players[1].tally.as_ref().unwrap()), "player.peeks(count=1)");
    let view = play(&mut room, "resign-s");
    assert!(view.notes[0].key == "tell.began" && shows(view));
    assert_eq!(spell(play(&mut room, "undo").players[1].tally.as_ref().unwrap()), "player.peeks(count=2)");
}

#[test]
fn with_several_opponents_the_player_goes_round_the_boards() {
    let mut room = started("players=person.1&boards=1.2.3");
    let shown = |view: &View| view.boards.iter().position(|board| board.shown).unwrap();
    assert!(play(&mut room, "d2").cue.is_some());
    let view = play(&mut room, "advance");
    assert_eq!((shown(&view), job(&view), view.state), (1, "play|1", State::Move));
    let view = play(&mut room, "=e3 c2 advance =a3 b2 advance");
    assert_eq!((shown(&view), view.moves.as_str(), job(&view)), (0, "d2.e3", "play|3"));
    assert_eq!(notes(&view)[0], "boards.at(board=1)");
    assert_eq!(reloaded(&room).now().boards, view.boards);
}

#[test]
fn every_combination_plays_to_its_end_through_reloads() {
    let mut random = Rng::with_seed(5);
    for players in ["person.person", "person.1", "2.person&coach=on", "person.1&boards=1.2.1.2.1.2"] {
        for way in ["", "&together=1&series=0-0", "&sight=eye&rules=kubuguza&together=1", "&sight=blind"] {
            let mut room = started(&format!("players={players}{way}"));
            while !room.now().game.over {
                if offers(&step(&mut room, &mut random)).contains(&"insist") {
                    play(&mut room, "insist");
                }
                if random.u8(..20) == 0 {
                    let again = reloaded(&room);
                    assert_eq!(again.save(), room.save());
                    room = again;
                }
                if offers(&room.now()).contains(&"nextBoard") {
                    play(&mut room, "nextBoard");
                }
            }
            assert!(!play(&mut room, "again").game.over, "{players}{way}");
        }
    }
}

#[test]
fn a_side_with_only_calves_left_is_pointed_out() {
    let calves = "1,1,0,1,1,0,1,2/0,1,1,0,1,0,1,0/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s - 0";
    assert!(
        notes(&opened(&format!("position={calves}")).now())
            .contains(&"note.calves(player=side.north)".into())
    );
    assert!(!notes(&opened(&format!("position={START}")).now()).concat().contains("calves"));
}

#[test]
fn an_honest_turn_in_the_drill_is_a_legal_move_and_a_slip_is_none() {
    let (mut random, mut kinds) = (Rng::with_seed(3), Vec::new());
    for _ in 0..400 {
        let Case { position, first, events, slip } = Case::deal(24, &mut random);
        let mut seeds = Seeds::of(&position);
        events.iter().for_each(|&event| seeds.apply(event));
        let is_legal =
            position.moves().iter().any(|(played, after)| played.pit() == first && Seeds::of(after) == seeds);
        assert_eq!(is_legal, slip.is_none(), "{position} {events:?}");
        assert_eq!((seeds.hand, seeds.pits.iter().sum::<u8>()), (0, 64));
        assert!(matches!(events.last(), Some(Event::Stop { .. })));
        kinds.push(slip.map(|(kind, _)| kind));
    }
    for kind in
        [None, Some(Slip::Skip), Some(Slip::Double), Some(Slip::FalseCapture), Some(Slip::WrongReversal)]
    {
        assert!(kinds.iter().filter(|&&it| it == kind).count() > 30, "{kind:?}");
    }
}

#[test]
fn the_drill_speeds_up_after_a_right_answer_and_leaves_the_game_alone() {
    let mut room = started(&format!("players=person.person&position={LAST_TURN}"));
    let game = room.save();
    room.apply(Command::Practise(Activity::Drill(String::new()))).unwrap();
    let mut rates = Vec::new();
    for _ in 0..10 {
        rates.push(room.apply(Command::named("show").unwrap()).unwrap().unwrap().rate.unwrap());
        let honest = play(&mut room.clone(), "honest").notes[0].key == "drill.wasHonest";
        let replay =
            room.apply(Command::named(if honest { "honest" } else { "cheat" }).unwrap()).unwrap().unwrap();
        assert!(replay.rate.unwrap() < rates[0] && room.now().moves.is_empty());
        if rates.len() < 10 {
            play(&mut room, "nextRound");
        }
    }
    assert!(rates.is_sorted_by(|slower, faster| slower < faster));
    assert_eq!(spell(&room.now().status), "drill.over(count=10, rounds=10)");
    play(&mut room, "leave");
    assert_eq!(room.save(), game);
}
