//! Several opponents at once: which board comes next, and which the one engine works for.

use super::offers::Offer;
use super::view::BoardView;
use super::{Command, Message, Room, Session, State, Stretch, View};
use crate::rules::{Outcome, Side};

/// In milliseconds, before the player is taken to the next board: after a move, and after a game.
const PAUSES: [u16; 2] = [600, 2_200];

impl Room {
    /// Shows a board, with the turn that was played there meanwhile.
    pub(super) fn visit(&mut self, board: usize) -> Option<Stretch> {
        self.boards.get(board)?;
        self.session_mut().look(usize::MAX);
        self.session_mut().review = None;
        self.boards[board].device = self.session().device.clone();
        self.shown = board;
        let unseen = std::mem::take(&mut self.unseen[board]);
        self.finished_here = unseen && self.session().outcome().is_some();
        self.session().last_turn_again().filter(|_| unseen)
    }

    /// The boards in order, beginning with this one.
    fn round_from(&self, first: usize) -> impl Iterator<Item = usize> {
        (0..self.boards.len()).map(move |step| (first + step) % self.boards.len())
    }

    pub(super) fn next_board(&self) -> Option<usize> {
        self.round_from(self.shown)
            .skip(1)
            .find(|&board| self.unseen[board] || self.boards[board].awaits_person())
    }

    pub(super) fn is_leaving(&self) -> bool {
        self.finished_here
            && self.session().looking.is_none()
            && self.session().review.is_none()
            && self.next_board().is_some()
    }

    /// A board that the player is about to leave waits, so that its reply is seen on coming back.
    pub(super) fn board_to_serve(&self) -> Option<usize> {
        let waits = |board| board == self.shown && self.is_leaving();
        self.round_from(self.served).find(|&board| !waits(board) && self.boards[board].task().is_some())
    }

    pub(super) fn reply_elsewhere(&mut self, ticket: u32, reply: Command) -> Result<(), Message> {
        if let Some(board) = self.boards.iter().position(|board| board.expects(ticket)) {
            self.unseen[board] |= self.boards[board].apply(reply)?.is_some();
        }
        Ok(())
    }

    pub(super) fn show_boards(&self, view: &mut View, moving: bool) {
        view.boards = (0..self.boards.len()).map(|board| self.board_view(board)).collect();
        view.task = self.board_to_serve().and_then(|board| self.boards[board].task());
        let count = |standing| view.boards.iter().filter(|board| board.standing == standing).count();
        let score = Message::new("boards.score").with("count", self.boards.len());
        view.game.standing =
            score.with("won", count("won")).with("lost", count("lost")).with("drawn", count("drawn"));
        view.game.blank = self.boards.iter().all(Session::is_blank);
        view.game.over = self.boards.iter().all(|board| board.game().outcome().is_some());
        view.under_way = !view.game.blank && !view.game.over;

        if !moving {
            view.notes.insert(0, Message::new("boards.at").with("board", self.shown + 1));
        }
        view.offers.retain(|offer| match offer.action {
            "again" => view.game.over,
            action => !matches!(action, "friend" | "suggestion"),
        });
        if self.is_leaving() && !moving {
            view.cue = Some(PAUSES[usize::from(view.state == State::Over)]);
            (view.state, view.offers) = (State::Busy, Vec::new());
        } else if view.state == State::Over && view.game.over {
            view.notes = vec![view.game.standing.clone()];
        } else if view.state == State::Over && self.next_board().is_some() {
            view.offers.insert(0, Offer::primary("nextBoard", "action.nextBoard"));
        } else if view.state == State::Over && self.finished_here {
            view.state = State::Busy;
        }
    }

    fn board_view(&self, board: usize) -> BoardView {
        let session = &self.boards[board];
        let (standing, key) = match session.game().outcome() {
            Some(Outcome::Win(Side::South)) => ("won", "boards.won"),
            Some(Outcome::Win(Side::North)) => ("lost", "boards.lost"),
            Some(Outcome::Draw) => ("drawn", "boards.drawn"),
            None if session.awaits_person() => ("move", "boards.move"),
            None => ("thinking", "boards.thinking"),
        };
        BoardView {
            level: session.setup.seating.duel().map_or(0, |(_, level)| level.number()),
            standing,
            label: Message::new(key).with("board", board + 1).with("name", session.name(Side::North)),
            shown: board == self.shown,
            turns: session.game().turns_played(),
        }
    }
}
