//! Positions and helpers that several tests share.

use fastrand::Rng;
use igisoro::engine::Job;
use igisoro::record::Game;
use igisoro::session::{Command, Message, Plan, Room, Session, State, Stretch, Value, View};
use igisoro::{Choice, Pit, Position, Rules, Side};

pub const START: &str = "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0 0";
/// f2 lands in d2, which faces three seeds.
pub const CAPTURE: &str = "0,0,0,1,0,0,0,2/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0";
/// f2x wins for South.
pub const LAST_TURN: &str = "0,0,0,1,0,0,0,1/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0";
/// f2p, f2xp and f2xx.
pub const TWO_CAPTURES: &str = "0,0,1,1,0,0,0,2/0,0,1,2,0,0,0,0/0,0,1,1,0,2,0,0/0,0,0,0,0,0,0,0 s - 0";
/// b2 can reverse into d2.
pub const REVERSAL: &str = "0,0,0,2,0,0,0,2/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s - 0";
/// f1 would never end.
pub const ENDLESS: &str = "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,2,1,0,1,0,1,0/0,1,0,2,1,2,0,1 s - 0";
/// 2,584 moves.
pub const CROWDED: &str = "3,1,4,1,1,1,2,1/1,2,1,5,2,1,1,1/1,2,2,2,2,1,2,2/2,3,4,3,2,1,0,7 s - 0";

pub fn position(rules: &str, text: &str) -> Position {
    Position::parse(text, rules.parse().unwrap()).unwrap()
}

pub fn pit(name: &str) -> Pit {
    Pit::from_name(name).unwrap()
}

/// The command that a tap on a pit, or on the button with this letter, sends.
pub fn tap(name: &str) -> Command {
    Pit::from_name(name)
        .map_or_else(|| Command::Answer(Choice::from_letter(name.parse().unwrap()).unwrap()), Command::Lift)
}

pub fn open(position: &str) -> Command {
    Command::open(&format!("position={position}"))
}

pub fn opened(fragment: &str) -> Session {
    let mut session = Session::default();
    session.apply(Command::open(fragment)).unwrap();
    session
}

/// A room after "New game" with this form.
pub fn started(form: &str) -> Room {
    let mut room = Room::default();
    room.apply(Command::start(Plan::read(form).unwrap())).unwrap();
    room
}

/// The room as a reload would bring it back.
pub fn reloaded(room: &Room) -> Room {
    let mut again = Room::default();
    again.apply(Command::Restore(room.save())).unwrap();
    again
}

/// A session or a room.
pub trait Table {
    fn send(&mut self, command: Command) -> Result<Option<Stretch>, Message>;
    fn now(&self) -> View;
}

impl Table for Session {
    fn send(&mut self, command: Command) -> Result<Option<Stretch>, Message> {
        self.apply(command)
    }
    fn now(&self) -> View {
        self.view(None)
    }
}

impl Table for Room {
    fn send(&mut self, command: Command) -> Result<Option<Stretch>, Message> {
        self.apply(command)
    }
    fn now(&self) -> View {
        self.view(None)
    }
}

/// Each step is a tap, a button's name, `:TEXT` to type, `=MOVE` for the engine's answer to the present task, or
/// `think` for its real answer.
pub fn play(table: &mut impl Table, steps: &str) -> View {
    for step in steps.split_whitespace() {
        let command = match step {
            "resign-s" => Command::Resign(Side::South),
            "resign-n" => Command::Resign(Side::North),
            "think" => {
                let view = table.now();
                let (job, position) = Job::read(&view.task.as_ref().unwrap().job).unwrap();
                reply(&view, &job.solve(&position, 1, None, &|| 0.0).unwrap())
            }
            _ if step.starts_with("look") => Command::Look(step[4..].parse().unwrap()),
            _ if step.starts_with('=') => reply(&table.now(), &step[1..]),
            _ if step.starts_with(':') => Command::Type(step[1..].to_owned()),
            _ => Command::named(step).unwrap_or_else(|| tap(step)),
        };
        table.send(command).unwrap();
    }
    table.now()
}

/// Takes whatever step is awaited: the engine's, a cue's, or a random one for a person.
pub fn step(table: &mut impl Table, random: &mut Rng) -> View {
    let view = table.now();
    let step = match view.state {
        _ if view.task.is_some() => "think".to_owned(),
        _ if view.cue.is_some() => "advance".to_owned(),
        State::Choice => random.choice(&view.answers).unwrap().letter.to_string(),
        _ => {
            let pits: Vec<_> = view.pits.iter().filter(|pit| pit.playable).collect();
            // Blindfold, a pit may turn out to hold too few.
            table.send(tap(&random.choice(pits).unwrap().name)).ok();
            String::new()
        }
    };
    play(table, &step)
}

/// The engine's task, without its position.
pub fn job(view: &View) -> &str {
    view.task.as_ref().map_or("", |task| task.job.splitn(3, '|').last().unwrap())
}

pub fn notes(view: &View) -> Vec<String> {
    view.notes.iter().map(spell).collect()
}

pub fn reply(view: &View, choice: &str) -> Command {
    Command::Reply { ticket: view.task.as_ref().unwrap().ticket, choice: choice.to_owned() }
}

pub fn offers(view: &View) -> Vec<&str> {
    view.offers.iter().map(|offer| offer.action).collect()
}

/// Random moves from the start, until the game ends or has this many turns.
pub fn random_game(random: &mut Rng, turns: usize) -> Game {
    let mut game = Game::default();
    while let Some((played, _)) =
        random.choice(game.position().moves()).filter(|_| game.turns_played() < turns)
    {
        game.play(&played.to_string()).unwrap();
    }
    game
}

/// A message as `key(name=value, …)`.
pub fn spell(message: &Message) -> String {
    let value = |value: &Value| match value {
        Value::Number(number) => number.to_string(),
        Value::Text(text) => text.clone(),
        Value::Message(message) => spell(message),
    };
    let values: Vec<_> = message.values.iter().map(|(name, it)| format!("{name}={}", value(it))).collect();
    if values.is_empty() { message.key.to_owned() } else { format!("{}({})", message.key, values.join(", ")) }
}

/// All 16 combinations of options, each spelled out in full.
pub fn all_rules() -> Vec<String> {
    let mut all = vec!["igisoro".to_owned()];
    for pair in [
        ["capture=optional", "capture=forced"],
        ["resow=turn", "resow=lap"],
        ["opening=full", "opening=short"],
        ["reverse=on", "reverse=off"],
    ] {
        all = all.iter().flat_map(|rules| pair.map(|option| format!("{rules},{option}"))).collect();
    }
    all
}

/// Any valid position, reachable or not: spread out or heaped, in any phase, and often near the draw.
pub fn random_position(rules: &str, random: &mut Rng) -> String {
    let mut counts = [0; 32];
    let pits: Vec<usize> = (0..random.usize(2..80)).map(|_| random.usize(..32)).collect();
    for _ in 0..random.usize(..100).min(64) {
        counts[pits[random.usize(..pits.len())]] += 1;
    }
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
    let opening = match (random.bool(), rules.contains("short")) {
        (true, _) => "-".to_owned(),
        (false, true) => random.u8(..2).to_string(),
        (false, false) => format!("{}{}", random.u8(..8), ["", "s", "n"][random.usize(..3)]),
    };
    let (mover, idle) = (["s", "n"][random.usize(..2)], [0, 0, 7, 150, 199, 200][random.usize(..6)]);
    format!("{} {mover} {opening} {idle}", counts.chunks(8).map(row).collect::<Vec<_>>().join("/"))
}

/// Under each set of rules: random positions, and those of random games from the start.
pub fn samples(seed: u64, count: usize) -> Vec<(String, Position)> {
    let mut random = Rng::with_seed(seed);
    let mut samples = Vec::new();
    for rules in all_rules() {
        let start = Position::parse(START, rules.parse::<Rules>().unwrap()).unwrap();
        let mut played = start;
        for _ in 0..count / 2 {
            samples.push((rules.clone(), position(&rules, &random_position(&rules, &mut random))));
            samples.push((rules.clone(), played));
            played = random.choice(played.moves()).map_or(start, |(_, after)| after);
        }
    }
    samples
}

/// Each legal move and the position after it, as sorted text.
pub fn listing(position: &Position) -> Vec<(String, String)> {
    let mut moves: Vec<_> =
        position.moves().iter().map(|(played, after)| (played.to_string(), after.to_string())).collect();
    moves.sort();
    moves
}
