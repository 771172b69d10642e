//! The sentences under the status line in a real game.

use super::{Moment, narration, panel, stakes};
use crate::game::{Exchange, Glance, Opponent, SingleGame, Visibility};
use crate::message::Message;
use crate::modes::{AssistedGame, Device, course};
use crate::play::Input;
use crate::record::{Series, Start};
use crate::rules::{Captures, Columns, Phase, Position};

const TEASES: [&str; 3] = ["note.tease.first", "note.tease.second", "note.tease.third"];

pub fn notes(assisted: &AssistedGame, moment: &Moment, device: &Device) -> Vec<Message> {
    let game = assisted.game();
    if game.is_paused() {
        return Vec::new();
    }
    if let Some(glance) = moment.glance {
        return about_glance(glance, game, moment);
    }
    if !moment.is_at_rest() || moment.question.is_some() {
        return panel::usual_notes(moment, game.play());
    }
    if let Some(reason) = assisted.assistant().warning() {
        return vec![reason.clone()];
    }

    let mut notes = Vec::new();
    if !moment.hint.is_empty() {
        // A hint that nobody asked for must not push out what the opponent did.
        if game.opponent().is_guided() {
            notes.extend(panel::last_turn_notes(moment, game.play()));
        }
        notes.extend(panel::usual_notes(moment, game.play()));
    } else if let Some(news) = news(game, moment, device) {
        notes.push(news);
    } else {
        notes.extend(last_turns(game, moment));
    }
    notes.extend(aside(game, moment, device));
    notes
}

fn about_glance(glance: Glance, game: &SingleGame, moment: &Moment) -> Vec<Message> {
    match glance {
        Glance::Choosing => vec![Message::new("note.whichPit")],
        Glance::Peeking => vec![Message::new("note.peeking")],
        Glance::Counted(pit) => {
            let earlier_counts = game.concealment().tally(game.side_to_play()).saturating_sub(1);
            let tease = TEASES[usize::from(earlier_counts) % TEASES.len()];
            vec![
                Message::new("note.counted").with("pit", pit).with("count", moment.seeds.at(pit)),
                Message::new(tease),
            ]
        }
    }
}

/// What matters more than the last turn.
fn news(game: &SingleGame, moment: &Moment, device: &Device) -> Option<Message> {
    if moment.ending.is_some() {
        return news_at_the_end(game, device);
    }
    if !game.play().is_running() {
        return None;
    }

    match (game.opponent(), game.play().input()) {
        (Opponent::Correspondence { offer: Some(side), person, .. }, _) => {
            let needs_answer = side != person && !game.awaits_person();
            Some(
                Message::new(if needs_answer { "note.drawAsked" } else { "note.drawOffer" })
                    .with("player", *side),
            )
        }
        (Opponent::Correspondence { exchange, .. }, _) if !game.awaits_person() => {
            Some(Message::new(if *exchange == Exchange::Sent { "note.sent" } else { "note.send" }))
        }
        (Opponent::SameDevice, Input::Sealed(pit)) => {
            Some(Message::new("note.sealed").with("player", pit.side()))
        }
        _ => None,
    }
}

fn news_at_the_end(game: &SingleGame, device: &Device) -> Option<Message> {
    if game.opponent().is_guided() && game.played().declared().is_none() {
        return Some(Message::new("note.guided"));
    }
    if stakes::has_series_gone_on(game, device) {
        return Some(Message::new("note.seriesWentOn"));
    }
    if game.opponent().is_lesson() {
        return best_turn(game);
    }
    if let Some(reason) = stakes::why_uncounted(game) {
        return Some(reason);
    }
    let is_challenger = course::is_challenge(game) && game.opponent().level() == Some(course::CHALLENGER);
    if game.is_won() && is_challenger && device.progress.has_lesson(course::last_lesson(device.home_rules()))
    {
        return Some(Message::new("note.courseDone"));
    }
    if game.is_won() && game.series().is_none() {
        return best_turn(game);
    }
    let keeps_losing = device.streak.run < 0 && !game.is_won() && device.suggestion(game).is_some();
    keeps_losing.then(|| Message::new("note.losingRun").with("count", device.streak.run.unsigned_abs()))
}

/// The turn in which the only person at this device captured most, if they have won.
fn best_turn(game: &SingleGame) -> Option<Message> {
    let person = game.opponent().lone_person().filter(|_| game.is_won())?;
    let played = game.played();
    let taken = |turns: usize| Captures::between(played.after(turns), played.after(turns + 1)).seeds;
    let own_turns = (0..played.turns_played()).filter(|&turns| played.after(turns).mover() == person);
    let best = own_turns.max_by_key(|&turns| taken(turns)).filter(|&turns| taken(turns) > 0)?;
    Some(Message::new("note.bestTurn").with("turn", best + 1).with("count", taken(best)))
}

fn last_turns(game: &SingleGame, moment: &Moment) -> Vec<Message> {
    if moment.last_turns.is_empty() {
        before_the_first_turn(game, moment)
    } else if game.opponent().exchange() == Exchange::Challenged {
        vec![goal(moment), Message::new("note.answer")]
    } else if game.visibility() == Visibility::Blindfold {
        moment.last_turns.iter().flat_map(narration::telling).collect()
    } else {
        panel::last_turn_notes(moment, game.play())
    }
}

/// The person's turn that the last one answered.
pub fn own_last_turn(game: &SingleGame, moment: &Moment) -> Vec<Message> {
    if moment.last_turns.len() != 1 || moment.question.is_some() {
        return Vec::new();
    }
    match game.played().turn(moment.turns - 1) {
        Some(turn) if Some(turn.so_far().pit().side()) == game.opponent().lone_person() => {
            narration::telling(&turn)
        }
        _ => Vec::new(),
    }
}

fn before_the_first_turn(game: &SingleGame, moment: &Moment) -> Vec<Message> {
    let phase = game.played().start().phase();
    if !game.play().is_running() {
        return Vec::new();
    }
    if game.played().is_arranging() {
        return vec![Message::new("note.arrange")];
    }
    if let Phase::Opening { initiative: Some(side), .. } = phase {
        return vec![Message::new("note.initiative").with("player", side)];
    }
    if let Some(notes) = stakes::balanced_start(game) {
        return notes;
    }
    if !game.awaits_person() {
        return Vec::new();
    }

    let is_usual_start =
        matches!(phase, Phase::Opening { played: 0, .. }) && Start::like(game.played()) == Start::Inner;
    if game.play().awaits_pair() {
        vec![Message::new("note.beginTogether")]
    } else if moment.is_blindfold() && is_usual_start {
        vec![Message::new("note.beginBlind")]
    } else {
        vec![goal(moment), Message::new("note.begin")]
    }
}

fn goal(moment: &Moment) -> Message {
    Message::new(if moment.rules.ends_win() { "note.goalEnds" } else { "note.goal" })
}

/// One more thing worth pointing out.
fn aside(game: &SingleGame, moment: &Moment, device: &Device) -> Option<Message> {
    if let Some(ending) = moment.ending {
        if stakes::has_series_gone_on(game, device) {
            return Some(score(device.later_game.as_ref()?.series, moment));
        }
        return Some(score(game.series()?.after(Some(ending.outcome)), moment));
    }

    let position = moment.position?;
    if game.awaits_person()
        && let Some(caution) = threat(moment).or_else(|| barred(&position))
    {
        return Some(caution);
    }
    let side =
        [position.mover(), position.mover().opponent()].into_iter().find(|&side| moment.has_calves(side))?;
    Some(Message::new("note.calves").with("player", side))
}

fn score(series: Series, moment: &Moment) -> Message {
    let side = series.winner().unwrap_or(moment.near);
    Message::new(if series.winner().is_some() { "note.seriesWon" } else { "note.series" })
        .with("player", side)
        .with("opponent", side.opponent())
        .with("points", usize::from(series.of(side)))
        .with("other", usize::from(series.of(side.opponent())))
}

/// Says so if the opponent may capture and the mover may not.
fn barred(position: &Position) -> Option<Message> {
    let Phase::Opening { initiative: Some(side), .. } = position.phase() else { return None };
    let is_barred = position.may_capture(side) && position.mover() != side;
    is_barred.then(|| Message::new("note.barred").with("player", position.mover()))
}

/// What threatens the side whose threatened columns are marked.
pub fn threat(moment: &Moment) -> Option<Message> {
    let side = moment.guarded?;
    let position = moment.position?;
    let columns = Columns::threats_to(&position, side);
    if columns.count() == 0 {
        return None;
    }

    let takes_ends = Captures::threats_to(&position, side).iter().any(|threat| threat.takes_ends);
    let key = if takes_ends { "note.threatEnds" } else { "note.threat" };
    Some(Message::new(key).with("player", side.opponent()).with("columns", columns))
}
