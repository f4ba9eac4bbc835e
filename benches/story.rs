//! Lets bots play story levels, and prints how each level treats them. `docs/story.md` explains
//! the columns.
//!
//! Each argument is a built-in level's name or a level file, whose name must say its world as in
//! `story-3-1`. With no argument, the whole story is played.

use duckman::{Level, StoryBot, StoryRun};

const SEEDS: u64 = 9;
const TICKS_PER_SECOND: usize = 30;

fn main() {
    let mut names: Vec<String> = std::env::args().skip(1).collect();
    if names.is_empty() {
        for world in 1..=5 {
            names.extend((1..=6).map(|level| format!("story-{world}-{level}")));
        }
    }
    for name in &names {
        match load(name) {
            Ok(level) => print_level(name, &level),
            Err(error) => println!("{error}"),
        }
    }
}

fn load(name: &str) -> Result<Level, String> {
    if let Some(level) = Level::built_in(name) {
        return Ok(level);
    }
    let contents = std::fs::read(name).map_err(|error| format!("{name}: {error}"))?;
    Level::parse(name, &contents).map_err(|error| error.to_string())
}

fn print_level(name: &str, level: &Level) {
    let digit = name
        .rsplit_once("story-")
        .and_then(|(_, rest)| rest.get(..1));
    let world = digit
        .and_then(|digit| digit.parse().ok())
        .unwrap_or(1)
        .clamp(1, 5);
    println!("{name}");
    let mut autopilot_ticks = 0;
    for (label, bot) in [
        ("autopilot", StoryBot::Autopilot),
        ("stand-in", StoryBot::StandIn),
        ("challenger", StoryBot::Challenger),
        ("no devices", StoryBot::WithoutDevices(world)),
    ] {
        let play = |seed| match bot {
            // Twice the autopilot's time is enough to show that the devices matter.
            StoryBot::WithoutDevices(_) => bot.play_for(level, seed, 2 * autopilot_ticks),
            _ => bot.play(level, seed),
        };
        let runs: Vec<StoryRun> = (0..SEEDS).map(play).collect();
        if bot == StoryBot::Autopilot {
            autopilot_ticks = median(runs.iter().map(StoryRun::ticks));
        }
        let count = |test: fn(&StoryRun) -> bool| runs.iter().filter(|run| test(run)).count();
        let seconds =
            |ticks: fn(&StoryRun) -> usize| median(runs.iter().map(ticks)) / TICKS_PER_SECOND;
        println!(
            "  {label:10}  won {:2}/{SEEDS}  total {:3} s  clock {:3} s  caught {:2}  \
             in time {:2}  challenge {:2}  rooms {}",
            count(|run| run.is_won),
            seconds(StoryRun::ticks),
            seconds(|run| run.clock_ticks),
            median(runs.iter().map(times_caught)),
            count(|run| run.is_in_time),
            count(|run| run.meets_challenge),
            describe_rooms(&runs),
        );
    }
}

fn times_caught(run: &StoryRun) -> usize {
    run.rooms.iter().map(|&(_, caught)| caught as usize).sum()
}

/// Gives each room's median seconds and catches, over the runs that reached the room.
fn describe_rooms(runs: &[StoryRun]) -> String {
    let room_count = runs.iter().map(|run| run.rooms.len()).max().unwrap_or(0);
    let describe = |room: usize| {
        let visits = || runs.iter().filter_map(|run| run.rooms.get(room));
        let seconds = median(visits().map(|&(ticks, _)| ticks)) / TICKS_PER_SECOND;
        format!(
            "{seconds}s/{}",
            median(visits().map(|&(_, caught)| caught as usize))
        )
    };
    Vec::from_iter((0..room_count).map(describe)).join(" ")
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values[values.len() / 2]
}
