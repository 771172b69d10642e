//! The sentence that goes with a link or a picture, in the sender's voice.

use super::{Names, narration};
use crate::library::Sharing;
use crate::message::{Message, Value};
use crate::modes::Mode;
use crate::record::Start;
use crate::rules::Outcome;

pub fn sentence(mode: &Mode, sharing: Sharing) -> Message {
    let Some(game) = mode.game().filter(|_| sharing != Sharing::Position) else {
        return Message::new("sent.position");
    };
    let (played, person) = (game.play().game(), game.opponent().lone_person());
    let own_move = played.moves().last().map(|it| it.pit()).filter(|it| Some(it.side()) == person);
    let mut sentence = Names::of(mode).naming(match (sharing, played.outcome(), own_move) {
        (Sharing::Friend, Some(Outcome::Draw), _) => Message::new("sent.oursDrawn"),
        (Sharing::Friend, Some(outcome), _) => narration::about(outcome, "sent.oursWon"),
        (Sharing::Friend, ..) if game.opponent().offer() == person => Message::new("sent.offer"),
        (Sharing::Friend, ..) if played.progress() == 2 && Start::like(played) == Start::Arranged => {
            Message::new("sent.ours")
        }
        (Sharing::Friend, ..)
            if played.turns_played()
                <= usize::from(own_move.is_some() && person == Some(played.start().mover())) =>
        {
            Message::new("sent.invitation")
        }
        (Sharing::Friend, _, Some(pit)) => Message::new("sent.move").with("pit", pit),
        (Sharing::Friend, ..) => Message::new("sent.ours"),
        (_, Some(Outcome::Draw), _) => Message::new("sent.drawn"),
        (_, Some(outcome), _) => narration::about(outcome, "sent.won"),
        _ => Message::new("sent.game"),
    });
    for (_, value) in &mut sentence.values {
        if *value == Value::from(Message::new("player.friend")) {
            *value = Message::new("sent.friend").into();
        }
    }
    sentence
}
