//! How fast the rules run with no window. An argument picks the parts whose names hold it.

use std::{collections::BTreeMap, hint::black_box, time::Instant};

use duckman::{Direction, Game, Key, Level, Options, Status};
use serde_json::Value;

const PARTS: &[(&str, fn())] = &[
    ("classic", classic),
    ("seek", seek),
    ("autopilot", autopilot),
    ("arcade", arcade),
    ("wanderer", wanderer),
    ("snake", snake),
    ("eschaton", eschaton),
];

fn main() {
    let word = std::env::args().nth(1).unwrap_or_default();
    for (name, part) in PARTS.iter().filter(|(name, _)| name.contains(&word)) {
        println!("{name}");
        part();
    }
}

fn built_in(name: &str) -> Level {
    Level::built_in(name).expect("a built-in name")
}

fn parsed(text: &str) -> Level {
    Level::parse("benchmark", text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn seeded(level: &Level, seed: u64) -> Game {
    Game::new(level, Options::default().with_seed(seed))
}

fn state(game: &mut Game) -> Value {
    serde_json::from_str(&game.to_json()).expect("the state is JSON")
}

/// Lets the autopilot play, and gives its keys.
fn pilot(game: &mut Game, most_ticks: usize) -> Vec<Key> {
    let mut keys = Vec::new();
    while game.status() == Status::Playing && game.tick() < most_ticks {
        keys.extend(game.autopilot().inspect(|&key| game.step(key)));
    }
    keys
}

/// The least timing in two seconds of trying, which is the one that other programs disturbed least.
fn best_of(timed: impl Fn() -> f64) -> f64 {
    let began = Instant::now();
    std::iter::repeat_with(timed)
        .enumerate()
        .take_while(|&(tries, _)| tries < 5 || began.elapsed().as_secs() < 2)
        .map(|(_, seconds)| seconds)
        .fold(f64::INFINITY, f64::min)
}

/// Seconds a tick for `keys`. The first is left out, since it builds the schedule.
fn tick_cost(start: impl Fn() -> Game, keys: &[Key]) -> f64 {
    best_of(|| {
        let mut game = start();
        game.step(keys[0]);
        let (began, first) = (Instant::now(), game.tick());
        keys[1..].iter().for_each(|&key| game.step(key));
        assert_eq!(game.tick() - first, keys.len() - 1, "the game ended early");
        began.elapsed().as_secs_f64() / (keys.len() - 1) as f64
    })
}

fn compare(what: &str, small: f64, large: f64) {
    println!("  {what}: {:.2} µs and {:.2} µs a tick, ratio {:.2}", small * 1e6, large * 1e6, large / small);
}

/// A lattice of corridors in which the duck is walled off, so that the game never ends.
fn lattice(side: usize, filling: char, enemies: usize) -> Level {
    let cell = |x: usize, y: usize| match (x, y) {
        (1, 1) => 'P',
        _ if x == 0 || y <= 2 || x == side - 1 || y == side - 1 || (x.is_multiple_of(2) && y.is_multiple_of(2)) => '%',
        (1, 3) => '.',
        _ if x % 2 == 1 && y % 2 == 1 && (y - 3) / 2 * (side / 2) + x / 2 <= enemies => 'G',
        _ => filling,
    };
    parsed(&(0..side).map(|y| (0..side).map(|x| cell(x, y)).chain(['\n']).collect::<String>()).collect::<String>())
}

fn classic() {
    let level = built_in("classic");
    let keys = pilot(&mut seeded(&level, 0), usize::MAX);
    println!("  a whole game: {:.0} ticks a second", 1.0 / tick_cost(|| seeded(&level, 0), &keys));
    let idle = |level: Level| tick_cost(|| seeded(&level, 0), &[Key::NONE; 10_000]);
    compare("1 dot and 48,000 dots", idle(lattice(255, ' ', 3)), idle(lattice(255, '.', 3)));
    compare("81² cells with 25 enemies and 255² with 250", idle(lattice(81, '.', 25)), idle(lattice(255, '.', 250)));
}

fn seek() {
    const TEN_MINUTES: usize = 18_000;
    let (level, easy) = (built_in("arcade"), Options::default().with_difficulty(1));
    let games = (0..).map(|seed| Game::new(&level, easy.with_seed(seed)));
    let mut long = games.filter_map(|mut game| (pilot(&mut game, TEN_MINUTES).len() == TEN_MINUTES).then_some(game));
    let mut game = long.next().expect("the seeds have no end");
    let began = Instant::now();
    game.rewind_to(TEN_MINUTES - 1);
    println!("  to the end of ten minutes of Arcade, the longest way: {:.3} s", began.elapsed().as_secs_f64());
}

fn autopilot() {
    let (level, began) = (built_in("classic"), Instant::now());
    let (mut wins, mut ticks) = (0, 0);
    for mut game in (0..1000).map(|seed| seeded(&level, seed)) {
        ticks += pilot(&mut game, 100_000).len();
        wins += u32::from(game.status() == Status::Won);
    }
    println!("  Classic: {wins} of 1000 won, {:.0} ticks a second", ticks as f64 / began.elapsed().as_secs_f64());
}

fn arcade() {
    const SEEDS: u64 = 20;
    let level = built_in("arcade");
    for difficulty in 1..=5 {
        let (began, mut ticks, mut cleared) = (Instant::now(), 0, 0);
        for seed in 0..SEEDS {
            let mut game = Game::new(&level, Options::default().with_seed(seed).with_difficulty(difficulty));
            ticks += pilot(&mut game, 300_000).len();
            cleared += state(&mut game)["round"].as_u64().expect("Arcade has rounds") - 1;
        }
        let (mean, rate) = (cleared as f64 / SEEDS as f64, ticks as f64 / began.elapsed().as_secs_f64());
        println!("  difficulty {difficulty}: {mean:.1} mazes cleared, {rate:.0} ticks a second");
    }
}

fn wanderer() {
    let mut rates = BTreeMap::new();
    for file in std::fs::read_dir("levels/wanderer").expect("it is run in the crate's root").flatten() {
        let text = std::fs::read_to_string(file.path()).expect("a cave is text");
        let (level, solution) = (parsed(&text), text.rsplit("solution:").next().unwrap_or_default());
        let keys: Vec<Key> = solution.chars().filter_map(|symbol| level.key(symbol)).collect();
        rates.insert((1.0 / tick_cost(|| seeded(&level, 0), &keys)) as u64, file.file_name());
    }
    let (slowest, name) = rates.first_key_value().expect("there are caves");
    println!("  the slowest cave's solution, {}: {slowest} turns a second", name.display());
    for side in [64, 128, 256] {
        let (steps, seconds) = avalanche(side);
        println!(
            "  {side} × {side} avalanche: {steps} steps in {seconds:.3} s, {:.0} ns a step",
            seconds * 1e9 / steps as f64
        );
    }
}

/// The upper half of a cave is boulders, and one step of the duck brings them all down.
fn avalanche(side: usize) -> (usize, f64) {
    let cell = |x: usize, y: usize| match (x, y) {
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
        (2, _) if y == side / 2 => '@',
        (1, _) if y != side / 2 => '#',
        _ if y < side / 2 => 'O',
        _ => '.',
    };
    let rows: String = (0..side).map(|y| (0..side).map(|x| cell(x, y)).chain(['\n']).collect::<String>()).collect();
    let mut game = seeded(&parsed(&format!("{side} {side} 0\nAvalanche\n{rows}")), 0);
    // Every step takes one boulder one row down.
    let depth = |game: &mut Game| -> usize {
        let rows = state(game)["grid"].as_array().cloned().unwrap_or_default();
        rows.iter().enumerate().map(|(y, row)| y * row.to_string().matches('O').count()).sum()
    };
    let (before, began) = (depth(&mut game), Instant::now());
    black_box(&mut game).step(Direction::Left);
    let seconds = began.elapsed().as_secs_f64();
    (depth(&mut game) - before, seconds)
}

fn snake() {
    const WINDOW: usize = 1000;
    let level = built_in("snake");
    let keys = pilot(&mut seeded(&level, 0), usize::MAX);
    let after = |ticks: usize| {
        let mut game = seeded(&level, 0);
        keys[..ticks].iter().for_each(|&key| game.step(key));
        game
    };
    // Both at top speed, so that only the length differs.
    let starts = [2 * WINDOW, keys.len() - WINDOW];
    let [short, long] = starts.map(|tick| state(&mut after(tick))["body"].as_array().map_or(0, Vec::len));
    let [early, late] = starts.map(|tick| tick_cost(|| after(tick), &keys[tick..tick + WINDOW]));
    compare(&format!("length {short} and length {long}"), early, late);
}

fn eschaton() {
    // Ten small turns against one large, by turns, so that both meet the same disturbances.
    let mut crowds = [(1000, 10), (10_000, 1)].map(|(actors, turns)| (duckman::crowd(actors), turns, Vec::new()));
    for _ in 0..31 {
        for (game, turns, costs) in &mut crowds {
            let began = Instant::now();
            (0..*turns).for_each(|_| game.step(Key::NONE));
            assert_eq!(game.status(), Status::Playing);
            costs.push(began.elapsed().as_secs_f64() / f64::from(*turns));
        }
    }
    let [small, large] = crowds.map(|(_, _, mut costs)| {
        costs.sort_by(f64::total_cmp);
        costs[costs.len() / 2]
    });
    compare("1,000 actors and 10,000", small, large);

    let (level, mut endings, mut slowest) = (built_in("eschaton"), BTreeMap::<String, u32>::new(), 0.0_f64);
    let mut wins = 0;
    for mut game in (0..200).map(|seed| seeded(&level, seed)) {
        let began = Instant::now();
        pilot(&mut game, 100_000);
        slowest = slowest.max(began.elapsed().as_secs_f64());
        assert_ne!(game.status(), Status::Playing, "the autopilot stalled");
        wins += u32::from(game.status() == Status::Won);
        *endings.entry(state(&mut game)["cause"].to_string()).or_default() += 1;
    }
    println!("  autopilot: {wins} of 200 won, {} different endings, the slowest run in {slowest:.2} s", endings.len());
}
