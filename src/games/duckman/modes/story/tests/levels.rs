//! The proofs of the thirty levels. `benches/story.rs` prints the same runs over more seeds.

use std::collections::BTreeMap;

use crate::{
    games::duckman::{
        level::{campaign::Campaign, goal::Objective},
        maze::Maze,
        modes::story::{
            KIND,
            bot_runs::{StoryBot, StoryRun},
        },
    },
    grid::{
        level::loaded::Level,
        sim::{
            bot_strength::Strength,
            bots::played_by_bots,
            game::Game,
            options::Options,
            tick::{Key, Status, TICKS_PER_SECOND},
        },
        space::direction::Direction,
    },
};

const SEEDS: u64 = 5;

/// Returns each level with its world, counted from 1.
fn levels() -> impl Iterator<Item = (usize, Level)> {
    let names = KIND.levels.iter().enumerate();
    names.map(|(index, (name, _))| (index / 6 + 1, Level::built_in(name).unwrap()))
}

fn rooms_of(level: &Level) -> Vec<Maze> {
    let game = Game::new(level, Options::default());
    game.world().resource::<Campaign>().own_mazes().to_vec()
}

fn runs(bot: StoryBot, level: &Level) -> Vec<StoryRun> {
    (0..SEEDS).map(|seed| bot.play(level, seed)).collect()
}

fn median_ticks(runs: &[StoryRun]) -> usize {
    let mut ticks: Vec<usize> = runs.iter().map(StoryRun::ticks).collect();
    ticks.sort_unstable();
    ticks[ticks.len() / 2]
}

fn is_most(runs: &[StoryRun], test: impl Fn(&StoryRun) -> bool) -> bool {
    runs.iter().filter(|run| test(run)).count() * 2 > runs.len()
}

#[test]
fn the_story_has_the_shape_that_its_map_and_a_phone_need() {
    let mut levels_by_goal = BTreeMap::<_, usize>::new();
    for (_, level) in levels() {
        let rooms = rooms_of(&level);
        let goals: Vec<_> = rooms
            .iter()
            .map(|room| Objective::for_maze(room).json_name())
            .collect();
        assert!(goals.iter().all(|goal| *goal == goals[0]), "{}", level.id);
        *levels_by_goal.entry(goals[0]).or_default() += 1;
        assert_eq!(
            goals == ["boss"; 3],
            level.id.ends_with('6'),
            "{}",
            level.id
        );
        assert!(
            level.data.marks.is_some() && level.data.seats == (1..=4),
            "{}",
            level.id
        );
        for size in rooms.iter().map(|room| room.terrain.size()) {
            assert!(size.x <= 15 && size.y <= 19, "{}", level.id);
        }
    }
    assert_eq!(levels_by_goal.values().sum::<usize>(), 30);
    assert!(levels_by_goal.len() >= 5 && levels_by_goal.values().all(|&count| count <= 12));
}

#[test]
fn the_autopilot_wins_every_level_and_is_lost_or_much_slower_without_its_devices() {
    for (world, level) in levels() {
        let with = runs(StoryBot::Autopilot, &level);
        assert!(is_most(&with, |run| run.is_won), "{}", level.id);
        let half_as_long_again = median_ticks(&with) * 3 / 2;
        let without: Vec<StoryRun> = (0..SEEDS)
            .map(|seed| StoryBot::WithoutDevices(world).play_for(&level, seed, half_as_long_again))
            .collect();
        assert!(is_most(&without, |run| !run.is_won), "{}", level.id);
    }
}

#[test]
fn the_stand_in_takes_45_to_120_seconds_and_usually_beats_the_time() {
    for (_, level) in levels() {
        let runs: Vec<StoryRun> = (0..9)
            .map(|seed| StoryBot::StandIn.play(&level, seed))
            .collect();
        let seconds = median_ticks(&runs) / TICKS_PER_SECOND as usize;
        assert!((45..=120).contains(&seconds), "{}: {seconds} s", level.id);
        assert!(is_most(&runs, |run| run.is_in_time), "{}", level.id);
    }
}

#[test]
fn a_bot_meets_every_challenge() {
    for (_, level) in levels() {
        let is_met = (0..9).any(|seed| {
            let bots = [StoryBot::Challenger, StoryBot::StandIn];
            bots.into_iter()
                .any(|bot| bot.play(&level, seed).meets_challenge)
        });
        assert!(is_met, "{}", level.id);
    }
}

#[test]
fn standing_still_wins_no_room() {
    for (_, level) in levels() {
        for room in 1..=level.data.round_names.len() as u32 {
            for first_move in Direction::ALL {
                // A room waits for a key, so the duck makes one move in each attempt.
                let mut game = Game::new(&level, Options::default().with_only_round(room));
                let mut attempts = 0;
                for _ in 0..60 * TICKS_PER_SECOND {
                    let failures = game.mark_progress().unwrap().failures;
                    game.step(if attempts == failures {
                        first_move.into()
                    } else {
                        Key::NONE
                    });
                    attempts = failures + 1;
                }
                assert_eq!(game.status(), Status::Playing, "{}, room {room}", level.id);
            }
        }
    }
}

#[test]
fn a_party_of_bots_wins_every_level() {
    for (number, (_, level)) in levels().enumerate() {
        let bots = [Strength::Hard; 4];
        let game = played_by_bots(&level, Options::default(), &bots[..2 + number % 3]);
        assert_eq!(game.status(), Status::Won, "{}", level.id);
    }
}
