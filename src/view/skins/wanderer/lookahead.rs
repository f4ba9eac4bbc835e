//! Playing moves on a spare copy of the game, for hints and previews.

use std::cell::RefCell;

use crate::grid::sim::game::Game;

/// Calls `play` with a scratch copy of `game`, and returns the result.
pub(super) fn with_scratch_copy<T>(game: &Game, play: impl FnOnce(&mut Game) -> T) -> T {
    thread_local! {
        // Hints and previews look ahead on every move. Reusing the last copy saves building a world
        // and a schedule each time.
        static SPARE: RefCell<Option<Game>> = const { RefCell::new(None) };
    }
    let mut copy = match SPARE.take() {
        Some(mut spare) => {
            spare.become_scratch_copy(game);
            spare
        }
        None => game.scratch_copy(),
    };
    let result = play(&mut copy);
    SPARE.set(Some(copy));
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::testing::{press, start},
        grid::{sim::options::Options, space::direction::Direction},
    };

    #[test]
    fn a_reused_copy_keeps_nothing_from_its_last_use() {
        let start_cave = |row| {
            start(
                &format!("6 3 0\nT\n######\n{row}\n######"),
                Options::default(),
            )
        };
        let mut first = start_cave("#@*.X#");
        let mut second = press(start_cave("#@::X#"), "R");
        for game in [&mut first, &mut second] {
            let expected = game.to_json();
            for _ in 0..2 {
                with_scratch_copy(game, |copy| {
                    assert_eq!(copy.to_json(), expected);
                    assert_eq!(copy.keys().len(), 0);
                    copy.step(Direction::Right);
                });
            }
        }
    }
}
