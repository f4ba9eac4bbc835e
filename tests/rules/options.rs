//! Tests of reading and writing `Options`, which replays and saves store.

use super::*;

fn parse(json: &str) -> Result<Options, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

#[test]
fn a_difficulty_or_a_round_out_of_range_is_refused_when_it_is_read() {
    for (json, expected) in [
        (r#"{"seed": 1, "difficulty": 0}"#, "from 1 to 5, not 0"),
        (r#"{"seed": 1, "difficulty": 6}"#, "from 1 to 5, not 6"),
        (r#"{"seed": 1, "difficulty": 3, "round": 0}"#, "nonzero"),
    ] {
        let error = parse(json).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn valid_options_are_read_and_written_in_the_released_format() {
    let json = r#"{"seed":1,"difficulty":5,"round":2,"physics":"breadth"}"#;
    assert_eq!(serde_json::to_string(&parse(json).unwrap()).unwrap(), json);
}

#[test]
fn the_builder_clamps_a_difficulty_that_is_out_of_range() {
    assert_eq!(
        Options::default().with_difficulty(0),
        Options::default().with_difficulty(1)
    );
}
