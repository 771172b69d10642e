//! A series of games for points.

use crate::support::{Tab, notes, opened, spell, started};
use igisoro::library::Sharing;
use igisoro::view::View;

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
