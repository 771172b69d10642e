//! Thousands of seeded tournaments, in which players come, go and rest, and results are corrected and undone.

use super::NOON;
use fastrand::Rng;
use igisoro::club::view;
use igisoro::club::{
    Format, PlayerId, Points, Presence, Request, Round, Score, Slot, State, TableId, Terms, Tournament,
    standings,
};
use std::collections::HashSet;

const FORMATS: [Format; 3] = [Format::All, Format::Swiss, Format::Knockout];

struct Day {
    tournament: Tournament,
    random: Rng,
}

impl Day {
    fn new(format: Format, players: usize, rounds: Option<usize>, seed: u64) -> Day {
        let terms = Terms { format, rules: "home=igisoro".to_owned(), ..Terms::default() };
        let names = (0..players).map(|it| format!("P{it}")).collect();
        Day {
            tournament: Tournament::new("a".to_owned(), terms, rounds, names, NOON).unwrap(),
            random: Rng::with_seed(seed),
        }
    }

    fn state(&self) -> &State {
        self.tournament.state()
    }

    /// Gives whether it was carried out.
    fn send(&mut self, request: Request) -> bool {
        let change = request.change(self.tournament.state(), NOON, &mut self.random);
        change.is_ok_and(|change| change.is_none_or(|it| self.tournament.change(it, NOON).is_ok()))
    }

    fn any_score(&mut self) -> Score {
        let forfeits = if self.random.u8(..10) == 0 { &Score::FORFEITS[..] } else { &Score::PLAYED[..] };
        forfeits[self.random.usize(..forfeits.len())]
    }

    fn play_round(&mut self) {
        let open: Vec<_> = self.state().open_tables().map(|(id, table)| (id, table.players)).collect();
        for (id, players) in open {
            let score = self.any_score();
            let winner = players[self.random.usize(..2)];
            assert!(self.send(Request::Score(id, score)));
            self.send(Request::Decide(id, winner));
        }
    }

    /// One of the things that go wrong on a real day. None may move anyone in a round that is over.
    fn mishap(&mut self) {
        let before = self.state().clone();
        let count = before.players().len();
        let [one, other] = [(); 2].map(|()| self.random.usize(..count));
        let round = self.random.usize(..before.rounds().len());
        let table = TableId { round, slot: self.random.usize(..before.rounds()[round].slots.len()) };
        let request = match self.random.u8(..8) {
            0 => Request::Add { name: format!("P{count}"), plays_now: self.random.bool() },
            1 => Request::Presence(one, Presence::Left),
            2 => Request::Presence(one, Presence::Resting),
            3 => Request::Presence(one, Presence::Playing),
            4 => Request::SwapPlayers(one, other),
            5 => Request::SwapTables(table.slot, one),
            6 => Request::Seat(one),
            _ => Request::Score(table, self.any_score()),
        };

        if self.send(request) && *self.state() != before && self.random.bool() {
            let after = self.state().clone();
            assert!(self.send(Request::Undo) && *self.state() == before);
            assert!(self.send(Request::Redo) && *self.state() == after);
        }
        let seats = |state: &State| -> Vec<Vec<PlayerId>> {
            state
                .rounds()
                .iter()
                .rev()
                .skip(1)
                .flat_map(|it| &it.slots)
                .map(|slot| slot.players().to_vec())
                .collect()
        };
        assert_eq!(seats(self.state()), seats(&before));
    }
}

fn meetings(state: &State, players: &[PlayerId]) -> usize {
    let is_theirs = |slot: &&Slot| {
        slot.players().len() == players.len() && players.iter().all(|it| slot.players().contains(it))
    };
    state.rounds().iter().flat_map(|round| &round.slots).filter(is_theirs).count()
}

fn present(state: &State) -> Vec<PlayerId> {
    (0..state.players().len()).filter(|&it| state.players()[it].presence == Presence::Playing).collect()
}

fn check_seated_once(round: &Round) -> HashSet<PlayerId> {
    let seated: Vec<PlayerId> = round.slots.iter().flat_map(Slot::players).copied().collect();
    let distinct: HashSet<PlayerId> = seated.iter().copied().collect();
    assert_eq!(seated.len(), distinct.len());

    let numbers: HashSet<usize> = round.tables().map(|table| table.number).collect();
    assert_eq!(numbers, (1..=round.tables().count()).collect());
    distinct
}

/// Checks a round that has just been paired, from the state before it.
fn check_pairing(before: &State, round: &Round) {
    let seated = check_seated_once(round);
    let present = present(before);
    assert!(seated.iter().all(|player| present.contains(player)));

    match before.format() {
        Format::Swiss => {
            assert_eq!((seated.len(), round.byes().count()), (present.len(), present.len() % 2));
            // With so many to choose from, a matching with no repeat exists, by Dirac's theorem.
            if present.len() > 2 * before.rounds().len() + 2 && present.len().is_multiple_of(2) {
                assert!(round.slots.iter().all(|slot| meetings(before, slot.players()) == 0));
            }
        }
        Format::All => {
            assert!(round.slots.iter().all(|slot| meetings(before, slot.players()) == 0));
            let idle: Vec<_> =
                present.iter().filter(|&&it| round.slot_of(it).and_then(Slot::table).is_none()).collect();
            assert!(
                idle.iter().all(|&&one| idle
                    .iter()
                    .all(|&&other| one == other || meetings(before, &[one, other]) > 0))
            );
        }
        Format::Knockout => {
            let through: HashSet<PlayerId> = match before.rounds().last() {
                Some(last) => {
                    last.slots.iter().filter_map(Slot::winner).filter(|it| present.contains(it)).collect()
                }
                None => present.into_iter().collect(),
            };
            assert_eq!(seated, through);
            assert!(round.slots.len().is_power_of_two());
        }
    }
}

fn check_points(state: &State) {
    let mut expected = 0;
    for slot in state.rounds().iter().flat_map(|round| &round.slots) {
        expected += match slot {
            Slot::Table(table) if matches!(table.score, None | Some(Score::BothAbsent)) => 0,
            Slot::Table(table) if table.decided_for.is_some() => 6,
            Slot::Table(_) | Slot::Bye(_) => 4,
            Slot::Empty => 0,
        };
    }

    let all = standings(state);
    assert_eq!(all.iter().map(|it| it.points.halves - it.credit.halves).sum::<u32>(), expected);
    assert_eq!(all.iter().map(|it| it.player).collect::<HashSet<_>>().len(), state.players().len());
    assert!(all.is_sorted_by_key(|it| it.place) && all[0].place == 1);
    assert!(state.format() == Format::Knockout || all.is_sorted_by(|one, other| one.points >= other.points));
    assert!(state.format() == Format::All || all.iter().all(|it| it.credit == Points::default()));
}

#[test]
fn everyone_is_seated_once_nothing_repeats_needlessly_and_the_points_add_up() {
    let mut finished = 0;
    for seed in 0..3_000 {
        let format = FORMATS[seed as usize % 3];
        let mut random = Rng::with_seed(seed);
        let players = if seed % 100 < 3 { random.usize(13..=200) } else { random.usize(2..=12) };
        let mut day = Day::new(format, players, None, seed);

        // All play all would take 199 rounds, so a large one is only begun.
        for _ in 0..if players > 12 { 9 } else { 40 } {
            let before = day.state().clone();
            if !day.send(Request::Pair) {
                break;
            }
            check_pairing(&before, day.state().rounds().last().unwrap());
            for _ in 0..random.usize(..3) {
                day.mishap();
            }
            day.play_round();
            check_seated_once(day.state().rounds().last().unwrap());
        }

        check_points(day.state());
        let view = view::club(&day.tournament, &Default::default(), random.usize(..4));
        finished += usize::from(view.is_over);
        assert!(view::player(day.state(), 0).is_some());
        assert_eq!(Tournament::read(&day.tournament.text()).as_ref(), Ok(&day.tournament), "{seed}");
    }
    assert!(finished > 2_700, "{finished}");
}

#[test]
fn an_undisturbed_day_takes_the_usual_rounds_and_all_play_all_has_each_pair_once() {
    for (players, format) in (2..=34).flat_map(|players| FORMATS.map(|format| (players, format))) {
        let mut day = Day::new(format, players, None, players as u64);
        while day.send(Request::Pair) {
            let open: Vec<_> = day.state().open_tables().map(|(id, _)| id).collect();
            assert!(open.into_iter().all(|id| day.send(Request::Score(id, Score::FirstWinsOne))));
        }

        let state = day.state();
        let halvings = (1..).find(|rounds| 1 << rounds >= players).unwrap();
        let expected = match format {
            Format::All => players - 1 + players % 2,
            Format::Swiss if players == 2 => 1,
            Format::Swiss => halvings.max(3),
            Format::Knockout => halvings,
        };
        assert_eq!(state.rounds().len(), expected, "{players} {format:?}");
        for (one, other) in (0..players).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let met = meetings(state, &[one, other]);
            assert!(met == 1 || (met == 0 && format != Format::All), "{players} {format:?}");
        }
    }
}

/// The repeats, and the squares of the differences in points. A bye has as many points as the last player.
fn cost(state: &State, groups: &[Vec<PlayerId>]) -> (usize, u32) {
    let all = standings(state);
    let points = |player| all.iter().find(|it| it.player == player).unwrap().points.halves;
    let lowest = groups.iter().flatten().map(|&it| points(it)).min().unwrap();
    let gap =
        |group: &Vec<PlayerId>| points(group[0]).abs_diff(group.get(1).map_or(lowest, |&it| points(it)));
    (groups.iter().map(|it| meetings(state, it)).sum(), groups.iter().map(|it| gap(it).pow(2)).sum())
}

fn every_pairing(players: &[PlayerId]) -> Vec<Vec<Vec<PlayerId>>> {
    let Some((&first, rest)) = players.split_first() else { return vec![Vec::new()] };
    let mut groups: Vec<Vec<PlayerId>> = rest.iter().map(|&other| vec![first, other]).collect();
    if players.len() % 2 == 1 {
        groups.push(vec![first]);
    }

    let mut all = Vec::new();
    for group in groups {
        let left: Vec<PlayerId> = rest.iter().copied().filter(|it| !group.contains(it)).collect();
        all.extend(every_pairing(&left).into_iter().map(|others| [vec![group.clone()], others].concat()));
    }
    all
}

#[test]
fn a_small_swiss_round_is_as_good_as_the_best_of_all_pairings() {
    let mut with_repeats = 0;
    for seed in 0..300 {
        let mut day = Day::new(Format::Swiss, 3 + seed as usize % 6, Some(7), seed);
        loop {
            let before = day.state().clone();
            if before.players().len() > 9 || !day.send(Request::Pair) {
                break;
            }
            let paired: Vec<_> =
                day.state().rounds().last().unwrap().slots.iter().map(|it| it.players().to_vec()).collect();
            let best = every_pairing(&present(&before)).iter().map(|it| cost(&before, it)).min().unwrap();
            assert_eq!(cost(&before, &paired), best, "{seed}");
            with_repeats += usize::from(best.0 > 0);

            day.mishap();
            day.play_round();
        }
    }
    assert!(with_repeats > 100);
}
