//! Tests of the solver: against a plain breadth-first search, on the built-in caves, and for hints.

use std::{
    collections::{HashSet, VecDeque},
    pin::pin,
    sync::Arc,
};

use bevy::{
    math::IVec2,
    tasks::{block_on, futures_lite::future::poll_once},
};
use proptest::prelude::*;

use super::{
    SolverProgress, a_star, create_workers, hints::find_hint, is_obviously_lost, state::CaveState,
};
use crate::{
    games::{
        testing::{press, seeded_config, start, state},
        wanderer::{
            map::CaveMap,
            tests::{cave_text, play},
        },
    },
    grid::{
        level::loaded::Level,
        sim::{
            game::Game,
            options::Options,
            physics::Physics,
            solver_results::{HintResult, SolverResult},
            tick::{Key, Status},
        },
    },
};

/// Runs one worker for at most `max_polls` polls, and returns its result.
fn solve_within(game: &Game, max_polls: usize, max_bytes: usize) -> SolverResult {
    let progress = Arc::default();
    let mut search = pin!(create_workers(game, &progress, 1, max_bytes).remove(0));
    block_on(async {
        for _ in 0..max_polls {
            if poll_once(&mut search).await.is_some() {
                break;
            }
        }
    });
    progress.result()
}

fn solve(game: &Game) -> SolverResult {
    solve_within(game, 400_000, 200_000_000)
}

/// Returns whether `keys` win from the game's current state, with no key left over.
fn keys_win(game: &Game, keys: &[Key]) -> bool {
    let mut game = game.scratch_copy();
    for &key in keys {
        game.step(key);
    }
    game.status() == Status::Won && game.keys().len() == keys.len()
}

fn start_built_in(name: &str) -> Game {
    Game::new(&Level::built_in(name).unwrap(), Options::default())
}

/// Returns the length of the shortest win, by a breadth-first search with no hashing or pruning.
fn shortest_by_breadth_first_search(game: &mut Game) -> Option<usize> {
    let mut visited = HashSet::new();
    let mut queue = VecDeque::from([game.checkpoint()]);
    while let Some(checkpoint) = queue.pop_front() {
        for key in "UDLR.".bytes() {
            game.restore(&checkpoint);
            game.step(Key(key));
            match game.status() {
                Status::Playing => {}
                Status::Won => return Some(game.tick()),
                Status::Lost => continue,
            }
            let state = CaveState::new(game);
            let cells: Vec<u8> = state.cells.iter().map(|cell| cell.0).collect();
            let creatures: Vec<_> = state
                .creatures()
                .map(|(index, facing)| (index, facing.map(|facing| facing as u8)))
                .collect();
            let progress = state.progress;
            if visited.insert((cells, creatures, progress.stars_left, progress.moves_left)) {
                queue.push_back(game.checkpoint());
            }
        }
    }
    None
}

/// Generates the text and the physics of a random cave with one duck and one exit.
fn any_cave(width: usize, height: usize) -> impl Strategy<Value = (String, Physics)> {
    let cell_count = width * height;
    let cells = prop::collection::vec(r"[.]|[.]|[.:]|[.:*O]|[O<>^~=]|[=#*!+TA/\\SMB]", cell_count);
    let limit = prop_oneof![3 => Just(0), 1 => 3..12_u32];
    let parts = (cells, 0..cell_count, 1..cell_count, limit, any::<bool>());
    parts.prop_map(move |(mut cells, duck, exit_offset, limit, is_breadth)| {
        cells[duck] = "@".to_owned();
        cells[(duck + exit_offset) % cell_count] = "X".to_owned();
        let rows: Vec<String> = cells.chunks(width).map(<[String]>::concat).collect();
        let physics = if is_breadth {
            Physics::Breadth
        } else {
            Physics::Depth
        };
        (cave_text(&rows.join(" "), limit), physics)
    })
}

proptest! {
    #![proptest_config(seeded_config(1500))]

    #[test]
    fn the_solver_agrees_with_a_plain_search_on_tiny_caves((text, physics) in any_cave(4, 4)) {
        let mut game = start(&text, Options::default().with_physics(physics));
        let length = match solve(&game) {
            SolverResult::Solved { keys, is_shortest } => {
                prop_assert!(is_shortest && keys_win(&game, &keys));
                Some(keys.len())
            }
            result => {
                prop_assert_eq!(result, SolverResult::Impossible);
                None
            }
        };
        prop_assert_eq!(length, shortest_by_breadth_first_search(&mut game));
    }
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn every_solution_wins_and_none_of_its_states_is_called_lost((text, physics) in any_cave(9, 6)) {
        let mut game = start(&text, Options::default().with_physics(physics));
        if let SolverResult::Solved { keys, .. } = solve_within(&game, 3000, 50_000_000) {
            prop_assert!(keys_win(&game, &keys));
            for key in keys {
                prop_assert!(!is_obviously_lost(&game));
                game.step(key);
            }
        }
    }
}

#[test]
fn the_hash_tells_apart_states_whose_grids_look_the_same() {
    let assert_only_hashes_differ = |mut one: Game, mut other: Game| {
        assert_eq!(state(&mut one)["grid"], state(&mut other)["grid"]);
        assert_ne!(
            CaveState::new(&one).hash([]),
            CaveState::new(&other).hash([])
        );
    };
    // The baby is in the middle both times, but faces opposite ways.
    assert_only_hashes_differ(play("S..#@", "."), play("S..#@", "..."));

    let mut with_moving_boulder = play("O:@", "");
    with_moving_boulder
        .world_mut()
        .resource_mut::<CaveMap>()
        .set_moving(IVec2::new(1, 1), true);
    assert_only_hashes_differ(with_moving_boulder, play("O:@", ""));
}

#[test]
fn a_time_capsule_is_fetched_when_the_move_limit_needs_it() {
    let win_length = |limit| match solve(&start(&cave_text("C@...X", limit), Options::default())) {
        SolverResult::Solved { keys, .. } => Some(keys.len()),
        _ => None,
    };
    assert_eq!(win_length(4), Some(4));
    assert_eq!(win_length(3), Some(6));
}

#[test]
fn a_time_capsule_that_was_blown_up_is_not_mistaken_for_one_that_was_collected() {
    let walls = "#".repeat(16);
    let picture = format!("O#{walls} ...***********...X ..{walls} .@{walls} .C{walls} B#{walls}");
    let game = start(&cave_text(&picture, 3), Options::default());
    let progress = SolverProgress::default();
    block_on(a_star::search(game.scratch_copy(), &progress, 50_000_000));
    assert_eq!(progress.best_length(), Some(20));
}

#[test]
fn a_move_limit_below_the_heuristic_is_proved_impossible_at_once() {
    let picture = format!("O@{0} {0}:: {0}:X", ":".repeat(30));
    let game = start(&cave_text(&picture, 30), Options::default());
    assert_eq!(
        solve_within(&game, 10, 50_000_000),
        SolverResult::Impossible
    );
}

#[test]
fn a_search_that_runs_out_of_time_or_memory_claims_no_proof() {
    let game = start_built_in("cave-13");
    assert_eq!(solve_within(&game, 5, 200_000_000), SolverResult::Unknown);
    let progress = SolverProgress::default();
    block_on(a_star::search(game, &progress, 50_000));
    assert_eq!(progress.result(), SolverResult::Unknown);
}

#[test]
fn the_par_of_each_of_the_first_seventeen_caves_is_proved_shortest() {
    for number in 1..=17 {
        let game = start_built_in(&format!("cave-{number:02}"));
        let SolverResult::Solved {
            keys,
            is_shortest: true,
        } = solve(&game)
        else {
            panic!("cave {number} was not proved");
        };
        assert!(keys_win(&game, &keys), "cave {number}");
        assert_eq!(game.level().par(), Some(keys.len() as u64), "cave {number}");
    }
}

#[test]
fn a_cave_of_classic_size_is_won_without_its_stored_solution() {
    let game = start_built_in("cave-39");
    let SolverResult::Solved { keys, .. } = solve_within(&game, 100_000, 200_000_000) else {
        panic!("no win was found");
    };
    assert!(keys_win(&game, &keys));
}

/// Returns the hint for a built-in cave after `keys` have been played.
fn hint_after(name: &str, keys: &str) -> HintResult {
    let game = press(start_built_in(name), keys);
    let solution = game.level().data.solution.clone();
    block_on(find_hint(game, vec![solution]))
}

#[test]
fn a_hint_continues_from_the_players_own_moves() {
    let HintResult::Win(keys) = hint_after("cave-03", "RUD.") else {
        panic!("no win was found");
    };
    assert!(keys.starts_with(&b"RUD.".map(Key)));
    assert!(keys_win(&start_built_in("cave-03"), &keys));
}

#[test]
fn a_hint_leaves_out_the_useless_moves_of_a_known_win() {
    // The known wins bump into a wall, wait, go there and back, and dig where nothing needs it.
    for known in ["URRR", "R.RR", "RRLLRRR", "LRRRR"] {
        let hint = find_hint(play(".@.*X", ""), vec![known.bytes().map(Key).collect()]);
        let expected = HintResult::Win(b"RRR".map(Key).into());
        assert_eq!(block_on(hint), expected, "{known}");
    }
}

#[test]
fn a_hint_in_a_lost_cave_leads_back_to_the_last_winnable_move() {
    let HintResult::NoWin {
        is_proved: true,
        way_back: Some(way_back),
    } = hint_after("cave-11", "RRRRLL")
    else {
        panic!("the cave was not proved lost");
    };
    let game = start_built_in("cave-11");
    assert!(way_back.is_proved_latest && keys_win(&game, &way_back.keys));
    assert_eq!(way_back.tick, 3);
    assert_eq!(solve(&press(game, "RRRR")), SolverResult::Impossible);
}

#[test]
fn a_hint_in_a_cave_that_was_never_winnable_offers_no_way_back() {
    for keys in ["", "RL"] {
        assert_eq!(
            block_on(find_hint(play("@.X#*", keys), Vec::new())),
            HintResult::NoWin {
                is_proved: true,
                way_back: None
            }
        );
    }
}
