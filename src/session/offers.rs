//! The buttons under the status line, other than the answers to a choice.

use super::sight::Glance;
use super::{Message, Player, Session, Setup, Sight, State};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    pub action: &'static str,
    pub label: Message,
    /// `primary`, `quiet` or empty.
    pub weight: &'static str,
}

impl Offer {
    pub(super) fn new(action: &'static str, key: &'static str) -> Offer {
        Offer { action, label: Message::new(key), weight: "" }
    }

    pub(super) fn primary(action: &'static str, key: &'static str) -> Offer {
        Offer { weight: "primary", ..Offer::new(action, key) }
    }

    fn quiet(action: &'static str, key: &'static str) -> Offer {
        Offer { weight: "quiet", ..Offer::new(action, key) }
    }
}

impl Session {
    pub(super) fn offers(&self, state: State) -> Vec<Offer> {
        let seating = self.setup.seating;
        let send = if self.game().turns_played() > 0 { "action.send" } else { "action.invite" };
        let mut offers = match state {
            _ if self.looking.is_some() => {
                vec![Offer::new("playOn", "action.playOn"), Offer::new("latest", "action.latest")]
            }
            State::Over => self.offers_at_the_end(),
            _ if seating.is_watched() => {
                vec![Offer::new("pause", if self.paused { "action.resume" } else { "action.pause" })]
            }
            State::Move if self.warning().is_some() => {
                vec![Offer::primary("takeBack", "action.takeBack"), Offer::new("insist", "action.insist")]
            }
            State::Move if self.is_offered_draw() => vec![Offer::new("draw", "action.acceptDraw")],
            State::Move if self.mover() == Player::Away => vec![Offer::primary("send", send)],
            State::Move if self.offer.is_some() => vec![Offer::primary("send", "action.invite")],
            State::Move
                if seating.duel().is_some() && self.is_blank() && self.setup == Setup::from(seating) =>
            {
                vec![Offer::quiet("friend", "action.friend")]
            }
            _ => Vec::new(),
        };
        if state == State::Move && self.looking.is_none() && self.may_glance() {
            let key = match (self.glance, self.setup.sight) {
                (Glance::Choosing, _) => "action.cancel",
                (Glance::Board, _) => "action.cover",
                (_, Sight::Eye) => "action.count",
                _ => "action.peek",
            };
            offers.push(Offer::quiet("glance", key));
        }
        offers
    }

    fn offers_at_the_end(&self) -> Vec<Offer> {
        let again = match self.setup.series.map(|series| series.after(self.outcome()).winner()) {
            None => "action.again",
            Some(None) => "action.nextGame",
            Some(Some(_)) => "action.newSeries",
        };
        if self.setup.seating.is_by_link() {
            return vec![Offer::primary("send", "action.sendResult"), Offer::new("again", again)];
        }
        let second = match self.suggestion() {
            Some((_, level)) => Some(Offer {
                label: Message::new("action.tryLevel").with("level", level.number()),
                ..Offer::new("suggestion", "")
            }),
            None => (self.game().turns_played() > 0).then(|| Offer::new("review", "review.title")),
        };
        [Offer::primary("again", again)].into_iter().chain(second).collect()
    }
}
