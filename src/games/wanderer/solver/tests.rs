//! The solver against a plain exhaustive search, and on the built-in caves.

use std::collections::{HashSet, VecDeque};

use bevy::tasks::{block_on, futures_lite::future::poll_once};
use proptest::prelude::*;

use super::{prospect::prospect, *};
use crate::{
    games::{
        testing::{press, seeded_config, start, state},
        wanderer::tests::{play, text_of},
    },
    grid::{
        level::loaded::{Level, Options},
        sim::{
            physics::Physics,
            solver_results::{HintResult, SolverResult},
            tick::{Key, Status},
        },
    },
};

/// The answer after at most so many steps of one worker with this much room.
fn solve_within(game: &Game, steps: usize, room: usize) -> SolverResult {
    let findings = Arc::default();
    let mut search = pin!(create_workers(game, &findings, 1, room).remove(0));
    block_on(async {
        for _ in 0..steps {
            if poll_once(&mut search).await.is_some() {
                break;
            }
        }
    });
    findings.result()
}

fn solve(game: &Game) -> SolverResult {
    solve_within(game, 400_000, 200_000_000)
}

fn wins(game: &Game, keys: &[Key]) -> bool {
    let mut game = game.scratch_copy();
    keys.iter().for_each(|&key| game.step(key));
    (game.status(), game.keys().len()) == (Status::Won, keys.len())
}

/// Breadth first over every key, with nothing left out of a position and nothing pruned.
fn shortest_by_plain_search(game: &mut Game) -> Option<usize> {
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([game.checkpoint()]));
    while let Some(checkpoint) = waiting.pop_front() {
        for key in "UDLR.".bytes() {
            game.restore(&checkpoint);
            game.step(Key(key));
            let position = CaveState::of(game);
            let cells: Vec<u8> = position.cells.iter().map(|cell| cell.0).collect();
            let creatures: Vec<_> = position
                .creatures()
                .map(|(slot, facing)| (slot, facing.map(|it| it as u8)))
                .collect();
            match game.status() {
                Status::Won => return Some(game.tick()),
                Status::Playing
                    if seen.insert((
                        cells,
                        creatures,
                        position.quest.stars_left,
                        position.quest.moves_left,
                    )) =>
                {
                    waiting.push_back(game.checkpoint());
                }
                _ => {}
            }
        }
    }
    None
}

fn any_cave(width: usize, height: usize) -> impl Strategy<Value = (String, Physics)> {
    let cells = prop::collection::vec(
        r"[.]|[.]|[.:]|[.:*O]|[O<>^~=]|[=#*!+TA/\\SMB]",
        width * height,
    );
    let limit = prop_oneof![3 => Just(0), 1 => 3..12_u32];
    (
        cells,
        0..width * height,
        1..width * height,
        limit,
        any::<bool>(),
    )
        .prop_map(move |(mut cells, duck, gap, limit, breadth)| {
            (cells[duck], cells[(duck + gap) % (width * height)]) =
                ("@".to_owned(), "X".to_owned());
            let picture = cells
                .chunks(width)
                .map(<[String]>::concat)
                .collect::<Vec<_>>()
                .join(" ");
            (
                text_of(&picture, limit),
                if breadth {
                    Physics::Breadth
                } else {
                    Physics::Depth
                },
            )
        })
}

proptest! {
    #![proptest_config(seeded_config(1500))]

    #[test]
    fn on_a_tiny_cave_it_agrees_with_a_plain_search((text, physics) in any_cave(4, 4)) {
        let mut game = start(&text, Options::default().with_physics(physics));
        let length = match solve(&game) {
            SolverResult::Solved { keys, is_shortest } => {
                prop_assert!(is_shortest && wins(&game, &keys));
                Some(keys.len())
            }
            answer => {
                prop_assert_eq!(answer, SolverResult::Impossible);
                None
            }
        };
        prop_assert_eq!(length, shortest_by_plain_search(&mut game));
    }
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn every_solution_wins_and_no_position_on_it_is_called_hopeless((text, physics) in any_cave(9, 6)) {
        let mut game = start(&text, Options::default().with_physics(physics));
        if let SolverResult::Solved { keys, .. } = solve_within(&game, 3000, 50_000_000) {
            prop_assert!(wins(&game, &keys));
            for key in keys {
                prop_assert!(!is_obviously_lost(&game));
                game.step(key);
            }
        }
    }
}

#[test]
fn a_fingerprint_tells_apart_what_the_grid_does_not_show() {
    let assert_differ = |mut one: Game, mut other: Game| {
        assert_eq!(state(&mut one)["grid"], state(&mut other)["grid"]);
        assert_ne!(
            CaveState::of(&one).fingerprint([]),
            CaveState::of(&other).fingerprint([])
        );
    };
    // The baby is in the middle both times, but has come from either end.
    assert_differ(play("S..#@", "."), play("S..#@", "..."));
    let mut moving = play("O:@", "");
    moving
        .world_mut()
        .resource_mut::<crate::games::wanderer::ground::CaveMap>()
        .set_moving((1, 1).into(), true);
    assert_differ(moving, play("O:@", ""));
}

#[test]
fn a_capsule_is_fetched_when_the_limit_needs_it() {
    let answer = |limit| solve(&start(&text_of("C@...X", limit), Options::default()));
    let length = |limit| {
        if let SolverResult::Solved { keys, .. } = answer(limit) {
            keys.len()
        } else {
            0
        }
    };
    assert_eq!([length(4), length(3)], [4, 6]);
}

#[test]
fn a_capsule_that_was_blown_up_is_not_taken_for_one_that_was_collected() {
    let walls = "#".repeat(16);
    let picture = format!("O#{walls} ...***********...X ..{walls} .@{walls} .C{walls} B#{walls}");
    let game = start(&text_of(&picture, 3), Options::default());
    let findings = SolverProgress::default();
    block_on(exhaustive::search(
        game.scratch_copy(),
        &findings,
        50_000_000,
    ));
    assert_eq!(findings.best_length(), Some(20));
}

#[test]
fn a_limit_too_short_for_the_tour_is_proved_impossible_at_once() {
    let picture = format!("O@{0} {0}:: {0}:X", ":".repeat(30));
    assert_eq!(
        solve_within(
            &start(&text_of(&picture, 30), Options::default()),
            10,
            50_000_000
        ),
        SolverResult::Impossible
    );
}

#[test]
fn a_search_that_runs_out_of_room_or_time_claims_no_proof() {
    let game = Game::new(&Level::built_in("cave-13").unwrap(), Options::default());
    assert_eq!(solve_within(&game, 5, 200_000_000), SolverResult::Unknown);
    let findings = SolverProgress::default();
    block_on(exhaustive::search(game, &findings, 50_000));
    assert_eq!(findings.result(), SolverResult::Unknown);
}

#[test]
fn the_par_of_each_of_the_first_seventeen_caves_is_proved_shortest() {
    for number in 1..=17 {
        let level = Level::built_in(&format!("cave-{number:02}")).unwrap();
        let game = Game::new(&level, Options::default());
        let SolverResult::Solved {
            keys,
            is_shortest: true,
        } = solve(&game)
        else {
            panic!("cave {number}")
        };
        assert!(
            wins(&game, &keys) && level.par() == Some(keys.len() as u64),
            "cave {number}"
        );
    }
}

#[test]
fn a_cave_of_classic_size_is_won_with_no_guide() {
    let game = Game::new(&Level::built_in("cave-39").unwrap(), Options::default());
    let SolverResult::Solved { keys, .. } = solve_within(&game, 100_000, 200_000_000) else {
        panic!("no win")
    };
    assert!(wins(&game, &keys));
}

fn prospect_after(name: &str, keys: &str) -> (Game, HintResult) {
    let level = Level::built_in(name).unwrap();
    let game = press(Game::new(&level, Options::default()), keys);
    (
        Game::new(&level, Options::default()),
        block_on(prospect(game, vec![level.data.solution.clone()])),
    )
}

#[test]
fn a_hint_goes_on_from_where_the_player_has_strayed_to() {
    let (start, HintResult::Win(keys)) = prospect_after("cave-03", "RUD.") else {
        panic!("no win")
    };
    assert!(keys.starts_with(&b"RUD.".map(Key)) && wins(&start, &keys));
}

#[test]
fn a_lost_cave_leads_back_to_the_last_move_that_had_a_win() {
    let (
        start,
        HintResult::NoWin {
            is_proved: true,
            way_back: Some(way_back),
        },
    ) = prospect_after("cave-11", "RRRRLL")
    else {
        panic!("not proved lost")
    };
    assert!(way_back.is_proved_latest && wins(&start, &way_back.keys));
    assert_eq!(way_back.tick, 3);
    assert_eq!(solve(&press(start, "RRRR")), SolverResult::Impossible);
}

#[test]
fn a_cave_that_never_had_a_win_offers_no_way_back() {
    for keys in ["", "RL"] {
        assert_eq!(
            block_on(prospect(play("@.X#*", keys), Vec::new())),
            HintResult::NoWin {
                is_proved: true,
                way_back: None
            }
        );
    }
}
