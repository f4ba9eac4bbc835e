//! Benchmarks of the rules, with no window.
//!
//! With an argument, only the benchmarks whose names contain it are run.

use std::{
    collections::{BTreeMap, BTreeSet},
    hint::black_box,
    time::Instant,
};

use duckman::{
    Bot, BotRun, Direction, Game, Key, Level, Options, Status, Strength, played_by_bots,
};
use serde_json::Value;

const BENCHMARKS: &[(&str, fn())] = &[
    ("classic", classic),
    ("checkpoint", checkpoint),
    ("rewind", rewind),
    ("hunters", hunters),
    ("autopilot", autopilot),
    ("arcade", arcade),
    ("story", story),
    ("overflow", overflow),
    ("rollback", rollback),
    ("party", party),
    ("arena", large_arena),
    ("wanderer", wanderer),
    ("snake", snake),
    ("eschaton", eschaton),
];

const TICKS_PER_SECOND: usize = 30;

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    for (name, benchmark) in BENCHMARKS {
        if name.contains(&filter) {
            println!("{name}");
            benchmark();
        }
    }
}

fn built_in(name: &str) -> Level {
    Level::built_in(name).expect("the level is built in")
}

fn parse_level(text: &str) -> Level {
    Level::parse("benchmark", text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

fn new_game(level: &Level, seed: u64) -> Game {
    Game::new(level, Options::default().with_seed(seed))
}

fn state(game: &mut Game) -> Value {
    serde_json::from_str(&game.to_json()).expect("the state is JSON")
}

fn play_keys(game: &mut Game, keys: &[Key]) {
    for &key in keys {
        game.step(key);
    }
}

/// Lets the autopilot play until the game ends or reaches `last_tick`, and returns its keys.
fn run_autopilot(game: &mut Game, last_tick: usize) -> Vec<Key> {
    let mut keys = Vec::new();
    while game.status() == Status::Playing && game.tick() < last_tick {
        let key = game.autopilot().expect("the game has an autopilot");
        game.step(key);
        keys.push(key);
    }
    keys
}

/// The rows of a square map, with `symbol_at(x, y)` in each cell.
fn square_map(side: usize, symbol_at: impl Fn(usize, usize) -> char) -> Vec<String> {
    (0..side)
        .map(|y| (0..side).map(|x| symbol_at(x, y)).collect())
        .collect()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn seconds_for(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Repeats a measurement for two seconds, and at least five times, and returns the median.
fn median_of_repeats(mut measure: impl FnMut() -> f64) -> f64 {
    let started = Instant::now();
    let mut results = Vec::new();
    while results.len() < 5 || started.elapsed().as_secs() < 2 {
        results.push(measure());
    }
    median(results)
}

/// The seconds per tick that it takes to play `keys` in the game that `start` makes.
fn seconds_per_tick(start: impl Fn() -> Game, keys: &[Key]) -> f64 {
    let timed_keys = &keys[1..];
    median_of_repeats(|| {
        let mut game = start();
        // The first tick builds the schedule, so it is not timed.
        game.step(keys[0]);
        let first_tick = game.tick();
        let seconds = seconds_for(|| play_keys(&mut game, timed_keys));
        let ticks_played = game.tick() - first_tick;
        assert_eq!(ticks_played, timed_keys.len(), "the game ended early");
        seconds / ticks_played as f64
    })
}

/// Prints the seconds per tick of a small case and a large one, and their ratio.
fn print_comparison(label: &str, small: f64, large: f64) {
    println!(
        "  {label}: {:.2} µs and {:.2} µs a tick, ratio {:.2}",
        small * 1e6,
        large * 1e6,
        large / small
    );
}

/// A lattice of corridors, filled with `floor`. The duck is walled off, so the game never ends.
fn lattice_level(side: usize, floor: char, enemies: usize) -> Level {
    let rows = square_map(side, |x, y| {
        let is_border = x == 0 || y <= 2 || x == side - 1 || y == side - 1;
        let is_pillar = x.is_multiple_of(2) && y.is_multiple_of(2);
        let is_junction = x % 2 == 1 && y % 2 == 1;
        match (x, y) {
            (1, 1) => 'P',
            _ if is_border || is_pillar => '%',
            // A maze needs at least one dot.
            (1, 3) => '.',
            // Enemies fill the junctions in reading order.
            _ if is_junction && (y - 3) / 2 * (side / 2) + x / 2 <= enemies => 'G',
            _ => floor,
        }
    });
    parse_level(&rows.join("\n"))
}

/// Times a tick of Classic, and how that grows with the number of dots and of enemies.
fn classic() {
    let level = built_in("classic");
    let keys = run_autopilot(&mut new_game(&level, 0), usize::MAX);
    let seconds = seconds_per_tick(|| new_game(&level, 0), &keys);
    println!("  a whole game: {:.0} ticks a second", 1.0 / seconds);

    let idle_tick = |level: Level| seconds_per_tick(|| new_game(&level, 0), &[Key::NONE; 10_000]);
    print_comparison(
        "1 dot and 48,000 dots",
        idle_tick(lattice_level(255, ' ', 3)),
        idle_tick(lattice_level(255, '.', 3)),
    );
    print_comparison(
        "81² cells with 25 enemies and 255² with 250",
        idle_tick(lattice_level(81, '.', 25)),
        idle_tick(lattice_level(255, '.', 250)),
    );
}

/// Times taking a checkpoint and restoring it eight ticks later.
fn checkpoint() {
    let level = built_in("classic");
    let keys = run_autopilot(&mut new_game(&level, 0), usize::MAX);
    let mut game = new_game(&level, 0);
    let start = game.checkpoint();
    // Checkpoints and ticks are timed alternately, so that other load on the machine affects both.
    let mut round_trips = Vec::new();
    let mut ticks = Vec::new();
    for _ in 0..100 {
        game.restore(&start);
        for eight_keys in keys.as_chunks::<8>().0 {
            let started = Instant::now();
            let checkpoint = game.checkpoint();
            let taking = started.elapsed().as_secs_f64();
            play_keys(&mut game, eight_keys);
            let restoring = seconds_for(|| {
                game.restore(&checkpoint);
                drop(checkpoint);
            });
            round_trips.push(taking + restoring);
            ticks.push(seconds_for(|| play_keys(&mut game, eight_keys)) / 8.0);
        }
    }
    let round_trip = median(round_trips);
    println!(
        "  with a restore eight ticks later: {:.1} µs, the cost of {:.0} ticks",
        round_trip * 1e6,
        round_trip / median(ticks)
    );
}

fn arcade_text_with_many_lives() -> String {
    include_str!("../levels/duckman/arcade.ron").replace("lives: 3", "lives: 255")
}

/// Arcade at a speed that never rises, which the autopilot can play for hours.
fn endless_arcade() -> Level {
    parse_level(&arcade_text_with_many_lives().replace(
        "(80, 2), enemy_speed: (62, 3), edible_time: (140, -5)",
        "(100, 0), enemy_speed: (62, 0), edible_time: (140, 0)",
    ))
}

/// Times rewinding a short game and a very long one.
fn rewind() {
    const MINUTE: usize = 60 * TICKS_PER_SECOND;
    let mut game = Game::new(&endless_arcade(), Options::default().with_difficulty(1));
    for (name, ticks) in [
        ("the first minute", MINUTE),
        ("the fourth hour", 240 * MINUTE),
    ] {
        run_autopilot(&mut game, ticks);
        assert_eq!(game.tick(), ticks, "the autopilot lost");
        let end = game.checkpoint();

        // Step back through every tick of the game, as holding the rewind key would.
        let steps: Vec<f64> = (0..ticks)
            .rev()
            .map(|tick| seconds_for(|| game.rewind_to(tick)))
            .collect();
        let slowest_step = steps.iter().copied().fold(0.0, f64::max);
        let recent_step = median(steps[..MINUTE].to_vec());
        println!(
            "  from the end of {name}: a step back {:.0} µs, the slowest of all {:.2} ms",
            recent_step * 1e6,
            slowest_step * 1e3
        );

        let mut jumps = Vec::new();
        for tick in (0..ticks).step_by(ticks / 997) {
            game.restore(&end);
            jumps.push(seconds_for(|| game.rewind_to(tick)));
        }
        println!("    and a jump to anywhere {:.2} ms", median(jumps) * 1e3);
        game.restore(&end);
    }
}

/// A large lattice with Arcade's rules, and enemies spread over it that can all reach the duck.
fn arcade_lattice(enemies: usize) -> Level {
    let rows = square_map(255, |x, y| match (x, y) {
        (1, 1) => 'P',
        _ if x.is_multiple_of(2) && y.is_multiple_of(2) => '%',
        // One enemy in each block of 16 × 16 cells, in reading order.
        _ if x % 16 == 7 && y % 16 == 7 && y / 16 * 16 + x / 16 < enemies => 'G',
        _ => '.',
    });
    let arcade = arcade_text_with_many_lives();
    let header = arcade.split("    mazes: [").next().unwrap_or_default();
    parse_level(&format!("{header} mazes: [(map: {rows:?})])"))
}

/// Times how Arcade's path-finding grows with the number of enemies.
fn hunters() {
    let [few, many] = [128, 256]
        .map(arcade_lattice)
        .map(|level| seconds_per_tick(|| new_game(&level, 0), &[Key::NONE; 600]));
    print_comparison("128 hunters and 256, on 255² cells", few, many);
}

/// Measures how well and how fast the autopilot plays Classic.
fn autopilot() {
    let level = built_in("classic");
    let started = Instant::now();
    let mut wins = 0;
    let mut ticks = 0;
    for seed in 0..1000 {
        let mut game = new_game(&level, seed);
        ticks += run_autopilot(&mut game, 100_000).len();
        wins += u32::from(game.status() == Status::Won);
    }
    let rate = ticks as f64 / started.elapsed().as_secs_f64();
    println!("  Classic: {wins} of 1000 won, {rate:.0} ticks a second");
}

/// Measures how far the autopilot gets in Arcade at each difficulty.
fn arcade() {
    const SEEDS: u64 = 20;
    let level = built_in("arcade");
    for difficulty in 1..=5 {
        let started = Instant::now();
        let mut ticks = 0;
        let mut mazes_cleared = 0;
        for seed in 0..SEEDS {
            let options = Options::default()
                .with_seed(seed)
                .with_difficulty(difficulty);
            let mut game = Game::new(&level, options);
            ticks += run_autopilot(&mut game, 300_000).len();
            let round = state(&mut game)["round"].as_u64();
            mazes_cleared += round.expect("Arcade has rounds") - 1;
        }
        let mean = mazes_cleared as f64 / SEEDS as f64;
        let rate = ticks as f64 / started.elapsed().as_secs_f64();
        println!("  difficulty {difficulty}: {mean:.1} mazes cleared, {rate:.0} ticks a second");
    }
}

/// Prints the table of bot results in `docs/overflow.md`.
fn overflow() {
    let courses = ["overflow-sprint", "overflow", "overflow-2", "overflow-3"]
        .map(|name| (name, built_in(name)));
    let daily = ("the daily of 2026-12-25", duckman::daily_course(20_812));
    for (name, level) in courses.into_iter().chain([daily]) {
        for bot in [Bot::DotFollower, Bot::Autopilot, Bot::StandIn] {
            let runs: Vec<BotRun> = (0..20).map(|seed| bot.play(&level, seed)).collect();
            let median_and_range = |stat: fn(&BotRun) -> usize| {
                let mut values: Vec<usize> = runs.iter().map(stat).collect();
                values.sort_unstable();
                let median = values[9].midpoint(values[10]);
                format!("{median} ({} to {})", values[0], values[19])
            };
            let score = median_and_range(|run| run.score as usize);
            let stack = median_and_range(|run| run.longest_stack);
            let halves = median_and_range(|run| run.refills);
            let caught = median_and_range(|run| run.times_caught);
            let medals =
                [1, 2, 3].map(|medal| runs.iter().filter(|run| run.medals >= medal).count());
            println!(
                "  {name}, {bot:?}: score {score}, stack {stack}, halves {halves}, \
                 caught {caught}, medals {medals:?}"
            );
        }
    }
}

/// Times what network play would do on each tick: go back eight ticks, replay them, and play one
/// more.
fn rollback() {
    for name in ["pecking-order", "arcade", "snake"] {
        let level = built_in(name);
        let options = Options::default().with_players(4);
        let keys = played_by_bots(&level, options, &[Strength::Hard; 4]).keys_so_far();
        let mut game = Game::new(&level, options);
        let mut confirmed = game.checkpoint();
        let mut costs = Vec::new();
        for nine_ticks in keys.windows(9) {
            costs.push(seconds_for(|| {
                game.restore(&confirmed);
                game.step_all(&nine_ticks[0]);
                confirmed = game.checkpoint();
                for predicted in &nine_ticks[1..] {
                    game.step_all(predicted);
                }
            }));
        }
        costs.sort_by(f64::total_cmp);
        let typical = costs[costs.len() / 2] * 1e6;
        let rare = costs[costs.len() * 999 / 1000] * 1e6;
        println!(
            "  {name}, four seats: {typical:.0} µs, and {rare:.0} µs at the 99.9th percentile"
        );
    }
}

/// Prints the tables of bot results in `docs/party.md`.
fn party() {
    use Strength::{Easy, Fair, Hard};
    const MATCHES: u64 = 400;
    let line_ups: [&[Strength]; 5] = [
        &[Hard; 4],
        &[Hard; 2],
        &[Hard, Easy],
        &[Hard, Fair],
        &[Fair, Easy],
    ];
    for name in ["snake-banks", "pecking-order"] {
        let level = built_in(name);
        for bots in line_ups {
            let mut wins = vec![0; bots.len()];
            let mut seconds = Vec::new();
            for seed in 0..MATCHES {
                let mut game = played_by_bots(&level, Options::default().with_seed(seed), bots);
                assert_ne!(game.status(), Status::Playing, "seed {seed} never ended");
                // The JSON numbers seats from 1, and has no winner after a draw.
                if let Some(seat) = state(&mut game)["winner"].as_u64() {
                    wins[seat as usize - 1] += 1;
                }
                seconds.push(game.tick() as f64 / TICKS_PER_SECOND as f64);
            }
            println!(
                "  {name}, {bots:?}: {wins:?} of {MATCHES} won, in {:.0} s",
                median(seconds)
            );
        }
    }
}

/// Times four hard bots in Pecking Order's largest arena. They start close together in the middle
/// of an open floor, where they have the most to search.
fn large_arena() {
    time_large_arena("full of dots", '.');
    time_large_arena("with one far dot", ' ');
}

fn time_large_arena(description: &str, floor: char) {
    const TICKS: usize = 600;
    let rows = square_map(256, |x, y| match (x, y) {
        (120 | 136, 120 | 136) => 'P',
        (128, 128) => 'o',
        (2, 2) => '.',
        _ => floor,
    });
    let level = parse_level(&format!(
        "(game: \"pecking-order\", version: 1, arenas: [(map: {rows:?})])"
    ));
    let mut game = Game::new(&level, Options::default().with_players(4));
    let mut costs = Vec::new();
    for _ in 0..TICKS {
        let mut keys = Vec::new();
        costs.push(seconds_for(|| keys = game.autopilot_keys()));
        game.step_all(&keys);
    }
    let slowest = costs.iter().copied().fold(0.0, f64::max);
    println!(
        "  four hard bots on 256² cells, {description}: {:.2} ms a tick, the slowest {:.2} ms",
        median(costs) * 1e3,
        slowest * 1e3
    );
}

/// Times the solution of every built-in cave, and very large avalanches.
fn wanderer() {
    let files = std::fs::read_dir("levels/wanderer").expect("this runs in the crate's root");
    let mut caves_by_rate = BTreeMap::new();
    for file in files.flatten() {
        let text = std::fs::read_to_string(file.path()).expect("a cave is text");
        let level = parse_level(&text);
        let solution = text.rsplit("solution:").next().unwrap_or_default();
        let keys: Vec<Key> = solution
            .chars()
            .filter_map(|symbol| level.key(symbol))
            .collect();
        let turns_per_second = 1.0 / seconds_per_tick(|| new_game(&level, 0), &keys);
        caves_by_rate.insert(turns_per_second as u64, file.file_name());
    }
    let (slowest, name) = caves_by_rate.first_key_value().expect("there are caves");
    println!(
        "  the slowest cave's solution, {}: {slowest} turns a second",
        name.display()
    );
    for side in [64, 128, 256] {
        let (steps, seconds) = time_avalanche(side);
        println!(
            "  {side} × {side} avalanche: {steps} steps in {seconds:.3} s, {:.0} ns a step",
            seconds * 1e9 / steps as f64
        );
    }
}

/// Fills the upper half of a cave with boulders, and brings them all down with one move.
///
/// Returns the number of boulder steps, and the seconds that the move took.
fn time_avalanche(side: usize) -> (usize, f64) {
    let rows = square_map(side, |x, y| match (x, y) {
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
        (2, _) if y == side / 2 => '@',
        // The second column is wall, apart from a gap for the duck to shelter in.
        (1, _) if y != side / 2 => '#',
        _ if y < side / 2 => 'O',
        _ => '.',
    });
    let text = format!("{side} {side} 0\nAvalanche\n{}\n", rows.join("\n"));
    let mut game = new_game(&parse_level(&text), 0);
    // Each step moves one boulder down one row, so the change in this sum counts the steps.
    let total_depth = |game: &mut Game| -> usize {
        let rows = state(game)["grid"].as_array().cloned().unwrap_or_default();
        rows.iter()
            .enumerate()
            .map(|(y, row)| y * row.to_string().matches('O').count())
            .sum()
    };
    let depth_before = total_depth(&mut game);
    let seconds = seconds_for(|| black_box(&mut game).step(Direction::Left));
    (total_depth(&mut game) - depth_before, seconds)
}

/// Times a tick of Snake with a short snake and with a long one.
fn snake() {
    const TIMED_TICKS: usize = 1000;
    let level = built_in("snake");
    let keys = run_autopilot(&mut new_game(&level, 0), usize::MAX);
    let game_at = |tick: usize| {
        let mut game = new_game(&level, 0);
        play_keys(&mut game, &keys[..tick]);
        game
    };
    // Both stretches are at top speed, so only the length differs.
    let first_ticks = [2 * TIMED_TICKS, keys.len() - TIMED_TICKS];
    let [short, long] = first_ticks.map(|tick| {
        let state = state(&mut game_at(tick));
        state["body"].as_array().map_or(0, Vec::len)
    });
    let [early, late] =
        first_ticks.map(|tick| seconds_per_tick(|| game_at(tick), &keys[tick..tick + TIMED_TICKS]));
    print_comparison(&format!("length {short} and length {long}"), early, late);
}

/// Times how a turn of Eschaton grows with the number of actors, and measures its autopilot.
fn eschaton() {
    // Ten small turns alternate with one large turn, so that other load on the machine affects
    // both.
    let mut crowds = [(1000, 10), (10_000, 1)]
        .map(|(actors, turns)| (duckman::crowd(actors), turns, Vec::new()));
    for _ in 0..31 {
        for (game, turns, costs) in &mut crowds {
            let keys = vec![Key::NONE; *turns];
            let seconds = seconds_for(|| play_keys(game, &keys));
            assert_eq!(game.status(), Status::Playing);
            costs.push(seconds / *turns as f64);
        }
    }
    let [small, large] = crowds.map(|(_, _, costs)| median(costs));
    print_comparison("1,000 actors and 10,000", small, large);

    let level = built_in("eschaton");
    let mut endings = BTreeSet::new();
    let mut slowest = 0.0_f64;
    let mut wins = 0;
    for seed in 0..200 {
        let mut game = new_game(&level, seed);
        let seconds = seconds_for(|| {
            run_autopilot(&mut game, 100_000);
        });
        slowest = slowest.max(seconds);
        assert_ne!(game.status(), Status::Playing, "the autopilot stalled");
        wins += u32::from(game.status() == Status::Won);
        endings.insert(state(&mut game)["cause"].to_string());
    }
    println!(
        "  autopilot: {wins} of 200 won, {} different endings, the slowest run in {slowest:.2} s",
        endings.len()
    );
}

/// Compares a tick of each story level with a tick of Arcade, both played by the autopilot.
fn story() {
    let tick_timer = |name: &str| {
        let level = built_in(name);
        let keys = run_autopilot(&mut new_game(&level, 0), 3000);
        move || {
            let mut game = new_game(&level, 0);
            // The first tick builds the schedule, so it is not timed.
            game.step(keys[0]);
            seconds_for(|| play_keys(&mut game, &keys[1..])) / (keys.len() - 1) as f64
        }
    };
    let time_arcade = tick_timer("arcade");
    let mut results = Vec::new();
    for name in (0..30).map(|index| format!("story-{}-{}", index / 6 + 1, index % 6 + 1)) {
        let time_level = tick_timer(&name);
        // The level and Arcade take turns, because the machine's speed drifts.
        let pairs: Vec<_> = (0..15).map(|_| (time_level(), time_arcade())).collect();
        let ratio = median(pairs.iter().map(|(ours, arcade)| ours / arcade).collect());
        let seconds = median(pairs.iter().map(|&(ours, _)| ours).collect());
        results.push((ratio, seconds, name));
    }
    results.sort_by(|one, other| other.0.total_cmp(&one.0));
    for (ratio, seconds, name) in [&results[0], &results[1], &results[2], &results[15]] {
        println!(
            "  {name}: {:.2} µs a tick, {ratio:.2} times Arcade",
            seconds * 1e6
        );
    }
}
