//! How each enemy chooses its way.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

#[test]
fn an_enemy_waits_out_its_timer_and_moves_on_the_tick_after() {
    let mut app = maze(&["%%%%%% %", "%P.%G%G%", "%%%%%%%%"]);
    assert_eq!(app.run_ticks(180).enemy_at(1), (650, 150));
    assert_eq!(app.run_ticks(1).enemy_at(1), (650, 156));
}

#[test]
fn a_chaser_leans_towards_the_duck_and_goes_straight_when_level() {
    let desire = |rows: &[&str]| maze(rows).run_ticks(1).enemy::<Desired>(0).0;
    assert_eq!(desire(&["   .", "P G "]), Left);
    assert_eq!(desire(&["   .", "G  P"]), Right);
    assert_eq!(desire(&["P  .", "    ", "G   "]), Up);
}

#[test]
fn a_wanderer_follows_its_own_coin() {
    let level = Level::parse("test", b"    .\nG G P").unwrap();
    let turns: Vec<Direction> = (0..16)
        .map(|seed| {
            let mut app = with_level(&level, Options::default().with_seed(seed));
            let mut master = Xoshiro256PlusPlus::seed_from_u64(seed);
            master.next_u64();
            let expected =
                if Xoshiro256PlusPlus::seed_from_u64(master.next_u64()).next_u64() >> 63 == 1 {
                    Right
                } else {
                    Left
                };
            assert_eq!(
                app.set_enemy(1, ReleaseTimer(0))
                    .run_ticks(1)
                    .enemy::<Desired>(1)
                    .0,
                expected
            );
            expected
        })
        .collect();
    assert!(turns.contains(&Left) && turns.contains(&Right));
}

#[test]
fn a_wall_enemy_passes_openings_and_turns_at_the_wall() {
    #[rustfmt::skip]
    let mut app = maze(&["G%G%   %P.",
                          "%%%%   %%%",
                          "%%%%%G%%%%"]);
    assert_eq!(
        app.set_enemy(2, ReleaseTimer(0)).run_ticks(34).enemy_at(2),
        (550, 250)
    );
    assert!(matches!(
        app.run_ticks(1).enemy::<Direction>(2),
        Left | Right
    ));
}

#[test]
fn an_enemy_turns_back_in_a_dead_end() {
    let mut app = maze(&["% %P.", "%G%%%"]);
    assert_eq!(*app.run_ticks(18).enemy::<Direction>(0), Down);
}

#[test]
fn the_chaser_finds_the_way_round_a_block_and_its_eyes_show_each_turn_first() {
    let mut app = cast_as("chase");
    app.set_enemy(0, (Position { x: 650, y: 550 }, Down, Desired(Down)))
        .run_ticks(2);
    let mut turns = 0;
    while app.lives() == 3 {
        let (facing, shown) = (*app.enemy::<Direction>(0), app.enemy::<Desired>(0).0);
        if *app.run_ticks(1).enemy::<Direction>(0) != facing && app.lives() == 3 {
            assert_eq!(*app.enemy::<Direction>(0), shown);
            turns += 1;
        }
        assert!(app.tick() <= 60, "the way is nine tiles long");
    }
    assert_eq!(turns, 2);
}

#[test]
fn the_parentheses_charge_past_a_turn_that_the_chaser_takes() {
    let facing_after_junction = |kind| {
        let mut app = cast_as(kind);
        let duck = app.duck();
        app.world_mut()
            .entity_mut(duck)
            .insert(Position { x: 650, y: 550 });
        *app.set_enemy(0, (Position { x: 560, y: 350 }, Right, Desired(Right)))
            .run_ticks(8)
            .enemy::<Direction>(0)
    };
    assert_eq!(
        (
            facing_after_junction("chase"),
            facing_after_junction("wall")
        ),
        (Up, Right)
    );
}

#[test]
fn an_edible_enemy_slows_down_and_flees() {
    let mut app = cast_as("chase");
    app.set_enemy(
        0,
        (
            Position { x: 460, y: 350 },
            Left,
            Desired(Left),
            Edible(200),
        ),
    )
    .run_ticks(5);
    assert_eq!(
        (app.enemy::<Speed>(0).0, *app.enemy::<Direction>(0)),
        (9, Up)
    );
}

#[test]
fn the_braces_head_for_where_the_duck_is_going_and_the_chaser_for_where_it_is() {
    let way_from_junction = |kind| {
        let mut app = cast_as(kind);
        let duck = app.duck();
        app.world_mut()
            .entity_mut(duck)
            .insert((Position { x: 150, y: 350 }, Down, Desired(Down)));
        app.set_enemy(0, (Position { x: 1150, y: 420 }, Down, Desired(Down)))
            .run_ticks(1)
            .enemy::<Desired>(0)
            .0
    };
    assert_eq!(
        (way_from_junction("chase"), way_from_junction("ambush")),
        (Left, Down)
    );
}
