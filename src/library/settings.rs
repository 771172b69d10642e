//! What the device remembers besides its games: the level, the streak, the home rules, progress, and its last backup.

use super::storage::{DRAFTS, PROGRESS, SETTINGS, TIME};
use super::{Notice, Remedy, Storage, ladder};
use crate::engine::Level;
use crate::game::Now;
use crate::message::Message;
use crate::modes::course::{CHALLENGE, CHALLENGER};
use crate::modes::{Device, HomeRules, Progress, Streak};
use serde::{Deserialize, Serialize};

/// A backup is suggested after this many finished games, and again after every so many more.
const FIRST_REMINDER: u32 = 5;
const REMINDERS: u32 = 20;

/// The settings that follow from play. The page keeps the player's preferences in the same item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    /// The level last played against.
    level: Option<u8>,
    streak: Option<Streak>,
    /// The home rules, as the fragment of the link that offers them.
    #[serde(skip_serializing_if = "String::is_empty")]
    home: String,
    /// When, in milliseconds since 1970.
    backed_up: Option<f64>,
    /// The games finished since then.
    finished: u32,
    /// Whether the player has been told that this browser may erase the games.
    warned: bool,
}

/// How far the true time is ahead of this device's time of day, in milliseconds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Time {
    offset: f64,
}

/// For a visit that cannot ask the site's host for the time.
pub(crate) fn time_offset(storage: &impl Storage) -> i64 {
    storage.read::<Time>(TIME).found().unwrap_or_default().offset.clamp(-1e14, 1e14) as i64
}

pub(crate) fn store_time_offset(offset: i64, storage: &mut impl Storage) {
    storage.write(TIME, &Time { offset: offset as f64 });
}

fn read(storage: &impl Storage) -> Settings {
    storage.read(SETTINGS).found().unwrap_or_default()
}

fn read_progress(storage: &impl Storage) -> Progress {
    storage.read(PROGRESS).found().unwrap_or_default()
}

/// Takes what is stored, which another tab may have changed.
pub(crate) fn load(device: &mut Device, storage: &impl Storage) {
    let settings = read(storage);
    device.level = settings.level.and_then(Level::new);
    device.streak = settings.streak.unwrap_or_default();
    device.home = HomeRules::in_link(&settings.home).ok().flatten();
    device.progress = read_progress(storage);
    device.drafts = storage.read(DRAFTS).found().unwrap_or_default();
}

/// Stores what has changed since `before`.
pub(crate) fn store(device: &Device, before: &Device, storage: &mut impl Storage) {
    if device.level != before.level || device.streak != before.streak {
        let level = device.level.map(Level::number);
        let streak = (device.streak != Streak::default()).then_some(device.streak);
        storage.write(SETTINGS, &Settings { level, streak, ..read(storage) });
    }
    if let Some(home) = device.home
        && device.home != before.home
    {
        storage.write(SETTINGS, &Settings { home: home.link(), ..read(storage) });
    }
    if device.progress != before.progress {
        storage.write(PROGRESS, &device.progress);
    }
    if device.drafts != before.drafts {
        storage.write(DRAFTS, &device.drafts);
    }
}

/// A win that was imported or restored ends the course too, so that its player is not invited to learn the rules.
pub(crate) fn note_past_wins(device: &mut Device, storage: &mut impl Storage) {
    let lower_levels = usize::from(CHALLENGER.number()) - 1;
    if device.progress.wants_lessons() && ladder(storage).iter().skip(lower_levels).any(|rung| rung.wins > 0)
    {
        device.progress.add_lesson(CHALLENGE);
        storage.write(PROGRESS, &device.progress);
    }
}

/// Counts a finished game. Gives the reminder to back up, if that is now due.
pub(crate) fn note_finished_game(storage: &mut impl Storage) -> Option<Notice> {
    let settings = read(storage);
    let finished = settings.finished.wrapping_add(1);
    storage.write(SETTINGS, &Settings { finished, ..settings });

    if finished % REMINDERS != FIRST_REMINDER {
        return None;
    }
    let reminder = Notice::news(Message::new("notice.backUp"));
    Some(reminder.with_remedy(Remedy::BackUp, Message::new("savedGames.backUp")))
}

pub(crate) fn note_backup(now: &Now, storage: &mut impl Storage) {
    storage.write(
        SETTINGS,
        &Settings { backed_up: Some(now.time_of_day() as f64), finished: 0, ..read(storage) },
    );
}

/// Takes the backup's preferences and home rules, the higher level with its streak, and the later date.
/// Returns whether that will outlast the visit.
pub(super) fn restore<S: Storage>(backup: &S, storage: &mut S) -> bool {
    let mut kept = read(storage);
    let other = read(backup);
    if other.level > kept.level {
        kept.level = other.level;
        kept.streak = other.streak;
    }
    if !other.home.is_empty() {
        kept.home = other.home;
    }
    if other.backed_up > kept.backed_up {
        kept.backed_up = other.backed_up;
    }

    let is_copied = storage.copy(SETTINGS, backup);
    let is_written = storage.write(SETTINGS, &kept);
    is_copied && is_written
}

/// Adds the backup's progress to the device's. Returns whether that will outlast the visit.
pub(super) fn restore_progress<S: Storage>(backup: &S, storage: &mut S) -> bool {
    let Some(more) = backup.read(PROGRESS).found() else { return storage.copy(PROGRESS, backup) };
    let mut progress = read_progress(storage);
    progress.merge(&more);
    storage.write(PROGRESS, &progress)
}
