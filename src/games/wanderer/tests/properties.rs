//! Properties that hold for random caves and random keys.

use proptest::prelude::*;

use super::{cave_picture, play, play_with_physics};
use crate::{
    games::testing::{press, seeded_config},
    grid::sim::{physics::Physics, tick::Status},
};

/// Generates the picture of a cave of 9 by 7 cells, with one duck.
fn any_cave() -> impl Strategy<Value = String> {
    // Repeating an alternative makes it more likely, so that most cells are empty or earth.
    let cells = prop::collection::vec(r"[.]|[.]|[.:O]|[O<>^~]|[=#*C!+XTA/\\SMB]", 63);
    (cells, 0..63_usize).prop_map(|(mut cells, duck_index)| {
        cells[duck_index] = "@".to_owned();
        cells
            .chunks(9)
            .map(<[String]>::concat)
            .collect::<Vec<_>>()
            .join(" ")
    })
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn every_turn_ends_and_creates_no_movers(cave in any_cave(), keys in "[UDLR.]{40}", breadth: bool) {
        let physics = if breadth { Physics::Breadth } else { Physics::Depth };
        let mut game = play_with_physics(physics, &cave, &keys);
        let count_movers = |picture: &str| picture.matches(['O', '<', '>', '^']).count();
        prop_assert!(game.tick() == 40 || game.status() != Status::Playing);
        prop_assert!(count_movers(&cave_picture(&mut game)) <= count_movers(&cave));
    }

    #[test]
    fn undo_restores_the_exact_state(cave in any_cave(), keys in ["[UDLR.]{0,12}"; 3]) {
        let [before, undone, after] = keys;
        let mut direct = play(&cave, &before);
        let mut detour = press(play(&cave, &before), &undone);
        detour.rewind_to(direct.tick());
        prop_assert_eq!(detour.to_json(), direct.to_json());
        prop_assert_eq!(press(detour, &after).to_json(), press(direct, &after).to_json());
    }
}
