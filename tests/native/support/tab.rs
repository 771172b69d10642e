//! The page as a player uses it, without a browser.

use super::{COURSE, Memory, PUZZLES, pit, reply, spell, tap};
use igisoro::Side;
use igisoro::engine::{Job, Level};
use igisoro::game::{DeviceTime, Sight, Visibility};
use igisoro::library::arrival::Damaged;
use igisoro::library::{self, Sharing, Storage};
use igisoro::modes::{Activity, Command, Device, HomeRules, Mode, OpponentKind, Plan, StudyCommand};
use igisoro::page::Page;
use igisoro::play::TimeControl;
use igisoro::record::{Beginner, Start};
use igisoro::scene::{Speed, Target};
use igisoro::view::{self, Menu, View};
use serde_json::{from_str, from_value, json};

pub struct Tab {
    pub page: Page<Memory>,
    /// The calendar's day, and the true time in milliseconds.
    pub day: u32,
    pub now: f64,
    /// How far the device's time of day is ahead of the true time.
    pub skew: f64,
    /// How long the page's ticks have stood still.
    pub slept: f64,
}

/// A new device, after opening this fragment.
pub fn opened(fragment: &str) -> Tab {
    Tab::on(&Memory::default(), fragment)
}

/// A new device, which has accepted the home rules of this link.
pub fn living_by(home_link: &str) -> Tab {
    let mut tab = opened("");
    let home = HomeRules::in_link(home_link).unwrap().unwrap();
    tab.send(Command::KeepRules(home.answers())).unwrap();
    tab
}

/// A new device, after "New game" with these choices.
pub fn started(choices: &str) -> Tab {
    let mut tab = opened("");
    tab.send(Command::Start(Box::new(plan(choices)))).unwrap();
    tab
}

/// From words such as `level=3 north series=2 blindfold`, joined by `&` or spaces. A position comes last.
pub fn plan(choices: &str) -> Plan {
    let (choices, position) = choices.split_once("position=").unwrap_or((choices, ""));
    let mut plan = Plan { position: position.to_owned(), ..Plan::usual(&Device::new(0)) };
    for word in choices.split_whitespace() {
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let levels =
            || value.split('.').map(|it| Level::new(it.parse().unwrap()).unwrap()).collect::<Vec<_>>();
        match name {
            "level" => plan.levels = levels().repeat(2),
            "people" => plan.players = OpponentKind::SameDevice,
            "link" => plan.players = OpponentKind::Correspondence,
            "watch" => {
                plan.players = OpponentKind::TwoComputers;
                plan.levels = levels();
            }
            "boards" => plan.boards = levels(),
            "north" => plan.side = Side::North,
            "second" => plan.own_begins = false,
            "names" => plan.names = value.split(',').map(str::to_owned).collect(),
            "rules" => plan.rules = value.to_owned(),
            "series" => plan.series = Some(value.parse().unwrap_or(0)),
            "winner" => plan.begins = Beginner::Winner,
            "simultaneous" => plan.simultaneous = true,
            "eye" => plan.visibility = Visibility::MastersEye,
            "blindfold" => plan.visibility = Visibility::Blindfold,
            "balanced" => plan.start = Start::Balanced,
            "outer" => plan.start = Start::Outer,
            "arranged" => plan.start = Start::Arranged,
            "coach" => plan.coach = true,
            "clock" => {
                plan.clock = value
                    .split_once('+')
                    .map(|(base, gain)| TimeControl(base.parse().unwrap(), gain.parse().unwrap()));
            }
            _ => panic!("{word}"),
        }
    }
    plan
}

/// From `look/at/2`.
fn written_command(step: &str) -> Option<Command> {
    let mut parts = step.rsplit('/');
    let last = parts.next().map(|it| from_str(it).unwrap_or(json!(it)))?;
    from_value(parts.fold(last, |inner, name| json!({ name: inner }))).ok()
}

impl Tab {
    /// Turns are shown at once, until [`Tab::animated`].
    pub fn on(storage: &Memory, fragment: &str) -> Tab {
        let mut tab = Tab::blank(storage);
        tab.awake().arrive(fragment, None);
        tab
    }

    /// Each tab has its own seed, as in a browser, and a test's are the same at every run.
    pub fn blank(storage: &Memory) -> Tab {
        thread_local!(static TABS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        TABS.set(TABS.get() + 1);
        let mut page = Page::new(storage.clone(), TABS.get());
        page.stage_mut().set_speed(Speed::Instant);
        Tab { page, day: 20_812, now: 0.0, skew: 0.0, slept: 0.0 }
    }

    pub fn animated(mut self) -> Tab {
        self.page.stage_mut().set_speed(Speed::Normal);
        self
    }

    pub fn another_tab(&self, fragment: &str) -> Tab {
        Tab::on(self.storage(), fragment)
    }

    /// With the practice that was on the board, as the page would open it again.
    pub fn reload(&mut self) -> View {
        let bookmark = self.view().bookmark.unwrap_or_default();
        let mode = self.mode().clone();
        self.awake().set_sight(Sight::Hidden);
        let mut again = Tab { day: self.day, now: self.now, skew: self.skew, ..Tab::blank(self.storage()) };
        again.awake().arrive(&self.page.address(), Some(&self.page.bookmark()));
        *self = again;
        let activity = match mode {
            Mode::Game(_) | Mode::SeveralBoards(_) => return self.view(),
            Mode::Lessons(_) => Activity::Lessons(COURSE.to_owned(), bookmark),
            Mode::Puzzles(_) => Activity::Puzzles(PUZZLES.to_owned(), bookmark),
            Mode::Drill(_) => Activity::Drill(bookmark),
            Mode::SetUp(_) => Activity::SetUp(bookmark),
            Mode::Arranging(_) => Activity::Arranging(bookmark),
            Mode::Review(_) => Activity::Review(bookmark),
            Mode::Analysis(_) => Activity::Analysis(bookmark),
        };
        self.send(Command::Practise(activity)).unwrap()
    }

    pub fn awake(&mut self) -> &mut Page<Memory> {
        self.page.wake(DeviceTime {
            time_of_day: (self.now + self.skew) as i64,
            ticks: (self.now - self.slept) as i64,
            day: self.day,
            date: "2026.12.25".to_owned(),
        });
        &mut self.page
    }

    pub fn storage(&self) -> &Memory {
        self.page.storage()
    }

    pub fn mode(&self) -> &Mode {
        self.page.session().mode()
    }

    pub fn view(&self) -> View {
        self.page.stage().view()
    }

    pub fn menu(&self) -> Menu {
        view::menu(self.page.session(), self.page.stage().motion())
    }

    pub fn key(&self) -> String {
        self.page.bookmark().key
    }

    pub fn record(&self) -> String {
        library::export(self.page.session().to_export(), &[])
    }

    pub fn link(&self, sharing: Sharing) -> String {
        library::link(self.mode(), sharing).unwrap().to_string()
    }

    pub fn notice(&mut self) -> String {
        self.page.take_notice().map_or(String::new(), |it| spell(&it.message))
    }

    /// Opens a link in this tab, and gives the notice that it brings.
    pub fn open(&mut self, fragment: &str) -> String {
        self.awake().open_link(fragment, Damaged::Refuse);
        self.notice()
    }

    pub fn send(&mut self, command: Command) -> Result<View, String> {
        self.awake().send(command).map(|()| self.view()).map_err(|why| spell(&why))
    }

    /// Each step is a pit or an answer, an offer's name, `:TEXT` to type, `=MOVE` for the engine's answer to the present
    /// task, `think` for its real answer, or a command as the page would write it, with `/` for nesting:
    /// `undo`, `look/at/2`, `game/resign/s`.
    pub fn play(&mut self, steps: &str) -> View {
        for step in steps.split_whitespace() {
            self.step(step).unwrap_or_else(|why| panic!("{step} in {steps}: {why}"));
        }
        self.view()
    }

    /// Writes in analysis, in place of the comment that it shows.
    pub fn comment(&mut self, text: &str) {
        let seen = view::analysis(self.mode(), None).unwrap().comment;
        self.send(Command::Study(StudyCommand::Comment { seen, text: text.to_owned() })).unwrap();
    }

    /// Why this step is refused.
    pub fn refusal(&mut self, step: &str) -> String {
        self.step(step).expect_err(step)
    }

    pub fn step(&mut self, step: &str) -> Result<View, String> {
        if self.page.stage().view().offers.iter().any(|offer| offer.action == step) {
            return self.take_offer(step);
        }
        let command = match step.split_at(1) {
            ("=", answer) => reply(&self.view(), answer),
            (":", text) => Command::Type(text.to_owned()),
            _ if step == "think" => {
                let (job, position) = Job::read(&self.view().task.unwrap().job).unwrap();
                reply(&self.view(), &job.solve(&position, 1, None, &|| 0.0).unwrap())
            }
            _ if step.len() <= 2 => tap(step),
            _ => match written_command(step) {
                Some(command) => command,
                None if step.contains('/') => panic!("no such command: {step}"),
                None => return self.take_offer(step),
            },
        };
        self.send(command)
    }

    fn take_offer(&mut self, action: &str) -> Result<View, String> {
        self.awake().take_offer(action).map(|()| self.view()).map_err(|why| spell(&why))
    }

    /// A finger comes down on a pit or an answer, and lifts.
    pub fn tap(&mut self, name: &str) -> View {
        self.press(name);
        self.release(name)
    }

    pub fn press(&mut self, name: &str) {
        let target = if name.len() == 1 { Target::Answer } else { Target::Pit(pit(name)) };
        self.page.stage_mut().press(target, self.now);
    }

    pub fn release(&mut self, name: &str) -> View {
        if self.page.stage().release() {
            self.send(tap(name)).ok();
        }
        self.view()
    }

    /// Lets this many milliseconds pass.
    pub fn wait(&mut self, millis: f64) -> View {
        self.page.stage_mut().advance(self.now);
        self.now += millis;
        self.page.stage_mut().advance(self.now);
        self.view()
    }

    /// The near player's seconds and the far one's.
    pub fn clocks(&mut self) -> Vec<f64> {
        self.awake().tick();
        let session = self.page.session();
        let clocks = view::clocks(session.mode(), &session.device().now).unwrap();
        vec![(clocks.near / 1000.0).round(), (clocks.far / 1000.0).round()]
    }

    pub fn setting(&self, name: &str) -> String {
        self.storage().json("settings")[name].to_string()
    }

    pub fn stored_text(&self) -> String {
        self.storage().game_item(&self.key()).found().unwrap().text
    }
}
