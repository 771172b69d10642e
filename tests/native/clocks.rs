//! Clocks, for two people at one device.

use crate::support::{spell, started};

#[test]
fn they_start_once_each_has_moved_add_the_increment_and_outlast_a_reload() {
    let mut tab = started("people clock=60+2");
    tab.wait(50_000.0);
    tab.play("d2 e3");
    assert_eq!(tab.clocks(), [62.0, 62.0]);
    tab.wait(10_000.0);
    tab.reload();
    tab.wait(5_000.0);
    tab.play("a2 look/at/1");
    tab.wait(7_000.0);
    assert_eq!(tab.clocks(), [49.0, 55.0]);
}

#[test]
fn falling_seeds_cost_no_time_unless_they_are_hurried_or_replayed() {
    let mut tab = started("people clock=60+0");
    tab.play("d2 e3");
    let mut tab = tab.animated();
    tab.play("a2");
    tab.wait(1_000.0);
    assert!(tab.page.stage().is_busy());
    assert_eq!(tab.clocks(), [60.0, 60.0]);
    tab.page.stage_mut().hurry();
    tab.clocks();
    tab.play("replay");
    tab.wait(1_000.0);
    assert_eq!(tab.clocks(), [60.0, 59.0]);
}

#[test]
fn a_loss_on_time_is_an_ending_of_its_own_and_a_late_move_is_no_move() {
    let mut tab = started("people clock=60+0");
    tab.play("d2 e3");
    tab.wait(60_001.0);
    let view = tab.play("a2");
    assert_eq!((view.moves.as_str(), view.result, view.can_undo), ("d2.e3", "0-1", false));
    assert!(spell(&tab.reload().verdict.unwrap().reason.unwrap()).starts_with("result.onTime"));
    assert!(tab.record().contains("[Termination \"time forfeit\"]\n[TimeControl \"60+0\"]"));
    tab.play("again");
    assert_eq!(tab.clocks(), [60.0, 60.0]);
}
