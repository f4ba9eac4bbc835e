//! Tests of the command that attacks the nearest enemy.

use super::*;

#[test]
fn attacking_a_neighbour_is_the_same_as_moving_into_it_and_needs_a_press_for_each_blow() {
    let [mut attacked, mut moved] = [(); 2].map(|()| lit_zone("g@R", &[]));
    assert_eq!(attacked.repeat_key("K"), moved.play("R"));
    assert_eq!(attacked.field("turn"), 1);
    assert_eq!(attacked.field("creatures"), moved.field("creatures"));
}

#[test]
fn attacking_closes_in_on_a_distant_enemy_and_stops_short_of_it() {
    let mut game = lit_zone("g@..........r", &[]);
    game.repeat_key("K");
    let gap = actor_named(&game, "rat").at.x - player(&game).at.x;
    assert!(player(&game).at.x > 2 && (1..=2).contains(&gap), "{gap}");
    assert_eq!(damage_taken(actor_named(&game, "rat")), 0);
}

#[test]
fn of_two_neighbours_the_weaker_is_attacked() {
    for (map, weak, strong) in [("R@W", "raider", "warden"), ("R@W", "warden", "raider")] {
        let mut game = with_high_health(lit_zone(map, &[]));
        body_of(&mut game, weak).hp = 10;
        let logged = game.play("K");
        let first_line = logged.split('.').next().unwrap();
        assert!(
            first_line.contains(weak) && !first_line.contains(strong),
            "{logged}"
        );
    }
}

#[test]
fn a_weapon_with_reach_strikes_from_two_cells_away() {
    let mut game = with_first_item_equipped(lit_zone("@.R", &["boathook"]));
    assert!(game.play("K").starts_with("You "));
    assert_eq!(player(&game).at.x, 0);
}

#[test]
fn the_peaceful_the_timid_the_sleeping_and_the_explosive_are_left_alone() {
    for (map, logged) in [
        ("g@s", "No enemy is in view."),
        ("@p", "No enemy is in view."),
        (
            "@a",
            "The adder has not noticed you. Move into it to attack.",
        ),
        (
            "@o",
            "The gasbag would explode. Throw something, or move into it to attack.",
        ),
        ("@g.r", "The goose is in the way."),
        ("@|.r", "You know of no path to the enemy."),
    ] {
        let mut game = lit_zone(map, &[]);
        assert_eq!(game.repeat_key("K"), logged);
        assert_eq!(game.field("turn"), 0);
    }
}

#[test]
fn a_beaten_enemy_can_be_finished_but_not_by_a_badly_hurt_player() {
    let mut game = lit_zone("@r", &[]);
    body_of(&mut game, "rat").hp = 1;
    player_body(&mut game).hp = 3;
    assert!(game.play("K").starts_with("You are badly hurt."));
    player_body(&mut game).hp = 24;
    game.play("K");
    assert!(actors_named(&game, "rat").is_empty());
}

#[test]
fn a_fleeing_enemy_that_is_as_fast_as_the_player_is_not_chased() {
    let mut game = lit_zone("@.r...", &[]);
    body_of(&mut game, "rat").hp = 1;
    assert_eq!(
        game.play("K"),
        "The rat is running away, too fast to catch."
    );
}

#[test]
fn the_player_waits_for_a_hunter_so_as_to_strike_first() {
    let mut game = lit_zone("@..r", &[]);
    game.wait(1);
    assert!(game.play("K").starts_with("You wait for the rat to move."));
    assert_eq!((player(&game).at.x, actor_named(&game, "rat").at.x), (0, 1));
    assert_eq!(damage_taken(player(&game)), 0);
}
