//! Several opponents at once: which board comes next, and which the one engine works for.

use super::{Command, Device, SingleGame};
use crate::assist::Work;
use crate::message::Message;
use crate::play::{Done, Stretch};

pub(crate) const MOST_BOARDS: usize = 6;

#[derive(Clone, Debug)]
pub struct SeveralBoards {
    games: Vec<SingleGame>,
    shown: usize,
    /// The boards on which the computer has moved while the player was elsewhere.
    unseen: [bool; MOST_BOARDS],
    /// Whether the player has nothing more to do at the board that is shown.
    finished_here: bool,
    /// The board of the player's last move, until they choose or play on another. Undo is for that move.
    last_played: Option<usize>,
    /// The board that the engine works for. It stays so until that is done, since a change wastes a search.
    served: usize,
}

impl SeveralBoards {
    /// There are from two to [`MOST_BOARDS`] games, and `shown` is one of them.
    pub(crate) fn new(games: Vec<SingleGame>, shown: usize) -> SeveralBoards {
        let (unseen, finished_here, last_played, served) = Default::default();
        SeveralBoards { games, shown, unseen, finished_here, last_played, served }
    }

    pub(crate) fn games(&self) -> &[SingleGame] {
        &self.games
    }

    pub(crate) fn shown(&self) -> usize {
        self.shown
    }

    pub(crate) fn is_unseen(&self, board: usize) -> bool {
        self.unseen[board]
    }

    pub(crate) fn is_finished_here(&self) -> bool {
        self.finished_here
    }

    /// The next that waits for the player, or has a turn to show.
    pub(crate) fn next_board(&self) -> Option<usize> {
        self.round_from(self.shown)
            .skip(1)
            .find(|&board| self.unseen[board] || self.games[board].awaits_person())
    }

    /// Whether the player is about to be taken to the next board.
    pub(crate) fn is_leaving(&self) -> bool {
        let game = &self.games[self.shown];
        self.finished_here
            && !game.play().is_looking_back()
            && !game.review().is_open()
            && self.next_board().is_some()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.games[self.board_to_undo()].can_undo()
    }

    pub(super) fn work(&self) -> Option<Work> {
        self.games[self.board_to_serve()?].work()
    }

    pub(super) fn apply(&mut self, command: Command, device: &mut Device) -> Done {
        // Games played side by side say little about which level suits the player.
        let level = device.level;
        let done = self.route(command, device);
        device.level = level;
        self.served = self.board_to_serve().unwrap_or(0);
        done
    }

    fn route(&mut self, command: Command, device: &mut Device) -> Done {
        match command {
            Command::Visit(board) if board < self.games.len() => {
                self.last_played = None;
                Ok(self.visit(board))
            }
            Command::NextBoard => {
                self.route(Command::Visit(self.next_board().ok_or(Message::unavailable())?), device)
            }
            Command::Advance if self.is_leaving() => {
                Ok(self.next_board().and_then(|board| self.visit(board)))
            }
            Command::Reply { .. } => match self.board_to_serve() {
                Some(board) if board != self.shown => {
                    self.unseen[board] |= self.games[board].apply(command, device)?.is_some();
                    Ok(None)
                }
                _ => self.apply_here(command, device),
            },
            Command::Undo if self.can_undo() && self.board_to_undo() != self.shown => {
                self.visit(self.board_to_undo());
                self.apply_here(command, device)
            }
            _ => self.apply_here(command, device),
        }
    }

    fn apply_here(&mut self, command: Command, device: &mut Device) -> Done {
        let is_step = matches!(command, Command::Lift(_) | Command::Answer(_) | Command::Type(_));
        let by_person = is_step || matches!(command, Command::Undo | Command::Redo | Command::Game(_));
        let game = &mut self.games[self.shown];
        let turns = game.play().game().turns_played();
        let stretch = game.apply(command, device)?;
        let has_moved = is_step && game.play().game().turns_played() > turns;
        self.finished_here = !game.play().is_looking_back() && (has_moved || !game.awaits_person());
        if by_person {
            self.last_played = self.finished_here.then_some(self.shown);
        }
        Ok(stretch)
    }

    /// Shows a board, with the turn that was played there meanwhile.
    fn visit(&mut self, board: usize) -> Option<Stretch> {
        self.games[self.shown].leave();
        self.shown = board;
        let unseen = std::mem::take(&mut self.unseen[board]);
        self.finished_here = unseen && self.games[board].is_over();
        self.games[board].play().last_stretch().filter(|_| unseen)
    }

    /// While the player looks back, Undo steps through the board that is shown.
    fn board_to_undo(&self) -> usize {
        self.last_played.filter(|_| !self.games[self.shown].play().is_looking_back()).unwrap_or(self.shown)
    }

    /// A board that the player is about to leave waits, so that its reply is seen on coming back.
    fn board_to_serve(&self) -> Option<usize> {
        let waits = |board| board == self.shown && self.is_leaving();
        self.round_from(self.served).find(|&board| !waits(board) && self.games[board].work().is_some())
    }

    /// The boards in order, beginning with this one.
    fn round_from(&self, first: usize) -> impl Iterator<Item = usize> {
        (0..self.games.len()).map(move |step| (first + step) % self.games.len())
    }
}
