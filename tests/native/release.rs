//! What each release stored, and the links that it made, must always open as they did.

use crate::support::{COURSE, Memory, PUZZLES, Tab, opened, playable};
use igisoro::library::{self, Sharing, Storage};
use igisoro::view;
use igisoro::{Pit, Position};
use serde_json::{Value, json};

/// Each was played in the released page, with what that then stored, linked to and showed.
fn cases() -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/release-1/games.json")).unwrap();
    assert_eq!(cases.len(), 33);
    cases
}

fn backup(text: &str) -> Memory {
    Memory::of(&serde_json::from_str::<Value>(text).unwrap()["items"])
}

/// The page's hooks.
fn shown(tab: &Tab) -> Value {
    let view = tab.view();
    let seeds = |name: String| {
        view.pits.iter().find(|it| Some(it.pit) == Pit::from_name(&name))?.seeds.map(|it| it.to_string())
    };
    let row = |row| {
        Some(('a'..='h').map(|column| seeds(format!("{column}{row}"))).collect::<Option<Vec<_>>>()?.join(","))
    };
    let rows = (1..=4).rev().map(row).collect::<Option<Vec<_>>>().map(|rows| rows.join("/"));
    let mut offered = playable(&view);
    offered.extend(view.answers.iter().map(|it| it.choice.letter().to_string()));
    offered.sort();
    json!({ "moves": view.moves, "result": view.result, "state": view.state, "rows": rows, "offered": offered })
}

#[test]
fn each_stored_game_opens_as_it_was_left_and_is_written_back_unchanged() {
    for case in cases() {
        let (storage, name) = (Memory::of(&case["storage"]), &case["name"]);
        let before: Vec<_> =
            storage.keys().iter().map(|key| storage.game(key).found().unwrap().text).collect();
        for fragment in ["", case["address"].as_str().unwrap()] {
            let mut tab = Tab::on(&storage.duplicate(), fragment);
            // The coach judges again after a reload.
            while tab.view().task.is_some_and(|task| !task.moves) {
                tab.play("think");
            }
            if fragment.is_empty() {
                shown(&tab)
                    .as_object()
                    .unwrap()
                    .iter()
                    .for_each(|(hook, value)| assert_eq!(*value, case["shown"][hook], "{name}"));
                assert_eq!(tab.record(), case["record"], "{name}");
            }
            assert_eq!(
                (tab.view().moves.as_str(), tab.view().result),
                (case["shown"]["moves"].as_str().unwrap(), case["shown"]["result"].as_str().unwrap()),
                "{name}"
            );
            // That release's address had no place for two computers, and so names a game between two people.
            // Nor did it store a game by link before its first move.
            let is_other = name == "two computers paused" && !fragment.is_empty();
            let added = usize::from(is_other || name == "by link, invitation received");
            assert_eq!(tab.storage().records().len(), before.len() + added, "{name}");
        }
        for text in before {
            assert_eq!(library::write(&library::read(&text).unwrap()), text, "{name}");
        }
    }
}

#[test]
fn each_link_opens_its_game_on_another_device() {
    for case in cases() {
        let (own, name) = (Tab::on(&Memory::of(&case["storage"]), ""), &case["name"]);
        for (kind, fragment) in case["links"].as_object().unwrap() {
            let mut tab = opened("");
            // An empty game in which the opener is not to move looks just like a link that was cut short.
            let is_doubtful = name == "by link, invitation received" && kind == "friend";
            assert!(
                tab.awake().open_link(fragment.as_str().unwrap(), is_doubtful),
                "{name}: {}",
                tab.notice()
            );
            let position: Position = tab.mode().position().unwrap();
            assert_eq!(Ok(position), own.mode().position(), "{name}");
            // Links have since come to count an empty game's turns, and to give a rarer reason for an ending.
            let now = own.link(serde_json::from_value::<Sharing>(json!(kind)).unwrap());
            let now = now.replace("&turns=0", "").replace("&termination=time%20forfeit", "");
            assert_eq!(now, fragment.as_str().unwrap().trim_start_matches('#'), "{name}");
        }
    }
}

#[test]
fn each_backup_is_restored_whole() {
    for (text, games, lessons) in
        [(include_str!("../data/backup-1.json"), 6, 2), (include_str!("../data/release-1/backup.json"), 5, 1)]
    {
        let (backup, mut tab) = (backup(text), opened(""));
        assert_eq!((tab.awake().restore(&backup).games, tab.storage().records()), (games, backup.records()));
        for name in ["speed", "ground", "level", "streak"] {
            assert_eq!(tab.storage().json("settings")[name], backup.json("settings")[name]);
        }
        let list = view::lesson_list(COURSE, tab.awake().stage().session().device());
        assert_eq!(list.iter().filter(|it| it.done).count(), lessons);
        let packs = view::puzzle_list(PUZZLES, tab.awake().stage().session().device()).packs;
        assert_eq!(packs.iter().map(|(_, solved, _)| solved).sum::<usize>(), 1);
    }
}

#[test]
fn a_stored_live_game_opens_with_its_keys_and_clocks() {
    let storage = Memory::of(&serde_json::from_str(include_str!("../data/live-1.json")).unwrap());
    let (tab, stored) = (Tab::on(&storage, ""), storage.game("zaznhvdt9x").found().unwrap().text);
    assert_eq!((tab.view().moves.as_str(), playable(&tab.view()).len()), ("d2.e3", 7));
    assert!(tab.menu().live_seat && tab.record().contains("[TimeControl \"300+3\"]"));
    assert_eq!(library::write(&library::read(&stored).unwrap()), stored);
    for shared in [tab.record(), tab.page.address(), tab.link(Sharing::Game)] {
        assert!(!shared.contains("d1f72acb") && !shared.contains("4a50cd7c"), "{shared}");
    }
}
