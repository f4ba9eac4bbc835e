//! Lets bots play the competitive party levels, and prints the wins, the draws and the length of a
//! game. `docs/party.md` has the results.
//!
//! Each argument is a built-in level's name. With no argument, every level in [`LEVELS`] is played.

use duckman::{
    Level, Options, Status,
    Strength::{self, Easy, Fair, Hard},
    played_by_bots,
};

const GAMES: u64 = 400;
const TICKS_PER_SECOND: usize = 30;
const LEVELS: [&str; 10] = [
    "snake-banks",
    "snake-nest",
    "snake-pond",
    "snake-stones",
    "snake-locks",
    "snake-delta",
    "snake",
    "quick-peck",
    "dot-dash",
    "pecking-order-teams",
];
const LINE_UPS: [&[Strength]; 7] = [
    &[Fair, Easy],
    &[Easy, Easy],
    &[Fair, Fair],
    &[Hard, Easy],
    &[Hard, Fair],
    &[Hard, Hard],
    &[Fair; 4],
];
const TEAM_LINE_UPS: [&[Strength]; 3] = [
    &[Fair; 4],
    &[Hard, Hard, Fair, Fair],
    &[Hard, Easy, Fair, Fair],
];

fn main() {
    let mut names: Vec<String> = std::env::args().skip(1).collect();
    if names.is_empty() {
        names = LEVELS.map(String::from).to_vec();
    }
    for name in &names {
        let Some(level) = Level::built_in(name) else {
            println!("{name} is not a built-in level");
            continue;
        };
        println!("{name}");
        let line_ups: &[_] = if name.ends_with("-teams") {
            &TEAM_LINE_UPS
        } else {
            &LINE_UPS
        };
        for bots in line_ups {
            print_line_up(&level, bots);
        }
    }
}

fn print_line_up(level: &Level, bots: &[Strength]) {
    let mut wins = vec![0; bots.len()];
    let mut draws = 0;
    let mut ticks = Vec::new();
    for seed in 0..GAMES {
        let mut game = played_by_bots(level, Options::default().with_seed(seed), bots);
        assert_ne!(game.status(), Status::Playing, "seed {seed} never ended");
        let state: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
        // The JSON numbers seats from 1, and has no winner after a draw.
        match state["winner"].as_u64() {
            Some(seat) => wins[seat as usize - 1] += 1,
            None => draws += 1,
        }
        ticks.push(game.tick());
    }
    ticks.sort_unstable();
    println!(
        "  {:24}  wins {:20}  draws {draws:3} of {GAMES}  median {:3} s",
        format!("{bots:?}"),
        format!("{wins:?}"),
        ticks[ticks.len() / 2] / TICKS_PER_SECOND,
    );
}
