//! The day's mishaps, the tie-breaks and the standings.

use super::{NOON, Organiser, form};
use crate::support::{Memory, spell};
use igisoro::club::view;
use igisoro::club::{Form, Format, Presence, Request, Score, TableId, Timer, standings};

fn seats(organiser: &Organiser, round: usize) -> Vec<Vec<usize>> {
    organiser.state().rounds()[round].slots.iter().map(|slot| slot.players().to_vec()).collect()
}

fn table_of(organiser: &Organiser, one: usize, other: usize) -> (TableId, bool) {
    for (round, slots) in organiser.state().rounds().iter().enumerate() {
        let is_theirs =
            |it: &igisoro::club::Slot| it.players() == [one, other] || it.players() == [other, one];
        if let Some(slot) = slots.slots.iter().position(is_theirs) {
            return (TableId { round, slot }, slots.slots[slot].players()[0] == one);
        }
    }
    panic!("{one} and {other} have not met");
}

fn beat(organiser: &mut Organiser, winner: usize, loser: usize) {
    let (id, is_first) = table_of(organiser, winner, loser);
    organiser.send(Request::Score(id, if is_first { Score::FirstWinsBoth } else { Score::SecondWinsBoth }));
}

fn why(organiser: &Organiser, player: usize) -> Vec<String> {
    view::player(organiser.state(), player).unwrap().why.iter().map(spell).collect()
}

#[test]
fn thirty_three_come_to_a_winner_in_each_format() {
    for (format, rounds) in [(Format::Swiss, 6), (Format::Knockout, 6), (Format::All, 33)] {
        let mut organiser = Organiser::begun(format, 33);
        organiser.play_out();
        let view = organiser.view();
        assert_eq!((view.rounds, spell(&view.headline).as_str()), (rounds, "club.winner(count=1, names=P0)"));
        assert_eq!(organiser.refusal(Request::Pair), "refusal.unavailable");
    }
}

#[test]
fn the_next_round_waits_for_every_result_and_names_the_tables() {
    let mut organiser = Organiser::begun(Format::Swiss, 6);
    organiser.send(Request::Score(TableId { round: 0, slot: 1 }, Score::Level));
    assert_eq!(
        organiser.refusal(Request::Pair),
        "club.refusal.open(count=2, tables=list.last(list=1, item=3))"
    );
    assert_eq!(organiser.refusal(Request::PairAgain), "refusal.unavailable");
}

#[test]
fn a_result_from_two_rounds_ago_is_turned_round_and_nobody_moves() {
    let mut organiser = Organiser::begun(Format::Swiss, 8);
    for _ in 0..2 {
        organiser.play_round();
        organiser.send(Request::Pair);
    }
    let (before, third) = (organiser.standings(), seats(&organiser, 2));
    let opponent = organiser.state().rounds()[0].slot_of(0).unwrap().table().unwrap().opponent(0).unwrap();

    beat(&mut organiser, opponent, 0);
    assert!(before.contains("P0 4") && organiser.standings().contains("P0 2"));
    assert_eq!(seats(&organiser, 2), third);
    organiser.send(Request::Undo);
    assert_eq!(organiser.standings(), before);
}

#[test]
fn a_latecomer_can_play_the_bye_and_someone_who_rests_is_back_a_round_later() {
    let mut organiser = Organiser::begun(Format::Swiss, 5);
    let bye = organiser.state().rounds()[0].byes().next().unwrap();
    assert_eq!(
        organiser.refusal(Request::Add { name: " p1".into(), plays_now: true }),
        "club.refusal.sameName(name=p1)"
    );
    organiser.send(Request::Add { name: "Late".into(), plays_now: true });
    assert_eq!(seats(&organiser, 0)[2], [bye, 5]);
    organiser.send(Request::Undo);
    assert_eq!(organiser.state().players().len(), 5);
    organiser.send(Request::Redo);

    organiser.send(Request::Presence(0, Presence::Resting));
    organiser.send(Request::Presence(1, Presence::Left));
    for expected in [vec![2, 3, 4, 5], vec![0, 2, 3, 4, 5]] {
        organiser.play_round();
        organiser.send(Request::Pair);
        organiser.send(Request::PairAgain);
        let mut seated = seats(&organiser, organiser.view().rounds - 1).concat();
        seated.sort_unstable();
        assert_eq!(seated, expected);
    }
}

#[test]
fn someone_who_was_to_rest_can_still_play_until_the_round_has_a_result() {
    let mut organiser = Organiser::begun(Format::Swiss, 5);
    organiser.play_round();
    organiser.send(Request::Presence(0, Presence::Resting));
    organiser.send(Request::Pair);
    organiser.send(Request::Seat(0));
    assert_eq!(seats(&organiser, 1).concat().len(), 5);

    organiser.send(Request::Undo);
    organiser.send(Request::ClearScore(TableId { round: 0, slot: 0 }));
    assert_eq!((organiser.view().way_in, organiser.view().can_pair_again), (None, false));
    organiser.send(Request::Undo);
    organiser.send(Request::Score(TableId { round: 1, slot: 0 }, Score::Level));
    assert_eq!(organiser.refusal(Request::Seat(0)), "refusal.unavailable");
}

#[test]
fn a_rest_is_for_the_next_round_even_if_this_one_is_paired_again() {
    let mut organiser = Organiser::begun(Format::Swiss, 6);
    organiser.send(Request::Presence(0, Presence::Resting));
    organiser.send(Request::PairAgain);
    organiser.play_round();
    organiser.send(Request::Pair);
    assert_eq!([0, 1].map(|round| seats(&organiser, round).concat().contains(&0)), [true, false]);
}

#[test]
fn a_latecomer_joins_a_knockout_only_in_its_first_round() {
    let late = |plays_now| Request::Add { name: "Late".into(), plays_now };
    let mut organiser = Organiser::begun(Format::Knockout, 4);
    assert_eq!(organiser.refusal(late(false)), "club.refusal.noPlace");
    organiser.send(late(true));
    assert_eq!(seats(&organiser, 0).concat().len(), 5);
    assert_eq!(spell(&organiser.view().undo.unwrap()), "club.change.pairing");

    organiser.send(Request::Undo);
    organiser.play_round();
    organiser.send(Request::Pair);
    assert_eq!(organiser.refusal(late(true)), "club.refusal.noPlace");
}

#[test]
fn nobody_wins_while_an_earlier_table_has_no_result() {
    let mut organiser = Organiser::begun(Format::Swiss, 4);
    organiser.play_out();
    organiser.send(Request::ClearScore(TableId { round: 0, slot: 1 }));
    let view = organiser.view();
    assert_eq!((view.is_over, spell(&view.warnings[0]).as_str()), (false, "club.reopened(table=2, round=1)"));
    assert_eq!(organiser.refusal(Request::Pair), "refusal.unavailable");
}

#[test]
fn seats_are_swapped_only_where_there_is_no_result() {
    let mut organiser = Organiser::begun(Format::Swiss, 6);
    let before = seats(&organiser, 0);
    organiser.send(Request::SwapPlayers(before[0][1], before[1][0]));
    assert_eq!(seats(&organiser, 0)[..2], [[before[0][0], before[1][0]], [before[0][1], before[1][1]]]);

    organiser.send(Request::Score(TableId { round: 0, slot: 2 }, Score::Level));
    assert_eq!(organiser.refusal(Request::SwapPlayers(before[0][0], before[2][0])), "club.refusal.hasResult");
    organiser.send(Request::SwapTables(0, 2));
    assert_eq!(organiser.view().round.unwrap().tables[0].score, Some(Score::Level));
}

#[test]
fn ties_go_by_the_opponents_points_then_by_the_games_between_them_and_say_so() {
    let mut organiser = Organiser::begun(Format::All, 4);
    organiser.play_out();
    beat(&mut organiser, 3, 0);
    assert_eq!(organiser.standings(), "1 P0 4, 2 P1 4, 3 P2 2, 4 P3 2");
    assert_eq!(
        why(&organiser, 1),
        [
            "club.why.points(place=2, points=4)",
            "club.why.opponents(count=1, points=8)",
            "club.why.mutual(count=1, points=0)"
        ]
    );

    beat(&mut organiser, 0, 3);
    beat(&mut organiser, 2, 0);
    assert_eq!(organiser.standings(), "1 P0 4, 1 P1 4, 1 P2 4, 4 P3 0");
    assert_eq!(why(&organiser, 2).last().unwrap(), "club.why.shared");

    let mut swiss = Organiser::begun(Format::Swiss, 33);
    swiss.play_out();
    let all = standings(swiss.state());
    let points_of = |player| all.iter().find(|it| it.player == player).unwrap().points;
    for standing in &all {
        let tables = swiss.state().rounds().iter().flat_map(|round| round.tables());
        let sum = tables.filter_map(|table| table.opponent(standing.player)).map(points_of).sum();
        assert_eq!(standing.opponents_points, sum);
    }
    assert!(all.is_sorted_by(
        |one, other| (one.points, one.opponents_points) >= (other.points, other.opponents_points)
    ));
}

#[test]
fn in_all_play_all_nobody_gains_by_having_met_someone_before_they_left() {
    let mut organiser = Organiser::begun(Format::All, 5);
    organiser.play_round();
    let leaver = (0..5).rfind(|&it| organiser.state().rounds()[0].byes().all(|bye| bye != it)).unwrap();
    organiser.send(Request::Presence(leaver, Presence::Left));
    organiser.play_out();
    assert!(organiser.standings().starts_with("1 P0 10, 2 P1 8, 3 P2 6"), "{}", organiser.standings());
    assert_eq!(spell(&organiser.view().credits[0]), format!("club.credit.left(names=P{leaver})"));

    // Nor does it break a tie, even if the leaver has points.
    let mut organiser = Organiser::begun(Format::All, 4);
    for id in organiser.open_tables() {
        organiser.send(Request::Score(id, Score::Level));
    }
    organiser.send(Request::Presence(3, Presence::Left));
    organiser.play_out();
    let all = standings(organiser.state());
    let total = all.iter().map(|it| it.points).sum();
    assert!(all.iter().all(|it| it.points + it.opponents_points == total), "{all:?}");
}

#[test]
fn a_tied_knockout_goes_to_a_deciding_game_whose_lot_no_undo_draws_again() {
    let mut organiser = Organiser::begun(Format::Knockout, 2);
    let id = TableId { round: 0, slot: 0 };
    let mut notes = Vec::new();
    for _ in 0..8 {
        organiser.send(Request::Score(id, Score::Level));
        notes.push(spell(&organiser.view().round.unwrap().tables[0].notes[0]));
        assert!(!organiser.view().is_over);
        organiser.send(Request::Undo);
    }
    assert!(notes[0].starts_with("club.table.decider") && notes.iter().all(|it| *it == notes[0]));

    organiser.send(Request::Redo);
    organiser.send(Request::Decide(id, 1));
    assert_eq!((organiser.view().is_over, organiser.standings().as_str()), (true, "1 P1 2, 2 P0 1"));
}

#[test]
fn a_knockout_says_when_a_corrected_result_leaves_the_wrong_player_in() {
    let mut organiser = Organiser::begun(Format::Knockout, 4);
    let loser = organiser.state().rounds()[0].slot_of(0).unwrap().table().unwrap().opponent(0).unwrap();
    organiser.play_round();
    organiser.send(Request::Pair);
    assert_eq!(
        organiser.refusal(Request::Add { name: "Late".into(), plays_now: false }),
        "club.refusal.noPlace"
    );

    beat(&mut organiser, loser, 0);
    assert_eq!(
        spell(&organiser.view().warnings[0]),
        format!("club.misplaced(round=1, winner=P{loser}, loser=P0)")
    );
    assert_eq!(spell(&organiser.view().warnings[1]), "club.misplaced.swap(round=2)");
    organiser.send(Request::SwapPlayers(0, loser));
    assert_eq!(organiser.view().warnings, []);

    // It is no longer news once the wrong player is out.
    organiser.send(Request::Undo);
    let finalist = seats(&organiser, 1)[0].iter().sum();
    beat(&mut organiser, finalist, 0);
    assert_eq!(organiser.view().warnings, []);
}

#[test]
fn the_rounds_clock_pauses_and_ends_with_its_round() {
    let mut organiser = Organiser::begun(Format::Swiss, 4);
    organiser.send(Request::StartTimer(30));
    organiser.desk.send(Request::PauseTimer, NOON + 100).unwrap();
    organiser.desk.send(Request::PauseTimer, NOON + 500).unwrap();
    assert_eq!(organiser.view().timer, Timer::Until(NOON + 2_200));
    organiser.play_round();
    organiser.send(Request::Pair);
    assert_eq!(organiser.view().timer, Timer::Off);
}

#[test]
fn too_few_or_too_many_are_refused_and_nothing_is_made() {
    let mut organiser = Organiser::on(&Memory::default());
    for (form, refusal) in [
        (form(Format::Swiss, 1), "club.refusal.tooFew"),
        (form(Format::Swiss, 501), "club.refusal.tooMany(limit=500)"),
        (Form { rounds: Some(0), ..form(Format::Swiss, 4) }, "club.refusal.rounds(limit=50)"),
        (
            Form { players: "Aline\nKeza\n aline ".into(), ..Form::default() },
            "club.refusal.sameName(name=aline)",
        ),
    ] {
        assert_eq!(spell(&organiser.desk.create(&form, Request::Pair, NOON).unwrap_err()), refusal);
    }
    assert_eq!(organiser.desk.shelf().0, []);
    assert_eq!(Organiser::begun(Format::Swiss, 500).open_tables().len(), 250);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let mut organiser = Organiser::begun(Format::Swiss, 4);
    for (player, name) in ["=1+1", "Uwase, \"Aline\"", "3-4", "a;@b"].into_iter().enumerate() {
        organiser.send(Request::Rename(player, name.to_owned()));
    }
    assert_eq!(
        view::csv(organiser.state(), &["a", "b", "c", "d", "e"].map(String::from)),
        "\u{feff}a,b,c,d,e\r\n1,'=1+1,0,0,0\r\n1,\"Uwase, \"\"Aline\"\"\",0,0,0\r\n1,'3-4,0,0,0\r\n1,a;'@b,0,0,0\r\n"
    );
}
