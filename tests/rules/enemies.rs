//! Tests of how each kind of enemy chooses its direction, in Classic and in Arcade.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;

/// Starts [`LOOPS`] with Arcade's rules. Its one enemy is of this kind and never scatters.
fn arcade_with_one_enemy(kind: &str) -> App {
    let first_kind = format!("({kind}, 0)");
    arcade(&[NEVER_SCATTER, ("(chase, 0)", &first_kind)], LOOPS)
}

/// Returns the components that put an actor at this position, heading in `direction`.
fn heading(x: i32, y: i32, direction: Direction) -> (Position, Direction, Desired) {
    (Position { x, y }, direction, Desired(direction))
}

#[test]
fn an_enemy_first_moves_on_the_tick_after_its_release_timer_ends() {
    let mut app = classic(&["%%%%%% %", "%P.%G%G%", "%%%%%%%%"]);
    assert_eq!(app.run_ticks(180).enemy_position(1), (650, 150));
    assert_eq!(app.run_ticks(1).enemy_position(1), (650, 156));
}

#[test]
fn a_classic_chaser_turns_towards_the_duck_and_goes_straight_when_in_line() {
    let chosen_direction = |rows: &[&str]| classic(rows).run_ticks(1).enemy::<Desired>(0).0;
    assert_eq!(chosen_direction(&["   .", "P G "]), Left);
    assert_eq!(chosen_direction(&["   .", "G  P"]), Right);
    assert_eq!(chosen_direction(&["P  .", "    ", "G   "]), Up);
}

#[test]
fn a_classic_wanderer_turns_by_its_own_random_numbers() {
    let level = Level::parse("test", b"    .\nG G P").unwrap();
    let mut turns = Vec::new();
    for seed in 0..16 {
        // The game's generator seeds one generator for each enemy, and the wanderer is the second.
        let mut game_rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        game_rng.next_u64();
        let mut enemy_rng = Xoshiro256PlusPlus::seed_from_u64(game_rng.next_u64());
        let top_bit = enemy_rng.next_u64() >> 63;
        let expected = if top_bit == 1 { Right } else { Left };

        let mut app = headless_app(&level, Options::default().with_seed(seed));
        app.set_enemy(1, ReleaseTimer(0)).run_ticks(1);
        assert_eq!(app.enemy::<Desired>(1).0, expected);
        turns.push(expected);
    }
    assert!(turns.contains(&Left) && turns.contains(&Right));
}

#[test]
fn a_classic_wall_enemy_passes_openings_and_turns_at_the_wall() {
    #[rustfmt::skip]
    let mut app = classic(&["%%%%%%%%%%%",
                            "G%G%   %P.%",
                            "%%%%   %%%",
                            "%%%%%G%%%%"]);
    app.set_enemy(2, ReleaseTimer(0)).run_ticks(34);
    assert_eq!(app.enemy_position(2), (550, 250));
    app.run_ticks(1);
    assert!(matches!(app.enemy::<Direction>(2), Left | Right));
}

#[test]
fn a_classic_enemy_turns_back_in_a_dead_end() {
    let mut app = classic(&["% %P.", "%G%%%"]);
    assert_eq!(*app.run_ticks(18).enemy::<Direction>(0), Down);
}

#[test]
fn an_arcade_chaser_finds_a_route_round_a_block_and_chooses_each_turn_in_advance() {
    let mut app = arcade_with_one_enemy("chase");
    app.set_enemy(0, heading(650, 550, Down)).run_ticks(2);
    let mut turns = 0;
    while app.lives() == 3 {
        let facing_before = *app.enemy::<Direction>(0);
        let desired_before = app.enemy::<Desired>(0).0;
        let facing = *app.run_ticks(1).enemy::<Direction>(0);
        // Catching the duck also changes the enemy's direction, by sending it home.
        if facing != facing_before && app.lives() == 3 {
            assert_eq!(facing, desired_before);
            turns += 1;
        }
        assert!(app.tick() <= 60, "the route is nine tiles long");
    }
    assert_eq!(turns, 2);
}

#[test]
fn an_arcade_wall_enemy_charges_past_a_turn_that_a_chaser_takes() {
    let facing_after_junction = |kind| {
        let mut app = arcade_with_one_enemy(kind);
        app.set_duck(Position { x: 650, y: 550 })
            .set_enemy(0, heading(560, 350, Right))
            .run_ticks(8);
        *app.enemy::<Direction>(0)
    };
    assert_eq!(facing_after_junction("chase"), Up);
    assert_eq!(facing_after_junction("wall"), Right);
}

#[test]
fn an_edible_arcade_enemy_slows_down_and_flees() {
    let mut app = arcade_with_one_enemy("chase");
    app.set_enemy(0, (heading(460, 350, Left), Edible(200)))
        .run_ticks(5);
    assert_eq!(app.enemy::<Speed>(0).0, 9);
    assert_eq!(*app.enemy::<Direction>(0), Up);
}

#[test]
fn an_ambusher_heads_for_where_the_duck_is_going_and_a_chaser_for_where_it_is() {
    let direction_at_junction = |kind| {
        let mut app = arcade_with_one_enemy(kind);
        app.set_duck(heading(150, 350, Down))
            .set_enemy(0, heading(1150, 420, Down))
            .run_ticks(1);
        app.enemy::<Desired>(0).0
    };
    assert_eq!(direction_at_junction("chase"), Left);
    assert_eq!(direction_at_junction("ambush"), Down);
}
