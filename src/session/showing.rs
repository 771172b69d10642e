//! How a session becomes a view.

use super::sight::Glance;
use super::view::{AnswerView, GameView, PitView, PlayerView};
use super::{Message, Player, Progress, Seeds, Session, Sharing, Sight, State, View, narration};
use crate::rules::{Choice, Outcome, Pit, Position, Question, Side};

impl Session {
    /// The view now or, during an animation, at the point that it has reached.
    pub fn view(&self, progress: Option<Progress>) -> View {
        let position = progress.map_or(*self.position(), |it| it.position);
        let seeds = progress.map_or_else(|| self.seeds(), |it| it.seeds);
        let question = self.pending().and_then(|turn| turn.question()).filter(|_| progress.is_none());
        let state = match self.mover() {
            _ if progress.is_some() => State::Busy,
            _ if question.is_some() => State::Choice,
            _ if self.outcome().is_some() => State::Over,
            Player::Computer(_) if self.looking.is_none() && self.warning().is_none() => State::Busy,
            _ => State::Move,
        };
        let answer = |question, choice: Choice| AnswerView {
            letter: choice.letter(),
            label: narration::answer(choice, question, self.sight()),
            hinted: self.hinted_answer() == Some(choice),
        };
        let (game, turn) = (self.game(), self.turns_shown());
        let mut view = View {
            state,
            status: self.status(state, progress, question),
            notes: self.notes(progress, question),
            phase: match self.looking {
                Some(_) => {
                    Message::new("phase.looking").with("turn", turn).with("count", game.turns_played())
                }
                None => narration::phase(&position),
            },
            rights: self.naming(narration::rights(&position)),
            players: [self.seat, self.seat.opponent()]
                .iter()
                .map(|&it| self.player(it, &position, &seeds, progress))
                .collect(),
            pits: Pit::all().map(|pit| self.pit(pit, seeds.at(pit), state)).collect(),
            answers: question.iter().flat_map(|&it| it.answers.map(|choice| answer(it, choice))).collect(),
            offers: self.offers(state),
            person_sowing: progress.is_some_and(|it| !it.announced),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            can_hint: progress.is_none() && self.may_hint(),
            can_draw: self.may_draw(),
            can_study: self.may_study(),
            sight: self.sight().word(),
            secret: progress.is_none() && self.is_secret(),
            under_way: self.is_under_way(),
            task: self.task(),
            cue: None,
            boards: Vec::new(),
            practice: None,
            streak: self.device.streak,
            moves: game.dotted_moves(turn),
            result: if self.looking.is_some() { "*" } else { game.result() },
            turn,
            game: self.game_view(),
        };
        self.show_practice(&mut view, progress.is_some());
        view.status = self.naming(view.status);
        view.notes = view.notes.into_iter().map(|note| self.naming(note)).collect();
        view
    }

    fn is_under_way(&self) -> bool {
        self.game().outcome().is_none()
            && !self.setup.seating.is_watched()
            && !self.is_blank()
            && self.practice.is_none()
    }

    fn status(&self, state: State, progress: Option<Progress>, question: Option<Question>) -> Message {
        let about_mover = |key| Message::new(key).with("player", self.side_to_play());
        match (state, progress) {
            (_, Some(Progress { together: true, .. })) => Message::new("status.bothSowing"),
            (_, Some(Progress { position, .. })) => {
                Message::new("status.sowing").with("player", position.mover())
            }
            (State::Busy, _) => about_mover(if self.paused || self.review.is_some() {
                "status.paused"
            } else {
                "status.thinking"
            }),
            (State::Move, _) if self.warning().is_some() => Message::new("status.warning"),
            (State::Move, _) if self.active_side().is_none() => Message::new("status.bothChoose"),
            (State::Move, _) => about_mover("status.toMove"),
            _ => narration::status(self.position(), question, self.outcome().and(self.game().conceded())),
        }
    }

    fn pit(&self, pit: Pit, seeds: u8, state: State) -> PitView {
        let sight = if self.shows_count(pit) { Sight::Plain } else { self.sight() };
        let playable = match sight {
            _ if state != State::Move => false,
            _ if self.glance == Glance::Choosing => true,
            // Which pits can be played would tell which hold two seeds.
            Sight::Blind => self.awaits_person() && self.position_at(pit).mover() == pit.side(),
            _ => self.is_playable(pit),
        };
        let label = narration::pit(pit, seeds, playable && self.sight() == Sight::Plain, sight);
        PitView { name: pit.to_string(), seeds: self.shows_count(pit).then_some(seeds), playable, label }
    }

    fn game_view(&self) -> GameView {
        let (game, comments) = (self.game(), self.record.comments.iter());
        GameView {
            key: self.key.clone(),
            id: self.id.clone(),
            blank: self.is_blank(),
            over: game.outcome().is_some(),
            rules: game.start().rules().to_string(),
            setup: self.setup.write().to_string(),
            date: self.record.tag("Date").unwrap_or("").to_owned(),
            moves: game.dotted_moves(game.turns_played()),
            turns: game.turns_played(),
            result: game.result(),
            standing: self.naming(narration::standing(game)),
            commented: comments.clone().map(|(turn, _)| *turn).collect(),
            comments: comments
                .filter(|(turn, _)| *turn == self.turns_shown())
                .map(|(_, text)| text.clone())
                .collect(),
            link: self.link(Sharing::Address).to_string(),
        }
    }

    fn player(
        &self,
        side: Side,
        position: &Position,
        seeds: &Seeds,
        progress: Option<Progress>,
    ) -> PlayerView {
        let in_hand = if side == position.mover() { seeds.hand.into() } else { 0 };
        let total = Message::new("player.seeds").with("count", seeds.in_half(side) + in_hand);
        let outcome = self.outcome().filter(|_| progress.is_none());
        let points = self.setup.series.map(|series| {
            let key = if series.target > 0 { "player.pointsOf" } else { "player.points" };
            let points = usize::from(series.after(outcome).of(side));
            Message::new(key).with("count", points).with("target", usize::from(series.target))
        });
        PlayerView {
            side: side.letter(),
            kind: self.setup.seating.at(side).word(),
            name: self.name(side),
            given: self.record.name(side).to_owned(),
            resigns: self.may_resign(side),
            tally: self.tally_of(side).or((self.sight() == Sight::Plain).then_some(total)),
            points,
            active: match (progress, outcome) {
                (Some(progress), _) => progress.together || side == position.mover(),
                (None, Some(outcome)) => outcome == Outcome::Win(side),
                (None, None) => self.active_side().is_none_or(|active| active == side),
            },
        }
    }
}
