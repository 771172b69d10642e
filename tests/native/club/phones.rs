//! Phones in a tournament, with the test carrying each event by hand.

use super::{NOON, Organiser, form};
use crate::support::live::{connect, connections, exchange, hand_over, keys};
use crate::support::{Memory, Tab, playable, spell};
use igisoro::club::phones::Hall;
use igisoro::club::{Entrant, Format, Request, Score, TableId, view};
use igisoro::game::Hosting;
use igisoro::live::Incoming;
use igisoro::matches::Entry;
use igisoro::view::{Connection, State};

const ORGANISER: char = 'f';
const FIRST_TABLE: TableId = TableId { round: 0, slot: 0 };

struct Phone {
    entrant: Entrant<Memory>,
    storage: Memory,
}

fn event_of(author: char, connection: Connection) -> Incoming {
    let own = connection.own.unwrap();
    Incoming { author: keys(author).public, stamp: own.stamp, text: own.text, is_fresh: false }
}

fn hall_connection(organiser: &Organiser) -> Connection {
    organiser.desk.referee().connections(organiser.desk.tournament().unwrap(), NOON).remove(0)
}

fn announce(organiser: &Organiser, phones: &mut [Phone]) {
    for phone in phones {
        phone.entrant.hear(event_of(ORGANISER, hall_connection(organiser)));
    }
}

fn apply(organiser: &mut Organiser, name: &str, key: char) -> Phone {
    let storage = Memory::default();
    let mut entrant = Entrant::new(storage.clone(), &organiser.view().phones.unwrap().link).unwrap();
    assert_eq!(entrant.connection(), None);
    entrant.join(name, keys(key), NOON).unwrap();
    let connection = entrant.connection().unwrap();
    organiser.desk.hear(&connection.name.clone(), event_of(key, connection), NOON);
    Phone { entrant, storage }
}

/// Two players who both have phones, at the first table. The one who begins comes first.
fn hall(format: Format) -> (Organiser, Vec<Phone>) {
    let relays = vec!["ws://127.0.0.1:7777".to_owned()];
    let hosting = Hosting { keys: keys(ORGANISER), secret: "55".repeat(16), relays };
    let mut organiser = Organiser::on(&Memory::default());
    organiser.desk.create(&form(format, 1), Request::Host(hosting), NOON).unwrap();

    let mut phones = vec![apply(&mut organiser, "p0", 'a'), apply(&mut organiser, "Keza", 'b')];
    for applicant in organiser.view().phones.unwrap().waiting {
        organiser.send(Request::Admit { key: applicant.key, name: applicant.name, player: applicant.player });
    }
    organiser.send(Request::Pair);
    announce(&organiser, &mut phones);
    phones.rotate_left(organiser.state().table(FIRST_TABLE).unwrap().players[0]);
    (organiser, phones)
}

/// Presses the phone's button, which opens the game's page.
fn sit_down(phone: &mut Phone) -> Tab {
    let mut tab = Tab { now: 1000.0 * f64::from(NOON), ..Tab::on(&phone.storage, "") };
    let fragment = phone.entrant.play(&tab.awake().device().now.clone()).unwrap();
    let key = Entry::read(&fragment, &phone.storage).unwrap().opens().unwrap().to_owned();
    tab.awake().open_saved(&key).unwrap();
    connect(&mut tab);
    tab
}

fn sit_both(phones: &mut [Phone]) -> [Tab; 2] {
    let [mut one, mut other] = [0, 1].map(|seat| sit_down(&mut phones[seat]));
    exchange(&mut one, &mut other);
    [one, other]
}

/// The player's latest events reach the organiser.
fn report(tab: &mut Tab, organiser: &mut Organiser) {
    for Connection { id, name, .. } in connections(tab) {
        organiser.desk.hear(&name, hand_over(tab, &id).unwrap(), NOON);
    }
}

/// Each step is a seat and what it does.
fn act(tabs: &mut [Tab; 2], steps: &[(usize, &str)]) {
    for &(seat, step) in steps {
        tabs[seat].play(step);
        let [one, other] = tabs;
        exchange(one, other);
    }
}

fn play_to_the_end(tabs: &mut [Tab; 2]) {
    while tabs[0].view().state != State::Over {
        let offered = |tab: &Tab| {
            let view = tab.view();
            view.answers.first().map(|it| it.choice.letter().to_string()).or(playable(&view).pop())
        };
        let (seat, step) = (0..2).find_map(|seat| Some((seat, offered(&tabs[seat])?))).unwrap();
        act(tabs, &[(seat, &step)]);
    }
}

fn score(organiser: &Organiser) -> Option<Score> {
    organiser.state().table(FIRST_TABLE).unwrap().score
}

const AGAIN: [(usize, &str); 2] = [(0, "again"), (1, "again")];

/// North has resigned the first.
fn in_second_game(phones: &mut [Phone]) -> [Tab; 2] {
    let mut tabs = sit_both(phones);
    act(&mut tabs, &[(0, "d2"), (1, "e3"), (1, "game/resign/n")]);
    act(&mut tabs, &AGAIN);
    tabs
}

#[test]
fn each_begins_one_game_and_the_result_comes_when_both_pages_agree_even_to_an_organiser_who_was_away() {
    let (mut organiser, mut phones) = hall(Format::Swiss);
    assert_eq!(organiser.state().players().len(), 2);
    let mut tabs = sit_both(&mut phones);
    act(&mut tabs, &[(0, "d2"), (1, "e3"), (0, "game/draw"), (1, "draw")]);
    act(&mut tabs, &AGAIN);
    assert!(playable(&tabs[0].view()).is_empty());
    act(&mut tabs, &[(1, "e3"), (0, "d2"), (1, "game/resign/n")]);

    report(&mut tabs[0], &mut organiser);
    assert_eq!(score(&organiser), None);
    report(&mut tabs[1], &mut organiser);
    assert_eq!(score(&organiser), Some(Score::FirstWinsOne));

    announce(&organiser, &mut phones);
    let view = view::entrant(&phones[1].entrant);
    assert_eq!((view.play, view.standings[1].is_own, view.standings[1].points.as_str()), (None, true, "½"));
}

#[test]
fn games_that_end_on_the_board_count_and_a_third_game_changes_nothing() {
    let (mut organiser, mut phones) = hall(Format::Swiss);
    let mut late = Organiser::on(&organiser.storage.duplicate());
    let mut tabs = sit_both(&mut phones);
    let mut north_wins = 0;
    for game in 1..=2 {
        play_to_the_end(&mut tabs);
        north_wins += usize::from(tabs[0].view().result == "0-1");
        for tab in &mut tabs {
            report(tab, &mut organiser);
        }
        assert_eq!(score(&organiser).is_some(), game == 2);
        act(&mut tabs, &AGAIN);
    }

    for tab in &mut tabs {
        report(tab, &mut late);
    }
    assert_eq!([score(&organiser), score(&late)], [Some(Score::PLAYED[2 * north_wins]); 2]);
}

#[test]
fn the_organiser_overrules_and_what_is_undone_does_not_come_back() {
    let (mut organiser, mut phones) = hall(Format::Swiss);
    let mut tabs = in_second_game(&mut phones);
    act(&mut tabs, &[(1, "e3"), (0, "d2"), (1, "game/resign/n")]);

    let mut hear_both = |organiser: &mut Organiser| {
        for tab in &mut tabs {
            report(tab, organiser);
        }
        score(organiser)
    };
    organiser.send(Request::Score(FIRST_TABLE, Score::Level));
    assert_eq!(hear_both(&mut organiser), Some(Score::Level));
    organiser.send(Request::ClearScore(FIRST_TABLE));
    assert_eq!(hear_both(&mut organiser), Some(Score::FirstWinsBoth));
    organiser.send(Request::Undo);
    assert_eq!(hear_both(&mut organiser), None);
}

#[test]
fn a_tied_knockout_is_decided_on_the_phones_and_the_lot_begins() {
    let (mut organiser, mut phones) = hall(Format::Knockout);
    organiser.send(Request::Score(FIRST_TABLE, Score::Level));
    announce(&organiser, &mut phones);
    let table = organiser.state().table(FIRST_TABLE).unwrap().clone();
    phones.rotate_left(table.lot);

    let mut tabs = sit_both(&mut phones);
    act(&mut tabs, &[(0, "d2"), (1, "e3"), (0, "game/resign/s")]);
    for tab in &mut tabs {
        report(tab, &mut organiser);
    }
    assert_eq!(organiser.state().table(FIRST_TABLE).unwrap().decided_for, Some(table.players[1 - table.lot]));
}

#[test]
fn a_draw_that_was_never_offered_is_no_result() {
    let (mut organiser, mut phones) = hall(Format::Swiss);
    let mut tabs = in_second_game(&mut phones);
    act(&mut tabs, &[(1, "e3"), (0, "d2"), (1, "game/resign/n")]);

    let Connection { id, name, .. } = connections(&mut tabs[1]).remove(0);
    let honest = hand_over(&mut tabs[1], &id).unwrap();
    let lie = Incoming { text: honest.text.replace("resigned", "agreed"), ..honest.clone() };
    assert_ne!(lie.text, honest.text);
    organiser.desk.hear(&name, lie, NOON);
    report(&mut tabs[0], &mut organiser);
    assert_eq!(score(&organiser), None);
    assert_eq!(
        spell(organiser.view().round.unwrap().tables[0].notes.last().unwrap()),
        "club.table.soFar(score=1–0)"
    );
}

#[test]
fn a_resignation_that_crosses_a_granted_take_back_counts() {
    let (mut organiser, mut phones) = hall(Format::Swiss);
    let mut tabs = in_second_game(&mut phones);
    act(&mut tabs, &[(1, "e3"), (0, "d2"), (0, "undo")]);
    tabs[1].play("live/grant");
    act(&mut tabs, &[(0, "game/resign/s")]);

    for tab in &mut tabs {
        report(tab, &mut organiser);
    }
    assert_eq!(score(&organiser), Some(Score::Level));
}

#[test]
fn a_name_is_known_in_either_order_and_a_new_one_is_checked_while_someone_listed_has_no_phone() {
    let (mut organiser, _) = hall(Format::Swiss);
    for name in ["Uwase Aline", "Mugisha Eric"] {
        organiser.send(Request::Add { name: name.into(), plays_now: false });
    }
    let waiting = |organiser: &Organiser| -> Vec<_> {
        organiser.view().phones.unwrap().waiting.iter().map(|it| (it.player, it.is_sure)).collect()
    };
    apply(&mut organiser, "aline uwase", 'c');
    apply(&mut organiser, "Erik", 'd');
    assert_eq!(waiting(&organiser), [(Some(2), true), (None, false)]);
    apply(&mut organiser, "Mugisha Eric", 'e');
    assert_eq!(waiting(&organiser), [(Some(2), true), (None, true), (Some(3), true)]);
}

#[test]
fn the_link_for_joining_changes_no_result_and_no_bulletin() {
    let (mut organiser, mut phones) = hall(Format::Swiss);
    let link = organiser.view().phones.unwrap().link;
    assert!(!link.contains(&keys(ORGANISER).signing) && Hall::read(&link[..link.len() - 1]).is_none());

    // Someone with the link can read and write every channel, but only under a key of their own.
    let mut tabs = in_second_game(&mut phones);
    act(&mut tabs, &[(1, "e3"), (0, "d2"), (1, "game/resign/n")]);
    report(&mut tabs[0], &mut organiser);
    let Connection { id, name, .. } = connections(&mut tabs[1]).remove(0);
    let forged = Incoming { author: keys('c').public, ..hand_over(&mut tabs[1], &id).unwrap() };
    organiser.desk.hear(&name, forged, NOON);
    assert_eq!(score(&organiser), None);

    let before = view::entrant(&phones[0].entrant);
    organiser.send(Request::Score(FIRST_TABLE, Score::Level));
    phones[0].entrant.hear(event_of('c', hall_connection(&organiser)));
    assert_eq!(view::entrant(&phones[0].entrant), before);
}

#[test]
fn a_second_phone_with_a_players_name_is_pointed_out_and_can_be_turned_away() {
    let (mut organiser, _) = hall(Format::Swiss);
    let mut second = [apply(&mut organiser, "keza", 'c')];
    let [applicant] = organiser.view().phones.unwrap().waiting.try_into().unwrap();
    assert_eq!((spell(&applicant.about).as_str(), applicant.is_sure), ("club.phones.contested", false));

    organiser.send(Request::TurnAway(applicant.key));
    announce(&organiser, &mut second);
    assert_eq!(spell(&view::entrant(&second[0].entrant).headline), "club.phone.turnedAway");
    assert_eq!(organiser.view().phones.unwrap().waiting, []);
}
