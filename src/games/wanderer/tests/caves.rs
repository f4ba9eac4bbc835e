//! Checks of the built-in caves.

use std::collections::{HashSet, VecDeque};

use bevy::tasks::block_on;

use super::cave_picture;
use crate::{
    games::{
        testing::start,
        wanderer::{KIND, PHYSICS, progress::CaveProgress, solver::hints::find_shortest_win},
    },
    grid::{
        level::{loaded::Level, ron_text::to_ron_line, variant::VariantId},
        sim::{
            game::Game, options::Options, physics::Physics, solver_results::SolverResult,
            tick::Status,
        },
        space::direction::Direction,
    },
};

fn built_in_caves() -> impl Iterator<Item = Level> {
    KIND.levels
        .iter()
        .map(|(name, _)| Level::built_in(name).unwrap())
}

#[test]
fn every_solution_wins_in_exactly_the_moves_for_gold() {
    for level in built_in_caves() {
        let game = level.play_solution();
        let gold_moves = level.data.medals.unwrap().gold as usize;
        assert_eq!(game.status(), Status::Won, "{}", level.id);
        assert_eq!(game.tick(), level.data.solution.len(), "{}", level.id);
        assert_eq!(game.tick(), gold_moves, "{}", level.id);
    }
}

#[test]
fn there_are_forty_caves_in_chapters_and_the_last_six_are_of_classic_size() {
    let caves: Vec<Level> = built_in_caves().collect();
    let ids: HashSet<_> = caves.iter().map(|cave| &cave.id).collect();
    assert_eq!(ids.len(), 40);
    for cave in &caves[34..] {
        assert_eq!(cave.data.size.to_array(), [42, 18]);
    }
    let chapter_starts: Vec<_> = KIND
        .chapters
        .iter()
        .map(|(first, _)| caves.iter().position(|cave| cave.name() == *first))
        .collect();
    assert!(chapter_starts[0] == Some(0) && chapter_starts.is_sorted());
}

#[test]
fn a_breadth_first_cave_says_so_and_its_solution_fails_with_depth_first_physics() {
    let breadth_first: Vec<Level> = built_in_caves()
        .filter(|level| level.data.variant == Some(VariantId(Physics::Breadth)))
        .collect();
    assert!(!breadth_first.is_empty());
    for level in breadth_first {
        let mut game = Game::new(&level, Options::default().with_physics(Physics::Depth));
        for &key in &level.data.solution {
            game.step(key);
        }
        assert_ne!(game.status(), Status::Won, "{}", level.id);
        let caption = level.data.about.to_lowercase();
        assert!(caption.contains("all together"), "{}", level.id);
    }
}

/// Plays the shortest walk that the duck survives to a star or the exit. Returns whether there is
/// one.
fn walk_to_nearest_goal(game: &mut Game) -> bool {
    let stars_left = |game: &Game| game.world().resource::<CaveProgress>().stars_left;
    let duck_tile = |game: &Game| {
        game.world()
            .resource::<CaveProgress>()
            .duck_tile(game.world())
    };
    let stars_before = stars_left(game);
    let mut visited = HashSet::from([duck_tile(game)]);
    let mut queue = VecDeque::from([game.checkpoint()]);
    while let Some(checkpoint) = queue.pop_front() {
        for direction in Direction::ALL {
            game.restore(&checkpoint);
            game.step(direction);
            if game.status() == Status::Lost {
                continue;
            }
            if game.status() == Status::Won || stars_left(game) < stars_before {
                return true;
            }
            if visited.insert(duck_tile(game)) {
                queue.push_back(game.checkpoint());
            }
        }
    }
    false
}

#[test]
fn greedy_play_wins_the_first_cave_but_none_from_the_eighteenth_on() {
    let is_won_greedily = |level: &Level| {
        let mut game = Game::new(level, Options::default());
        while game.status() == Status::Playing && walk_to_nearest_goal(&mut game) {}
        game.status() == Status::Won
    };
    let won: Vec<String> = built_in_caves()
        .filter(is_won_greedily)
        .map(|level| level.id)
        .collect();
    assert_eq!(won[0], "cave-01");
    assert!(won.iter().all(|name| name.as_str() < "cave-18"), "{won:?}");
}

#[test]
fn a_cave_cannot_be_won_without_the_piece_that_its_idea_needs() {
    for (name, piece) in [
        ("cave-22", '~'),
        ("cave-23", '^'),
        ("cave-27", 'M'),
        ("cave-33", 'M'),
    ] {
        let (_, text) = KIND.levels.iter().find(|(id, _)| *id == name).unwrap();
        let (header, map) = text.split_once("map:").unwrap();
        let without_piece = format!("{header}map:{}", map.replace(piece, "."));
        let result = block_on(find_shortest_win(start(&without_piece, Options::default())));
        assert_eq!(result, SolverResult::Impossible, "{name}");
    }
}

#[test]
fn one_move_of_the_last_cave_sets_off_every_bomb() {
    let level = built_in_caves().last().unwrap();
    let mut game = Game::new(&level, Options::default());
    let count_bombs = |game: &mut Game| cave_picture(game).matches('B').count();
    let mut bomb_counts = vec![count_bombs(&mut game)];
    for &key in &level.data.solution {
        game.step(key);
        bomb_counts.push(count_bombs(&mut game));
    }
    bomb_counts.dedup();
    assert_eq!(bomb_counts[1..], [0]);
}

#[test]
fn each_physics_value_has_the_name_that_files_store() {
    for value in PHYSICS.values {
        assert_eq!(to_ron_line(&value.id), value.name);
    }
}
