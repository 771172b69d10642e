//! Tournaments in storage, in files, in backups and in two tabs.

use super::{NOON, Organiser, form};
use crate::support::{Memory, Tab, spell};
use fastrand::Rng;
use igisoro::club::view;
use igisoro::club::{Format, Request, Score, TableId, Tournament};
use igisoro::library::Storage;

const FIRST_VERSION: &str = include_str!("../../data/tournament-1.json");

fn score(organiser: &mut Organiser, slot: usize) {
    organiser.send(Request::Score(TableId { round: 0, slot }, Score::FirstWinsBoth));
}

fn stored(storage: &Memory) -> usize {
    storage.names().iter().filter(|name| name.starts_with("tournament.")).count()
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let mut organiser = Organiser::on(&Memory::default());
    organiser.desk.import(&format!("\u{feff}From Aline:\r\n{FIRST_VERSION}\r\nSent from my phone")).unwrap();
    assert_eq!(organiser.file(), FIRST_VERSION.trim());
    assert_eq!(organiser.standings(), "1 Aline 3½, 2 Keza 3, 2 Mugisha 3, 4 Eric ½, 5 Irène 0, 6 Late 0");
}

#[test]
fn each_change_is_there_after_a_reload_and_can_still_be_undone() {
    let mut organiser = Organiser::begun(Format::Swiss, 6);
    score(&mut organiser, 0);
    let mut again = Organiser::on(&organiser.storage);
    assert_eq!((again.view(), stored(&again.storage)), (organiser.view(), 1));
    again.send(Request::Undo);
    assert_eq!(again.open_tables().len(), 3);
}

#[test]
fn two_tabs_take_each_others_results() {
    let mut one = Organiser::begun(Format::Swiss, 6);
    let mut other = Organiser::on(&one.storage);
    score(&mut one, 0);
    score(&mut other, 1);
    score(&mut one, 2);
    assert_eq!((one.open_tables().len(), stored(&one.storage)), (0, 1));
}

#[test]
fn another_laptop_carries_on_and_an_old_file_takes_nothing_back() {
    let mut first = Organiser::begun(Format::Swiss, 6);
    let early = first.file();
    let mut second = Organiser::on(&Memory::default());
    assert_eq!(second.desk.import(&early), Ok(None));
    score(&mut second, 0);

    assert_eq!(first.desk.import(&second.file()), Ok(None));
    assert_eq!(spell(&first.desk.import(&early).unwrap().unwrap()), "club.file.earlier");
    assert_eq!((first.view(), stored(&first.storage)), (second.view(), 1));

    score(&mut first, 1);
    score(&mut second, 2);
    assert_eq!(spell(&first.desk.import(&second.file()).unwrap().unwrap()), "club.file.apart");
    assert_eq!((first.standings(), first.desk.shelf().0.len()), (second.standings(), 2));

    score(&mut second, 1);
    assert_eq!(first.desk.import(&second.file()), Ok(None));
    assert_eq!((first.standings(), first.desk.shelf().0.len()), (second.standings(), 2));
}

#[test]
fn a_projectors_window_follows_to_the_next_tournament() {
    let mut desk = Organiser::begun(Format::Swiss, 6);
    let mut projector = Organiser::on(&desk.storage);
    desk.desk.create(&form(Format::Swiss, 4), Request::Pair, NOON).unwrap();
    projector.desk.follow();
    assert_eq!(projector.view(), desk.view());
}

#[test]
fn a_backup_brings_it_and_never_rolls_it_back() {
    let mut organiser = Organiser::begun(Format::Swiss, 6);
    let early = organiser.storage.duplicate();
    let restore = |storage: &Memory, backup: &Memory| {
        Tab::on(storage, "").awake().restore(backup);
        Organiser::on(storage)
    };
    assert_eq!(restore(&Memory::default(), &early).view(), organiser.view());

    score(&mut organiser, 0);
    assert_eq!(
        (restore(&organiser.storage, &early).view(), stored(&organiser.storage)),
        (organiser.view(), 1)
    );

    score(&mut Organiser::on(&early), 1);
    let mut parted = restore(&organiser.storage, &early);
    assert_eq!((spell(&parted.desk.warnings()[0]).as_str(), parted.desk.shelf().0.len()), ("club.parted", 2));

    // The device keeps the list that is being typed.
    parted.desk.keep_form(form(Format::All, 3));
    assert_eq!(restore(&organiser.storage, &early).desk.form(), form(Format::All, 3));
}

#[test]
fn a_delete_can_be_undone_and_full_storage_is_said_while_the_day_goes_on() {
    let mut organiser = Organiser::begun(Format::Swiss, 6);
    let file = organiser.file();
    organiser.desk.delete();
    organiser.desk.create(&form(Format::Swiss, 4), Request::Pair, NOON).unwrap();
    organiser.desk.delete();
    assert_eq!(stored(&organiser.storage), 0);
    organiser.desk.restore();
    organiser.desk.restore();
    assert_eq!(Organiser::on(&organiser.storage).file(), file);

    organiser.storage.fill_up();
    organiser.play_round();
    assert_eq!(
        (spell(&organiser.desk.warnings()[0]).as_str(), organiser.open_tables().len()),
        ("club.unsaved", 0)
    );
    assert_eq!(Organiser::on(&organiser.storage).file(), file);
}

#[test]
fn a_bad_file_is_refused_by_its_cause_and_none_panics() {
    let refusal = |text: &str| spell(&Tournament::read(text).unwrap_err());
    assert_eq!(refusal("Aline\nKeza"), "club.refusal.noTournament");
    assert_eq!(refusal(&FIRST_VERSION[..300]), "club.refusal.damaged");
    assert_eq!(refusal(&FIRST_VERSION.replace("\"version\":1", "\"version\":2")), "club.refusal.newer");
    for part in ["\"ws://127.0.0.1:7777\"", "7k2m9x4q1c", &"5".repeat(32)] {
        assert_eq!(refusal(&FIRST_VERSION.replace(part, "")), "club.refusal.damaged");
    }

    let mut random = Rng::with_seed(1);
    let digits: Vec<usize> =
        FIRST_VERSION.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at).collect();
    let mut opened = 0;
    for format in ["swiss", "all", "knockout"].repeat(1_000) {
        let mut text = FIRST_VERSION.to_owned();
        let at = digits[random.usize(..digits.len())];
        text.replace_range(at..=at, &random.choice([0, 1, 2, 3, 7, 600, u32::MAX]).unwrap().to_string());

        let mut organiser = Organiser::on(&Memory::default());
        if organiser.desk.import(&text.replace("swiss", format)).is_ok() {
            opened += 1;
            organiser.view();
            view::player(organiser.state(), 0);
            organiser.desk.referee().connections(organiser.desk.tournament().unwrap(), NOON);
            for request in [Request::Redo, Request::Pair, Request::Undo, Request::PairAgain] {
                organiser.desk.send(request, NOON).ok();
            }
        }
    }
    assert!(opened > 100);
}
