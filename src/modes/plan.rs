//! What is chosen under "New game", and which of those choices go together.

use super::device::random_name;
use super::{Device, HomeRules, Mode, Session};
use crate::engine::Level;
use crate::game::{Coaching, Concealment, Hosting, Opponent, SingleGame, Visibility};
use crate::live::{Channel, Live, Terms};
use crate::message::Message;
use crate::play::{OpeningStyle, Play, TimeControl};
use crate::record::{Beginner, Game, Series, Start, balanced_opening};
use crate::rules::{BySide, Position, Rules, Side};
use crate::saved::{MOST_BOARDS, SavedGame};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum OpponentKind {
    Computer,
    SameDevice,
    Correspondence,
    Live,
    TwoComputers,
}

/// The form as it is filled in. Whatever does not go with the rest is ignored: see [`Ways`].
///
/// "Own" is the person's side against the computer, and otherwise South.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub rules: String,
    /// A position to play from, or empty for the usual start.
    pub position: String,
    pub start: Start,
    pub players: OpponentKind,
    pub side: Side,
    pub own_begins: bool,
    /// The own side's name and the other's. Each may be empty.
    pub names: Vec<String>,
    /// The own side's level and the other's. Against the computer only the other's counts.
    pub levels: Vec<Level>,
    /// The points that win a series, or 0 for one with no end.
    pub series: Option<u16>,
    /// Who begins the series' next game.
    pub begins: Beginner,
    pub simultaneous: bool,
    pub visibility: Visibility,
    /// The level on each of several boards.
    pub boards: Vec<Level>,
    pub coach: bool,
    pub clock: Option<TimeControl>,
    /// For a live game, once the player has chosen to start it.
    pub hosting: Option<Hosting>,
}

/// Which parts of a plan have a meaning, given the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Ways {
    pub boards: bool,
    /// The side and the level against one computer.
    pub side: bool,
    /// Who begins, and how the seeds lie.
    pub beginner: bool,
    pub balanced: bool,
    pub series: bool,
    /// Whether a series gives the last winner the initiative.
    pub initiative: bool,
    pub simultaneous: bool,
    pub visibility: bool,
    pub coach: bool,
    pub clock: bool,
}

impl Plan {
    /// A game by the home rules, against the level last played.
    pub fn usual(device: &Device) -> Plan {
        let home = device.home_rules();
        Plan {
            rules: home.rules.to_string(),
            position: String::new(),
            start: home.seeds,
            players: OpponentKind::Computer,
            side: Side::South,
            own_begins: true,
            names: Vec::new(),
            levels: vec![device.usual_level(); 2],
            series: None,
            begins: home.begins,
            simultaneous: false,
            visibility: Visibility::Full,
            boards: Vec::new(),
            coach: false,
            clock: None,
            hosting: None,
        }
    }

    /// The game that [`Plan::usual`] begins, which is on the first screen.
    pub(crate) fn usual_game(device: &Device) -> SingleGame {
        let play = Play::new(device.now.dated(device.home_rules().game()), OpeningStyle::InTurn);
        SingleGame::new(play, Opponent::computer(Side::South, device.usual_level()))
    }

    /// Another game like those of this mode, but by the home rules.
    pub fn like(mode: &Mode, device: &Device) -> Plan {
        let usual = Plan::usual(device);
        let Some(game) = mode.game() else { return usual };
        let opponent = game.opponent();
        let own = opponent.lone_person().unwrap_or_default();
        let (players, levels) = match *opponent {
            Opponent::Computer { level, .. } => (OpponentKind::Computer, vec![level; 2]),
            Opponent::TwoComputers { levels, .. } => {
                (OpponentKind::TwoComputers, vec![levels.south, levels.north])
            }
            Opponent::SameDevice => (OpponentKind::SameDevice, usual.levels),
            Opponent::Correspondence { .. } => (OpponentKind::Correspondence, usual.levels),
            Opponent::Live { .. } | Opponent::WasLive { .. } => (OpponentKind::Live, usual.levels),
        };
        let boards = match mode {
            Mode::SeveralBoards(_) => mode.games().filter_map(|it| it.opponent().level()).collect(),
            _ => Vec::new(),
        };

        let stays_balanced =
            Start::like(game.played()) == Start::Balanced && device.home_rules() == HomeRules::default();
        Plan {
            start: if stays_balanced { Start::Balanced } else { usual.start },
            players,
            side: if players == OpponentKind::Computer { own } else { Side::South },
            names: [own, own.opponent()].map(|side| game.record().name(side).to_owned()).to_vec(),
            levels,
            series: game.series().map(|series| series.target),
            simultaneous: game.play().opening() == OpeningStyle::Simultaneous,
            visibility: game.visibility(),
            boards,
            coach: opponent.coaching().is_some(),
            clock: game.time_control(),
            ..usual
        }
    }

    /// Another game like the real one, from the position that is shown if the board holds one.
    pub fn from_here(session: &Session) -> Plan {
        let plan = Plan::like(session.real(), session.device());
        match session.mode().position() {
            Ok(position) => {
                Plan { rules: position.rules().to_string(), position: position.to_string(), ..plan }
            }
            Err(_) => plan,
        }
    }

    pub fn ways(&self) -> Ways {
        let against_computer = self.players == OpponentKind::Computer;
        let several = against_computer && self.boards.len() > 1;
        let balanced = self.position.is_empty() && self.rules.parse() == Ok(Rules::IGISORO);
        let is_from_start = self.position.is_empty() && !(balanced && self.start == Start::Balanced);
        let has_quiet_turns = self.rules.parse().is_ok_and(Rules::has_opening);
        Ways {
            balanced,
            boards: against_computer,
            side: against_computer && !several,
            beginner: is_from_start,
            series: !several,
            initiative: self.begins == Beginner::Loser && self.rules.parse().is_ok_and(Rules::has_initiative),
            // A link cannot hide the first choice from whoever makes the second.
            simultaneous: self.players != OpponentKind::Correspondence && is_from_start && has_quiet_turns,
            visibility: self.players != OpponentKind::TwoComputers,
            coach: against_computer && !several && self.visibility == Visibility::Full,
            clock: matches!(self.players, OpponentKind::SameDevice | OpponentKind::Live),
        }
    }

    /// `near` is the side to show nearest if the person has none of their own.
    pub(crate) fn begin(&self, near: Side, device: &mut Device) -> Result<SavedGame, Message> {
        let start = self.start_of_game(device)?;
        let person = self.own_side();
        let level = |index: usize| self.levels.get(index).copied().unwrap_or(device.usual_level());

        let opponents = match self.players {
            OpponentKind::Live => return Ok(self.host(&start, device)?.into()),
            OpponentKind::Computer if self.boards.len() > 1 => {
                let levels = self.boards.iter().take(MOST_BOARDS);
                levels.map(|&level| Opponent::unrated_computer(person, level)).collect()
            }
            OpponentKind::Computer => {
                let coaching = (self.coach && self.ways().coach).then_some(Coaching::Warns);
                vec![Opponent::Computer { person, level: level(1), coaching, counted: false }]
            }
            OpponentKind::TwoComputers => {
                vec![Opponent::TwoComputers {
                    levels: BySide { south: level(0), north: level(1) },
                    paused: false,
                }]
            }
            OpponentKind::SameDevice => vec![Opponent::SameDevice],
            OpponentKind::Correspondence => vec![Opponent::by_link(person, random_name(&mut device.random))],
        };
        let boards = opponents.into_iter().map(|opponent| self.game(&start, opponent, near, device));
        Ok(SavedGame::new(boards.collect(), 0))
    }

    fn start_of_game(&self, device: &mut Device) -> Result<Game, Message> {
        let rules = self.rules.parse()?;
        if !self.position.is_empty() {
            return Ok(Game::new(Position::parse(&self.position, rules)?));
        }
        if self.start == Start::Balanced && self.ways().balanced {
            return Ok(Game::new(balanced_opening(device.random.u16(..).into())));
        }
        let first = if self.own_begins { self.own_side() } else { self.own_side().opponent() };
        Ok(self.start.game(Position::start(rules, first)))
    }

    fn game(&self, start: &Game, opponent: Opponent, near: Side, device: &Device) -> SingleGame {
        let ways = self.ways();
        let mut record = device.now.dated(start.clone());
        if opponent.is_same_device() || opponent.is_by_link() {
            for (side, name) in Side::BOTH.into_iter().zip(&self.names) {
                record.set_name(side, name);
            }
        }

        let near = opponent.lone_person().unwrap_or(near);
        SingleGame::new(Play::new(record, self.opening()), opponent)
            .with_near(near)
            .with_series(if ways.series { self.series_from(start) } else { None })
            .with_concealment(Concealment::new(if ways.visibility {
                self.visibility
            } else {
                Visibility::Full
            }))
            .with_time_control(if ways.clock { self.clock } else { None })
    }

    fn host(&self, start: &Game, device: &Device) -> Result<SingleGame, Message> {
        let Hosting { keys, secret, relays } = self.hosting.clone().ok_or(Message::unavailable())?;
        let relays = Channel::usable_relays(relays.iter().map(String::as_str));
        if relays.is_empty() {
            return Err(Message::new("live.noRelays"));
        }

        let terms = Terms {
            start: *start.start(),
            arranges: start.is_arranging(),
            series: self.series_from(start),
            control: self.clock,
            simultaneous: self.opening() == OpeningStyle::Simultaneous,
        };
        let name = self.names.first().map_or("", String::as_str);
        let live = Live::host(terms, name, keys, secret, relays, device.now.true_time());
        Ok(SingleGame::of_live(live, self.visibility, &device.now))
    }

    fn series_from(&self, first: &Game) -> Option<Series> {
        self.series.map(|target| Series::new(target, self.begins, first))
    }

    fn own_side(&self) -> Side {
        if self.ways().side { self.side } else { Side::South }
    }

    fn opening(&self) -> OpeningStyle {
        if self.simultaneous && self.ways().simultaneous {
            OpeningStyle::Simultaneous
        } else {
            OpeningStyle::InTurn
        }
    }
}
