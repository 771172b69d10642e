//! A series of games for points.

use crate::arranging::OPEN;
use crate::support::{Tab, notes, offers, opened, spell, started};
use igisoro::library::Sharing;
use igisoro::modes::{Command, GameCommand, Plan};
use igisoro::record::Start;
use igisoro::view::View;
use igisoro::{Arrangement, Side};

fn points(view: &View) -> Vec<String> {
    view.players.iter().map(|player| spell(&player.points.as_ref().unwrap().words)).collect()
}

fn start_of(tab: &Tab) -> String {
    tab.mode().play().unwrap().game().start().to_string().split_once(' ').unwrap().1.to_owned()
}

#[test]
fn the_winner_holds_the_initiative_and_the_loser_begins() {
    let mut tab = started("people series=2");
    let view = tab.play("d2 game/resign/n");
    assert_eq!(points(&view), ["player.pointsOf(count=1, target=2)", "player.pointsOf(count=0, target=2)"]);
    let view = tab.play("again");
    assert_eq!(
        (start_of(&tab).as_str(), notes(&view)),
        ("n 0s 0", vec!["note.initiative(player=side.south)".into()])
    );
    let view = tab.play("e3 d2 h3 a2");
    assert_eq!(notes(&view)[1], "note.barred(player=side.north)");
    assert_eq!(spell(&view.situation[1]), "rights.one(player=side.south)");

    tab.reload();
    tab.play("game/draw again");
    assert_eq!(start_of(&tab), "s 0 0", "after a draw both hold it, and the other player begins");
    assert!(notes(&tab.play("game/resign/n"))[0].starts_with("note.seriesWon(player=side.south"));
    assert_eq!(points(&tab.play("again"))[0], "player.pointsOf(count=0, target=2)");
}

#[test]
fn the_winner_can_begin_instead_and_a_friend_by_link_agrees() {
    let mut tab = started("link series winner");
    tab.play("d2 game/resign/s");
    let mut friend = opened(&tab.link(Sharing::Friend));
    tab.reload();
    for tab in [&mut tab, &mut friend] {
        tab.play("again");
        assert_eq!(start_of(tab), "n 0 0", "the initiative is shared");
    }

    let mut tab = started("people series winner");
    tab.play("d2 game/resign/n again");
    assert_eq!(start_of(&tab), "s 0 0");
    tab.play("d2 game/draw again");
    assert_eq!(start_of(&tab), "n 0 0", "after a draw the other player begins");
}

#[test]
fn a_new_game_would_leave_it_unfinished_until_it_is_won() {
    let mut tab = started("people series=2");
    let asked = ["", "game/resign/n", "again", "game/resign/n"].map(|steps| {
        tab.play(steps);
        tab.menu().unfinished.map_or("", |it| it.key)
    });
    assert_eq!(asked, ["", "new.confirm.series", "new.confirm.series", ""]);
}

#[test]
fn a_side_line_counts_in_no_series_and_the_point_stays() {
    let mut tab = started("people series");
    tab.play("d2 e3 game/resign/n");
    let won = tab.key();
    assert_eq!(tab.play("look/at/1 playOn").players[0].points, None);
    tab.awake().open_saved(&won).unwrap();
    assert_eq!(points(&tab.view())[0], "player.points(count=1, target=0)");
}

#[test]
fn it_goes_on_by_link_and_both_friends_reach_the_same_next_game() {
    let mut own = started("link series");
    own.play("d2 game/resign/s");
    let mut friend = opened(&own.link(Sharing::Friend));
    let views = [own.play("again"), friend.play("again")];
    assert_eq!(points(&views[0]), points(&views[1]).into_iter().rev().collect::<Vec<_>>());
    assert_eq!(own.link(Sharing::Friend).replace("seat=n", "seat=s"), friend.link(Sharing::Friend));
    assert!(own.link(Sharing::Friend).contains("s%200n%200&series=0-1"));
}

fn to_arrange(tab: &Tab) -> usize {
    tab.mode().play().unwrap().game().to_arrange()
}

/// The person keeps the layout that is offered.
fn keep_layout(tab: &mut Tab) {
    tab.play(&format!("{OPEN} arranged"));
}

fn has_inner_rows(tab: &Tab) -> bool {
    let start = tab.mode().play().unwrap().game().start();
    [Side::South, Side::North]
        .into_iter()
        .all(|side| Arrangement::of(start, side) == Some(Arrangement::INNER_ROW))
}

#[test]
fn every_game_is_arranged_though_both_keep_the_offered_layout_and_so_is_the_next_series() {
    for is_reloaded in [false, true] {
        let mut tab = started("people arranged series=2");
        for score in [0, 1, 0, 1] {
            assert_eq!(to_arrange(&tab), 2);
            assert_eq!(points(&tab.view())[0], format!("player.pointsOf(count={score}, target=2)"));
            keep_layout(&mut tab);
            keep_layout(&mut tab);
            assert!(has_inner_rows(&tab));

            tab.play("game/resign/n");
            if is_reloaded {
                tab.reload();
            }
            tab.play("again");
        }
    }
}

#[test]
fn every_game_against_the_computer_is_arranged() {
    let mut tab = started("level=1 arranged series=2");
    let inner_row = format!("={}", Arrangement::INNER_ROW);
    for _ in 0..4 {
        assert_eq!(to_arrange(&tab), 2);
        for _ in 0..2 {
            if tab.view().task.is_some() {
                tab.play(&inner_row);
            } else {
                keep_layout(&mut tab);
            }
        }
        assert!(has_inner_rows(&tab));

        tab.play("game/resign/s");
        tab.reload();
        tab.play("again");
    }
}

#[test]
fn every_game_by_link_is_arranged_and_both_friends_reach_the_same_one() {
    let mut own = started("link arranged series=2");
    let mut friend = opened("");
    for _ in 0..4 {
        assert_eq!(to_arrange(&own), 2);
        keep_layout(&mut own);
        friend.open(&own.link(Sharing::Friend));
        keep_layout(&mut friend);
        own.open(&friend.link(Sharing::Friend));
        assert!(has_inner_rows(&own));

        let (side, _) = own.menu().resign[0];
        own.send(Command::Game(GameCommand::Resign(side))).unwrap();
        friend.open(&own.link(Sharing::Friend));
        friend.reload();
        own.play("again");
        friend.play("again");
        assert_eq!(to_arrange(&friend), 2);
        let [one, other] = [&own, &friend].map(|tab| tab.link(Sharing::Friend).replace("seat=n", "seat=s"));
        assert_eq!(one, other);

        // A new series is begun by the other player.
        if offers(&friend.view()).contains(&"arrange".into()) {
            std::mem::swap(&mut own, &mut friend);
        }
    }
}

#[test]
fn a_series_that_began_from_the_inner_row_is_never_arranged() {
    let mut tab = started("people series=2");
    for _ in 0..3 {
        tab.play("game/resign/n again");
        assert_eq!(to_arrange(&tab), 0);
    }
}

#[test]
fn an_early_game_gives_the_last_score_and_leads_to_the_last_game() {
    for players in ["people", "link"] {
        let mut tab = started(&format!("{players} series=2"));
        tab.play("game/resign/s");
        let first = tab.key();
        tab.play("again game/resign/s");
        let last = tab.key();
        let mut restored = opened("");
        restored.awake().restore(tab.storage());

        for tab in [&mut tab, &mut restored] {
            tab.awake().open_saved(&first).unwrap();
            let view = tab.reload();
            assert_eq!(notes(&view)[0], "note.seriesWentOn");
            assert!(notes(&view)[1].starts_with("note.seriesWon("));
            assert_eq!((view.offers[0].label.key, tab.menu().unfinished), ("action.lastGame", None));

            tab.play("again");
            assert_eq!((tab.key(), tab.storage().games().len()), (last.clone(), 2));
        }
    }
}

#[test]
fn a_game_whose_next_was_deleted_offers_it_again() {
    let mut tab = started("people series=2");
    tab.play("game/resign/s");
    let first = tab.key();
    tab.play("again");
    let next = tab.key();
    tab.awake().delete(&next);
    tab.awake().open_saved(&first).unwrap();
    assert_eq!(tab.view().offers[0].label.key, "action.nextGame");
}

#[test]
fn a_balanced_opening_is_named_and_remembered_and_says_who_begins_in_a_series() {
    assert_eq!(notes(&started("people balanced").view()), ["note.balanced", "note.begin"]);

    let mut tab = started("level=1 balanced series");
    assert_eq!(Plan::like(tab.mode(), tab.page.device()).start, Start::Balanced);
    assert_eq!(notes(&tab.play("game/resign/s again"))[..2], ["note.balanced", "note.balancedSeries"]);
    assert_eq!(spell(&tab.play("think").situation[0]), "new.balanced");
}
