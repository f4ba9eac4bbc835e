//! Options that come from outside.

use super::*;

fn read(json: &str) -> Result<Options, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

#[test]
fn a_difficulty_or_a_round_out_of_range_is_refused_when_it_is_read() {
    assert!(
        read(r#"{"seed": 1, "difficulty": 0}"#)
            .unwrap_err()
            .contains("from 1 to 5, not 0")
    );
    assert!(
        read(r#"{"seed": 1, "difficulty": 6}"#)
            .unwrap_err()
            .contains("from 1 to 5, not 6")
    );
    assert!(
        read(r#"{"seed": 1, "difficulty": 3, "round": 0}"#)
            .unwrap_err()
            .contains("nonzero")
    );
}

#[test]
fn sound_options_read_and_write_as_they_were_released() {
    let json = r#"{"seed":1,"difficulty":5,"round":2,"physics":"breadth"}"#;
    assert_eq!(serde_json::to_string(&read(json).unwrap()).unwrap(), json);
    assert_eq!(
        Options::default().with_difficulty(0),
        Options::default().with_difficulty(1)
    );
}
