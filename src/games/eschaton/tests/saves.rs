//! Tests of loading old, newer and damaged snapshots.

use super::*;
use crate::games::eschaton::snapshot;

// These are the content and the snapshot of a version 1 save. Neither file may ever be edited.
const OLD_CONTENT: &str = include_str!("version_1.ron");
const OLD_SNAPSHOT: &str = include_str!("version_1.json");

fn restored(text: &str) -> Result<Game, String> {
    let mut game = start(OLD_CONTENT, Options::default());
    snapshot::restore(game.world_mut(), text).map(|()| game)
}

#[test]
fn a_save_of_version_1_still_loads_and_plays() {
    let mut game = restored(OLD_SNAPSHOT).unwrap();
    assert_eq!(
        (game.known_map(), game.field("hp"), game.field("turn")),
        ("g@%>".into(), 7.into(), 12.into())
    );
    assert_eq!(
        inventory_labels(player(&game)),
        ["two loaves of bread (one wielded)"]
    );
    assert_eq!(
        actor_named(&game, "goose").ai.grudge,
        Some(player(&game).entity)
    );
    assert!(game.play("1").starts_with("You eat the bread."));
    game.play("RR");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_newer_or_damaged_snapshot_is_refused_with_the_reason() {
    for (valid, damaged, reason) in [
        ("\"version\":1", "\"version\":4", "up to version 3, not 4"),
        (
            "\"is_won\"",
            r#""fire_origins":[[[0,0],{"object":{"kind":99}}]],"is_won""#,
            "an unknown source of harm",
        ),
        ("\"depth\":1", "\"depth\":9", "there is no such zone"),
        (
            "\"size\":[4,1]",
            "\"size\":[5,1]",
            "the map is not of its own size",
        ),
        ("\"at\":[1,0]", "\"at\":[0,0]", "an actor is out of place"),
        ("\"count\":2", "\"count\":0", "an impossible inventory"),
        ("\"hero\":0", "\"hero\":2", "the player is missing"),
        ("\"queue\"", "queue", "key must be a string"),
    ] {
        let refusal = restored(&OLD_SNAPSHOT.replace(valid, damaged))
            .err()
            .unwrap();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
