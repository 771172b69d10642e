//! The page's handle on a [`Page`]: each method only converts its values and passes them on.

use super::storage::Items;
use super::{Canvas, from_js};
use crate::game::DeviceTime;
use crate::library::arrival::Damaged;
use crate::library::{self, Bookmark, Storage};
use crate::message::Message;
use crate::modes::{HomeRules, Mode, Plan};
use crate::page::Page;
use crate::view::{self, Moment, Motion};
use crate::web::{now, random_seed, to_js};
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Table(Page<Items>);

impl Table {
    pub(super) fn page(&self) -> &Page<Items> {
        &self.0
    }

    /// Ready for something that a player asks for.
    pub(super) fn page_mut(&mut self) -> &mut Page<Items> {
        self.0.wake(device_time());
        &mut self.0
    }

    /// Ready for a question about the time.
    pub(super) fn page_now(&mut self) -> &Page<Items> {
        self.0.read_time(device_time());
        &self.0
    }

    fn mode(&self) -> &Mode {
        self.0.session().mode()
    }

    fn motion(&self) -> Option<Motion> {
        self.0.stage().motion()
    }

    /// The stored game with this key, or else what is on the board.
    fn stored_or_shown(&self, key: Option<String>) -> Option<Mode> {
        let Some(key) = key else { return Some(self.0.session().to_export().clone()) };
        Some(self.0.storage().load(&key).found()?.game.into())
    }
}

fn device_time() -> DeviceTime {
    let date = Date::new_0();
    let local_minutes = date.get_time() / 60_000.0 - date.get_timezone_offset();
    DeviceTime {
        time_of_day: date.get_time() as i64,
        ticks: now() as i64,
        day: (local_minutes / (24.0 * 60.0)) as u32,
        date: format!("{}.{:02}.{:02}", date.get_full_year(), date.get_month() + 1, date.get_date()),
    }
}

#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(storage: Items) -> Table {
        Table(Page::new(storage, random_seed()))
    }

    // Commands. Those that can be refused give the reason.

    #[wasm_bindgen(unchecked_return_type = "Message | undefined")]
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.page_mut().send(from_js(command)?).err()))
    }

    #[wasm_bindgen(js_name = takeOffer, unchecked_return_type = "Message | undefined")]
    pub fn take_offer(&mut self, action: &str) -> JsValue {
        to_js(&self.page_mut().take_offer(action).err())
    }

    /// A history entry may hold anything, so one that is no bookmark counts as none.
    pub fn arrive(
        &mut self,
        fragment: &str,
        #[wasm_bindgen(unchecked_param_type = "Bookmark | undefined")] entry: JsValue,
    ) -> bool {
        self.page_mut().arrive(fragment, from_js::<Bookmark>(entry).ok().as_ref())
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) -> bool {
        self.page_mut().open_link(fragment, Damaged::Refuse)
    }

    /// Opens a damaged link as far as it goes.
    #[wasm_bindgen(js_name = salvageLink)]
    pub fn salvage_link(&mut self, fragment: &str) {
        self.page_mut().open_link(fragment, Damaged::Salvage);
    }

    pub fn resume(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Bookmark")] bookmark: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.page_mut().resume(&from_js(bookmark)?))
    }

    #[wasm_bindgen(js_name = openSaved, unchecked_return_type = "Message | undefined")]
    pub fn open_saved(&mut self, key: &str) -> JsValue {
        to_js(&self.page_mut().open_saved(key).err())
    }

    pub fn delete(&mut self, key: &str) {
        self.page_mut().delete(key);
    }

    /// Returns whether the game has changed.
    pub fn refresh(&mut self) -> bool {
        self.page_mut().refresh()
    }

    #[wasm_bindgen(js_name = backedUp)]
    pub fn backed_up(&mut self) {
        self.page_mut().backed_up();
    }

    pub fn tick(&mut self) {
        self.page_mut().tick();
    }

    #[wasm_bindgen(js_name = setSight)]
    pub fn set_sight(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Sight")] sight: JsValue,
    ) -> Result<(), JsValue> {
        self.page_mut().set_sight(from_js(sight)?);
        Ok(())
    }

    // Taps and the animation.

    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Target")] target: JsValue,
        now: f64,
    ) -> Result<(), JsValue> {
        self.0.stage_mut().press(from_js(target)?, now);
        Ok(())
    }

    pub fn release(&self) -> bool {
        self.0.stage().release()
    }

    #[wasm_bindgen(js_name = answerDelay)]
    pub fn answer_delay(&self, now: f64) -> f64 {
        self.0.stage().answer_delay(now)
    }

    pub fn point(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Pointed | undefined")] pointed: JsValue,
    ) -> Result<(), JsValue> {
        self.0.stage_mut().point(from_js(pointed)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = previewInWords, unchecked_return_type = "Message | undefined")]
    pub fn preview_in_words(&self) -> JsValue {
        to_js(&self.0.stage().preview_in_words())
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Speed")] speed: JsValue,
    ) -> Result<(), JsValue> {
        self.0.stage_mut().set_speed(from_js(speed)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.stage().is_busy()
    }

    #[wasm_bindgen(js_name = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.0.stage().is_moving()
    }

    pub fn hurry(&mut self) {
        self.0.stage_mut().hurry();
    }

    /// Paints the frame for the time `now`. Returns whether the view has changed.
    pub fn draw(&mut self, canvas: &mut Canvas, now: f64) -> bool {
        let changed = self.0.stage_mut().advance(now);
        canvas.paint(self.0.stage());
        changed
    }

    /// Paints one of several boards.
    #[wasm_bindgen(js_name = drawBoard)]
    pub fn draw_board(&self, canvas: &mut Canvas, board: usize) {
        if let Some(moment) = Moment::of_board(self.mode(), board, self.motion()) {
            canvas.paint_still(&moment);
        }
    }

    /// Paints the board that is shown, as it stands between two turns.
    #[wasm_bindgen(js_name = drawPicture)]
    pub fn draw_picture(&self, canvas: &mut Canvas) {
        let before = view::before_half_made_turn(self.mode());
        canvas.paint_still(&Moment::of(before.as_ref().unwrap_or(self.mode()), None));
    }

    #[wasm_bindgen(js_name = takeSound, unchecked_return_type = "Sound | undefined")]
    pub fn take_sound(&mut self) -> JsValue {
        to_js(&self.0.stage_mut().take_sound())
    }

    // Questions.

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.stage().view())
    }

    #[wasm_bindgen(js_name = takeNotice, unchecked_return_type = "Notice | undefined")]
    pub fn take_notice(&mut self) -> JsValue {
        to_js(&self.0.take_notice())
    }

    #[wasm_bindgen(js_name = takeLiveLink)]
    pub fn take_live_link(&mut self) -> bool {
        self.0.take_live_link()
    }

    #[wasm_bindgen(unchecked_return_type = "Bookmark")]
    pub fn bookmark(&self) -> JsValue {
        to_js(&self.0.bookmark())
    }

    pub fn address(&self, language: &str) -> String {
        self.0.address_in(language)
    }

    #[wasm_bindgen(js_name = inLanguage)]
    pub fn in_language(fragment: &str, language: &str) -> String {
        library::in_language(fragment, language)
    }

    #[wasm_bindgen(unchecked_return_type = "ClocksView | undefined")]
    pub fn clocks(&mut self) -> JsValue {
        let session = self.page_now().session();
        to_js(&view::clocks(session.mode(), &session.device().now))
    }

    #[wasm_bindgen(js_name = liveClocks, unchecked_return_type = "LiveClock[]")]
    pub fn live_clocks(&mut self) -> JsValue {
        to_js(&self.page_now().live_clocks())
    }

    /// In how many milliseconds `tick` is due.
    pub fn alarm(&mut self) -> Option<f64> {
        self.page_now().alarm().map(|millis| millis as f64)
    }

    #[wasm_bindgen(unchecked_return_type = "Menu")]
    pub fn menu(&self) -> JsValue {
        to_js(&view::menu(self.0.session(), self.motion()))
    }

    #[wasm_bindgen(js_name = moveList, unchecked_return_type = "MoveList")]
    pub fn move_list(&self) -> JsValue {
        to_js(&view::move_list(self.mode(), self.motion()))
    }

    #[wasm_bindgen(unchecked_return_type = "GradingView | undefined")]
    pub fn grading(&self) -> JsValue {
        to_js(&view::grading(self.mode()))
    }

    #[wasm_bindgen(unchecked_return_type = "AnalysisView | undefined")]
    pub fn analysis(&self) -> JsValue {
        to_js(&view::analysis(self.mode(), self.motion()))
    }

    #[wasm_bindgen(unchecked_return_type = "ArrangingView | undefined")]
    pub fn arranging(&self) -> JsValue {
        to_js(&view::arranging(self.mode(), self.0.real(), self.0.device()))
    }

    #[wasm_bindgen(js_name = readOut, unchecked_return_type = "Message[]")]
    pub fn read_out(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Topic")] topic: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&view::read_out(self.mode(), self.motion(), from_js(topic)?)))
    }

    #[wasm_bindgen(js_name = lessonList, unchecked_return_type = "LessonEntry[]")]
    pub fn lesson_list(&mut self, course: &str) -> JsValue {
        to_js(&view::lesson_list(course, self.page_mut().device()))
    }

    #[wasm_bindgen(js_name = puzzleList, unchecked_return_type = "PuzzleList")]
    pub fn puzzle_list(&mut self, file: &str) -> JsValue {
        to_js(&view::puzzle_list(file, self.page_mut().device()))
    }

    #[wasm_bindgen(unchecked_return_type = "Rung[]")]
    pub fn ladder(&self) -> JsValue {
        to_js(&library::ladder(self.0.storage()))
    }

    #[wasm_bindgen(unchecked_return_type = "Waiting | undefined")]
    pub fn waiting(&mut self) -> JsValue {
        to_js(&self.page_mut().waiting())
    }

    /// The rules in force, and each topic's sentences.
    #[wasm_bindgen(unchecked_return_type = "[string, [string, Message[]][]]")]
    pub fn help(&self) -> JsValue {
        let rules = Moment::of(self.mode(), None).rules();
        to_js(&(rules.to_string(), view::help(rules)))
    }

    /// As `help`, but for the home rules.
    #[wasm_bindgen(js_name = homeHelp, unchecked_return_type = "[string, [string, Message[]][]]")]
    pub fn home_help(&mut self) -> JsValue {
        let rules = self.page_mut().device().home_rules().rules;
        to_js(&(rules.to_string(), view::help(rules)))
    }

    #[wasm_bindgen(unchecked_return_type = "Message")]
    pub fn sentence(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Sharing")] sharing: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&view::sentence(self.mode(), from_js(sharing)?)))
    }

    /// A fragment, or why there is none.
    #[wasm_bindgen(unchecked_return_type = "string | Message")]
    pub fn link(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Sharing")] sharing: JsValue,
    ) -> Result<JsValue, JsValue> {
        self.refresh();
        Ok(match library::link(self.mode(), from_js(sharing)?) {
            Ok(link) => link.to_string().into(),
            Err(why) => to_js(&why),
        })
    }

    /// Sums up the stored game with this key, or else the one on the board.
    #[wasm_bindgen(unchecked_return_type = "Summary | undefined")]
    pub fn summary(&self, key: Option<String>) -> JsValue {
        to_js(&self.stored_or_shown(key).as_ref().and_then(view::summary))
    }

    /// The record of the stored game with this key, or else of the one on the board.
    /// Each of `comments` follows as many turns as its index.
    pub fn record(&self, key: Option<String>, comments: Vec<String>) -> String {
        self.stored_or_shown(key).map_or(String::new(), |mode| library::export(&mode, &comments))
    }

    /// "New game" as it should open: like the game on the board, but by the home rules.
    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn plan(&mut self) -> JsValue {
        let page = self.page_mut();
        to_js(&Plan::like(page.real(), page.device()))
    }

    /// "New game" from the position that is shown.
    #[wasm_bindgen(js_name = planFromHere, unchecked_return_type = "Plan")]
    pub fn plan_from_here(&mut self) -> JsValue {
        to_js(&Plan::from_here(self.page_mut().session()))
    }

    #[wasm_bindgen(unchecked_return_type = "Ways")]
    pub fn ways(#[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue) -> Result<JsValue, JsValue> {
        Ok(to_js(&from_js::<Plan>(plan)?.ways()))
    }

    #[wasm_bindgen(js_name = homeRules, unchecked_return_type = "HomeView")]
    pub fn home_rules(&mut self) -> JsValue {
        to_js(&view::home_rules(self.page_mut().device().home_rules()))
    }

    /// The home rules that a link offers, or why they cannot be read.
    #[wasm_bindgen(js_name = homeRulesIn, unchecked_return_type = "HomeAnswers | Message | undefined")]
    pub fn home_rules_in(fragment: &str) -> JsValue {
        match HomeRules::in_link(fragment) {
            Ok(home) => to_js(&home.map(HomeRules::answers)),
            Err(error) => to_js(&Message::from(error)),
        }
    }

    /// The fragment of a link that offers these home rules.
    #[wasm_bindgen(js_name = homeRulesLink)]
    pub fn home_rules_link(
        #[wasm_bindgen(unchecked_param_type = "HomeAnswers")] answers: JsValue,
    ) -> Result<String, JsValue> {
        let home = HomeRules::from_answers(&from_js(answers)?).map_err(|error| error.to_string())?;
        Ok(home.link())
    }

    /// How what is on the board differs from the home rules.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn differences(&self) -> JsValue {
        let home = self.page().device().home_rules();
        to_js(&view::differences_from_home(self.mode(), &Moment::of(self.mode(), None), home))
    }

    #[wasm_bindgen(js_name = rulesForm, unchecked_return_type = "RulesForm")]
    pub fn rules_form(rules: &str) -> JsValue {
        to_js(&view::rules_form(rules.parse().unwrap_or_default()))
    }
}
