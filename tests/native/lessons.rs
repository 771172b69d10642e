//! The lessons, played through the rules, and how an exercise treats a wrong move.

use crate::lesson_claims;
use crate::support::{COURSE, Tab, living_by, notes, offers, opened, plan, spell};
use igisoro::engine::Level;
use igisoro::engine::explorer::Explorer;
use igisoro::engine::teaching::Theme;
use igisoro::modes::course::{self, Part, Step};
use igisoro::modes::{Activity, Command, HomeRules};
use igisoro::record::{Beginner, Puzzle, Start};
use igisoro::view::{self, Mark, ModeView, State, View};
use igisoro::{Position, Rules, Side};
use std::collections::BTreeSet;

fn every_home() -> Vec<HomeRules> {
    let mut homes = Vec::new();
    for rules in Rules::all() {
        for seeds in [Start::Inner, Start::Outer, Start::Arranged] {
            homes.extend([Beginner::Loser, Beginner::Winner].map(|begins| HomeRules {
                rules,
                seeds,
                begins,
            }));
        }
    }
    homes
}

fn open_lesson(tab: &mut Tab, start: &str) {
    tab.send(Command::Practise(Activity::Lessons(COURSE.to_owned(), start.to_owned()))).unwrap();
}

fn lesson(start: &str) -> Tab {
    let mut tab = opened("");
    open_lesson(&mut tab, start);
    tab
}

fn done(tab: &mut Tab) -> Vec<String> {
    let list = view::lesson_list(COURSE, tab.awake().device());
    list.into_iter().filter(|it| it.done).map(|it| it.name).collect()
}

/// Types a move, and lets whatever follows it happen.
pub fn attempt(tab: &mut Tab, played: &str) -> View {
    tab.play(&format!(":{played}"));
    tab.play(&"advance ".repeat(3))
}

pub fn solve(tab: &mut Tab, line: &str) -> View {
    for played in Puzzle::parse(line).unwrap().line.moves().filter(|it| it.pit().side() == Side::South) {
        assert_eq!(tab.view().state, State::Move, "{line}");
        attempt(tab, &played.to_string());
    }
    tab.view()
}

/// Plays one part of the course to its end, and checks each step's words.
fn work_through(tab: &mut Tab, steps: &[Step], catalogue: &serde_json::Value) {
    open_lesson(tab, steps[0].lesson());
    for step in steps {
        let view = solve(tab, &step.exercise);
        assert!(step.exercise.starts_with(&format!("{} |", view.rules)));
        let ModeView::Lesson { key, finished: true, facts, .. } = view.mode else { panic!("{step:?}") };
        assert_eq!(key, step.key);

        for name in [format!("lesson.{key}"), format!("lesson.{key}.done")] {
            let words = catalogue[name].as_str().unwrap();
            for placeholder in words.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0) {
                assert!(facts.iter().any(|(fact, _)| *fact == placeholder), "{key} has no {placeholder}");
            }
            assert!(words.matches(['.', '!', '?']).count() <= 3 && words.len() <= 170, "{key} says too much");
        }
        tab.play("next");
    }
}

#[test]
fn every_step_is_solved_by_its_moves_and_each_part_ends_in_a_game_by_its_rules() {
    let catalogue = serde_json::from_str(include_str!("../../www/messages/en.json")).unwrap();
    let mut played = BTreeSet::new();
    for (link, rules_lessons, strategy_lessons) in [
        ("home=igisoro", 9, 8),
        ("home=igisoro,capture=forced,resow=lap", 8, 4),
        ("home=omweso", 9, 3),
        ("home=omweso,reverse=off&seeds=outer", 8, 3),
        ("home=igisoro&begins=winner", 9, 8),
    ] {
        let home = HomeRules::in_link(link).unwrap().unwrap();
        for (part, lessons, rules, level) in [
            (Part::Rules, rules_lessons, home.rules, 1),
            (Part::Omweso, 0, Rules::OMWESO, 1),
            (Part::Strategy, strategy_lessons, home.rules, 3),
        ] {
            let mut steps = course::steps(COURSE, home);
            steps.retain(|step| step.part == part);
            let mut tab = living_by(link);
            work_through(&mut tab, &steps, &catalogue);
            played.extend(steps.into_iter().map(|step| step.key));

            let view = tab.view();
            assert_eq!((view.rules, view.players[1].level), (rules.to_string(), Level::new(level)), "{link}");
            assert_eq!(done(&mut tab).len(), lessons, "{link} {part:?}");
        }
    }
    let keys = COURSE.lines().filter_map(|line| Some(line.split_once(" | ")?.0.to_owned()));
    assert_eq!(played, keys.collect());
}

#[test]
fn under_any_rules_each_step_has_its_one_answer_and_shows_what_its_words_claim() {
    let steps = every_home().into_iter().flat_map(|home| course::steps(COURSE, home));
    let distinct: BTreeSet<_> = steps.map(|step| (step.key, step.exercise)).collect();
    assert!(distinct.len() > 2_500);
    for (key, line) in distinct {
        assert!(lesson_claims::is_true(&key, &line), "{key} | {line}");
    }
}

#[test]
fn no_lesson_teaches_a_rule_that_is_not_in_force_and_the_review_names_only_lessons_that_there_are() {
    let catalogue: serde_json::Value =
        serde_json::from_str(include_str!("../../www/messages/en.json")).unwrap();
    for home in every_home() {
        let mut steps = course::steps(COURSE, home);
        steps.retain(|step| step.part != Part::Omweso);
        let keys = steps
            .iter()
            .flat_map(|step| [format!("lesson.{}", step.key), format!("lesson.{}.done", step.key)]);
        let words = keys.map(|key| catalogue[key].as_str().unwrap().to_lowercase()).collect::<String>();

        let has = |option: &str| format!("{},{option}", home.rules).parse() == Ok(home.rules);
        for (phrase, is_in_force) in [
            ("pass", has("capture=optional")),
            ("must capture", has("capture=forced")),
            ("where your turn began", has("resow=turn")),
            ("where your last lap began", has("resow=lap")),
            ("spiral", !has("reverse=off")),
            ("revers", !has("reverse=off")),
            ("both end", has("heads=win")),
            ("very first turn", has("opening=none")),
            ("lays out", home.seeds == Start::Arranged),
        ] {
            assert_eq!(words.contains(phrase), is_in_force, "{phrase} under {home:?}");
        }
        assert!(!words.contains("initiative") || (has("opening=full") && home.begins == Beginner::Loser));

        assert_eq!(steps.last().unwrap().lesson(), course::last_lesson(home));
        for name in Theme::ALL.into_iter().filter_map(|theme| course::lesson_on(theme, home.rules)) {
            assert!(steps.iter().any(|step| step.lesson() == name), "{name} under {home:?}");
        }
    }
}

#[test]
fn the_first_game_is_done_only_when_it_is_played_to_its_end() {
    let mut tab = lesson("game");
    let view = tab.play("game/resign/s");
    assert!(done(&mut tab).is_empty() && !notes(&view).contains(&"note.guided".into()));
    tab.play("again");
    for _ in 0..2_000 {
        let view = tab.view();
        let hinted = view.answers.iter().find(|it| it.hinted).map(|it| it.choice.letter().to_string());
        let marks = tab.page.stage().board().marks;
        let pit =
            || marks.iter().find_map(|it| if let Mark::Lit(pit) = it { Some(pit.to_string()) } else { None });
        match view.state {
            State::Over => break,
            _ if view.task.is_some() => tab.play("think"),
            _ => tab.play(&hinted.or_else(pit).unwrap_or("insist".into())),
        };
    }
    assert_eq!((done(&mut tab), notes(&tab.view())[0].as_str()), (vec!["game".to_owned()], "note.guided"));
}

#[test]
fn a_wrong_move_is_shown_with_its_punishment_explained_and_taken_back() {
    let mut tab = lesson("columns.2");
    assert_eq!(tab.play("a1 advance").moves, "a1.c3x");
    let view = tab.play("advance");
    assert_eq!(
        (view.moves.as_str(), view.state, spell(&view.status).as_str()),
        ("", State::Move, "exercise.again")
    );
    assert_eq!(
        notes(&view),
        ["wrong.leftOpen(count=5, columns=board.columns(count=1, letters=e), move=a1, wanted=e2, end=c1)"]
    );
    assert_eq!(attempt(&mut tab, "e1").state, State::Over, "any safe move will do");
}

fn next_stop(tab: &mut Tab) -> Option<String> {
    view::lesson_list(COURSE, tab.awake().device()).into_iter().find(|it| it.next).map(|it| it.name)
}

#[test]
fn an_idea_ends_in_a_short_game_that_leads_to_the_next_lesson() {
    let mut tab = lesson("laps.3");
    let start = tab.mode().position().unwrap();
    assert_eq!(offers(&attempt(&mut tab, "a1x")), ["playOut", "next"]);
    tab.play("playOut");
    assert_eq!(tab.mode().position().unwrap(), start);

    tab.play(":a1x");
    tab.reload();
    assert_eq!(offers(&tab.play("game/resign/s"))[0], "lessons");
}

#[test]
fn a_guided_game_is_not_abandoned_for_the_next_lesson() {
    let mut tab = lesson("game");
    assert!(offers(&tab.play("d2")).is_empty());
    tab.send(Command::Practise(Activity::Lessons(COURSE.to_owned(), "sow".to_owned()))).unwrap();
    let view = tab.send(Command::Practise(Activity::Lessons(COURSE.to_owned(), "game".to_owned()))).unwrap();
    assert_eq!((view.moves.as_str(), view.bookmark), ("d2", None));

    let mut tab = lesson("challenge");
    tab.play("g2");
    let view = tab.send(Command::Practise(Activity::Lessons(COURSE.to_owned(), "challenge".to_owned())));
    assert_eq!(view.unwrap().moves, "g2");
}

#[test]
fn someone_who_has_beaten_level_3_is_not_invited_to_learn_the_rules() {
    let won = "seat=n&moves=d2.f3.h2.d3.e2.h4.g2x.c3xrx.d2.a4xx";
    for (level, is_invited, next) in [(2, true, "sow"), (4, false, "laps")] {
        let mut tab = opened(&format!("level={level}&{won}"));
        let view = tab.send(Command::Start(Box::new(plan("")))).unwrap();
        assert_eq!(offers(&view).contains(&"lessons".to_owned()), is_invited);
        assert_eq!(next_stop(&mut tab.another_tab("")).unwrap(), next);
    }
}

/// The pairs of first turns that the explorer proves to win against every reply.
fn sound_openings(rules: Rules) -> Vec<String> {
    let start = Position::start(rules, Side::South);
    let explorer = Explorer::covering(&start).unwrap();
    let after = |position: &Position| position.moves().into_iter().map(|(_, after)| after);
    let is_won =
        |position: Position| explorer.value(&position).and_then(|it| it.proof()).is_some_and(|it| it.won);

    let mut sound = Vec::new();
    for (first, one) in start.moves() {
        for (second, _) in after(&one).next().unwrap().moves() {
            let three = after(&one).map(|two| two.read_move(&second.to_string()).unwrap().1);
            if three.flat_map(|three| after(&three)).all(is_won) {
                sound.push(format!("{first} {second}"));
            }
        }
    }
    sound
}

fn taught_openings(rules: Rules) -> Vec<String> {
    let steps = course::steps(COURSE, HomeRules::usual(rules));
    let pairs = steps.iter().filter(|step| step.lesson() == "openings").map(|step| {
        let line = Puzzle::parse(&step.exercise).unwrap().line;
        let moves: Vec<String> = line.moves().map(ToString::to_string).collect();
        format!("{} {}", moves[0], moves[2])
    });
    pairs.collect()
}

#[test]
fn an_opening_is_taught_only_where_it_is_proved_to_win_against_every_reply() {
    assert_eq!(taught_openings(Rules::IGISORO), sound_openings(Rules::IGISORO));
    for rules in Rules::all() {
        assert!(taught_openings(rules).iter().all(|pair| sound_openings(rules).contains(pair)), "{rules}");
    }
}
