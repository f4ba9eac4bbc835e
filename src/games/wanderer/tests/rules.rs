//! Wanderer's rules, each shown on a small cave.

use serde_json::{Value, json};

use super::{cave_picture, cave_text, play, play_with_physics};
use crate::{
    games::{
        testing::{press, start, state},
        wanderer::progress::CaveProgress,
    },
    grid::{
        level::loaded::Level,
        sim::{game::Game, options::Options, physics::Physics, replay::Replay, tick::Status},
    },
};

/// The greatest width or height of a cave inside its border.
const MAX_INNER_SIDE: usize = 254;

/// Plays `keys` in the cave `before`, and checks the picture and the score that result.
#[track_caller]
fn assert_becomes(before: &str, keys: &str, after: &str, score: u64) {
    let mut game = play(before, keys);
    assert_eq!(
        (cave_picture(&mut game).as_str(), game.score()),
        (after, score)
    );
}

#[test]
fn the_exit_opens_when_every_star_is_collected() {
    assert_becomes("*:@X", "R", "*:@X", 0);
    assert_becomes("*:@X", "LLRRR", "...X", 261);
    assert_eq!(play("@X", "R").status(), Status::Won);
}

#[test]
fn the_move_limit_allows_that_many_turns_and_a_time_capsule_adds_to_it() {
    let after = |keys| {
        let mut game = press(start(&cave_text("@C", 2), Options::default()), keys);
        (game.status(), state(&mut game)["moves_left"].take())
    };
    assert_eq!(after(".L"), (Status::Playing, json!(0)));
    assert_eq!(after(".LR"), (Status::Lost, json!(0)));
    assert_eq!(after(".R"), (Status::Playing, json!(250)));
    assert_eq!(state(&mut play("@C", "R"))["moves_left"], Value::Null);
}

#[test]
fn a_mover_stays_still_until_the_cell_in_front_of_it_is_triggered() {
    assert_becomes("O... ..@. ....", ".R", "O... ...@ ....", 0);
    assert_becomes("O... .@.. ....", "R", ".... ..@. O...", 0);
    assert_becomes(".... .@.. ^...", "R", "^... ..@. ....", 0);
    assert_becomes(">@.. ....", "D", "...> .@..", 0);
}

#[test]
fn only_a_moving_boulder_or_arrow_kills() {
    assert_becomes("O. :@", "L", "O. @.", 1);
    assert_becomes("O @ .", "D", ". O ?", 0);
    assert_becomes(">@.", "R", ".>?", 0);
    assert_becomes(". @ ^", "U", "@ ^ .", 0);
    assert_eq!(
        play("O @ .", "D").world().resource::<CaveProgress>().killer,
        Some("a boulder")
    );
}

#[test]
fn movers_are_pushed_across_their_heading_and_never_along_it() {
    assert_becomes("@O. ==.", "R", ".@. ==O", 0);
    assert_becomes("@ O .", "D", "@ O .", 0);
    assert_becomes("@<.", "R", "@<.", 0);
    assert_becomes("@OM", "R", ".@O", 100);
    assert_becomes("@^M", "R", "@^M", 0);
}

#[test]
fn movers_slide_off_boulders_and_deflectors_and_arrows_pop_balloons() {
    assert_becomes("@O.. =... =.O.", "R", ".@.. =... =OO.", 0);
    assert_becomes(r"@O.. ==\.", "R", r".@.. ==\O", 0);
    assert_becomes(r"@O.. ==/.", "R", r".@O. ==/.", 0);
    assert_becomes("@== >=. .^/ ===", "D", ".== @=. .>/ ===", 0);
}

#[test]
fn a_landmine_kills_and_a_teleport_clears_its_arrival_point() {
    assert_becomes("@!", "R", ".?", 0);
    assert_becomes("@T=A", "R", "..=@", 20);
    assert_becomes("@T", "R", "@.", 0);
    // The wait lets a creature walk towards the arrival point, or onto it.
    assert_becomes("T@=A.M", ".L", "..=?M.", 20);
    assert_becomes("T@=AM", ".L", "..=@.", 20);
    assert_becomes("T@=SA", ".L", "..=.?", 20);
}

#[test]
fn the_monster_closes_the_longer_distance_first_and_dies_under_a_boulder() {
    assert_becomes("@... ...M", ".", "@... ..M.", 0);
    assert_becomes("@.M", "..", "?M.", 0);
    assert_becomes("@O. ==M", "R", ".@. ==O", 100);
}

#[test]
fn a_baby_follows_the_wall_through_earth_and_fills_a_cage() {
    assert_becomes("S:. ==+ @==", "..", ".:S ==+ @==", 0);
    assert_becomes("S:. ==+ @==", "...", ".:. ==* @==", 20);
    assert_becomes("S.@", "..", "..?", 0);
}

#[test]
fn breadth_first_physics_moves_creatures_before_a_chain_reaction_ends() {
    // The monster steps under the boulder before it falls. With depth first, the boulder lands
    // first.
    let mut together = play_with_physics(Physics::Breadth, "@O.= =:.M", "R");
    assert_eq!(
        (cave_picture(&mut together).as_str(), together.score()),
        (".@.= =:O.", 100)
    );
    assert_becomes("@O.= =:.M", "R", ".@.= =:OM", 0);
}

#[test]
fn the_player_can_override_a_caves_physics_and_a_replay_records_the_choice() {
    let map = r#######"["######", "#@O.=#", "#=:.M#", "######"]"#######;
    let text = format!("(game: \"wanderer\", version: 1, physics: breadth, map: {map})");
    let level = Level::parse("", text.as_bytes()).unwrap();
    assert_eq!(
        press(Game::new(&level, Options::default()), "R").score(),
        100
    );
    let chosen = press(
        Game::recorded(&level, Options::default().with_physics(Physics::Depth)),
        "R",
    );
    assert_eq!(
        (
            chosen.score(),
            Replay::from_game(&chosen, 100)
                .verify(&level)
                .unwrap()
                .score()
        ),
        (0, 0)
    );
}

#[test]
fn a_moving_boulder_sets_off_a_bomb_which_spares_only_walls_and_babies() {
    assert_becomes("@O.= ==.= =:B# =*M=", "R", ".@.= =... =..# =...", 100);
    assert_becomes("@O. ==B", "R", ".@O ==B", 0);
    assert_eq!(state(&mut play("@O. ==. =*B", "R"))["stars"], 1);
}

#[test]
fn a_blast_sets_off_other_bombs_kills_the_duck_and_triggers_nearby_movers() {
    assert_becomes("@O.== ==.== ==BB=", "R", ".@.== =.... =....", 0);
    assert_becomes("O= .= @. B.", "R", ".= .= .? ..", 0);
    assert_becomes("@O.O ==.= ==B=", "R", ".@.. =... =..O", 0);
    assert_becomes(r"@O..= ==\B=", "R", ".@... ==...", 0);
}

#[test]
fn a_thingy_is_pushed_in_any_direction_and_shoved_along_by_a_mover() {
    assert_becomes("@ ~ . .", "D", ". @ ~ .", 0);
    assert_becomes("@~M", "R", ".@~", 100);
    assert_becomes("O= ~= @. .=", "R", ".= .= O@ ~=", 0);
}

#[test]
fn destroying_a_star_a_cage_or_the_last_exit_makes_the_cave_unwinnable() {
    let destroyed_goal = |bottom_row: &str| {
        let game = play(&format!("@O.= ==.= ==B= {bottom_row}"), "R");
        game.world()
            .resource::<CaveProgress>()
            .destroyed_goal
            .map(|goal| goal.name)
    };
    assert_eq!(
        ["X=*=", "X=+=", "==X=", "X=X="].map(destroyed_goal),
        [Some("a star"), Some("a cage"), Some("the exit"), None]
    );
}

#[test]
fn the_biggest_cave_settles_when_everything_falls_at_once() {
    let row_of = |symbol: &str| format!("#{}", symbol.repeat(MAX_INNER_SIDE - 1));
    let mut rows = vec![row_of("O"); 250];
    rows.push(format!(".@{}", ".".repeat(MAX_INNER_SIDE - 2)));
    rows.extend(vec![row_of("."); 3]);
    for physics in [Physics::Depth, Physics::Breadth] {
        let settled = cave_picture(&mut play_with_physics(physics, &rows.join(" "), "L"));
        assert!(settled.starts_with(&row_of(".")) && settled.ends_with(&row_of("O")));
    }
}

#[test]
fn the_biggest_cave_settles_when_everything_explodes_at_once() {
    let walls = "#".repeat(MAX_INNER_SIDE - 3);
    let mut rows = vec![format!("@O.{walls}"), format!("##.{walls}")];
    rows.extend(vec!["B".repeat(MAX_INNER_SIDE); 252]);
    let settled = cave_picture(&mut play(&rows.join(" "), "R"));
    assert!(!settled.contains('B'));
}
