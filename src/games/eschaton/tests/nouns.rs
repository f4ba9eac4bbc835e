//! Tests of articles, plurals and verbs, for the built-in content and for older files.

use super::*;
use crate::games::eschaton::player::story::RunStory;

const VERSION_1: &str = include_str!("../../../../tests/samples/v1/levels/eschaton.ron");
const VERSION_2: &str = include_str!("../../../../tests/samples/v2/levels/eschaton.ron");

/// The words for one and for several of each item and creature, apart from the duck.
const EXPECTED: &str = "a loaf of bread/loaves of bread, a slice of toast/slices of toast, \
    a tin of peas/tins of peas, a glowcap/glowcaps, a corpse/corpses, a roast/roasts, \
    a wreck/wrecks, a candle/candles, a lantern/lanterns, a flare/flares, a knife/knives, \
    a lead pipe/lead pipes, an umbrella/umbrellas, a boathook/boathooks, \
    a garden rake/garden rakes, a cricket bat/cricket bats, a hatpin/hatpins, \
    a fire axe/fire axes, a flagpole/flagpoles, a scythe/scythes, a sledgehammer/sledgehammers, \
    a scalpel/scalpels, a fuel rod/fuel rods, a brick/bricks, a rivet/rivets, \
    a petrol bomb/petrol bombs, a rubber duck/rubber ducks, a raincoat/raincoats, \
    a lead apron/lead aprons, a fire blanket/fire blankets, a riot vest/riot vests, \
    a set of bike leathers/sets of bike leathers, a bowler hat/bowler hats, \
    a welding mask/welding masks, a colander/colanders, \
    a pair of night goggles/pairs of night goggles, a matchbox/matchboxes, a bandage/bandages, \
    an iodine pill/iodine pills, a cup of cold coffee/cups of cold coffee, \
    a bottle of cod liver oil/bottles of cod liver oil, an unlabelled vial/unlabelled vials, \
    a camera/cameras, a pocket watch/pocket watches, a panic button/panic buttons, \
    a tourist map/tourist maps, a rat/rats, a pigeon/pigeons, a goose/geese, \
    a lamp moth/lamp moths, a magpie/magpies, a feral dog/feral dogs, a scrapper/scrappers, \
    a glow toad/glow toads, an adder/adders, a gasbag/gasbags, a raider/raiders, \
    a prophet/prophets, an ooze/oozes, a clerk/clerks, a wick/wicks, \
    a night terror/night terrors, a rivet gun/rivet guns, a warden/wardens, a swan/swans";

/// Returns the expected words for one and for two of a kind.
fn expected_words(name: &str) -> (&'static str, String) {
    let (one, many) = EXPECTED
        .split(", ")
        .filter_map(|entry| entry.split_once('/'))
        .filter(|(one, _)| one.ends_with(&format!(" {name}")))
        .min_by_key(|(one, _)| one.len())
        .unwrap_or_else(|| panic!("{name} is missing from the expected words"));
    (one, format!("two {many}"))
}

/// Returns a content file with its zones replaced by one drawn, lit zone.
fn level_with_map(text: &str, map: &str) -> Level {
    let (tables, _) = text.split_once("zones: [").unwrap();
    let text = format!(
        "{tables}zones: [(name: \"Test\", floor: \"paving\", wall: \"rock\", exit: \"stairs\",
        ambient: (100, 100, 100), layout: Drawn({:?}))])",
        Vec::from_iter(map.split(' '))
    );
    Level::parse("", text.as_bytes()).unwrap()
}

#[test]
fn every_item_has_the_right_article_and_plural_in_each_version_of_the_content() {
    for text in [BUILT_IN, VERSION_2, VERSION_1] {
        let level = level_with_map(text, "@..c");
        let content = content_of(&Game::new(&level, Options::default()));
        for kind in content.kinds.iter().filter(|kind| kind.item.is_some()) {
            let (one, two) = expected_words(&kind.name);
            let mut game = Game::new(&level, Options::default());
            let duck = player(&game).entity;
            game.world_mut()
                .entity_mut(duck)
                .insert(Inventory::default());
            let mut game = with_items(game, &[&kind.name, &kind.name]);
            let label = inventory_labels(player(&game)).remove(0);
            assert_eq!(label.split(" (").next().unwrap(), two);
            let logged = game.play("T11");
            assert!(logged.contains(&format!(" with {one} for ")), "{logged}");
        }
    }
}

#[test]
fn every_creature_has_the_right_article_and_plural_in_each_version_of_the_content() {
    for text in [BUILT_IN, VERSION_2, VERSION_1] {
        let content = content_of(&start(text, Options::default()));
        let creatures = content
            .kinds
            .iter()
            .filter(|kind| kind.creature.is_some() && kind.name != "duck");
        let (left, right): (Vec<_>, Vec<_>) = creatures.enumerate().partition(|(i, _)| i % 2 == 0);
        // Half of the creatures fit within the duck's sight.
        for kinds in [left, right] {
            let row = String::from_iter(kinds.iter().map(|(_, kind)| kind.glyph));
            let floor = ".".repeat(row.len());
            let [single, double] = [&floor, &row].map(|second_row| {
                let level = level_with_map(text, &format!("@{row} .{second_row}"));
                let game = Game::new(&level, Options::default());
                game.world().resource::<MessageLog>().latest.join(" ")
            });
            for (_, kind) in kinds {
                let (one, two) = expected_words(&kind.name);
                assert!(single.contains(one), "{one}: {single}");
                assert!(double.contains(&two), "{two}: {double}");
            }
        }
    }
}

#[test]
fn a_stack_says_that_only_one_of_its_items_is_lit_or_wielded() {
    let mut game = lit_zone("@", &["candle", "candle", "knife", "knife"]);
    game.play("A1W1");
    assert_eq!(
        inventory_labels(player(&game)),
        ["two candles, one lit (998)", "two knives (one wielded)"]
    );
    assert_eq!(
        game.play("P1G"),
        "You drop two candles. You take two candles."
    );
}

#[test]
fn corpses_and_kills_are_counted_in_words() {
    let mut game = with_high_health(lit_zone("@aa", &[]));
    for _ in 0..2 {
        game.play_until("R", "The adder dies.");
    }
    assert_eq!(RunStory::of(game.world()).notable_kills, ["two adders"]);
    for x in 0..3 {
        place_player(&mut game, IVec2::new(x, 0));
        game.play("0G1");
    }
    assert_eq!(inventory_labels(player(&game)), ["two adder corpses"]);
}

#[test]
fn a_verb_agrees_with_a_plural_name() {
    assert!(
        lit_zone("@", &["night goggles"])
            .play("F11")
            .ends_with("The night goggles win.")
    );
    let text = content_with_zones(DAY, &["@m>"])
        .replace("lamp moth", "midges")
        .replace("seeks_light erratic", "still");
    let mut game = start(&text, Options::default());
    assert_eq!(game.play(">"), "The midges are in the way.");
    body_of(&mut game, "midges").hp = 1;
    assert!(game.play("RR").ends_with("The midges die."));
}
