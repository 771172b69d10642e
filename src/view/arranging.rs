//! The view of laying out one's seeds.

use super::data::{ModeView, View};
use super::offers::{Action, Offer};
use crate::message::Message;
use crate::modes::{Arranging, Device, Mode};
use crate::rules::Arrangement;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(all(feature = "page", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ArrangingView {
    pub title: Vec<Message>,
    /// The rows and the favourites: each one's name, and its two rows as they lie on the screen.
    pub choices: Vec<(Message, Vec<u8>)>,
    /// The one that is on the board.
    pub chosen: Option<usize>,
    /// The words for keeping or forgetting it, unless it is one of the rows.
    pub keep: Option<Message>,
}

pub fn fill(view: &mut View, arranging: &Arranging) {
    let in_hand = arranging.in_hand();
    view.status = Message::new("arranging.placed").with("count", Arrangement::SEEDS - in_hand);
    view.notes = vec![Message::new(if in_hand > 0 { "arranging.drop" } else { "arranging.lift" })];
    view.offers = vec![Offer::primary(Action::Arranged, "arranging.done")];
    view.pits.iter_mut().for_each(|it| it.playable = it.pit.side() == arranging.side());
    (view.bookmark, view.mode) = (Some(arranging.bookmark()), ModeView::Arranging);
}

pub fn arranging(mode: &Mode, real: &Mode, device: &Device) -> Option<ArrangingView> {
    let Mode::Arranging(arranging) = mode else { return None };
    let all = Arranging::choices(device);
    let chosen = all.iter().position(|it| arranging.arrangement() == Ok(*it));
    let choice = |(at, arrangement): (usize, &Arrangement)| {
        let counts = arrangement.counts();
        let mut rows: Vec<u8> = counts[8..].iter().rev().chain(&counts[..8]).copied().collect();
        if arranging.side() != arranging.near() {
            rows.reverse();
        }
        let key = ["arranging.inner", "arranging.outer", "arranging.favourite"][at.min(2)];
        (Message::new(key).with("number", at.saturating_sub(1)), rows)
    };
    let who =
        super::Names::of(real).naming(Message::new("status.toArrange").with("player", arranging.side()));
    // The next of several boards would look as if nothing had happened.
    let title = match real {
        Mode::SeveralBoards(boards) => vec![Message::new("boards.at").with("board", boards.shown() + 1), who],
        _ => vec![who],
    };
    Some(ArrangingView {
        title,
        choices: all.iter().enumerate().map(choice).collect(),
        chosen,
        keep: match chosen {
            None => Some(Message::new("arranging.keep")),
            Some(at) => (at > 1).then(|| Message::new("arranging.forget")),
        },
    })
}
