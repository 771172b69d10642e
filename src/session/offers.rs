//! The buttons under the status line, other than the answers to a choice.

use super::{Message, Player, Session, State};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    pub action: &'static str,
    pub label: Message,
}

fn offer(action: &'static str, key: &'static str) -> Offer {
    Offer { action, label: Message::new(key) }
}

impl Session {
    pub(super) fn offers(&self, state: State) -> Vec<Offer> {
        let seating = self.setup.seating;
        let send =
            offer("send", if self.game().turns_played() > 0 { "action.send" } else { "action.invite" });
        match state {
            _ if self.looking.is_some() => {
                vec![offer("playOn", "action.playOn"), offer("latest", "action.latest")]
            }
            State::Over if seating.is_by_link() => {
                vec![offer("send", "action.sendResult"), offer("again", "action.again")]
            }
            State::Over => {
                let suggestion = self.suggestion().map(|(_, level)| Offer {
                    action: "suggestion",
                    label: Message::new("action.tryLevel").with("level", level.number()),
                });
                [offer("again", "action.again")].into_iter().chain(suggestion).collect()
            }
            _ if seating.is_watched() => {
                vec![offer("pause", if self.paused { "action.resume" } else { "action.pause" })]
            }
            State::Move if self.is_offered_draw() => vec![offer("draw", "action.acceptDraw")],
            State::Move if self.mover() == Player::Away => vec![send],
            State::Move if self.offer.is_some() => vec![offer("send", "action.invite")],
            State::Move if seating.duel().is_some() && self.is_blank() => {
                vec![offer("friend", "action.friend")]
            }
            _ => Vec::new(),
        }
    }
}
