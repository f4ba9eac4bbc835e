//! Measures the share of the autopilot's time that the last tenth of a maze's dots takes.
//! `docs/rules.md` explains the columns.
//!
//! Arcade is measured as it is, and without `last_dots_percent`. The first argument is the number
//! of seeds. Any further arguments are level files, which are measured in place of Arcade.

use duckman::{Level, LevelError, MazeRun, Options, daily_maze_text};

const ARCADE: &str = include_str!("../levels/duckman/arcade.ron");
const DEFAULT_SEEDS: u64 = 11;
/// Arcade's own eight mazes, and four generated ones.
const ROUNDS: u32 = 12;
/// 2026-12-25, counted from 1970-01-01.
const FIRST_DAY: u64 = 20_812;
const TICKS_PER_SECOND: usize = 30;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let seeds = match arguments.next() {
        Some(text) => text.parse::<std::num::NonZeroU64>()?.get(),
        None => DEFAULT_SEEDS,
    };
    let paths: Vec<String> = arguments.collect();
    for path in &paths {
        print_level(
            path,
            &with_many_lives(path, &std::fs::read_to_string(path)?)?,
            seeds,
        );
    }
    if !paths.is_empty() {
        return Ok(());
    }

    let without_rule = ARCADE.replace("last_dots_percent:", "// last_dots_percent:");
    for (name, text) in [
        ("Arcade", ARCADE),
        ("Arcade without last_dots_percent", &without_rule),
    ] {
        print_level(name, &with_many_lives(name, text)?, seeds);
    }
    println!("The daily maze");
    let mut runs = Vec::new();
    for day in FIRST_DAY..FIRST_DAY + seeds {
        let level = with_many_lives("daily", &daily_maze_text(day))?;
        runs.push(MazeRun::play(&level, Options::default().with_seed(day), 1));
    }
    print_row("all days", &runs);
    Ok(())
}

/// Parses a level with 255 lives in place of three, so that the worst mazes are measured too.
fn with_many_lives(name: &str, text: &str) -> Result<Level, LevelError> {
    Level::parse(name, text.replace("lives: 3,", "lives: 255,").as_bytes())
}

fn print_level(name: &str, level: &Level, seeds: u64) {
    println!("{name}");
    let play_round = |round: u32, players: usize| {
        (0..seeds).map(move |seed| {
            let options = Options::default().with_seed(seed).with_players(players);
            MazeRun::play(level, options, round)
        })
    };
    let mut all_runs = Vec::new();
    for round in 1..=ROUNDS {
        let runs = Vec::from_iter(play_round(round, 1));
        print_row(&format!("maze {round}"), &runs);
        all_runs.extend(runs);
    }
    print_row("all mazes", &all_runs);
    let party_runs = (1..=ROUNDS).flat_map(|round| play_round(round, 2));
    print_row("two ducks", &Vec::from_iter(party_runs));
}

fn print_row(label: &str, runs: &[MazeRun]) {
    // Returns the median and the highest value.
    let summarise = |value: fn(&MazeRun) -> usize| {
        let mut values = Vec::from_iter(runs.iter().map(value));
        values.sort_unstable();
        (values[values.len() / 2], values[values.len() - 1])
    };
    let (share, worst_share) = summarise(|run| 100 * run.last_tenth_ticks / run.ticks);
    let (fetched_share, _) = summarise(|run| 100 * run.last_fetched_tenth_ticks / run.ticks);
    let (seconds, _) = summarise(|run| run.ticks / TICKS_PER_SECOND);
    let (score, _) = summarise(|run| run.score as usize);
    let cleared = runs.iter().filter(|run| run.is_cleared).count();
    println!(
        "  {label:9}  last tenth {share:2}% (worst {worst_share:2}%)  \
         last tenth fetched {fetched_share:2}%  {seconds:3} s  score {score:5}  cleared {cleared}/{}",
        runs.len()
    );
}
