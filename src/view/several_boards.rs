//! The view of several boards: the game that is shown, and how the others stand.

use super::data::{BoardSummary, ModeView, Standing, State, View};
use super::offers::{Action, Offer, Weight};
use super::{Moment, Motion, Names, game};
use crate::message::Message;
use crate::modes::{Device, Mode, SeveralBoards};
use crate::rules::{Outcome, Side};

/// In milliseconds, before the player is taken to the next board: after a move, and after a game.
const PAUSES: [u16; 2] = [600, 2_200];

pub fn fill(view: &mut View, mode: &Mode, boards: &SeveralBoards, moment: &Moment, device: &Device) {
    game::fill(view, &boards.games()[boards.shown()], moment, device);
    let summaries = summaries(mode, moment.motion);
    let all_over = summaries.iter().all(|it| !matches!(it.standing, Standing::Move | Standing::Thinking));
    let (score, at_rest) = (score(&summaries), moment.motion.is_none());

    if at_rest {
        view.notes.insert(0, Message::new("boards.at").with("board", boards.shown() + 1));
    }
    view.offers.retain(|offer| match offer.action {
        Action::Again => all_over,
        action => {
            !matches!(action, Action::Friend | Action::Suggestion | Action::Lessons | Action::DeclineLessons)
        }
    });
    for offer in &mut view.offers {
        match offer.action {
            Action::Again => offer.weight = Weight::Primary,
            Action::Review => *offer = Offer::quiet(Action::Review, "review.title"),
            _ => {}
        }
    }
    view.offers.sort_by_key(|offer| offer.weight != Weight::Primary);
    if boards.is_leaving() && at_rest {
        view.pause = Some(PAUSES[usize::from(view.state == State::Over)]);
        (view.state, view.offers) = (State::Busy, Vec::new());
        view.pits.iter_mut().for_each(|pit| pit.playable = false);
    } else if view.state == State::Over && all_over {
        view.notes = vec![score.clone()];
    } else if view.state == State::Over && boards.next_board().is_some() {
        view.offers.insert(0, Offer::primary(Action::NextBoard, "action.nextBoard"));
    } else if view.state == State::Over && boards.is_finished_here() {
        view.state = State::Busy;
    }
    view.can_undo = boards.can_undo();
    view.mode = ModeView::SeveralBoards { boards: summaries, score };
}

pub fn summaries(mode: &Mode, motion: Option<Motion>) -> Vec<BoardSummary> {
    let summary = |board: usize| {
        let (game, moment) = (mode.games().get(board)?, Moment::of_board(mode, board, motion)?);
        let shown = board == mode.shown_board();
        let (standing, key) = match moment.known_ending.map(|ending| ending.outcome) {
            Some(Outcome::Win(Side::South)) => (Standing::Won, "boards.won"),
            Some(Outcome::Win(Side::North)) => (Standing::Lost, "boards.lost"),
            Some(Outcome::Draw) => (Standing::Drawn, "boards.drawn"),
            // A turn that has yet to be shown says nothing of how it ends.
            None if moment.motion.map_or(moment.active != Some(Side::North), |it| it.announced) => {
                (Standing::Move, "boards.move")
            }
            None => (Standing::Thinking, "boards.thinking"),
        };
        let label = Message::new(key)
            .with("board", board + 1)
            .with("name", Names::of_game(game).of_side(Side::North));
        Some(BoardSummary { standing, label, shown, turns: moment.turns })
    };
    (0..).map_while(summary).collect()
}

pub fn score(boards: &[BoardSummary]) -> Message {
    let count = |standing| boards.iter().filter(|board| board.standing == standing).count();
    let score = Message::new("boards.score").with("count", boards.len()).with("won", count(Standing::Won));
    score.with("lost", count(Standing::Lost)).with("drawn", count(Standing::Drawn))
}
