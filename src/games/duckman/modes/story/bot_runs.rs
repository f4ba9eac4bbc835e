//! Whole levels played by bots. Tests and `benches/story.rs` use them to prove the levels.

use crate::{
    games::duckman::{
        bots::parts::{BotAim, choose_key},
        level::{campaign::Campaign, marks::LevelChallenge},
    },
    grid::{
        level::{loaded::Level, marks::Mark},
        sim::{
            bot_strength::Strength,
            game::Game,
            options::Options,
            seats::Seat,
            tick::{Status, TICKS_PER_SECOND},
        },
    },
};

/// A run counts as lost if it takes longer than this, failed attempts included.
const MAX_RUN_TICKS: usize = 300 * TICKS_PER_SECOND as usize;

/// For each world, the symbols of its devices and what replaces each when the devices are removed.
/// A shut door becomes a wall. World 4's ducklings stay, and the bot ignores them instead.
const REMOVALS: [(&str, &str); 5] = [
    ("|=ULDR", "      "),
    ("^<v>w+", "      "),
    ("H", " "),
    ("", ""),
    ("abcABCXYZ", "   %%%   "),
];

/// A bot that can play a story level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoryBot {
    /// Goes straight for the goal.
    Autopilot,
    /// Stands in for a person: the autopilot, but three times in ten it reacts up to a fifth of a
    /// second late, or later still if that happens twice in a row.
    StandIn,
    /// Goes for the level's challenge as well.
    Challenger,
    /// Plays without the devices of this world, counted from 1.
    WithoutDevices(usize),
}

/// The result of one run.
#[derive(Clone, Debug, Default)]
pub struct StoryRun {
    /// Whether the bot finished the level before its time was up.
    pub is_won: bool,
    /// The level's clock at the end, which leaves out the failed attempts.
    pub clock_ticks: usize,
    /// The ticks spent in each room that the bot reached, and how often it was caught there.
    pub rooms: Vec<(usize, u32)>,
    /// Whether the run earned the time mark.
    pub is_in_time: bool,
    /// Whether the run earned the challenge mark.
    pub meets_challenge: bool,
}

impl StoryRun {
    /// Returns the ticks of the whole run, failed attempts included.
    pub fn ticks(&self) -> usize {
        self.rooms.iter().map(|&(ticks, _)| ticks).sum()
    }
}

impl StoryBot {
    /// Plays a story level to its end, or for five minutes.
    pub fn play(self, level: &Level, seed: u64) -> StoryRun {
        self.play_for(level, seed, MAX_RUN_TICKS)
    }

    /// Plays a story level to its end, or for `max_ticks`.
    pub fn play_for(self, level: &Level, seed: u64, max_ticks: usize) -> StoryRun {
        let level = match self {
            Self::WithoutDevices(world) => match without_devices(level, world) {
                Some(level) => level,
                // The level checks have found that the goal cannot be reached without the devices.
                None => return StoryRun::default(),
            },
            _ => level.clone(),
        };
        let mut game = Game::new(&level, Options::default().with_seed(seed));
        let strength = match self {
            Self::StandIn => Strength::Fair,
            _ => Strength::Hard,
        };
        let aim = self.aim(&game);
        let mut run = StoryRun::default();
        let mut failures = 0;
        while game.status() == Status::Playing && game.tick() < max_ticks {
            let key = game
                .reader()
                .inspect(choose_key, (Seat::FIRST, strength, aim));
            game.step(key);
            let progress = game.mark_progress().unwrap_or_default();
            run.rooms.resize(game.round() as usize, (0, 0));
            let (ticks, caught) = &mut run.rooms[game.round() as usize - 1];
            *ticks += 1;
            *caught += progress.failures - failures;
            failures = progress.failures;
            run.clock_ticks = progress.clock_ticks;
        }
        let marks = game.earned_marks();
        StoryRun {
            is_won: game.status() == Status::Won,
            is_in_time: marks.contains(&Mark::Time),
            meets_challenge: marks.contains(&Mark::Challenge),
            ..run
        }
    }

    fn aim(self, game: &Game) -> BotAim {
        let marks = game.world().resource::<Campaign>().marks();
        match (self, marks.map(|marks| marks.challenge)) {
            (Self::Challenger, Some(LevelChallenge::Feathers)) => BotAim::Feathers,
            (Self::Challenger, Some(LevelChallenge::AllDots)) => BotAim::AllDots,
            (Self::Challenger, Some(LevelChallenge::Line(_))) => BotAim::LongLine,
            (Self::WithoutDevices(4), _) => BotAim::NoDucklings,
            _ => BotAim::Finish,
        }
    }
}

/// Returns the level with a world's devices removed, or `None` if that is refused as unplayable.
fn without_devices(level: &Level, world: usize) -> Option<Level> {
    let (devices, replacements) = REMOVALS[world - 1];
    let replace = |symbol: char| {
        let mut pairs = devices.chars().zip(replacements.chars());
        pairs
            .find(|&(device, _)| device == symbol)
            .map_or(symbol, |(_, other)| other)
    };
    let campaign = Game::new(level, Options::default())
        .world()
        .resource::<Campaign>()
        .clone();
    let text = campaign.text_with_symbols(replace);
    Level::parse("", text.as_bytes()).ok()
}
