//! The panel of the drill in which the player watches for cheating.

use super::Moment;
use super::data::{ModeView, State};
use super::offers::Offer;
use super::panel::{self, Panel};
use crate::message::Message;
use crate::modes::{Command, Drill, DrillCommand, DrillScore, DrillStep, Slip};

pub fn panel(drill: &Drill, moment: &Moment) -> Panel {
    let DrillScore { round, right, pace } = drill.score();
    let is_over = is_last_round_told(drill) && moment.is_at_rest();
    let (status, note) = match drill.step() {
        DrillStep::Ready => ("drill.ready", Message::new("drill.ready.more").with("pit", drill.case().first)),
        DrillStep::Asked if moment.is_at_rest() => {
            let has_reversals = moment.rules().has_reversals();
            (
                "drill.asked",
                Message::new(if has_reversals { "drill.asked.more" } else { "drill.asked.fewer" }),
            )
        }
        DrillStep::Asked => ("drill.watching", Message::new("drill.watching.more")),
        DrillStep::Told { .. } if is_over => ("drill.over", truth(drill)),
        DrillStep::Told { right: true } => ("drill.right", truth(drill)),
        DrillStep::Told { right: false } => ("drill.wrong", truth(drill)),
    };

    let state = if is_over { State::Over } else { panel::usual_state(moment) };
    let status = Message::new(status).with("count", right).with("rounds", Drill::ROUNDS);
    let mode = ModeView::Drill {
        round: Message::new("drill.round").with("round", round).with("rounds", Drill::ROUNDS),
        score: Message::new("drill.score").with("count", right).with("pace", pace),
    };
    Panel {
        notes: vec![note],
        offers: offers(drill, moment),
        bookmark: Some(drill.bookmark()),
        ..Panel::new(state, status, mode)
    }
}

fn is_last_round_told(drill: &Drill) -> bool {
    drill.score().round == Drill::ROUNDS && matches!(drill.step(), DrillStep::Told { .. })
}

fn offers(drill: &Drill, moment: &Moment) -> Vec<Offer> {
    let offer = |action, label, command| Offer::new(action, label, Command::Drill(command));
    match drill.step() {
        DrillStep::Ready => vec![offer("show", "drill.show", DrillCommand::Sow).primary()],
        DrillStep::Asked if !moment.is_at_rest() => Vec::new(),
        DrillStep::Asked => vec![
            offer("honest", "drill.honest", DrillCommand::Call(true)),
            offer("cheat", "drill.cheat", DrillCommand::Call(false)),
        ],
        DrillStep::Told { .. } => {
            let label = if is_last_round_told(drill) { "action.again" } else { "action.next" };
            vec![
                offer("nextRound", label, DrillCommand::NextRound).primary(),
                offer("show", "drill.again", DrillCommand::Sow),
            ]
        }
    }
}

/// What was wrong with the turn, if anything.
fn truth(drill: &Drill) -> Message {
    let Some((slip, pit)) = drill.case().slip else { return Message::new("drill.wasHonest") };
    let key = match slip {
        Slip::Skip => "drill.skip",
        Slip::Double => "drill.double",
        Slip::FalseCapture => "drill.falseCapture",
        Slip::WrongReversal => "drill.wrongReversal",
    };
    Message::new(key).with("pit", pit)
}
