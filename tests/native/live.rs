//! What two players of a live game can say to each other, and what their pages refuse to believe.

use crate::arranging::OPEN;
use crate::support::live::{
    DAY, GUEST, HOST, THIRD, connect, connections, deliver, device, exchange, follow, host, join, keys, pair,
    played, publish, report, shown, standing, tell,
};
use crate::support::{Tab, notes, offers, playable, spell};
use igisoro::Arrangement;
use igisoro::game::Reach;
use igisoro::library::{Sharing, Storage};
use igisoro::live::{Incoming, Invitation};
use igisoro::matches::{Entry, Report};
use igisoro::view;

/// A later event by the same author.
fn forged(event: &Incoming, text: &str) -> Incoming {
    Incoming { stamp: event.stamp + 9, text: text.to_owned(), ..event.clone() }
}

#[test]
fn an_ending_stands_against_a_move_that_crossed_it() {
    let (mut host, mut guest) = played("", "d2 e3");
    host.play("a2");
    guest.play("game/resign/n");
    exchange(&mut host, &mut guest);
    assert_eq!([standing(&host), standing(&guest)], ["d2.e3 1-0 Some(Resignation)"; 2]);
}

#[test]
fn what_no_honest_friend_would_send_changes_nothing() {
    let (mut host, mut guest) = played("", "d2 e3 a2");
    let event = publish(&mut guest);
    let text = &event.text;
    let before = (host.stored_text(), host.view());
    let with_moves = |moves: &str| text.replace("nmoves=d2.e3.a2", &format!("nmoves={moves}"));
    assert_ne!(with_moves(""), *text);
    for lie in [
        with_moves("d2.e3.a2.e3"),
        with_moves("d2.f3.a2.h3"),
        with_moves("d2.e3.b2.h3"),
        with_moves("d2.e3.a2.h3.c2"),
        with_moves("d2") + "&ntakebacks=1",
        with_moves("d2&nend=resigned"),
        format!("{text}&nend=agreed"),
        format!("{text}&nend=claimed"),
        format!("{text}&nend=disputed"),
        format!("{text}&nend=calledoff"),
        format!("{text}&rules=kubuguza"),
        text.replace("round=0", "round=1"),
        "\n=&%\u{0}".repeat(50),
    ] {
        deliver(&mut host, &forged(&event, &lie));
        assert_eq!((host.stored_text(), host.view()), before, "{lie}");
    }

    let honest = forged(&event, &with_moves("d2.e3.a2.h3"));
    deliver(&mut host, &Incoming { author: keys(THIRD).public, ..honest.clone() });
    assert_eq!((host.stored_text(), host.view()), before);
    deliver(&mut host, &honest);
    assert_eq!(host.view().moves, "d2.e3.a2.h3");
}

#[test]
fn a_link_for_watching_cannot_take_the_seat_and_no_link_gives_a_key_away() {
    let mut host = host("");
    let invitation = shown(&host).invitation.unwrap();
    let watch = shown(&host).watch;
    let event = publish(&mut join(&invitation, THIRD));
    deliver(&mut host, &forged(&event, event.text.split("&proof").next().unwrap()));
    assert!(shown(&host).invitation.is_some());
    assert!(connections(&mut join(&watch, THIRD))[0].own.is_none());

    exchange(&mut host, &mut join(&invitation, GUEST));
    for shared in
        [host.link(Sharing::Game), host.link(Sharing::Friend), host.page.address(), host.record(), watch]
    {
        assert!(!shared.contains(&keys(HOST).signing) && !shared.contains(&"5".repeat(32)), "{shared}");
    }
    let mistyped = shown(&host).seat.unwrap().replace("seatkey=a", "seatkey=b");
    assert!(Entry::read(&mistyped, host.storage()).is_none());
    for link in [invitation, shown(&host).seat.unwrap()] {
        assert!((1..link.len()).all(|end| Invitation::read(&link[..end]).is_none()));
    }
}

#[test]
fn an_invitation_names_its_kind_and_gives_the_rules_in_words() {
    let mut host = host("rules=kubuguza,opening=full");
    let invitation = shown(&host).invitation.unwrap();
    assert_eq!(connections(&mut host)[0].kind, 36_432);
    assert_eq!(connections(&mut join(&invitation.replace("&kind=36432", ""), GUEST))[0].kind, 30_078);
    assert!(Invitation::read(&invitation.replace("kind=36432", "kind=1")).is_none());

    let entry = Entry::read(&invitation, device().storage()).unwrap();
    let terms = |home: &str| {
        let invited = view::invited(&entry, igisoro::modes::HomeRules::usual(home.parse().unwrap()));
        invited.terms.iter().map(spell).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(terms("igisoro"), "live.rules new.capture.forced new.resow.lap live.hostBegins live.noClock");
    assert_eq!(terms("kubuguza"), "live.otherRules new.opening.full live.hostBegins live.noClock");
    assert_eq!(terms("kubuguza,opening=full"), "live.ownRules live.hostBegins live.noClock");
}

#[test]
fn a_sealed_pit_is_told_only_after_the_friends_and_cannot_be_changed() {
    let (mut host, mut guest) = pair("simultaneous");
    host.play("d2");
    let sealed = publish(&mut host);
    assert!(!sealed.text.contains("reveals") && !sealed.text.contains("moves"));
    deliver(&mut guest, &sealed);
    guest.play("e3");
    deliver(&mut host, &publish(&mut guest));
    let revealed = publish(&mut host);
    deliver(&mut guest, &Incoming { text: revealed.text.replace("=d2", "=c2"), ..revealed });
    assert_eq!(guest.view().moves, "");
    exchange(&mut host, &mut guest);
    assert_eq!([host.view().moves, guest.view().moves], ["d2.e3"; 2]);
}

#[test]
fn my_games_says_who_has_yet_to_choose_in_a_simultaneous_opening() {
    let (mut host, mut guest) = pair("simultaneous");
    let standing =
        |tab: &Tab| spell(&view::summary(&tab.storage().saved(&tab.key()).into()).unwrap().standing);
    assert_eq!(standing(&guest), "status.toMove(player=player.you)");
    host.play("d2");
    exchange(&mut host, &mut guest);
    assert_eq!(standing(&host), "status.toMove(player=Keza)");
    assert_eq!(standing(&guest), "status.toMove(player=player.you)");
}

#[test]
fn a_move_goes_back_only_if_the_friend_allows_it_and_the_asker_hears_the_answer() {
    let (mut host, mut guest) = played("", "d2 e3");
    assert_eq!(host.play("undo").moves, "d2.e3");
    exchange(&mut host, &mut guest);
    assert_eq!(notes(&guest.view()), ["live.asksBack(player=Aline)"]);
    guest.play("grant");
    exchange(&mut host, &mut guest);
    assert_eq!(notes(&host.view()), ["live.granted(player=Keza)"]);
    assert_eq!((host.play("c2").moves.as_str(), host.storage().games().len()), ("c2", 1));

    host.play("undo");
    exchange(&mut host, &mut guest);
    guest.play("e3");
    exchange(&mut host, &mut guest);
    assert_eq!(notes(&host.view()).last().unwrap(), "live.refusedBack(player=Keza)");
}

#[test]
fn a_request_to_take_back_shows_beside_a_question() {
    let (mut host, mut guest) = played("", "d2 f3 h2 d3 e2 h4");
    assert!(!host.play("g2").answers.is_empty());
    guest.play("undo");
    exchange(&mut host, &mut guest);
    let view = host.view();
    assert_eq!((notes(&view)[1].as_str(), view.answers.len()), ("live.asksBack(player=Keza)", 2));
    assert_eq!(host.play("grant").moves, "d2.f3.h2.d3.e2");
}

#[test]
fn if_the_relays_fail_it_goes_on_by_link() {
    let (mut host, mut guest) = played("clock=60+0", "d2 e3");
    report(&mut host, &Report::Reach(Reach::Offline));
    let view = host.play("a2");
    assert_eq!((notes(&view), offers(&view)), (vec!["live.offline.unsent".into()], vec!["byLink".into()]));
    assert_eq!(offers(&host.play("live/byLink"))[0], "send");
    assert_eq!(guest.open(&host.link(Sharing::Friend)), "");
    assert_eq!(offers(&guest.play("h3"))[0], "send");
    host.open(&guest.link(Sharing::Friend));
    assert_eq!([host.storage().games(), guest.storage().games()], [["d2.e3.a2.h3 *"]; 2]);
}

#[test]
fn going_on_by_link_is_announced_even_after_a_reload_and_says_that_sealed_pits_are_forgotten() {
    let (mut host, mut guest) = pair("simultaneous");
    guest.play("e3");
    exchange(&mut host, &mut guest);
    assert!(shown(&host).has_sealed_pit);
    host.play("live/byLink");
    host.reload();

    tell(&mut host, &mut guest);
    assert_eq!(guest.notice(), "live.wentByLink.sealed(player=Aline)");
    host.wait(2.0 * DAY);
    host.reload();
    assert!(connections(&mut host).is_empty() && connections(&mut guest).is_empty());
    assert_eq!(host.storage().names().iter().filter(|name| name.contains(&host.key())).count(), 1);

    host.play("d2");
    guest.open(&host.link(Sharing::Friend));
    assert_eq!((guest.play("f3").moves.as_str(), guest.storage().games().len()), ("d2.f3", 1));
}

#[test]
fn a_game_can_be_called_off_until_both_have_moved_and_leaves_no_result() {
    let (mut host, mut guest) = played("", "d2");
    host.play("live/callOff");
    guest.play("e3");
    exchange(&mut host, &mut guest);
    for tab in [&mut host, &mut guest] {
        assert_eq!((tab.notice().as_str(), tab.view().live), ("live.calledOff", false));
        assert!(tab.storage().games().is_empty());
    }

    let (mut host, _) = played("", "d2 e3");
    assert_eq!((host.menu().call_off, host.refusal("live/callOff").as_str()), (None, "refusal.unavailable"));
}

#[test]
fn a_guest_who_opens_a_cancelled_invitation_is_told_and_a_guest_who_leaves_frees_the_seat() {
    let mut host = host("");
    let invitation = shown(&host).invitation.unwrap();
    let mut first = join(&invitation, THIRD);
    first.play("live/callOff");
    tell(&mut first, &mut host);
    assert_eq!(spell(&host.menu().call_off.unwrap()), "live.cancelInvitation");

    host.play("live/callOff");
    let mut guest = device();
    follow(&mut guest, &invitation, GUEST);
    connect(&mut guest);
    tell(&mut host, &mut guest);
    assert_eq!((guest.notice().as_str(), guest.storage().games().len()), ("live.cancelled", 0));
}

#[test]
fn each_friend_arranges_only_their_own_seeds_once() {
    let (mut host, mut guest) = pair("arranged");
    assert_eq!(guest.refusal(OPEN), "refusal.unavailable");
    host.play(&format!("{OPEN} arrange/choose/1 arranged"));
    exchange(&mut host, &mut guest);
    let event = publish(&mut guest);
    let before = host.stored_text();
    let inner = Arrangement::INNER_ROW;
    let outer = Arrangement::OUTER_ROW;
    for rows in [
        format!("{inner}.{inner}"),
        format!("{outer}.33"),
        format!("{outer}&nmoves=a4"),
        format!("{outer}.{inner}&nmoves=a1"),
    ] {
        deliver(&mut host, &forged(&event, &format!("{}&nrows={rows}", event.text)));
        assert_eq!(host.stored_text(), before, "{rows}");
    }
    guest.wait(10_000.0);
    guest.play(&format!("{OPEN} arranged"));
    exchange(&mut host, &mut guest);
    assert_eq!(playable(&host.reload())[0], "a1");
}

#[test]
fn every_game_of_a_series_is_arranged_though_both_keep_the_offered_layout() {
    let (mut host, mut guest) = pair("arranged series=3");
    host.play(&format!("{OPEN} arranged"));
    exchange(&mut host, &mut guest);
    guest.play(&format!("{OPEN} arranged game/resign/n again"));
    exchange(&mut host, &mut guest);
    host.play("again");
    exchange(&mut host, &mut guest);
    assert_eq!(offers(&guest.view())[0], "arrange");
}
