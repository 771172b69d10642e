//! The device's home rules: what starts from them, and what may change them.

use crate::support::{COURSE, Memory, PUZZLES, Tab, living_by, offers, opened, spell};
use igisoro::Rules;
use igisoro::modes::{Activity, Command, HomeAnswers, HomeRules, Plan};
use igisoro::record::{Beginner, LinkError, PuzzleLine, Start};
use igisoro::view::{self, ModeView, Moment};

const AT_HOME: &str = "igisoro,resow=lap,capture=forced";
/// As it is written.
const WRITTEN: &str = "kubuguza,opening=full";
/// Against the computer, which has just captured.
const FIRST_CAPTURE: &str = "moves=d2.d3.h2.c3.c2.f3x&level=2";

fn home(rules: &str, seeds: &str) -> HomeRules {
    HomeRules::in_link(&format!("home={rules}&seeds={seeds}")).unwrap().unwrap()
}

fn keep(tab: &mut Tab, rules: &str, seeds: &str) {
    tab.send(Command::KeepRules(home(rules, seeds).answers())).unwrap();
}

fn differences(tab: &mut Tab) -> Vec<String> {
    let home = tab.awake().device().home_rules();
    let sentences = view::differences_from_home(tab.mode(), &Moment::of(tab.mode(), None), home);
    assert_eq!(offers(&tab.view()).contains(&"otherRules".to_owned()), !sentences.is_empty());
    sentences.iter().map(spell).collect()
}

fn at_home() -> Tab {
    let mut tab = opened("");
    keep(&mut tab, AT_HOME, "outer");
    tab
}

/// The rules and the seeds that "New game" opens with.
fn proposed(tab: &mut Tab) -> (String, Start) {
    let page = tab.awake();
    let plan = Plan::like(page.real(), page.device());
    (plan.rules, plan.start)
}

#[test]
fn the_first_screen_is_begun_anew_by_them_and_a_game_in_play_keeps_its_own() {
    let mut tab = at_home();
    assert_eq!((tab.view().rules.as_str(), tab.notice().as_str()), (WRITTEN, "home.kept"));
    assert_eq!(tab.play("d1").moves, "d1");

    keep(&mut tab, "omweso", "");
    assert_eq!((tab.view().rules.as_str(), tab.view().moves.as_str()), (WRITTEN, "d1"));
    assert_eq!(proposed(&mut tab), ("omweso".to_owned(), Start::Arranged));
}

#[test]
fn a_link_or_a_game_under_other_rules_never_changes_them() {
    let mut tab = at_home();
    tab.open("rules=igisoro,reverse=off&moves=d2");
    tab.play("e3");
    tab.reload();
    assert_eq!(proposed(&mut tab), (WRITTEN.to_owned(), Start::Outer));
    assert_eq!(proposed(&mut tab.another_tab("home=omweso")), (WRITTEN.to_owned(), Start::Outer));
    assert_eq!(proposed(&mut opened("rules=omweso")), ("igisoro".to_owned(), Start::Inner));
}

#[test]
fn a_backup_brings_them_and_one_without_them_leaves_them() {
    let mut tab = Tab::on(&Memory::default(), "");
    tab.awake().restore(at_home().storage());
    assert_eq!(tab.view().rules, WRITTEN);

    let mut other = opened("level=3");
    other.play("d2");
    tab.awake().restore(other.storage());
    assert_eq!(proposed(&mut tab), (WRITTEN.to_owned(), Start::Outer));
}

#[test]
fn a_link_offers_them_as_they_were_shared_and_a_bad_one_is_refused() {
    for (rules, seeds) in [(AT_HOME, "outer"), ("omweso", "arranged"), ("omweso", "inner"), ("igisoro", "")] {
        let home = HomeRules { begins: Beginner::Winner, ..home(rules, seeds) };
        assert_eq!(HomeRules::in_link(&format!("#lang=rw&{}).", home.link())), Ok(Some(home)));
    }
    assert_eq!(HomeRules::in_link("#rules=omweso"), Ok(None));
    assert!(HomeRules::in_link("#home=igisoro,resow=far").is_err());
    assert_eq!(HomeRules::in_link("#home=igisoro&seeds=outter"), Err(LinkError::Seeds("outter".into())));
    assert_eq!(HomeRules::in_link("#home=igisoro&begins=me"), Err(LinkError::Begins("me".into())));

    let unknown = HomeAnswers { rules: "bao".to_owned(), ..HomeRules::default().answers() };
    assert!(opened("").send(Command::KeepRules(unknown)).is_err());
}

#[test]
fn a_game_under_other_rules_says_so_and_names_each_difference() {
    let mut tab = at_home();
    assert!(!offers(&tab.view()).contains(&"otherRules".to_owned()));
    tab.open("rules=igisoro,resow=lap,reverse=off&moves=d2");
    assert_eq!(differences(&mut tab), ["new.capture.optional", "new.reverse.off", "home.seeds.inner"]);

    let mut tab = living_by("home=igisoro&begins=winner");
    tab.open("series=1-0&moves=d2");
    assert_eq!(differences(&mut tab), ["new.begins.loser"]);
}

#[test]
fn every_kind_of_practice_follows_them() {
    for link in ["home=kubuguza,opening=full&seeds=outer", "home=omweso", "home=igisoro,reverse=off"] {
        let home = HomeRules::in_link(link).unwrap().unwrap();
        for activity in [
            Activity::Lessons(COURSE.to_owned(), "capture".to_owned()),
            Activity::Lessons(COURSE.to_owned(), "game".to_owned()),
            Activity::Lessons(COURSE.to_owned(), "challenge".to_owned()),
            Activity::Puzzles(PUZZLES.to_owned(), String::new()),
            Activity::Puzzles(PUZZLES.to_owned(), "daily".to_owned()),
            Activity::Drill(String::new()),
            Activity::Analysis(view::home_rules(home).explorer),
        ] {
            let mut tab = living_by(link);
            assert_eq!(tab.send(Command::Practise(activity)).unwrap().rules, home.rules.to_string());
            assert_eq!(tab.reload().rules, home.rules.to_string());
            assert_eq!(differences(&mut tab), [""; 0]);
        }
    }
}

#[test]
fn a_change_of_rules_ends_a_lesson_and_leaves_a_position_that_was_chosen() {
    let mut tab = opened(&format!("position={}&level=2", crate::support::CAPTURE));
    let chosen = tab.mode().position();
    tab.send(Command::Practise(Activity::Lessons(COURSE.to_owned(), "pass".to_owned()))).unwrap();
    keep(&mut tab, AT_HOME, "");
    assert_eq!(tab.mode().position(), chosen);
}

#[test]
fn the_first_screen_of_omweso_has_a_way_to_play_a_friend_who_arranges_too() {
    let mut tab = living_by("home=omweso");
    assert_eq!(offers(&tab.view()), ["arrange", "friend"]);
    let view = tab.send(Command::Next(igisoro::modes::Sequel::WithFriend)).unwrap();
    assert_eq!((offers(&view), view.players[1].level), (vec!["arrange".to_owned()], None));
}

#[test]
fn a_position_can_be_set_up_while_the_first_game_waits_to_be_arranged() {
    let mut tab = living_by("home=omweso");
    tab.send(Command::Practise(Activity::Arranging(String::new()))).unwrap();
    assert_eq!(tab.send(Command::Practise(Activity::SetUp(String::new()))).unwrap().rules, "omweso");
}

#[test]
fn a_friends_puzzle_that_is_unsound_at_home_keeps_its_rules_and_says_so() {
    let mut friend = opened("");
    let view =
        friend.send(Command::Practise(Activity::Puzzles(PUZZLES.to_owned(), "pass".to_owned()))).unwrap();
    let ModeView::Puzzle { name, .. } = view.mode else { panic!("{view:?}") };

    let mut tab = at_home();
    assert_eq!(
        tab.send(Command::Practise(Activity::Puzzles(PUZZLES.to_owned(), name))).unwrap().rules,
        "igisoro"
    );
    assert_eq!(differences(&mut tab), ["new.capture.optional", "new.resow.turn"]);
    assert_eq!(tab.play("exercise/next").rules, WRITTEN);

    let list = view::puzzle_list(PUZZLES, tab.awake().device());
    assert!(list.groups.iter().all(|group| group.bookmark != "pass" && group.next.starts_with(WRITTEN)));
}

#[test]
fn the_likeliest_rules_and_omweso_have_puzzles_of_their_own_and_any_rules_have_enough() {
    for rules in [Rules::FORCED_FROM_LAP, Rules::OMWESO] {
        assert!(PuzzleLine::all(PUZZLES).filter(|line| line.rules.parse() == Ok(rules)).count() >= 300);
    }
    for rules in Rules::all() {
        assert!(PuzzleLine::all(PUZZLES).filter(|line| line.sound.has(rules)).count() >= 300, "{rules}");
    }
}

#[test]
fn a_first_capture_asks_how_the_player_plays_until_they_have_said() {
    let asks = |tab: &Tab| offers(&tab.view()) == ["playDifferently"];
    assert!(!asks(&opened("moves=d2.d3.h2.c3&level=2")));

    let mut tab = opened(FIRST_CAPTURE);
    assert!(asks(&tab));
    keep(&mut tab, "igisoro", "inner");
    assert!(!asks(&tab));
}

#[test]
fn about_claims_a_proof_only_for_rules_and_rows_that_are_in_the_table() {
    let claim = |rules, seeds| view::home_rules(home(rules, seeds)).solution.map(|it| spell(&it));
    assert_eq!(claim("igisoro", "inner"), None);
    assert_eq!(claim(AT_HOME, "outer").unwrap(), "home.solved");
    assert_eq!(claim("omweso", "inner").unwrap(), "home.solved");
    assert_eq!(claim("omweso", "arranged").unwrap(), "home.unsolved");
    assert_eq!(claim("igisoro,heads=win", "inner").unwrap(), "home.unsolved");
}
