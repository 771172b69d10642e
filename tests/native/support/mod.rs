//! Positions and helpers that several tests share.

pub mod live;
pub mod network;
mod storage;
mod tab;

pub use storage::Memory;
pub use tab::{Tab, living_by, opened, plan, started};

use fastrand::Rng;
use igisoro::message::{Message, Value};
use igisoro::modes::Command;
use igisoro::record::Game;
use igisoro::view::View;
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
/// After a1, North wins with c3x. Emptying column e is safe.
pub const DANGER: &str = "0,0,0,0,0,0,2,0/0,0,2,0,1,0,0,0/0,0,0,0,9,0,0,0/2,0,0,0,9,0,0,0 s - 0";
/// f1 would never end.
pub const ENDLESS: &str = "0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/1,2,1,0,1,0,1,0/0,1,0,2,1,2,0,1 s - 0";
/// 2,584 moves.
pub const CROWDED: &str = "3,1,4,1,1,1,2,1/1,2,1,5,2,1,1,1/1,2,2,2,2,1,2,2/2,3,4,3,2,1,0,7 s - 0";

pub const COURSE: &str = include_str!("../../../www/data/lessons.txt");
pub const PUZZLES: &str = include_str!("../../../src/bin/igisoro/cli/data/puzzles.txt");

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

/// The engine's task, without its position.
pub fn job(view: &View) -> &str {
    view.task.as_ref().map_or("", |task| task.job.splitn(3, '|').last().unwrap())
}

pub fn reply(view: &View, answer: &str) -> Command {
    Command::Reply { ticket: view.task.as_ref().unwrap().ticket, answer: answer.to_owned() }
}

pub fn notes(view: &View) -> Vec<String> {
    view.notes.iter().map(spell).collect()
}

/// By the names that the page knows them by.
pub fn offers(view: &View) -> Vec<String> {
    view.offers.iter().map(|offer| offer.action.to_owned()).collect()
}

pub fn playable(view: &View) -> Vec<String> {
    view.pits.iter().filter(|it| it.playable).map(|it| it.pit.to_string()).collect()
}

/// The near player's seeds or glances, and the far one's.
pub fn tallies(view: &View) -> Vec<String> {
    view.players
        .iter()
        .map(|player| player.tally.as_ref().map_or(String::new(), |it| spell(&it.words)))
        .collect()
}

/// Random moves from the start, until the game ends or has this many turns.
pub fn random_game(random: &mut Rng, turns: usize) -> Game {
    let mut game = Game::default();
    while let Some((played, _)) = random.choice(game.position().moves())
        && game.turns_played() < turns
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

/// All combinations of options, each spelled out in full.
pub fn all_rules() -> Vec<String> {
    let mut all = vec!["igisoro".to_owned()];
    for option in Rules::option_names() {
        let with_each_value =
            |rules| Rules::values(option).iter().map(move |value| format!("{rules},{option}={value}"));
        all = all.iter().flat_map(with_each_value).collect();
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
    let opening = match (random.bool() || rules.contains("none"), rules.contains("short")) {
        (true, _) => "-".to_owned(),
        (false, true) => random.u8(..2).to_string(),
        (false, false) => format!("{}{}", random.u8(..8), ["", "s", "n"][random.usize(..3)]),
    };
    let mover = ["s", "n"][random.usize(..2)];
    let idle = [0, 0, 7, 150, 199, 200][random.usize(..6)];
    format!("{} {mover} {opening} {idle}", counts.chunks(8).map(row).collect::<Vec<_>>().join("/"))
}

/// Under each set of rules: random positions, and those of random games from the start.
pub fn samples(seed: u64, count: usize) -> Vec<(String, Position)> {
    let mut random = Rng::with_seed(seed);
    let mut samples = Vec::new();
    for rules in all_rules() {
        let start = Position::start(rules.parse().unwrap(), Side::South);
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
