//! The mode that is on the board, and how one gives way to the next.

use super::course::{self, CHALLENGE, GUIDED_GAME, Part};
use super::drafts::Draft;
use super::{
    Activity, Analysis, Arranging, Command, Device, Drill, ExerciseCommand, GameCommand, Home, HomeRules,
    Lessons, Mode, Plan, PuzzleAttempt, Review, Sequel, SetUp, sequel,
};
use crate::assist::{Work, allows_engine};
use crate::engine::Job;
use crate::game::{Exchange, Now, SingleGame};
use crate::message::Message;
use crate::play::Done;
use crate::record::Start;
use crate::rules::{Position, Side};
use crate::saved::SavedGame;
use serde::Serialize;

/// What the engine should be thinking about. The session never searches, and takes only the answer with this ticket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(feature = "typed", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Task {
    pub ticket: u32,
    /// For the engine to read.
    pub job: String,
    /// Whether the answer is a move, which should wait until the player has seen the board.
    pub moves: bool,
}

/// The subject of the one draft of a set-up.
const SET_UP: &str = "setUp";

#[derive(Clone, Debug)]
pub struct Session {
    mode: Mode,
    /// The real games, while practice is on the board.
    set_aside: Option<Mode>,
    device: Device,
    /// What the engine was last asked, and the ticket that its answer must bear.
    work: Option<Work>,
    ticket: u32,
    /// How many games have been opened or begun. A change tells the page that the game is a new one.
    games_begun: u32,
    notice: Option<Message>,
}

impl Session {
    pub fn new(device: Device) -> Session {
        Session {
            mode: SavedGame::from(SingleGame::default()).into(),
            set_aside: None,
            device,
            work: None,
            ticket: 0,
            games_begun: 0,
            notice: None,
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// The mode with the real games, whether they are on the board or set aside.
    pub fn real(&self) -> &Mode {
        self.set_aside.as_ref().unwrap_or(&self.mode)
    }

    /// The real games, as they are stored.
    pub fn saved(&self) -> SavedGame {
        self.real().saved().expect("the real games are set aside before any practice")
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub(crate) fn device_mut(&mut self) -> &mut Device {
        &mut self.device
    }

    pub(crate) fn games_begun(&self) -> u32 {
        self.games_begun
    }

    /// Something to tell the player once.
    pub(crate) fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    pub(crate) fn task(&self) -> Option<Task> {
        let Work { job, position } = self.work.as_ref()?;
        let moves = matches!(job, Job::Play(_) | Job::PlaySecond(_) | Job::Arrange { .. });
        Some(Task { ticket: self.ticket, job: job.write(position), moves })
    }

    /// What "Export" gives. The notes of an analysis that is no study are in the real game.
    pub fn to_export(&self) -> &Mode {
        match &self.mode {
            Mode::Analysis(analysis) if !analysis.is_study() => self.real(),
            mode => mode,
        }
    }

    pub(crate) fn analysis_mut(&mut self) -> Option<(&mut Analysis, &mut Device)> {
        let Mode::Analysis(analysis) = &mut self.mode else { return None };
        Some((analysis, &mut self.device))
    }

    /// Puts a stored study on the board.
    pub(crate) fn study(&mut self, analysis: Analysis) {
        self.set_aside_for(Mode::Analysis(Box::new(analysis)));
        self.renew_work();
    }

    /// Goes back to the real games.
    pub(crate) fn leave(&mut self) -> Result<(), Message> {
        self.mode = self.set_aside.take().ok_or(Message::unavailable())?;
        self.renew_work();
        Ok(())
    }

    /// Gives the real games the notes of another state of them.
    pub(crate) fn annotate(&mut self, game: &SavedGame) {
        self.set_aside.as_mut().unwrap_or(&mut self.mode).annotate(game);
    }

    /// Puts this game on the board, in place of the real one and any practice.
    pub(crate) fn open(&mut self, game: SavedGame) {
        self.mode = game.into();
        self.set_aside = None;
        self.games_begun += 1;
        self.work = None;
        self.renew_work();
    }

    /// Takes a later state of the real game, and leaves any practice on the board.
    pub(crate) fn update(&mut self, game: SavedGame) {
        *self.set_aside.as_mut().unwrap_or(&mut self.mode) = game.into();
        self.renew_work();
    }

    /// Changes the real game without a command. `None` if there are several boards.
    pub(crate) fn change_game<T>(&mut self, change: impl FnOnce(&mut SingleGame, &Now) -> T) -> Option<T> {
        let Mode::Game(real) = self.set_aside.as_mut().unwrap_or(&mut self.mode) else { return None };
        let result = real.change(|game| change(game, &self.device.now));
        self.renew_work();
        Some(result)
    }

    /// Carries out a command at once.
    pub fn apply(&mut self, command: Command) -> Done {
        let mut stretch = None;
        match command {
            Command::Start(plan) => {
                let game = plan.begin(self.mode.near(), &mut self.device)?;
                self.begin(game);
            }
            // In a live match it only asks the friend.
            Command::Next(Sequel::Again) if self.mode.live().is_some() => stretch = self.pass_on(command)?,
            Command::Next(sequel) => self.begin_sequel(sequel)?,
            Command::Exercise(ExerciseCommand::Next) if self.has_finished_lessons() => self.end_lessons(),
            Command::Exercise(ExerciseCommand::PlayOut) => self.play_lesson_out()?,
            Command::Practise(Activity::Lessons(_, name)) if name == GUIDED_GAME => self.begin_guided_game(),
            Command::Practise(Activity::Lessons(_, name)) if name == CHALLENGE => self.begin_challenge(),
            Command::Practise(activity) => self.practise(activity)?,
            Command::Arranged => self.finish_arranging()?,
            Command::Replay => stretch = Some(self.mode.replay().ok_or(Message::unavailable())?),
            Command::DeclineLessons => self.device.progress.decline_lessons(),
            Command::KeepRules(answers) => self.keep_rules(HomeRules::from_answers(&answers)?),
            Command::Leave => self.leave()?,
            Command::Reply { ticket, .. } => {
                if ticket == self.ticket && self.work.is_some() {
                    stretch = self.mode.apply(command, &mut self.device)?;
                    // Another board may ask the very same, and needs a ticket of its own.
                    self.work = None;
                }
            }
            command => stretch = self.pass_on(command)?,
        }

        self.renew_work();
        Ok(stretch)
    }

    /// Gives the command to the mode.
    fn pass_on(&mut self, command: Command) -> Done {
        let undoes_sent_move = command == Command::Undo && self.is_link_sent();
        let is_step = command.is_step();
        let draft = self.draft();
        let stretch = self.mode.apply(command, &mut self.device)?;
        match (draft, self.draft()) {
            (Some(before), None) => self.device.drafts.forget(&before.subject),
            (Some(before), Some(after)) => self.device.drafts.follow(&before, after),
            (None, _) => {}
        }

        // Games played side by side say little about which level suits the player.
        if is_step && let Mode::Game(real) = &self.mode {
            self.device.note_opponent(real.game().opponent());
        }
        if undoes_sent_move && !self.is_link_sent() {
            self.notice = Some(Message::new("notice.undoneAfterSending"));
        }
        Ok(stretch)
    }

    /// Any work in progress on the board.
    fn draft(&self) -> Option<Draft> {
        let (subject, bookmark, work) = match &self.mode {
            Mode::SetUp(set_up) => {
                let work =
                    format!("{} {} {}", set_up.seeds().rows(), set_up.mover().letter(), set_up.rules());
                (SET_UP.to_owned(), set_up.bookmark(), work)
            }
            Mode::Arranging(arranging) => {
                (arranging_subject(self.real().game()?), arranging.bookmark(), arranging.seeds().rows())
            }
            Mode::Analysis(analysis) if analysis.is_draft() => {
                let record = analysis.record();
                (study_subject(record.game().start()), analysis.bookmark(), record.to_string())
            }
            _ => return None,
        };
        Some(Draft { subject, bookmark, work })
    }

    /// The bookmark that is given or, if that is empty, the one of this subject's draft.
    fn given_or_draft<'a>(&'a self, bookmark: &'a str, subject: &str) -> &'a str {
        if bookmark.is_empty() { self.device.drafts.bookmark(subject) } else { bookmark }
    }

    fn is_link_sent(&self) -> bool {
        self.mode.game().is_some_and(|game| game.opponent().exchange() == Exchange::Sent)
    }

    fn has_finished_lessons(&self) -> bool {
        matches!(&self.mode, Mode::Lessons(lessons) if lessons.is_finished())
    }

    /// Opens a game that the player has chosen.
    fn begin(&mut self, game: SavedGame) {
        if let Some(game) = game.single() {
            self.device.note_opponent(game.opponent());
        }
        self.open(game);
    }

    /// A game that the player has chosen or begun keeps its rules, but the first screen's is begun anew.
    fn keep_rules(&mut self, home: HomeRules) {
        let before = self.device.home_rules();
        self.device.home = Some(home);
        self.notice = Some(Message::new("home.kept"));
        if home == before {
            return;
        }

        // These would go on teaching the old rules.
        if matches!(self.mode, Mode::Lessons(_) | Mode::Puzzles(_) | Mode::Drill(_)) {
            self.leave().ok();
        }
        if self.real().game().is_some_and(|game| game.is_untouched() && *game.played() == before.game()) {
            self.begin(Plan::usual_game(&self.device).into());
        }
    }

    fn begin_sequel(&mut self, sequel: Sequel) -> Result<(), Message> {
        self.begin(sequel::game_after(&self.mode, sequel, &self.device).ok_or(Message::unavailable())?);
        if sequel == Sequel::PlayOn {
            self.notice = Some(Message::new("notice.playedOn"));
        }
        Ok(())
    }

    /// Begins the game that follows a part of the course.
    fn end_lessons(&mut self) {
        let Mode::Lessons(lessons) = &self.mode else { return };
        match lessons.part() {
            Part::Rules => self.begin_guided_game(),
            Part::Omweso => self.begin(sequel::first_omweso(&self.device).into()),
            Part::Strategy => self.begin_challenge(),
        }
    }

    fn play_lesson_out(&mut self) -> Result<(), Message> {
        let Mode::Lessons(lessons) = &self.mode else { return Err(Message::unavailable()) };
        self.begin(sequel::lesson_game(*lessons.exercise().puzzle().line.start(), &self.device).into());
        self.notice = Some(Message::new("lessons.shortGame"));
        Ok(())
    }

    /// One that is under way goes on.
    fn begin_challenge(&mut self) {
        if self.game_at_home().is_some_and(course::is_challenge) {
            self.leave().ok();
            return;
        }

        self.begin(sequel::challenge(&self.device).into());
        self.notice = Some(Message::new("lessons.challenge"));
    }

    /// One that is under way goes on.
    fn begin_guided_game(&mut self) {
        if self.game_at_home().is_some_and(|game| game.opponent().is_guided()) {
            self.leave().ok();
            return;
        }

        self.begin(sequel::guided_game(&self.device).into());
        if self.device.home_rules().seeds != Start::Arranged {
            self.notice = Some(Message::new("lesson.game.1"));
        }
    }

    /// The real game, if it is under way by the home rules.
    fn game_at_home(&self) -> Option<&SingleGame> {
        let rules = self.device.home_rules().rules;
        self.real().game().filter(|game| !game.is_over() && game.played().start().rules() == rules)
    }

    fn finish_arranging(&mut self) -> Result<(), Message> {
        let (Mode::Arranging(arranging), Some(real)) = (&self.mode, &mut self.set_aside) else {
            return Err(Message::unavailable());
        };
        let command = Command::Game(GameCommand::Arrange(arranging.arrangement()?));
        if let Some(game) = real.game() {
            self.device.drafts.forget(&arranging_subject(game));
        }
        // Meanwhile a friend may have resigned, or another tab arranged.
        if real
            .game()
            .is_some_and(|game| game.awaits_arrangement() && game.side_to_play() == arranging.side())
        {
            real.apply(command, &mut self.device)?;
        }
        self.mode = real.clone();
        self.set_aside = None;
        Ok(())
    }

    fn practise(&mut self, activity: Activity) -> Result<(), Message> {
        let practice = self.practice(activity)?;
        // Analysis returns to the list of all turns, if it came from there.
        let closes_grading = !matches!(practice, Mode::Analysis(_));
        self.set_aside_for(practice);
        if closes_grading && let Some(real) = &mut self.set_aside {
            real.apply(Command::Game(GameCommand::CloseGrading), &mut self.device)?;
        }
        Ok(())
    }

    fn set_aside_for(&mut self, practice: Mode) {
        let before = std::mem::replace(&mut self.mode, practice);
        self.set_aside.get_or_insert(before);
    }

    fn practice(&mut self, activity: Activity) -> Result<Mode, Message> {
        Ok(match activity {
            Activity::Lessons(course, start) => {
                Mode::Lessons(Lessons::new(&course, &start, self.device.home_rules())?)
            }
            Activity::Puzzles(file, start) => {
                Mode::Puzzles(PuzzleAttempt::new(&file, &start, &mut self.device)?)
            }
            Activity::Drill(bookmark) => Mode::Drill(Drill::resume(&bookmark, &mut self.device)),
            Activity::SetUp(bookmark) => Mode::SetUp(self.set_up(&bookmark)?),
            Activity::Arranging(bookmark) => {
                let game = self.real().game().ok_or(Message::unavailable())?;
                let bookmark = self.given_or_draft(&bookmark, &arranging_subject(game));
                Mode::Arranging(Arranging::of(game, bookmark).ok_or(Message::unavailable())?)
            }
            Activity::Analysis(bookmark) => Mode::Analysis(Box::new(self.analysis(&bookmark)?)),
            Activity::Review(bookmark) => {
                let game = self.real().game().ok_or(Message::unavailable())?;
                Mode::Review(Box::new(Review::new(game, &bookmark)?))
            }
        })
    }

    fn set_up(&self, bookmark: &str) -> Result<SetUp, Message> {
        let near = self.mode.near();
        // A game in which the engine must not help is not copied.
        let shown = match (&self.mode, self.mode.game()) {
            (_, Some(game)) if !allows_engine(game) => {
                Ok(Position::start(game.played().start().rules(), Side::South))
            }
            (Mode::Arranging(arranging), _) => Ok(Position::start(arranging.rules(), Side::South)),
            _ => self.mode.position(),
        };
        if let Some(set_up) = SetUp::resume(self.given_or_draft(bookmark, SET_UP), near) {
            // From analysis it is the position on the board that is wanted, and the draft only if it led there.
            let is_from_analysis = bookmark.is_empty() && matches!(self.mode, Mode::Analysis(_));
            if !is_from_analysis || set_up.position() == shown {
                return Ok(set_up);
            }
        }
        Ok(SetUp::of(&shown?, near))
    }

    fn analysis(&self, bookmark: &str) -> Result<Analysis, Message> {
        let analysis = match Analysis::resume(bookmark) {
            Some(analysis) => analysis,
            None => self.analysis_of_board()?,
        };

        let game = analysis.record().game();
        if analysis.is_draft() && game.turns_played() == 0 {
            let draft = self.device.drafts.bookmark(&study_subject(game.start()));
            return Ok(Analysis::resume(draft).unwrap_or(analysis));
        }
        Ok(analysis)
    }

    fn analysis_of_board(&self) -> Result<Analysis, Message> {
        let near = self.mode.near();
        if let Mode::Analysis(analysis) = &self.mode {
            return Ok(Analysis::clone(analysis));
        }
        if let Some(game) = self.mode.game() {
            if !allows_engine(game) {
                return Err(Message::new("refusal.noEngine"));
            }
            if game.played().turns_played() > 0 || game.record().line().has_notes() {
                let home = Home { board: self.mode.shown_board(), ..Home::default() };
                return Ok(Analysis::of_record(game.record().clone(), game.play().turns_shown(), near, home));
            }
        }
        Ok(Analysis::of_position(self.mode.position()?, near))
    }

    fn renew_work(&mut self) {
        if let Mode::Analysis(analysis) = &mut self.mode {
            // The starting position is never barred, or the explorer would be of no use.
            let real = self.set_aside.as_ref().and_then(Mode::game);
            let barred = real.filter(|game| !allows_engine(game) && game.played().turns_played() > 0);
            analysis.bar(barred.map(|game| *game.played().position()));
        }

        let work = self.mode.work();
        if work != self.work {
            self.work = work;
            self.ticket = self.ticket.wrapping_add(1);
        }
    }
}

fn arranging_subject(game: &SingleGame) -> String {
    format!("arranging {} {}", game.opponent().game_name().unwrap_or(""), game.played().start())
}

fn study_subject(start: &Position) -> String {
    format!("analysis {} {start}", start.rules())
}
