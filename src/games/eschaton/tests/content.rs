//! Tests of the built-in content, and of the errors and warnings for a content file.

use std::collections::BTreeSet;

use super::*;
use crate::games::testing::parse_error;

#[test]
fn the_built_in_content_is_complete_and_every_creature_behaves_differently() {
    let content = content_of(&built_in_run(0));
    let creatures: Vec<_> = content
        .kinds
        .iter()
        .filter_map(|kind| kind.creature.as_ref())
        .collect();
    let behaviours: BTreeSet<_> = creatures
        .iter()
        .map(|creature| {
            (
                creature.modifiers.traits.bits(),
                creature.hunts.len(),
                creature.fears.len(),
            )
        })
        .collect();
    assert!(behaviours.len() == creatures.len() && creatures.len() > 12);
    assert!(
        content
            .kinds
            .iter()
            .filter(|kind| kind.item.is_some())
            .count()
            >= 20
    );
    assert!(
        content.mutations.len() >= 8 && content.zones.len() == 8 && content.set_pieces.len() >= 12
    );
    assert!(
        content
            .mutations
            .iter()
            .all(|mutation| !mutation.price.is_empty())
    );
    let forks: Vec<_> = (1..=8)
        .filter_map(|depth| content.fork_below(depth))
        .collect();
    assert!(forks.len() >= 2 && forks.iter().flatten().all(|zone| !zone.preview.is_empty()));
    assert!(
        Level::built_in("eschaton")
            .unwrap()
            .data
            .warnings
            .is_empty()
    );
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    for (valid, mistaken, cause) in [
        (
            "hero: \"duck\"",
            "hero: \"dukc\"",
            "there is no kind named \"dukc\"",
        ),
        (
            "many: \"geese\"",
            "many: \"\"",
            "`noun` takes 1 to 40 printable characters",
        ),
        (
            "hero: \"duck\"",
            "hero: \"bread\"",
            "where it must be a creature",
        ),
        (
            "size: (38, 27)",
            "size: (38, 200)",
            "to the limit of (64, 64)",
        ),
        (
            "mutating_dose: 100",
            "mutating_dose: 0",
            "`mutating_dose` must be at least 1",
        ),
        (
            "name: \"rubble\"",
            "name: \"ash\"",
            "a second kind is named \"ash\"",
        ),
        (
            "\"herds swims\"",
            "\"herds swmis\"",
            "unknown word \"swmis\"",
        ),
        (
            "is: \"water\")",
            "is: \"fragile\")",
            "terrain cannot be \"fragile\"",
        ),
        (
            "fears: [\"clerk\"]",
            "fears: [\"knife\"]",
            "where it must be a creature",
        ),
        (
            "[Blast(2, 9)]",
            "[Blast(99, 9)]",
            "`ending` has a radius over the limit of 12",
        ),
        ("[Blast(2, 9)]", "[Bang(2, 9)]", "Bang"),
        ("damage: 0, food: 300", "damage: 0", "food"),
        ("fuel: 500", "fuel: -5", "from 0 to 65535, not -5"),
        (
            "(\"prophet\", 2)",
            "(\"profit\", 2)",
            "there is no kind named \"profit\"",
        ),
        (
            "(\"prophet\", 2)",
            "(\"prophet\", 250)",
            "more than the limit of 256",
        ),
        (
            "mutation_choices: 3",
            "mutation_choices: 1",
            "`mutation_choices` must be from 2 to 9",
        ),
        ("din: 3", "din: 13", "`din` is over the limit of 12"),
        (
            "depths: (2, 3)",
            "depths: (3, 2)",
            "is the first and then the last",
        ),
        (
            "[\"cod liver oil\", \"lantern\"",
            "[\"rat\", \"lantern\"",
            "where it must be an item",
        ),
        (
            "\"|,d,?,d,|\"",
            "\"|,d,?,@,|\"",
            "a set piece cannot hold the hero or an exit",
        ),
        ("\"|,d,?,d,|\"", "\"|,d,?,$,|\"", "unknown tile '$'"),
        (
            "\"|,d,?,d,|\"",
            "\"|??????,|\"",
            "more places for a prize than there are `prizes`",
        ),
        (
            "(\"magpie\", 2)",
            "(\"magpi\", 2)",
            "there is no kind named \"magpi\"",
        ),
        (
            "floor: \"mud\"",
            "floor: \"rock\"",
            "terrain that can be walked on",
        ),
    ] {
        let line = BUILT_IN[..BUILT_IN.find(valid).unwrap()]
            .matches('\n')
            .count()
            + 1;
        let refusal = parse_error(&BUILT_IN.replacen(valid, mistaken, 1));
        assert!(
            refusal.starts_with(&format!("{line}:")) && refusal.contains(cause),
            "line {line}: {refusal}"
        );
    }
}

#[test]
fn a_drawn_zone_needs_known_glyphs_and_a_hero_and_warns_without_an_exit() {
    assert!(parse_error(&content_with_zones(DAY, &["@.$"])).contains("unknown tile '$'"));
    assert!(parse_error(&content_with_zones(DAY, &["..>"])).contains("the map has no duck"));
    let warnings = |map| {
        Level::parse("", content_with_zones(DAY, &[map]).as_bytes())
            .unwrap()
            .data
            .warnings
            .len()
    };
    assert_eq!([warnings("@.>"), warnings("@#>")], [0, 1]);
}

#[test]
fn loot_that_starts_after_the_last_zone_gets_a_warning_on_its_line() {
    let start = BUILT_IN.find("found: (").unwrap();
    let end = start + BUILT_IN[start..].find(')').unwrap();
    let text = format!("{}found: (5, 9{}", &BUILT_IN[..start], &BUILT_IN[end..]);
    let warning = Level::parse("", text.as_bytes()).unwrap().data.warnings[0].clone();
    assert!(
        warning
            .message
            .ends_with("is found from zone 9 on, but the last zone is 8"),
        "{}",
        warning.message
    );
    assert_eq!(
        warning.location.line,
        BUILT_IN[..start].matches('\n').count() + 1
    );
}

#[test]
fn a_prize_that_is_walled_in_gets_a_warning() {
    let text = BUILT_IN.replacen("\"#|||.|||#\"", "\"#|||||||#\"", 1);
    let warnings = Level::parse("", text.as_bytes())
        .unwrap()
        .data
        .warnings
        .clone();
    assert_eq!(
        Vec::from_iter(warnings.iter().map(|warning| &warning.message)),
        ["this prize cannot be reached on foot"]
    );
}

#[test]
fn the_daily_run_has_the_same_content_under_its_own_name() {
    let daily = Level::built_in("eschaton-daily").unwrap();
    let mut game = Game::new(&daily, Options::default().with_seed(5));
    assert_eq!(
        (daily.data.title.as_str(), game.known_map()),
        ("Daily run", built_in_run(5).known_map())
    );
}
