//! How fast the rules run with no window. An argument picks the parts whose names hold it.

use std::{collections::BTreeMap, hint::black_box, time::Instant};

use duckman::{Bot, Direction, Game, Key, Level, Options, Status, Strength, Trial, played_by_bots};
use serde_json::Value;

const PARTS: &[(&str, fn())] = &[
    ("classic", classic),
    ("checkpoint", checkpoint),
    ("rewind", rewind),
    ("hunters", hunters),
    ("autopilot", autopilot),
    ("arcade", arcade),
    ("overflow", overflow),
    ("rollback", rollback),
    ("party", party),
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

fn median(mut timings: Vec<f64>) -> f64 {
    timings.sort_by(f64::total_cmp);
    timings[timings.len() / 2]
}

fn seconds_for(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

/// The median timing in two seconds of trying.
fn median_of(timed: impl FnMut() -> f64) -> f64 {
    let began = Instant::now();
    let tries = std::iter::repeat_with(timed).enumerate();
    median(
        tries
            .take_while(|&(tries, _)| tries < 5 || began.elapsed().as_secs() < 2)
            .map(|(_, seconds)| seconds)
            .collect(),
    )
}

/// Seconds a tick for `keys`. The first is left out, since it builds the schedule.
fn tick_cost(start: impl Fn() -> Game, keys: &[Key]) -> f64 {
    median_of(|| {
        let mut game = start();
        game.step(keys[0]);
        let (began, first) = (Instant::now(), game.tick());
        keys[1..].iter().for_each(|&key| game.step(key));
        assert_eq!(game.tick() - first, keys.len() - 1, "the game ended early");
        began.elapsed().as_secs_f64() / (keys.len() - 1) as f64
    })
}

fn compare(what: &str, small: f64, large: f64) {
    println!(
        "  {what}: {:.2} µs and {:.2} µs a tick, ratio {:.2}",
        small * 1e6,
        large * 1e6,
        large / small
    );
}

/// A lattice of corridors in which the duck is walled off, so that the game never ends.
fn lattice(side: usize, filling: char, enemies: usize) -> Level {
    let cell = |x: usize, y: usize| match (x, y) {
        (1, 1) => 'P',
        _ if x == 0
            || y <= 2
            || x == side - 1
            || y == side - 1
            || (x.is_multiple_of(2) && y.is_multiple_of(2)) =>
        {
            '%'
        }
        (1, 3) => '.',
        _ if x % 2 == 1 && y % 2 == 1 && (y - 3) / 2 * (side / 2) + x / 2 <= enemies => 'G',
        _ => filling,
    };
    parsed(
        &(0..side)
            .map(|y| {
                (0..side)
                    .map(|x| cell(x, y))
                    .chain(['\n'])
                    .collect::<String>()
            })
            .collect::<String>(),
    )
}

fn classic() {
    let level = built_in("classic");
    let keys = pilot(&mut seeded(&level, 0), usize::MAX);
    println!(
        "  a whole game: {:.0} ticks a second",
        1.0 / tick_cost(|| seeded(&level, 0), &keys)
    );
    let idle = |level: Level| tick_cost(|| seeded(&level, 0), &[Key::NONE; 10_000]);
    compare(
        "1 dot and 48,000 dots",
        idle(lattice(255, ' ', 3)),
        idle(lattice(255, '.', 3)),
    );
    compare(
        "81² cells with 25 enemies and 255² with 250",
        idle(lattice(81, '.', 25)),
        idle(lattice(255, '.', 250)),
    );
}

fn checkpoint() {
    let level = built_in("classic");
    let keys = pilot(&mut seeded(&level, 0), usize::MAX);
    let mut game = seeded(&level, 0);
    let start = game.checkpoint();
    // Both are timed all through one game, by turns, so that they meet the same disturbances.
    let (mut round_trips, mut ticks) = (Vec::new(), Vec::new());
    for _ in 0..100 {
        game.restore(&start);
        for eight in keys.as_chunks::<8>().0 {
            let mut checkpoint = None;
            let taking = seconds_for(|| checkpoint = Some(game.checkpoint()));
            eight.iter().for_each(|&key| game.step(key));
            round_trips.push(
                taking + seconds_for(|| checkpoint.into_iter().for_each(|it| game.restore(&it))),
            );
            ticks.push(seconds_for(|| eight.iter().for_each(|&key| game.step(key))) / 8.0);
        }
    }
    let (round_trip, tick) = (median(round_trips), median(ticks));
    println!(
        "  with a restore eight ticks later: {:.1} µs, the cost of {:.0} ticks",
        round_trip * 1e6,
        round_trip / tick
    );
}

/// Arcade at a speed that never rises, which the autopilot can play for hours.
fn endless_arcade() -> Level {
    let arcade = include_str!("../levels/duckman/arcade.ron").replace("lives: 3", "lives: 255");
    parsed(&arcade.replace(
        "(80, 2), enemy_speed: (62, 3), edible_time: (140, -5)",
        "(100, 0), enemy_speed: (62, 0), edible_time: (140, 0)",
    ))
}

fn rewind() {
    const MINUTE: usize = 60 * 30;
    let mut game = Game::new(&endless_arcade(), Options::default().with_difficulty(1));
    for (name, ticks) in [
        ("the first minute", MINUTE),
        ("the fourth hour", 240 * MINUTE),
    ] {
        pilot(&mut game, ticks);
        assert_eq!(game.tick(), ticks, "the autopilot lost");
        let end = game.checkpoint();
        // Every tick of the game, one after another, as holding the key down would.
        let steps: Vec<f64> = (0..ticks)
            .rev()
            .map(|tick| seconds_for(|| game.rewind_to(tick)))
            .collect();
        let (slowest, last_minute) = (
            steps.iter().copied().fold(0.0, f64::max),
            median(steps[..MINUTE].to_vec()),
        );
        let mut jump = |tick: usize| {
            game.restore(&end);
            seconds_for(|| game.rewind_to(tick))
        };
        let jumps = median((0..ticks).step_by(ticks / 997).map(&mut jump).collect());
        println!(
            "  from the end of {name}: a step back {:.0} µs, the slowest of all {:.2} ms",
            last_minute * 1e6,
            slowest * 1e3
        );
        println!("    and a jump to anywhere {:.2} ms", jumps * 1e3);
        game.restore(&end);
    }
}

/// The lattice under Arcade's rules, with its hunters all over it and the duck among them.
fn hunted_lattice(hunters: usize) -> Level {
    const SIDE: usize = 255;
    let cell = |x: usize, y: usize| match (x, y) {
        (1, 1) => 'P',
        _ if x.is_multiple_of(2) && y.is_multiple_of(2) => '%',
        _ if x % 16 == 7 && y % 16 == 7 && y / 16 * 16 + x / 16 < hunters => 'G',
        _ => '.',
    };
    let rows: Vec<String> = (0..SIDE)
        .map(|y| (0..SIDE).map(|x| cell(x, y)).collect())
        .collect();
    let arcade = include_str!("../levels/duckman/arcade.ron").replace("lives: 3", "lives: 255");
    parsed(&format!(
        "{} mazes: [(map: {rows:?})])",
        arcade.split("    mazes: [").next().unwrap_or_default()
    ))
}

fn hunters() {
    let [few, many] = [128, 256]
        .map(hunted_lattice)
        .map(|level| tick_cost(|| seeded(&level, 0), &[Key::NONE; 600]));
    compare("128 hunters and 256, on 255² cells", few, many);
}

fn autopilot() {
    let (level, began) = (built_in("classic"), Instant::now());
    let (mut wins, mut ticks) = (0, 0);
    for mut game in (0..1000).map(|seed| seeded(&level, seed)) {
        ticks += pilot(&mut game, 100_000).len();
        wins += u32::from(game.status() == Status::Won);
    }
    println!(
        "  Classic: {wins} of 1000 won, {:.0} ticks a second",
        ticks as f64 / began.elapsed().as_secs_f64()
    );
}

fn arcade() {
    const SEEDS: u64 = 20;
    let level = built_in("arcade");
    for difficulty in 1..=5 {
        let (began, mut ticks, mut cleared) = (Instant::now(), 0, 0);
        for seed in 0..SEEDS {
            let mut game = Game::new(
                &level,
                Options::default()
                    .with_seed(seed)
                    .with_difficulty(difficulty),
            );
            ticks += pilot(&mut game, 300_000).len();
            cleared += state(&mut game)["round"]
                .as_u64()
                .expect("Arcade has rounds")
                - 1;
        }
        let (mean, rate) = (
            cleared as f64 / SEEDS as f64,
            ticks as f64 / began.elapsed().as_secs_f64(),
        );
        println!("  difficulty {difficulty}: {mean:.1} mazes cleared, {rate:.0} ticks a second");
    }
}

/// The table in `docs/overflow.md`.
fn overflow() {
    let designed = ["overflow", "overflow-2", "overflow-3"].map(|name| (name, built_in(name)));
    for (name, level) in designed
        .into_iter()
        .chain([("the daily of 2026-12-25", duckman::daily_course(20_812))])
    {
        for bot in [Bot::DotFollower, Bot::Autopilot, Bot::StandIn] {
            let trials: Vec<Trial> = (0..20).map(|seed| bot.play(&level, seed)).collect();
            let spread = |figure: fn(&Trial) -> usize| {
                let mut figures: Vec<usize> = trials.iter().map(figure).collect();
                figures.sort_unstable();
                format!(
                    "{} ({} to {})",
                    figures[9].midpoint(figures[10]),
                    figures[0],
                    figures[19]
                )
            };
            let [score, stack] = [
                spread(|trial| trial.score as usize),
                spread(|trial| trial.longest_stack),
            ];
            let [halves, caught] = [
                spread(|trial| trial.refills),
                spread(|trial| trial.times_caught),
            ];
            let medals =
                [1, 2, 3].map(|medal| trials.iter().filter(|trial| trial.medals >= medal).count());
            println!(
                "  {name}, {bot:?}: score {score}, stack {stack}, halves {halves}, caught {caught}, medals {medals:?}"
            );
        }
    }
}

/// What a game over a network would do on each tick: go back eight ticks, play them again, and play one more.
fn rollback() {
    for name in ["pecking-order", "arcade", "snake"] {
        let (level, options) = (built_in(name), Options::default().with_players(4));
        let keys = played_by_bots(&level, options, &[Strength::Hard; 4]).keys_so_far();
        let mut game = Game::new(&level, options);
        let (mut confirmed, mut costs) = (game.checkpoint(), Vec::new());
        for nine in keys.windows(9) {
            costs.push(seconds_for(|| {
                game.restore(&confirmed);
                game.step_all(&nine[0]);
                confirmed = game.checkpoint();
                nine[1..].iter().for_each(|keys| game.step_all(keys));
            }));
        }
        costs.sort_by(f64::total_cmp);
        let [middle, rare] =
            [costs.len() / 2, costs.len() * 999 / 1000].map(|index| costs[index] * 1e6);
        println!("  {name}, four seats: {middle:.0} µs, and {rare:.0} µs at the 99.9th percentile");
    }
}

/// The tables in `docs/party.md`.
fn party() {
    use Strength::{Easy, Fair, Hard};
    const MATCHES: u64 = 400;
    let tables: [&[Strength]; 5] = [
        &[Hard; 4],
        &[Hard; 2],
        &[Hard, Easy],
        &[Hard, Fair],
        &[Fair, Easy],
    ];
    for (name, bots) in ["snake-banks", "pecking-order"]
        .into_iter()
        .flat_map(|name| tables.map(|bots| (name, bots)))
    {
        let (level, mut wins, mut lengths) = (built_in(name), vec![0; bots.len()], Vec::new());
        for seed in 0..MATCHES {
            let mut game = played_by_bots(&level, Options::default().with_seed(seed), bots);
            assert_ne!(game.status(), Status::Playing, "seed {seed} never ended");
            state(&mut game)["winner"]
                .as_u64()
                .inspect(|&seat| wins[seat as usize - 1] += 1);
            lengths.push(game.tick() as f64 / 30.0);
        }
        println!(
            "  {name}, {bots:?}: {wins:?} of {MATCHES} won, in {:.0} s",
            median(lengths)
        );
    }
}

fn wanderer() {
    let mut rates = BTreeMap::new();
    for file in std::fs::read_dir("levels/wanderer")
        .expect("it is run in the crate's root")
        .flatten()
    {
        let text = std::fs::read_to_string(file.path()).expect("a cave is text");
        let (level, solution) = (
            parsed(&text),
            text.rsplit("solution:").next().unwrap_or_default(),
        );
        let keys: Vec<Key> = solution
            .chars()
            .filter_map(|symbol| level.key(symbol))
            .collect();
        rates.insert(
            (1.0 / tick_cost(|| seeded(&level, 0), &keys)) as u64,
            file.file_name(),
        );
    }
    let (slowest, name) = rates.first_key_value().expect("there are caves");
    println!(
        "  the slowest cave's solution, {}: {slowest} turns a second",
        name.display()
    );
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
    let rows: String = (0..side)
        .map(|y| {
            (0..side)
                .map(|x| cell(x, y))
                .chain(['\n'])
                .collect::<String>()
        })
        .collect();
    let mut game = seeded(&parsed(&format!("{side} {side} 0\nAvalanche\n{rows}")), 0);
    // Every step takes one boulder one row down.
    let depth = |game: &mut Game| -> usize {
        let rows = state(game)["grid"].as_array().cloned().unwrap_or_default();
        rows.iter()
            .enumerate()
            .map(|(y, row)| y * row.to_string().matches('O').count())
            .sum()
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
    let [short, long] = starts.map(|tick| {
        state(&mut after(tick))["body"]
            .as_array()
            .map_or(0, Vec::len)
    });
    let [early, late] = starts.map(|tick| tick_cost(|| after(tick), &keys[tick..tick + WINDOW]));
    compare(&format!("length {short} and length {long}"), early, late);
}

fn eschaton() {
    // Ten small turns against one large, by turns, so that both meet the same disturbances.
    let mut crowds = [(1000, 10), (10_000, 1)]
        .map(|(actors, turns)| (duckman::crowd(actors), turns, Vec::new()));
    for _ in 0..31 {
        for (game, turns, costs) in &mut crowds {
            let began = Instant::now();
            (0..*turns).for_each(|_| game.step(Key::NONE));
            assert_eq!(game.status(), Status::Playing);
            costs.push(began.elapsed().as_secs_f64() / f64::from(*turns));
        }
    }
    let [small, large] = crowds.map(|(_, _, costs)| median(costs));
    compare("1,000 actors and 10,000", small, large);

    let (level, mut endings, mut slowest) = (
        built_in("eschaton"),
        BTreeMap::<String, u32>::new(),
        0.0_f64,
    );
    let mut wins = 0;
    for mut game in (0..200).map(|seed| seeded(&level, seed)) {
        let began = Instant::now();
        pilot(&mut game, 100_000);
        slowest = slowest.max(began.elapsed().as_secs_f64());
        assert_ne!(game.status(), Status::Playing, "the autopilot stalled");
        wins += u32::from(game.status() == Status::Won);
        *endings
            .entry(state(&mut game)["cause"].to_string())
            .or_default() += 1;
    }
    println!(
        "  autopilot: {wins} of 200 won, {} different endings, the slowest run in {slowest:.2} s",
        endings.len()
    );
}
