//! Measures online play. `docs/performance.md` has the method and the results.
//!
//! Run it with `cargo run --release --no-default-features --features bench,online --example online`.
//! Add `stalls`, `desyncs`, `rejoin` or `relay` to run only that part.

use std::time::Duration;

use duckman::{
    Level,
    online_benchmark::{MatchReport, load_relay, play_matches, time_rejoins},
};

const LEVELS: [&str; 5] = [
    "pecking-order",
    "arcade",
    "classic",
    "snake-stones",
    "story-2-3",
];
const TICKS_PER_MINUTE: usize = 60 * 30;
const RELAY_ROOMS: usize = 10;

fn built_in(name: &str) -> Level {
    Level::built_in(name).expect("the benchmark's levels are built in")
}

/// Returns this many levels in turn, each with a seed of its own.
fn matches(seeds: std::ops::Range<u64>) -> Vec<(Level, u64)> {
    let levels = LEVELS.map(built_in);
    levels.into_iter().cycle().zip(seeds).collect()
}

/// Describes some measurements by their median and their highest.
fn summarise(values: impl IntoIterator<Item = f64>, unit: &str) -> String {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let (median, highest) = (values[values.len() / 2], values[values.len() - 1]);
    format!(
        "median {median:.2}{unit}, highest {highest:.2}{unit}, of {}",
        values.len()
    )
}

fn stalls() {
    let reports = play_matches(&matches(0..15), TICKS_PER_MINUTE, true);
    let machines = || reports.iter().flat_map(|report| &report.machines);
    let shares = machines().map(|machine| 100.0 * machine.stalls as f64 / machine.frames as f64);
    println!("Frames that stall: {}", summarise(shares, "%"));
    let rates = machines().map(|machine| machine.bytes_per_second / 1000.0);
    println!("Sent by each player: {}", summarise(rates, " KB/s"));
}

fn desyncs() {
    let play = |one_match| play_matches(&[one_match], 3 * TICKS_PER_MINUTE, false);
    let reports: Vec<MatchReport> = matches(100..300).into_iter().flat_map(play).collect();
    let desyncs: usize = reports.iter().map(|report| report.desyncs).sum();
    let equal = reports.iter().filter(|report| report.are_replays_equal);
    let frames = reports.iter().map(|report| report.machines[0].frames);
    println!(
        "{} matches of {} ticks in all: {desyncs} desyncs, and {} ended with four equal replays",
        reports.len(),
        frames.sum::<usize>(),
        equal.count(),
    );
}

fn rejoin() {
    for (network, is_through_relay) in [("the simulated network", false), ("a real relay", true)] {
        let times = time_rejoins(&built_in("arcade"), 9, is_through_relay);
        let seconds = times.iter().map(Duration::as_secs_f64);
        println!("Rejoining through {network}: {}", summarise(seconds, " s"));
    }
}

fn relay() {
    let reports = load_relay(&built_in("arcade"), RELAY_ROOMS, 7);
    let rooms = reports
        .iter()
        .map(|report| RELAY_ROOMS as f64 / report.core_share);
    println!("Rooms for one relay core: {}", summarise(rooms, ""));
    let rates = reports
        .iter()
        .map(|report| report.bytes_per_second / 1000.0);
    println!(
        "QUIC packets sent by each player: {}",
        summarise(rates, " KB/s")
    );
    let shares = reports.iter().map(|report| 100.0 * report.stall_share);
    println!("Frames that stall meanwhile: {}", summarise(shares, "%"));
}

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    let parts: [(&str, fn()); 4] = [
        ("stalls", stalls),
        ("desyncs", desyncs),
        ("rejoin", rejoin),
        ("relay", relay),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|part| part == name) {
            run();
        }
    }
}
