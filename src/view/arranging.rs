//! The view of laying out one's seeds.

use super::Names;
use super::data::{ModeView, State};
use super::offers::Offer;
use super::panel::Panel;
use crate::message::Message;
use crate::modes::{Arranging, Command, Device, Mode};
use crate::rules::Arrangement;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ArrangingView {
    pub title: Vec<Message>,
    /// The rows and the favourites: each one's name, and its two rows as they lie on the screen.
    pub choices: Vec<(Message, Vec<u8>)>,
    /// The choice that is on the board.
    pub chosen: Option<usize>,
    /// The words for keeping or forgetting it, unless it is one of the rows.
    pub keep: Option<Message>,
}

pub fn panel(arranging: &Arranging) -> Panel {
    let in_hand = arranging.in_hand();
    let status = Message::new("arranging.placed").with("count", Arrangement::SEEDS - in_hand);
    Panel {
        notes: vec![Message::new(if in_hand > 0 { "arranging.drop" } else { "arranging.lift" })],
        offers: vec![Offer::new("arranged", "arranging.done", Command::Arranged).primary()],
        bookmark: Some(arranging.bookmark()),
        ..Panel::new(State::Move, status, ModeView::Arranging)
    }
}

pub fn arranging(mode: &Mode, real: &Mode, device: &Device) -> Option<ArrangingView> {
    let Mode::Arranging(arranging) = mode else { return None };
    let mut title = Vec::new();
    // The next of several boards would otherwise look as if nothing had happened.
    if let Mode::SeveralBoards(several) = real {
        title.push(Message::new("boards.at").with("board", several.shown() + 1));
    }
    title.push(Names::of(real).naming(Message::new("status.toArrange").with("player", arranging.side())));

    let all = Arranging::choices(device);
    let choices =
        all.iter().enumerate().map(|(index, choice)| (name(index), rows(choice, arranging))).collect();
    let chosen = all.iter().position(|choice| arranging.arrangement() == Ok(*choice));
    let keep = match chosen {
        None => Some(Message::new("arranging.keep")),
        Some(0 | 1) => None,
        Some(_) => Some(Message::new("arranging.forget")),
    };
    Some(ArrangingView { title, choices, chosen, keep })
}

fn name(index: usize) -> Message {
    match index {
        0 => Message::new("arranging.inner"),
        1 => Message::new("arranging.outer"),
        _ => Message::new("arranging.favourite").with("number", index - 1),
    }
}

/// The counts of its two rows, as they lie on the screen.
fn rows(choice: &Arrangement, arranging: &Arranging) -> Vec<u8> {
    let counts = choice.counts();
    let (outer, inner) = counts.split_at(8);
    let mut rows: Vec<u8> = inner.iter().rev().chain(outer).copied().collect();
    if arranging.side() != arranging.near() {
        rows.reverse();
    }
    rows
}
