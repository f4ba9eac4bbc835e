//! Search states: their steps, their equality and their stored form.

use std::collections::HashSet;

use bevy::math::IVec2;

use super::*;
use crate::shell::storage::tests::sample;

/// Two loops, with one dot that takes a detour to eat.
const LOOPS: &str = "%%%%%%%%%\n%       %\n% % %%% %\n%  P    %\n%%%%%%%.%\n%%%%%%%%%";

fn start(level: &str) -> SearchState {
    SearchState::start(&scenario(level, tiles()), Some(7))
}

fn tile(state: &SearchState) -> IVec2 {
    state.player().position.tile()
}

/// Returns every state that can be reached, up to a limit.
fn explore(start: SearchState, limit: usize) -> Vec<SearchState> {
    #[expect(clippy::mutable_key_type, reason = "a state's hash never changes")]
    let mut seen = HashSet::from([start.clone()]);
    let mut found = vec![start];
    let mut index = 0;
    while index < found.len() && found.len() < limit {
        let state = found[index].clone();
        let successors = state
            .player()
            .actions
            .iter()
            .map(|it| state.successor(it, &[]).unwrap());
        found.extend(successors.filter(|it| seen.insert(it.clone())));
        index += 1;
    }
    found
}

#[test]
fn each_legal_action_leads_to_the_next_tile_whatever_the_turn_rule_and_the_speed() {
    let rows = Vec::from_iter(LOOPS.lines().map(|row| format!("{row:?}")));
    for duck in [
        "speed: 7, turning: Centred(within: 3)",
        "speed: 10, turning: Centred(within: 0)",
        "speed: 15, turning: Crossing(late: 30)",
        "speed: 3, turning: Crossing(late: 0)",
        "speed: 49, turning: Crossing(late: 0)",
    ] {
        let rules = format!(
            "lives: 1, duck: ({duck}), enemy: ({duck}), points: (dot: 1, egg: 1, enemies: [1]), \
             edible_ticks: 1, cast: [(chase, 0)]"
        );
        let level = format!(
            r#"(game: "duckman", version: 1, rules: ({rules}), mazes: [(map: [{}])])"#,
            rows.join(",")
        );
        let mut rng = GameRng::new(4);
        let mut state = start(&level);
        for _ in 0..400 {
            for action in state.player().actions.iter() {
                let expected = tile(&state) + action.direction().unwrap().step();
                assert_eq!(
                    tile(&state.successor(action, &[]).unwrap()),
                    expected,
                    "{duck}"
                );
            }
            let next = state
                .successor(random_action(state.player().actions, &mut rng), &[])
                .unwrap();
            state = if next.status() == Status::Playing {
                next
            } else {
                start(&level)
            };
        }
    }
}

#[test]
fn steps_of_one_tile_are_as_fast_as_holding_the_keys() {
    // Classic's duck moves 7 in a tick, so it covers these nine tiles in 128 ticks.
    let after = walk(&start(LOOPS), "LLUURRRRR");
    assert!((126..=129).contains(&after.tick()), "{}", after.tick());
}

#[test]
fn with_no_enemy_in_reach_there_is_one_state_for_each_tile() {
    let boxed_in = LOOPS
        .replace("%%%%%%%.%", "%G%%%%%.%")
        .replace("%  P    %", "%%%P    %");
    assert_eq!(explore(start(LOOPS), 500).len(), 18);
    assert_eq!(explore(start(&boxed_in), 500).len(), 16);
}

#[test]
fn routes_that_end_in_the_same_situation_give_equal_states() {
    let doors =
        r#"(game: "duckman", version: 1, mazes: [(map: ["%%%%%%%", "%aP A.%", "%%%%%%%"])])"#;
    for (level, short, long) in [
        (LOOPS, "", "LLUURRDD"),
        (doors, "LR", "RLLR"),
        ("snake", "UL", "ULURDL"),
        ("cave-01", "RL", "RL.RL"),
    ] {
        let start = start(level);
        let (first, second) = (walk(&start, short), walk(&start, long));
        assert!(first == second && first.tick() < second.tick(), "{level}");
    }
}

#[test]
fn states_differ_in_anything_that_affects_the_future() {
    let corridor = start("%. P .%");
    assert!(walk(&corridor, "LLRR") != walk(&corridor, "RRLL"));
    assert!(walk(&corridor, "L") != corridor);
    let classic = walk(&start("classic"), "LR");
    assert!(walk(&classic, "LR") != classic);
    assert!(start("classic") != SearchState::start(classic.scenario(), Some(8)));
}

#[test]
fn comparing_and_reading_a_state_does_not_change_its_successors() {
    for name in built_in_levels() {
        let mut rng = GameRng::new(6);
        let mut environment = Environment::new(
            &scenario(
                name,
                ScenarioOptions {
                    bots: Some(0),
                    ..tiles()
                },
            ),
            0.0,
        )
        .unwrap();
        environment.reset(Some(7));
        let mut state = environment.state().unwrap();
        let first = state.clone();
        for _ in 0..30 {
            let Some(action) = rng.choose(&Vec::from_iter(state.player().actions.iter())) else {
                break;
            };
            state = state.successor(action, &[]).unwrap();
            assert!(state == state.clone() && first == first.clone());
        }
        let restored = SearchState::from_text(&state.to_text(), None).unwrap();
        assert_eq!(
            restored.read(Episode::to_json),
            state.read(Episode::to_json),
            "{name}"
        );
        assert!(restored == state, "{name}");
        assert!(SearchState::from_text(&state.to_text(), Some(&first)).unwrap() == state);
        assert_eq!(environment.outcome(0).tick, 0);
    }
}

#[test]
fn a_stored_state_of_version_1_opens_and_a_damaged_one_is_refused() {
    let text = std::fs::read_to_string(sample("classic.state")).unwrap();
    let state = SearchState::from_text(&text, None).unwrap();
    assert_eq!((state.score(), tile(&state)), (50, IVec2::new(4, 5)));
    for (from, to, cause) in [
        ("score: 50", "score: 60", "does not play back"),
        ("keys: \"", "keys: \"X1 ", "keys that cannot be read"),
        (
            "keys: \"",
            "keys: \"L99999999999 ",
            "keys that cannot be read",
        ),
        ("version: 1,\n    data", "version: 2,\n    data", "newer"),
        ("player: 0", "player: 3", "the player must be"),
    ] {
        let error = SearchState::from_text(&text.replace(from, to), None)
            .err()
            .unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
