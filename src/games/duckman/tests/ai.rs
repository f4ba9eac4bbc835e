//! Tests that an enemy's behaviour follows from its components.

use super::*;
use crate::{
    Desired, ReleaseTimer, Seat,
    games::duckman::ai::{arcade::ArcadeAi, classic::ClassicAi},
};

fn remove_arcade_ai(game: &mut Game, index: usize) {
    let enemy = game.enemy_entity(index);
    game.world_mut().entity_mut(enemy).remove::<ArcadeAi>();
}

#[test]
fn one_maze_can_have_enemies_of_both_kinds_of_ai() {
    #[rustfmt::skip]
    let rows = ["%%%%%%%%%",
                "%%%%%%% %",
                "%P.     %",
                "%%%%%G%G%",
                "%%%%%%%%%"];
    let mut game = arcade(&[NEVER_SCATTER, ("(ambush, ", "(chase, ")], &rows);
    remove_arcade_ai(&mut game, 1);
    game.set_enemy(1, (ClassicAi::GoStraight, ReleaseTimer(0)))
        .run_ticks(12);
    // Both have passed the corridor to the duck, and only Arcade's AI has turned into it.
    assert!(game.enemy_position(0).0 < 550);
    assert_eq!(game.enemy::<Position>(1).tile(), IVec2::new(7, 3));
}

#[test]
fn a_seat_steers_an_enemy_that_has_no_ai() {
    let mut game = arcade(&[], &["%%%%%%%%%%", "%P.%  G  %", "%%%%%%%%%%"]);
    remove_arcade_ai(&mut game, 0);
    game.set_enemy(0, Seat::FIRST).press(Left).run_ticks(30);
    assert_eq!(game.enemy::<Desired>(0).0, Left);
    assert_eq!(game.enemy_position(0), (450, 150));
}
