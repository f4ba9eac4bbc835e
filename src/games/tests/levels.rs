//! Tests of parsing levels and replays, both valid and damaged.

use proptest::prelude::*;

use super::{built_in_levels, levels_with_medals};
use crate::{
    games::testing::{held_keys, press, seeded_config},
    grid::{
        level::{
            loaded::Level,
            medals::Medal,
            ron_text::{RonText, to_ron},
            source::SourceText,
        },
        sim::{
            game::Game,
            options::Options,
            replay::{Replay, ReplayError},
        },
    },
};

#[test]
fn every_built_in_level_parses_without_warnings_and_round_trips() {
    for (name, _) in built_in_levels() {
        let level = Level::built_in(name).unwrap();
        assert!(level.data.warnings.is_empty(), "{name}");
        let reparsed =
            Level::from_source(&SourceText::new(name, level.data.text.as_bytes())).unwrap();
        assert_eq!(reparsed.data.text, level.data.text, "{name}");
    }
}

#[test]
fn every_built_in_level_has_three_different_medals_and_a_solution_earns_gold() {
    for (name, _) in levels_with_medals() {
        let level = Level::built_in(name).unwrap();
        let targets = Medal::ALL.map(|medal| level.data.medals.expect(name).target(medal));
        assert_eq!(
            targets.map(|target| level.medal_for(target)),
            Medal::ALL.map(Some),
            "{name}"
        );
        if !level.data.solution.is_empty() {
            assert_eq!(
                level.medal_for(level.play_solution().result()),
                Some(Medal::Gold),
                "{name}"
            );
        }
    }
}

#[test]
fn medal_targets_that_are_out_of_order_or_zero_are_rejected_in_every_game() {
    for (name, text) in levels_with_medals() {
        let medals_index = text.lines().position(|line| line.contains("medals:"));
        let line = medals_index.unwrap() + 1;
        let error_for = |text: &str| {
            Level::parse(name, text.as_bytes())
                .err()
                .expect(name)
                .to_string()
        };

        let swapped = text
            .replace("(bronze:", "(GOLD:")
            .replace(", gold:", ", bronze:")
            .replace("GOLD", "gold");
        let error = error_for(&swapped);
        assert!(
            error.starts_with(&format!("{name}:{line}:"))
                && error.contains("from bronze to silver"),
            "{error}"
        );

        let all_zero = text.replace("medals: (", "medals: (bronze: 0, silver: 0, gold: 0), // ");
        assert!(error_for(&all_zero).contains("ask for more than"));
    }
}

#[test]
fn an_altered_replay_names_the_tick_where_it_stops_matching() {
    let classic = Level::built_in("classic").unwrap();
    let game = press(
        Game::recorded(&classic, Options::default()),
        "LLLLLRRRRR.....",
    );
    let text = to_ron(&Replay::from_game(&game, 100));
    let parse_edited = |from: &str, to: &str| {
        RonText::require(&SourceText::new("", text.replace(from, to).as_bytes()))
            .unwrap()
            .parse::<Replay>()
    };
    let mismatch_tick = |from: &str, to: &str| {
        let replay = parse_edited(from, to).unwrap();
        match replay.verify(&Level::parse("", replay.level.as_bytes()).unwrap()) {
            Err(ReplayError::MismatchAt(tick, _)) => Some(tick),
            _ => None,
        }
    };
    assert_eq!(mismatch_tick("", ""), None);
    assert_eq!(mismatch_tick("LLLLLRR", "LLLLLRU"), Some(7));
    assert_eq!(mismatch_tick("R.....", "R.."), Some(13));
    assert_eq!(mismatch_tick("R.....", "R......"), Some(16));
    assert_eq!(mismatch_tick("dot: 10", "dot: 99"), Some(1));
    assert_eq!(mismatch_tick("egg: 50", "egg: 99"), Some(0));
    let problem = parse_edited("difficulty: 3", "difficulty: 0").unwrap_err();
    assert!(problem.message.contains("from 1 to 5, not 0"));
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn the_parsers_never_panic_on_random_input(
        bytes in any::<Vec<u8>>(),
        text in "[%.oPG@#:*(){}\"r/*'\\\\é0-9 \n]{0,80}",
    ) {
        let _ = Level::parse("noise", &bytes).map_err(|error| error.to_string());
        let _ = Level::parse("noise", text.as_bytes()).map_err(|error| error.to_string());
    }

    #[test]
    fn a_damaged_level_is_either_rejected_or_playable(
        (_, text) in prop::sample::select(built_in_levels()),
        // Each edit is a place, a number of characters to delete there, and text to insert.
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..3_usize, "[0-9%P@ ,()é-]{0,3}"),
            1..3,
        ),
        keys in held_keys(),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (place, deleted, inserted) in edits {
            let start = place.index(text.len() - deleted);
            text.splice(start..start + deleted, inserted.chars());
        }
        match Level::parse("damaged", String::from_iter(text).as_bytes()) {
            Err(error) => prop_assert!(error.to_string().starts_with("damaged:")),
            Ok(level) => {
                let mut game = Game::new(&level, Options::default());
                for key in keys.into_iter().take(100) {
                    game.step(key);
                }
                prop_assert!(game.to_json().contains("status"));
            }
        }
    }
}
