//! What holds on every tick of any run.

use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    games::{
        duckman::{
            components::{Dot, Egg, ReleaseTimer},
            maze::Mover,
            mechanics::bonus::Bonus,
            messages::{EnemyEaten, PlayerCaught},
            modes::overflow::{bot_runs::daily_course as daily, halves::Halves},
            resources::EnemyOrder,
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

type Collectable = Or<(With<Dot>, With<Egg>, With<Bonus>)>;

fn assert_sound(run: &mut TestRun) {
    let (duck, world) = (run.duck().0.tile(), run.world_mut());
    let everything: Vec<Position> = world.query::<&Position>().iter(world).copied().collect();
    let goals: Vec<Position> = world
        .query_filtered::<&Position, Collectable>()
        .iter(world)
        .copied()
        .collect();
    let maze = world.resource::<Maze>();
    assert!(
        everything
            .iter()
            .all(|at| maze.terrain[at.tile()] != MazeTerrain::Wall),
        "someone is in a wall"
    );
    if world.resource::<Halves>().walls_changed_at == world.resource::<TickCount>().0 {
        let by_duck = maze.distances_from([duck], Mover::Duck);
        assert!(!goals.is_empty() && goals.iter().all(|at| by_duck[at.tile()] != UNREACHABLE));
        let by_enemy = maze.distances_to([duck], Mover::Enemy);
        assert!(
            everything
                .iter()
                .all(|at| by_enemy[at.tile()] != UNREACHABLE),
            "someone is shut in"
        );
    }
}

/// The first course's values, with these speeds for the duck and the hunter.
fn at_speeds(duck: i32, hunter: i32, halves: &[&[&str]], middle: &[&str]) -> TestRun {
    let (duck, hunter) = (
        format!("duck: (speed: {duck}"),
        format!("enemy: (speed: {hunter}"),
    );
    let edits = [
        ("duck: (speed: 16", &*duck),
        ("enemy: (speed: 12", &*hunter),
        ("top_speed: 26", "top_speed: 49"),
    ];
    run(middle, halves, &edits)
}

proptest! {
    #![proptest_config(seeded_config(8))]

    #[test]
    fn after_any_rebuild_every_dot_can_be_reached_and_nobody_is_in_a_wall((course, seed) in any::<(Index, u64)>()) {
        // Two cases in five fall beyond the list, and get a generated course.
        let built_in = KIND.levels.get(course.index(5)).and_then(|(name, _)| Level::built_in(name));
        let level = built_in.unwrap_or_else(|| daily(seed));
        let (mut run, mut dice) = (TestRun(Game::new(&level, Options::default().with_seed(seed))), GameRng::new(seed));
        while run.tick() < 4000 {
            let slip = dice.choose(KIND.keys.as_bytes()).filter(|_| dice.next_below(300) == 0);
            let key = slip.map(Key).or_else(|| run.autopilot()).unwrap();
            assert_sound(run.press(key, 1));
        }
        prop_assert!(run.number("refills") >= 5);
    }
}

proptest! {
    #![proptest_config(seeded_config(120))]

    #[test]
    fn at_any_speed_she_never_passes_through_a_hunter(
        (duck, hunter) in (1..=MAX_SPEED, 1..=MAX_SPEED),
        (along, is_round_a_corner) in (100..200, any::<bool>()),
    ) {
        let mut run = at_speeds(duck, hunter, &[PLAIN], ONE_HUNTER);
        let enemy = run.world().resource::<EnemyOrder>().0[0];
        run.world_mut().entity_mut(enemy).insert(ReleaseTimer(9000));
        // It comes down the only corridor towards her, and they meet before or after its corner.
        run.go_round_until(|run| run.duck().0.x < if is_round_a_corner { 300 } else { 800 });
        let (at, way) = match is_round_a_corner {
            true => (Position { x: 150, y: 150 + along }, Down),
            false => (Position { x: 150 + along, y: 150 }, Right),
        };
        run.world_mut().entity_mut(enemy).insert((at, way, Desired(way), ReleaseTimer(0)));
        run.go_round_until(|run| run.messages::<PlayerCaught>().next().is_some() || run.duck().0.y > 450);
        prop_assert_eq!(run.number("caught"), 1);
    }

    #[test]
    fn at_any_speed_she_never_passes_through_the_stack(speed in 4..=MAX_SPEED, wait in 0..40_usize, is_edible: bool) {
        let mut run = at_speeds(speed, 1, &[FOUR_SLEEPERS, PLAIN], NO_HUNTER);
        run.go_round_to("stack", 4).go_round_until(|run| run.duck().1 == Right);
        (0..wait).for_each(|_| _ = run.go_round());
        run.world_mut().resource_mut::<Stack>().edible_ticks = if is_edible { 9000 } else { 0 };
        let (tail, back) = (run.followers()[3], run.duck().1.opposite());
        let mut eaten = run.press(back, 1).messages::<EnemyEaten>().count();
        while run.duck().0.point().chebyshev_distance(tail.point()) >= 50 && run.number("caught") == 0 {
            let (at, facing) = run.duck();
            let maze = run.world().resource::<Maze>();
            let is_open = maze.is_reachable(maze.upcoming_tile(at, facing) + facing.step());
            let way = if is_open { facing } else { facing.turned_left() };
            eaten += run.press(way, 1).messages::<EnemyEaten>().count();
        }
        prop_assert_eq!((eaten, run.number("caught")), if is_edible { (4, 0) } else { (0, 1) });
    }

    #[test]
    fn at_any_speed_the_stack_never_catches_a_duck_who_keeps_going(speed in 1..=MAX_SPEED, seed: u64) {
        let duck = format!("duck: (speed: {speed}");
        let shortest = [("lead: 200", "lead: 150"), ("longest: 60", "longest: 8")];
        let edits = [[("duck: (speed: 16", &*duck), ("top_speed: 26", "top_speed: 49")], shortest].concat();
        let (mut run, mut dice) = (run(NO_HUNTER, &[FOUR_SLEEPERS], &edits), GameRng::new(seed));
        run.go_round_to("stack", 4);
        for _ in 0..600 {
            // Any turn, early or late. No loop of this maze is as short as the stack.
            let facing = run.duck().1;
            run.press(dice.choose(&[facing, facing.turned_left(), facing.turned_right()]).unwrap(), 1);
        }
        prop_assert_eq!(run.number("caught"), 0);
    }
}
