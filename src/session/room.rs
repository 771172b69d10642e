//! All that is on the device's table: one board or several, and a game that is set aside during practice.

use super::{Coach, Command, Done, Plan, Player, Progress, Saved, Seating, Session, Setup, View};
use crate::rules::Side;

pub(super) const MOST_BOARDS: usize = 6;

#[derive(Clone, Debug)]
pub struct Room {
    /// Never empty. They share one key, and the one that is shown has the device.
    pub(super) boards: Vec<Session>,
    pub(super) shown: usize,
    /// The boards on which the computer has moved while the player was elsewhere.
    pub(super) unseen: [bool; MOST_BOARDS],
    /// Whether the player has nothing more to do at the board that is shown.
    pub(super) finished_here: bool,
    /// The board that the engine is working for. It stays so until that is done, since a change wastes a search.
    pub(super) served: usize,
    aside: Option<Box<Room>>,
}

impl Default for Room {
    fn default() -> Room {
        Room::of(vec![Session::default()], 0)
    }
}

impl Room {
    fn of(boards: Vec<Session>, shown: usize) -> Room {
        Room { boards, shown, unseen: Default::default(), finished_here: false, served: 0, aside: None }
    }

    /// The board that is shown.
    pub fn session(&self) -> &Session {
        &self.boards[self.shown]
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.boards[self.shown]
    }

    /// As [`Session::apply`].
    pub fn apply(&mut self, command: Command) -> Done {
        let done = self.route(command);
        self.served = self.board_to_serve().unwrap_or(0);
        done
    }

    fn route(&mut self, command: Command) -> Done {
        let several = self.boards.len() > 1;
        match command {
            Command::Visit(board) => return Ok(self.visit(board)),
            Command::NextBoard => return Ok(self.next_board().and_then(|board| self.visit(board))),
            Command::Advance if several => {
                return if self.is_leaving() { self.route(Command::NextBoard) } else { Ok(None) };
            }
            Command::Reply { ticket, .. } if !self.session().expects(ticket) => {
                self.reply_elsewhere(ticket, command)?
            }
            Command::Restore(saved) => {
                let (boards, shown) = saved.boards()?;
                self.fill(boards.into_iter(), shown, |session, board| session.replace(board));
            }
            Command::Start(plan) if plan.boards.len() > 1 => {
                self.fill(plan.boards.iter(), 0, |session, &level| {
                    let seating = Seating::against(Side::South, Player::Computer(level));
                    let setup = Setup { seating, series: None, coach: Coach::Off, ..plan.setup };
                    session.start(Plan::new(plan.position, setup));
                })
            }
            Command::Again if several => self.fill(self.boards.clone().into_iter(), 0, |session, board| {
                session.replace(board);
                session.again(session.setup);
            }),
            Command::Practise(_) if self.aside.is_none() => {
                let mut session = self.session().clone();
                session.apply(command)?;
                self.session_mut().review = None;
                let game = std::mem::replace(self, Room::of(vec![session], 0));
                self.aside = Some(Box::new(game));
            }
            Command::Leave => {
                if let Some(mut game) = self.aside.take() {
                    game.session_mut().device = self.session().device.clone();
                    *self = *game;
                }
            }
            _ => return self.apply_here(command),
        }
        Ok(None)
    }

    /// Takes the place of all that is here, with a board made of each item.
    fn fill<T>(&mut self, items: impl Iterator<Item = T>, shown: usize, make: impl Fn(&mut Session, T)) {
        let (mut session, mut boards) = (self.session().clone(), Vec::new());
        for item in items {
            make(&mut session, item);
            boards.push(session.clone());
        }
        *self = Room::of(boards, shown);
        self.session_mut().device = session.device;
        self.share_key();
    }

    fn apply_here(&mut self, command: Command) -> Done {
        let (key, turns) = (self.session().key.clone(), self.session().game().turns_played());
        let replaces = matches!(command, Command::Start(_) | Command::Open { .. } | Command::PlayFriend);
        let by_person = matches!(command, Command::Lift(_) | Command::Type(_));
        let stretch = self.session_mut().apply(command)?;
        if replaces && self.session().key != key {
            *self = Room::of(vec![self.session().clone()], 0);
        }
        self.share_key();
        let session = self.session();
        self.finished_here = !session.awaits_person() || (by_person && session.game().turns_played() > turns);
        Ok(stretch)
    }

    fn share_key(&mut self) {
        let (key, several) = (self.session().key.clone(), self.boards.len() > 1);
        for board in &mut self.boards {
            board.key.clone_from(&key);
            // Games played side by side say little about which level suits the player.
            board.counted |= several;
        }
    }

    pub fn view(&self, progress: Option<Progress>) -> View {
        let mut view = self.session().view(progress);
        if self.boards.len() > 1 {
            self.show_boards(&mut view, progress.is_some());
        }
        view
    }

    pub fn save(&self) -> Saved {
        let texts: Vec<_> =
            self.boards.iter().map(|board| board.text(self.boards.len(), self.shown)).collect();
        Saved { key: self.session().key.clone(), text: texts.join("\n") }
    }

    /// Every board's game, as others will read it.
    pub fn export(&self) -> String {
        self.boards.iter().map(|board| board.export().to_string()).collect::<Vec<_>>().join("\n")
    }
}
