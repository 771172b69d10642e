//! Who is to move, and how their turn is made.

use super::{Done, Message, Player, Session, Sight, Stretch};
use crate::record::MOST_TURNS;
use crate::rules::{Choice, Move, MoveError, Pit, Turn, excerpt};

impl Session {
    /// Whether a person may begin a turn from this pit now.
    pub(crate) fn is_playable(&self, pit: Pit) -> bool {
        self.pending().is_none() && self.awaits_person() && self.position_at(pit).check_first_pit(pit).is_ok()
    }

    pub(super) fn mover(&self) -> Player {
        self.setup.seating.at(self.side_to_play())
    }

    pub(super) fn awaits_person(&self) -> bool {
        // A friend's moves cannot be taken back, so a game by link is not played on from its past.
        let past = self.looking.is_some() && self.setup.seating.is_by_link();
        self.outcome().is_none() && self.mover() == Player::Person && !past && self.practice_takes_moves()
    }

    pub(super) fn tap(&mut self, pit: Pit) -> Done {
        if self.count(pit) || self.select(pit) { Ok(None) } else { self.begin(&Move::new(pit)) }
    }

    pub(super) fn typed(&mut self, text: &str) -> Done {
        let mut letters = text.trim().chars();
        if let (Some(choice), None) = (letters.next().and_then(Choice::from_letter), letters.next()) {
            return self.answer(choice);
        }
        let wanted = Move::parse(text).ok_or_else(|| MoveError::Unreadable(excerpt(text)))?;
        if wanted.choices().is_empty() { self.tap(wanted.pit()) } else { self.begin(&wanted) }
    }

    /// Plays as far as the move is given.
    fn begin(&mut self, wanted: &Move) -> Done {
        self.check_turn()?;
        let pit = wanted.pit();
        let turn = self.position_at(pit).follow(wanted).map_err(|error| match error {
            MoveError::TooFewSeeds { .. } if self.sight() == Sight::Blind => {
                Message::new("refusal.tooFew").with("pit", pit)
            }
            MoveError::OpponentsPit(_) if self.is_secret() => {
                Message::new("refusal.sealed").with("player", pit.side())
            }
            error => error.into(),
        })?;
        if !turn.so_far().begins_with(wanted) {
            return Err(Message::new("refusal.otherChoices").with("found", excerpt(&wanted.to_string())));
        }
        self.play_on();
        if self.is_pair() { self.seal(pit) } else { Ok(Some(self.proceed(turn, pit, 0))) }
    }

    fn check_turn(&self) -> Result<(), Message> {
        let about_mover = |key| Message::new(key).with("player", self.side_to_play());
        Err(match self.mover() {
            _ if self.pending().is_some() => Message::new("refusal.answerFirst"),
            _ if self.outcome().is_some() => Message::new("refusal.gameOver"),
            _ if self.turns_shown() >= MOST_TURNS => Message::new("refusal.turns").with("limit", MOST_TURNS),
            _ if self.awaits_person() => return Ok(()),
            _ if self.looking.is_some() => Message::new("refusal.lookingBack"),
            _ if self.practice.is_some() || self.warning().is_some() => Message::new("refusal.notNow"),
            Player::Away => about_mover("refusal.friendsTurn"),
            _ => about_mover("status.thinking"),
        })
    }

    pub(super) fn answer(&mut self, choice: Choice) -> Done {
        let asked = self.pending().and_then(|turn| Some((turn.question()?, turn.clone())));
        let (question, mut turn) = asked.ok_or(Message::new("refusal.nothingAsked"))?;
        let told = turn.events().len();
        // The rules' own message would list the legal moves, which a blindfold player must not be told.
        turn.answer(choice).map_err(|_| Message::new("refusal.answerFirst"))?;
        let from = if question.answers[0] == Choice::Reverse { question.source } else { question.landing };
        Ok(Some(self.proceed(turn, from, told)))
    }

    /// Takes over a turn that has moved on, of which the first `told` events were reported before.
    pub(super) fn proceed(&mut self, turn: Turn, from: Pit, told: usize) -> Stretch {
        let finished = turn.finished();
        let stretch = Stretch {
            before: self.seeds(),
            begins_turn: told == 0,
            ends_turn: finished.is_some(),
            announced: !self.awaits_person(),
            ..Stretch::whole(*self.position(), from, &turn.events()[told..])
        };
        self.pending = finished.is_none().then_some(turn);
        if let Some(finished) = finished {
            // A move declines the other player's offer of a draw.
            self.offer = self.offer.filter(|&side| side == from.side());
            self.add(finished);
            self.count_result();
            if !stretch.announced {
                self.seek_advice();
                self.mark_attempt();
            }
        }
        self.move_on();
        stretch
    }

    /// Forgets a turn that is half made, and all that was said of the game as it stood.
    pub(super) fn drop_turn(&mut self) {
        (self.pending, self.sealed, self.advice, self.review) = Default::default();
    }
}
