//! *Gukanga*: watch a turn being sown, and say whether it was honest.

use super::Act;
use super::slips::{Case, Slip};
use crate::rules::Pit;
use crate::session::offers::Offer;
use crate::session::view::PracticeView;
use crate::session::{Message, Seeds, State, Stretch, View};
use fastrand::Rng;

const ROUNDS: u8 = 10;
const FASTEST: u8 = 12;
/// How fast the answer is shown, where 1 is the normal speed.
const SLOWLY: f64 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Ready,
    Asked,
    Told { right: bool },
}

#[derive(Clone, Debug)]
pub struct Drill {
    pub case: Case,
    step: Step,
    /// One up for each right answer, and one down for each wrong one.
    pace: u8,
    round: u8,
    right: u8,
}

impl Drill {
    pub fn resume(bookmark: &str, random: &mut Rng) -> Drill {
        let mut numbers = bookmark.split(' ').map(|it| it.parse().unwrap_or(0));
        let [pace, round, right] = [(); 3].map(|()| numbers.next().unwrap_or(0));
        let drill = Drill::new(pace, random);
        if round <= ROUNDS && right < round { Drill { round, right, ..drill } } else { drill }
    }

    fn new(pace: u8, random: &mut Rng) -> Drill {
        let pace = pace.min(FASTEST);
        Drill {
            case: Case::deal(12 + 2 * usize::from(pace), random),
            step: Step::Ready,
            pace,
            round: 1,
            right: 0,
        }
    }

    pub fn seeds(&self) -> Seeds {
        Seeds::of(&self.case.position).after(if self.step == Step::Ready { &[] } else { &self.case.events })
    }

    pub fn spotlight(&self) -> Option<Pit> {
        match self.step {
            Step::Ready => Some(self.case.first),
            Step::Asked => None,
            Step::Told { .. } => self.case.slip.map(|(_, pit)| pit),
        }
    }

    pub fn act(&mut self, act: &Act, random: &mut Rng) -> Option<Stretch> {
        let mut rate = SLOWLY;
        match (self.step, act) {
            (Step::Ready, Act::Show) => (self.step, rate) = (Step::Asked, 0.6 + 0.2 * f64::from(self.pace)),
            (Step::Asked, &Act::Call(honest)) => {
                let right = honest == self.case.slip.is_none();
                self.step = Step::Told { right };
                self.right += u8::from(right);
                self.pace = if right { FASTEST.min(self.pace + 1) } else { self.pace.saturating_sub(1) };
            }
            (Step::Told { .. }, Act::Show) => {}
            (Step::Told { .. }, Act::Next) => {
                let next = Drill::new(self.pace, random);
                *self = if self.round < ROUNDS {
                    Drill { round: self.round + 1, right: self.right, ..next }
                } else {
                    next
                };
                return None;
            }
            _ => return None,
        }
        let Case { position, first, ref events, .. } = self.case;
        Some(Stretch { rate: Some(rate), announced: false, ..Stretch::whole(position, first, events) })
    }

    pub fn show(&self, view: &mut View, moving: bool) -> PracticeView {
        let over = self.round == ROUNDS && matches!(self.step, Step::Told { .. });
        let (status, note, offers) = match self.step {
            Step::Ready => (
                "drill.ready",
                Message::new("drill.ready.more").with("pit", self.case.first),
                vec![Offer::primary("show", "drill.show")],
            ),
            Step::Asked if moving => ("drill.watching", Message::new("drill.watching.more"), Vec::new()),
            Step::Asked => (
                "drill.asked",
                Message::new("drill.asked.more"),
                vec![Offer::new("honest", "drill.honest"), Offer::new("cheat", "drill.cheat")],
            ),
            Step::Told { right } => (
                if over && !moving {
                    "drill.over"
                } else if right {
                    "drill.right"
                } else {
                    "drill.wrong"
                },
                self.answer(),
                vec![
                    Offer::primary("nextRound", if over { "action.again" } else { "action.next" }),
                    Offer::new("show", "drill.again"),
                ],
            ),
        };
        view.status = Message::new(status).with("count", self.right).with("rounds", ROUNDS);
        (view.notes, view.offers, view.person_sowing) = (vec![note], offers, false);
        view.phase = Message::new("drill.round").with("round", self.round).with("rounds", ROUNDS);
        view.rights = Message::new("drill.score").with("count", self.right).with("pace", self.pace + 1);
        if over && !moving {
            view.state = State::Over;
        }
        let round = self.round + u8::from(matches!(self.step, Step::Told { .. }));
        let bookmark = format!("{} {round} {}", self.pace, self.right);
        PracticeView { kind: "drill", solved: over, bookmark, ..PracticeView::default() }
    }

    fn answer(&self) -> Message {
        let Some((slip, pit)) = self.case.slip else { return Message::new("drill.wasHonest") };
        let key = match slip {
            Slip::Skip => "drill.skip",
            Slip::Double => "drill.double",
            Slip::FalseCapture => "drill.falseCapture",
            Slip::WrongReversal => "drill.wrongReversal",
        };
        Message::new(key).with("pit", pit)
    }
}
