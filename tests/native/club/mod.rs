//! A club's tournament.

mod day;
mod files;
mod lists;
mod phones;
mod properties;

use crate::support::{Memory, spell};
use igisoro::club::view::{self, ClubView};
use igisoro::club::{Desk, Form, Format, Request, Score, State, TableId};

/// In seconds.
const NOON: u32 = 1_800_000_000;

/// The organiser's page.
struct Organiser {
    desk: Desk<Memory>,
    storage: Memory,
}

fn form(format: Format, players: usize) -> Form {
    Form { format, players: (0..players).map(|it| format!("P{it}\n")).collect(), ..Form::default() }
}

impl Organiser {
    fn on(storage: &Memory) -> Organiser {
        Organiser { desk: Desk::new(storage.clone(), storage.reads() as u64), storage: storage.clone() }
    }

    /// With the first round paired. The players are P0, P1 and so on.
    fn begun(format: Format, players: usize) -> Organiser {
        let mut organiser = Organiser::on(&Memory::default());
        organiser.desk.create(&form(format, players), Request::Pair, NOON).unwrap();
        organiser
    }

    fn send(&mut self, request: Request) {
        self.desk.send(request, NOON).unwrap();
    }

    fn refusal(&mut self, request: Request) -> String {
        let before = self.file();
        let refusal = spell(&self.desk.send(request, NOON).unwrap_err());
        assert_eq!(self.file(), before);
        refusal
    }

    fn file(&self) -> String {
        self.desk.tournament().unwrap().text()
    }

    fn state(&self) -> &State {
        self.desk.tournament().unwrap().state()
    }

    fn view(&self) -> ClubView {
        view::club(self.desk.tournament().unwrap(), self.desk.referee(), 0)
    }

    fn open_tables(&self) -> Vec<TableId> {
        self.state().open_tables().map(|(id, _)| id).collect()
    }

    /// The player who is earlier on the list wins both games.
    fn play_round(&mut self) {
        for id in self.open_tables() {
            let [first, second] = self.state().table(id).unwrap().players;
            self.send(Request::Score(
                id,
                if first < second { Score::FirstWinsBoth } else { Score::SecondWinsBoth },
            ));
        }
    }

    fn play_out(&mut self) {
        self.play_round();
        while self.view().next.is_some() {
            self.send(Request::Pair);
            self.play_round();
        }
    }

    /// Each row's place, name and points.
    fn standings(&self) -> String {
        let rows = self
            .view()
            .standings
            .into_iter()
            .map(|row| format!("{} {} {}", row.place, row.name, row.written));
        rows.collect::<Vec<_>>().join(", ")
    }
}
