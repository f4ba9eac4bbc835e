//! Reading levels and replays, sound or damaged.

use proptest::prelude::*;

use super::{built_in, with_medals};
use crate::{
    games::testing::{held_keys, seeded_config},
    grid::{
        level::{
            loaded::{Level, Options},
            medals::Medal,
            ron_text::{RonText, to_ron},
            source::SourceText,
        },
        sim::{
            game::Game,
            replay::{Replay, ReplayError},
            tick::Key,
        },
    },
};

#[test]
fn every_built_in_level_reads_with_no_warning_and_writes_back_as_itself() {
    for (name, _) in built_in() {
        let level = Level::built_in(name).unwrap();
        assert!(level.data.warnings.is_empty(), "{name}");
        let again = Level::from_source(&SourceText::new(name, level.data.text.as_bytes())).unwrap();
        assert_eq!(again.data.text, level.data.text, "{name}");
    }
}

#[test]
fn every_built_in_level_has_three_different_medals_and_a_solution_earns_gold() {
    for (name, _) in with_medals() {
        let level = Level::built_in(name).unwrap();
        let marks = Medal::ALL.map(|medal| level.data.medals.expect(name).target(medal));
        assert_eq!(
            marks.map(|mark| level.medal_for(mark)),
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
fn medals_out_of_order_or_for_nothing_are_refused_at_their_line_in_every_game() {
    for (name, text) in with_medals() {
        let line = text
            .lines()
            .position(|line| line.contains("medals:"))
            .unwrap()
            + 1;
        let swapped = text
            .replace("(bronze:", "(GOLD:")
            .replace(", gold:", ", bronze:")
            .replace("GOLD", "gold");
        let error = Level::parse(name, swapped.as_bytes())
            .err()
            .expect(name)
            .to_string();
        assert!(
            error.starts_with(&format!("{name}:{line}:"))
                && error.contains("from bronze to silver"),
            "{error}"
        );
        let free = text.replace("medals: (", "medals: (bronze: 0, silver: 0, gold: 0), // ");
        assert!(
            Level::parse(name, free.as_bytes())
                .err()
                .expect(name)
                .to_string()
                .contains("ask for more than")
        );
    }
}

#[test]
fn an_altered_replay_names_the_tick_where_it_stops_matching() {
    let classic = Level::built_in("classic").unwrap();
    let mut game = Game::recorded(&classic, Options::default());
    "LLLLLRRRRR....."
        .bytes()
        .for_each(|key| game.step(Key(key)));
    let text = to_ron(&Replay::from_game(&game, 100));
    let read = |from: &str, to: &str| {
        RonText::require(&SourceText::new("", text.replace(from, to).as_bytes()))
            .unwrap()
            .parse::<Replay>()
    };
    let fails_at = |from: &str, to: &str| {
        let replay = read(from, to).unwrap();
        match replay.verify(&Level::parse("", replay.level.as_bytes()).unwrap()) {
            Err(ReplayError::MismatchAt(tick, _)) => Some(tick),
            _ => None,
        }
    };
    assert_eq!(fails_at("", ""), None);
    assert_eq!(fails_at("LLLLLRR", "LLLLLRU"), Some(7));
    assert_eq!(fails_at("R.....", "R.."), Some(13));
    assert_eq!(fails_at("R.....", "R......"), Some(16));
    assert_eq!(fails_at("dot: 10", "dot: 99"), Some(1));
    assert_eq!(fails_at("egg: 50", "egg: 99"), Some(0));
    assert!(
        read("difficulty: 3", "difficulty: 0")
            .unwrap_err()
            .message
            .contains("from 1 to 5, not 0")
    );
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn the_readers_never_panic_on_noise(bytes in any::<Vec<u8>>(), text in "[%.oPG@#:*(){}\"r/*'\\\\é0-9 \n]{0,80}") {
        let _ = Level::parse("noise", &bytes).map_err(|error| error.to_string());
        let _ = Level::parse("noise", text.as_bytes()).map_err(|error| error.to_string());
    }

    #[test]
    fn a_damaged_level_is_refused_or_plays(
        (_, text) in prop::sample::select(built_in()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[0-9%P@ ,()é-]{0,3}"), 1..3),
        keys in held_keys(),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (at, cut, paste) in edits {
            let at = at.index(text.len() - cut);
            text.splice(at..at + cut, paste.chars());
        }
        match Level::parse("damaged", String::from_iter(text).as_bytes()) {
            Err(error) => prop_assert!(error.to_string().starts_with("damaged:")),
            Ok(level) => {
                let mut game = Game::new(&level, Options::default());
                keys.into_iter().take(100).for_each(|key| game.step(key));
                prop_assert!(game.to_json().contains("status"));
            }
        }
    }
}
