//! Property tests of what must hold on every tick of any run, at any speed.

use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    games::{
        duckman::{
            components::{Dot, Egg, ReleaseTimer},
            maze::MoverKind,
            mechanics::bonus::Bonus,
            messages::{EnemyEaten, PlayerCaught},
            modes::overflow::{bot_runs::daily_course, resources::Halves},
        },
        testing::seeded_config,
    },
    grid::{
        sim::{random::GameRng, tick::TickCount},
        space::{
            movement::{Desired, MAX_SPEED},
            paths::UNREACHABLE,
        },
    },
};

/// Asserts that nothing is in a wall, and that a change of walls has not shut anything in.
fn assert_nothing_is_trapped(run: &mut TestRun) {
    let duck_tile = run.position().tile();
    let world = run.world_mut();
    let all_tiles: Vec<IVec2> = world
        .query::<&Position>()
        .iter(world)
        .map(|position| position.tile())
        .collect();
    let collectable_tiles: Vec<IVec2> = world
        .query_filtered::<&Position, Or<(With<Dot>, With<Egg>, With<Bonus>)>>()
        .iter(world)
        .map(|position| position.tile())
        .collect();
    let maze = world.resource::<Maze>();
    for &tile in &all_tiles {
        assert_ne!(
            maze.terrain[tile],
            MazeTerrain::Wall,
            "something is in a wall"
        );
    }

    if world.resource::<Halves>().walls_changed_at != world.resource::<TickCount>().0 {
        return;
    }
    assert!(!collectable_tiles.is_empty());
    let duck_steps = maze.distances_from([duck_tile], MoverKind::Duck);
    for tile in collectable_tiles {
        assert_ne!(duck_steps[tile], UNREACHABLE, "food is out of reach");
    }
    let enemy_steps = maze.distances_to([duck_tile], MoverKind::Enemy);
    for tile in all_tiles {
        assert_ne!(enemy_steps[tile], UNREACHABLE, "something is shut in");
    }
}

/// Starts a run with these starting speeds, and with the highest top speed that a course may have.
fn start_at_speeds(
    duck_speed: i32,
    hunter_speed: i32,
    middle: &[&str],
    halves: &[&[&str]],
) -> TestRun {
    let duck = format!("duck: (speed: {duck_speed}");
    let hunter = format!("enemy: (speed: {hunter_speed}");
    let edits = [
        ("duck: (speed: 16", duck.as_str()),
        ("enemy: (speed: 12", hunter.as_str()),
        ("top_speed: 26", "top_speed: 49"),
    ];
    start_run(middle, halves, &edits)
}

proptest! {
    #![proptest_config(seeded_config(8))]

    #[test]
    fn after_any_rebuild_every_dot_can_be_reached_and_nobody_is_in_a_wall(
        (course, seed) in any::<(Index, u64)>(),
    ) {
        // Two cases in five are past the end of the list, and get a generated course.
        let level = match KIND.levels.get(course.index(5)) {
            Some((name, _)) => Level::built_in(name).unwrap(),
            None => daily_course(seed),
        };
        let mut run = TestRun(Game::new(&level, Options::default().with_seed(seed)));
        let mut rng = GameRng::new(seed);
        while run.tick() < 4000 {
            // The autopilot plays, apart from an occasional random key.
            let random_key = Key(rng.choose(KIND.keys.as_bytes()).unwrap());
            let is_mistake = rng.next_below(300) == 0;
            let key = if is_mistake { random_key } else { run.autopilot().unwrap() };
            assert_nothing_is_trapped(run.press(key, 1));
        }
        prop_assert!(run.number("refills") >= 5);
    }
}

proptest! {
    #![proptest_config(seeded_config(120))]

    #[test]
    fn at_any_speed_the_duck_never_passes_through_a_hunter(
        (duck_speed, hunter_speed) in (1..=MAX_SPEED, 1..=MAX_SPEED),
        (distance_from_corner, is_round_corner) in (100..200, any::<bool>()),
    ) {
        let mut run = start_at_speeds(duck_speed, hunter_speed, ONE_HUNTER, &[PLAIN]);
        run.hunter().insert(ReleaseTimer(9000));
        let release_x = if is_round_corner { 300 } else { 800 };
        run.go_round_until(|run| run.position().x < release_x);

        // The hunter comes along the only corridor towards the duck, from either side of the
        // corner.
        let corner = Position::centre_of(IVec2::ONE);
        let (position, direction) = if is_round_corner {
            (corner.moved(Up, distance_from_corner), Down)
        } else {
            (corner.moved(Right, distance_from_corner), Right)
        };
        run.hunter().insert((position, direction, Desired(direction), ReleaseTimer(0)));
        run.go_round_until(|run| {
            let is_caught = run.messages::<PlayerCaught>().next().is_some();
            is_caught || run.position().y > 450
        });
        prop_assert_eq!(run.number("caught"), 1);
    }

    #[test]
    fn at_any_speed_the_duck_never_passes_through_the_stack(
        speed in 4..=MAX_SPEED,
        ticks_before_turning in 0..40_usize,
        is_edible: bool,
    ) {
        let mut run = start_at_speeds(speed, 1, NO_HUNTER, &[FOUR_SLEEPERS, PLAIN]);
        run.go_round_to("stack", 4).go_round_until(|run| run.facing() == Right);
        for _ in 0..ticks_before_turning {
            run.go_round();
        }
        run.world_mut().resource_mut::<Stack>().edible_ticks = if is_edible { 9000 } else { 0 };

        // The duck turns round, and goes back until it reaches the tail or is caught.
        let tail = run.followers()[3].point();
        let back = run.facing().opposite();
        let mut eaten = run.press(back, 1).messages::<EnemyEaten>().count();
        while run.position().point().chebyshev_distance(tail) >= 50 && run.number("caught") == 0 {
            run.follow_corridor(Direction::turned_left);
            eaten += run.messages::<EnemyEaten>().count();
        }
        prop_assert_eq!(eaten, if is_edible { 4 } else { 0 });
        prop_assert_eq!(run.number("caught"), if is_edible { 0 } else { 1 });
    }

    #[test]
    fn at_any_speed_the_stack_never_catches_a_duck_that_keeps_going(
        speed in 1..=MAX_SPEED,
        seed: u64,
    ) {
        let duck = format!("duck: (speed: {speed}");
        // The lead is the shortest allowed, and the stack is shorter than any loop in this maze.
        let edits = [
            ("duck: (speed: 16", duck.as_str()),
            ("top_speed: 26", "top_speed: 49"),
            ("lead: 200", "lead: 150"),
            ("longest: 60", "longest: 8"),
        ];
        let mut run = start_run(NO_HUNTER, &[FOUR_SLEEPERS], &edits);
        let mut rng = GameRng::new(seed);
        run.go_round_to("stack", 4);
        for _ in 0..600 {
            // Random keys make every kind of turn, early or late, but never a reversal.
            let facing = run.facing();
            let direction = rng.choose(&[facing, facing.turned_left(), facing.turned_right()]);
            run.press(direction.unwrap(), 1);
        }
        prop_assert_eq!(run.number("caught"), 0);
    }
}
