//! What holds for the built-in caves.

use std::collections::{HashSet, VecDeque};

use crate::{
    games::wanderer::{KIND, cave::CaveProgress},
    grid::{
        level::{
            loaded::{Level, Options},
            variant::VariantId,
        },
        sim::{game::Game, physics::Physics, tick::Status},
        space::{piles::Tile, position::Direction},
    },
};

fn caves() -> impl Iterator<Item = Level> {
    KIND.levels
        .iter()
        .map(|(name, _)| Level::built_in(name).unwrap())
}

#[test]
fn every_par_is_played_by_its_solution_and_is_what_gold_asks() {
    for level in caves() {
        let game = level.play_solution();
        assert_eq!(
            (game.status(), game.tick()),
            (Status::Won, level.data.solution.len()),
            "{}",
            level.id
        );
        assert_eq!(
            level.data.medals.unwrap().gold as usize,
            game.tick(),
            "{}",
            level.id
        );
    }
}

#[test]
fn there_are_forty_in_chapters_and_the_last_six_are_of_classic_size() {
    let caves: Vec<Level> = caves().collect();
    assert_eq!(
        caves
            .iter()
            .map(|cave| &cave.id)
            .collect::<HashSet<_>>()
            .len(),
        40
    );
    assert!(
        caves[34..]
            .iter()
            .all(|cave| cave.data.size.to_array() == [42, 18])
    );
    let starts = Vec::from_iter(
        KIND.chapters
            .iter()
            .map(|(first, _)| caves.iter().position(|cave| cave.id == *first)),
    );
    assert!(starts[0] == Some(0) && starts.is_sorted());
}

#[test]
fn a_cave_in_which_things_move_all_together_is_not_won_that_way_one_at_a_time() {
    let together: Vec<Level> = caves()
        .filter(|level| level.data.variant == Some(VariantId(Physics::Breadth)))
        .collect();
    assert!(!together.is_empty());
    for level in together {
        let mut game = Game::new(&level, Options::default().with_physics(Physics::Depth));
        level.data.solution.iter().for_each(|&key| game.step(key));
        assert!(
            game.status() != Status::Won
                && level.data.about.to_lowercase().contains("all together"),
            "{}",
            level.id
        );
    }
}

/// Takes the shortest way that he survives to a star, or to the exit, and says whether there was one.
fn go_for_the_nearest(game: &mut Game) -> bool {
    let stars = |game: &Game| game.world().resource::<CaveProgress>().stars_left;
    let duck = |game: &Game| {
        game.world()
            .get::<Tile>(game.world().resource::<CaveProgress>().player)
            .unwrap()
            .0
    };
    let (before, mut seen, mut waiting) = (
        stars(game),
        HashSet::from([duck(game)]),
        VecDeque::from([game.checkpoint()]),
    );
    while let Some(checkpoint) = waiting.pop_front() {
        for way in Direction::ALL {
            game.restore(&checkpoint);
            game.step(way);
            match game.status() {
                Status::Lost => {}
                status if status == Status::Won || stars(game) < before => return true,
                _ => waiting.extend(seen.insert(duck(game)).then(|| game.checkpoint())),
            }
        }
    }
    false
}

#[test]
fn going_for_the_nearest_star_wins_the_first_lesson_but_no_cave_from_the_eighteenth_on() {
    let is_won_greedily = |level: &Level| {
        let mut game = Game::new(level, Options::default());
        while game.status() == Status::Playing && go_for_the_nearest(&mut game) {}
        game.status() == Status::Won
    };
    let won: Vec<String> = caves()
        .filter(is_won_greedily)
        .map(|level| level.id)
        .collect();
    assert!(
        won[0] == "cave-01" && won.iter().all(|name| name.as_str() < "cave-18"),
        "{won:?}"
    );
}

#[test]
fn each_physics_value_has_the_name_that_files_store() {
    for value in crate::games::wanderer::PHYSICS.values {
        assert_eq!(
            crate::grid::level::ron_text::to_ron_line(&value.id),
            value.name
        );
    }
}
