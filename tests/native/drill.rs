//! "Catch the cheat".

use crate::support::{opened, spell};
use fastrand::Rng;
use igisoro::modes::{Case, Command, DrillCommand, Slip};
use igisoro::play::Seeds;
use igisoro::{Event, Rules};

#[test]
fn under_any_rules_an_honest_turn_in_the_drill_is_a_legal_move_and_a_slip_is_none() {
    let mut random = Rng::with_seed(3);
    let mut kinds = Vec::new();
    for rules in Rules::all().repeat(6) {
        let Case { position, first, events, slip } = Case::deal(rules, 12, &mut random);
        assert_eq!(position.rules(), rules);
        let mut seeds = Seeds::of(&position);
        for &event in &events {
            seeds.apply(event);
        }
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
        assert!(kinds.iter().filter(|&&it| it == kind).count() > 20, "{kind:?}");
    }
}

#[test]
fn it_speeds_up_after_a_right_answer_and_leaves_the_game_alone() {
    let mut tab = opened("moves=d2.e3");
    tab.play("practise/drill/\"\"");
    let mut rates = Vec::new();
    for round in 1..=10 {
        if round == 4 {
            tab.reload();
        }
        let mut session = tab.page.session().clone();
        let mut rate = |command| session.apply(Command::Drill(command)).unwrap().unwrap().rate.unwrap();
        rates.push(rate(DrillCommand::Sow));
        assert!(rate(DrillCommand::Call(true)) < rates[0], "the answer is shown slowly");
        let honest = igisoro::view::view(&session, None).notes[0].key == "drill.wasHonest";
        for step in
            ["show", if honest { "honest" } else { "cheat" }, if round < 10 { "nextRound" } else { "" }]
        {
            tab.play(step);
            assert_eq!(tab.wait(60_000.0).moves, "");
        }
    }
    assert!(rates.is_sorted_by(|slower, faster| slower < faster));
    assert_eq!(spell(&tab.view().status), "drill.over(count=10, rounds=10)");
    assert_eq!(
        (tab.play("leave").moves.as_str(), tab.storage().games()),
        ("d2.e3", vec!["d2.e3 *".to_owned()])
    );
}
