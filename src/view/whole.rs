//! Puts the view together. Each of its parts is made once, from the moment.

use super::data::{Verdict, View};
use super::offers::{MOST_OFFERS, Offer};
use super::panel::Panel;
use super::{
    Moment, Motion, Names, analysis, arranging, controls, drill, game, home_rules, lessons, players, puzzles,
    replay, review, set_up, several_boards,
};
use crate::game::SingleGame;
use crate::message::Message;
use crate::modes::{Device, Mode, Session};
use crate::play::Play;

/// The view at rest or, during an animation, at the point that it has reached.
pub fn view(session: &Session, motion: Option<Motion>) -> View {
    let mode = session.mode();
    let moment = Moment::of(mode, motion);
    let panel = panel(mode, &moment, session.device());
    let names = Names::of(if let Mode::Arranging(_) = mode { session.real() } else { mode });
    let name = |message: Message| names.naming(message);
    let name_all = |messages: Vec<Message>| messages.into_iter().map(name).collect();
    let mut offers = replay::offers(&moment).unwrap_or(panel.offers);
    if offers.len() < MOST_OFFERS {
        offers.extend(home_rules::other_rules(mode, &moment, panel.state, session.device()));
    }
    let turn = mode.play().map_or(0, Play::turns_shown);

    View {
        state: panel.state,
        status: name(panel.status),
        verdict: panel.verdict.map(|verdict| Verdict { reason: verdict.reason.map(name), ..verdict }),
        earlier: name_all(panel.earlier),
        notes: name_all(panel.notes),
        situation: name_all(panel.situation),
        connection: panel.connection,
        players: players::players(&moment, mode.game(), &names),
        pits: controls::pits(&moment),
        answers: controls::answers(&moment),
        offers: offers.into_iter().map(|offer| Offer { label: name(offer.label), ..offer }).collect(),
        can_undo: panel.tools.undo,
        can_redo: panel.tools.redo,
        can_hint: panel.tools.hint,
        can_replay: moment.is_at_rest() && mode.replay().is_some(),
        can_look: panel.tools.look,
        mid_turn: panel.mid_turn,
        visibility: moment.visibility,
        is_paused: mode.game().is_some_and(SingleGame::is_paused),
        secret: panel.secret,
        spoken: name_all(panel.spoken),
        task: session.task(),
        pause: panel.pause,
        moves: mode.play().map_or(String::new(), |play| play.game().dotted_moves(turn)),
        turn,
        result: panel.result,
        rules: moment.rules().to_string(),
        live: session.real().live().is_some(),
        is_open_invitation: session.real().game().is_some_and(SingleGame::is_open_invitation),
        bookmark: panel.bookmark,
        mode: panel.mode,
    }
}

fn panel(mode: &Mode, moment: &Moment, device: &Device) -> Panel {
    match mode {
        Mode::Game(game) => game::panel(game, moment, device),
        Mode::SeveralBoards(several) => several_boards::panel(mode, several, moment, device),
        Mode::Lessons(lessons) => lessons::panel(lessons, moment),
        Mode::Puzzles(puzzles) => puzzles::panel(puzzles, moment, device),
        Mode::Review(review) => review::panel(review, moment, device),
        Mode::Drill(drill) => drill::panel(drill, moment),
        Mode::SetUp(set_up) => set_up::panel(set_up),
        Mode::Arranging(arranging) => arranging::panel(arranging),
        Mode::Analysis(analysis) => analysis::panel(analysis, moment),
    }
}
