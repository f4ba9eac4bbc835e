//! Tests of share codes: valid, line-wrapped, damaged, forged and old ones.

use proptest::prelude::*;

use super::{
    packing::{PayloadKind, deflate, encode_packed, pack},
    payload::KEYS_SEPARATOR,
    *,
};
use crate::{
    games::{GAMES, testing::seeded_config},
    grid::sim::{
        bot_strength::Strength,
        bots::played_by_bots,
        game::Game,
        options::Options,
        random::GameRng,
        tick::{Key, Status},
    },
    shell::storage::{library, recording::Recording, tests::sample},
};

fn code_of(name: &str) -> String {
    SharePayload::Level(Level::built_in(name).unwrap())
        .to_code()
        .unwrap()
}

/// Lets bots play a built-in level, and returns their game and its challenge code.
fn challenge_in(name: &str, bots: &[Strength]) -> (Game, String) {
    let game = played_by_bots(
        &Level::built_in(name).unwrap(),
        Options::default().with_seed(4_000_000_007),
        bots,
    );
    let code = SharePayload::Challenge(Recording::from_game(&game, "Zoë \"<b>\"", 80))
        .to_code()
        .unwrap();
    (game, code)
}

#[track_caller]
fn recording_in(code: &str) -> Recording {
    match SharePayload::from_code(code).unwrap() {
        SharePayload::Challenge(recording) => recording,
        SharePayload::Level(_) => panic!("it holds only a level"),
    }
}

/// Changes the bytes inside a code, gives it a valid checksum again, and opens it.
fn forged_bytes(code: &str, change: impl FnOnce(&mut Vec<u8>)) -> Result<SharePayload, CodeError> {
    let code = JoinedMessage::new(code).codes().remove(0).unwrap();
    let mut contents = code.unpack().unwrap();
    change(&mut contents);
    SharePayload::from_code(&pack(code.kind, &[contents]).unwrap())
}

/// Works like [`forged_bytes`], on the text that comes before any keys.
fn forged(code: &str, change: impl FnOnce(String) -> String) -> Result<SharePayload, CodeError> {
    forged_bytes(code, |contents| {
        let mut parts = contents.split(|&byte| byte == KEYS_SEPARATOR);
        let stored = parts.next().unwrap();
        let text = change(String::from_utf8(abbreviations::expand(stored).unwrap()).unwrap());
        let length = stored.len();
        contents.splice(..length, text.into_bytes());
    })
}

/// Replaces a challenge's keys with `count` presses of `key`, each held for 255 ticks.
fn forged_keys(code: &str, key: u8, count: usize) -> Result<SharePayload, CodeError> {
    forged_bytes(code, |contents| {
        let separator = contents.iter().position(|&byte| byte == KEYS_SEPARATOR);
        contents.truncate(separator.unwrap() + 1);
        for column in [key, 255, 0] {
            contents.extend(vec![column; count]);
        }
    })
}

fn sample_code(name: &str) -> String {
    std::fs::read_to_string(sample(name)).unwrap()
}

fn error_message(result: Result<SharePayload, CodeError>) -> String {
    result.err().expect("it was accepted").to_string()
}

#[test]
fn every_built_in_level_round_trips_and_a_single_map_takes_under_1000_characters() {
    for name in GAMES.iter().flat_map(|kind| kind.level_names()) {
        let (level, code) = (Level::built_in(name).unwrap(), code_of(name));
        assert_eq!(SharePayload::from_code(&code).unwrap().level().id, level.id);
        assert!(
            code.strip_prefix("duck2-")
                .is_some_and(|rest| rest.chars().all(|symbol| symbol.is_ascii_alphanumeric())),
            "{code}"
        );
        let is_single_map = level.kind.editor_spec().is_some() && !level.data.is_campaign;
        assert!(
            !is_single_map || code.len() < 1000,
            "{name} takes {}",
            code.len()
        );
    }
}

#[test]
fn a_whole_game_takes_under_2000_characters_and_plays_back() {
    for (name, bots) in [
        ("classic", &[Strength::Hard][..]),
        ("classic", &[Strength::Easy]),
        ("snake-banks", &[Strength::Easy; 2]),
    ] {
        let (mut game, code) = challenge_in(name, bots);
        let recording = recording_in(&code);
        assert!(code.len() < 2000, "{name} takes {}", code.len());
        assert_eq!(Game::from(&recording.end).to_json(), game.to_json());
        assert_eq!(
            (
                recording.player_name.as_str(),
                recording.speed,
                recording.can_be_raced()
            ),
            ("Zoë \"<b>\"", 80, bots.len() == 1)
        );
    }
}

#[test]
fn a_code_opens_however_a_chat_has_wrapped_it() {
    let code = code_of("cave-02");
    let wrapped = |width: usize, gap: &str| {
        Vec::from_iter(
            code.as_bytes()
                .chunks(width)
                .map(|chunk| str::from_utf8(chunk).unwrap()),
        )
        .join(gap)
    };
    let messages = [
        wrapped(72, "\r\n  "),
        wrapped(3, " "),
        wrapped(60, "\n> "),
        wrapped(40, "\u{200b}"),
        format!("https://example.org/duck/#{}", wrapped(60, "%0A")),
        format!("My duck-cave: `{code}`."),
        format!("{code}\nsee you"),
    ];
    for message in messages {
        assert_eq!(
            SharePayload::from_code(&message).unwrap().level().id,
            "cave-02",
            "{message}"
        );
    }
}

#[test]
fn a_code_opens_however_a_chat_or_a_link_has_escaped_it() {
    let old = sample_code("codes/maze.txt");
    assert!(old.contains('_'));
    for code in [old, code_of("cave-02")] {
        let id = SharePayload::from_code(&code).unwrap().level().id.clone();
        for message in [
            code.replace('-', "%2D").replace('_', "%5f"),
            code.replace('-', "\\-").replace('_', "\\_"),
            code.replacen("duck", "Duck", 1),
            format!("I beat duck1-0 and duck 3 - so try {code}"),
        ] {
            let opened = SharePayload::from_code(&message);
            assert_eq!(
                opened.map(|code| code.level().id.clone()),
                Ok(id.clone()),
                "{message}"
            );
        }
    }
}

/// Plays a game to its end with about 90 random presses a minute, each held for 2 to 11 ticks.
fn played_with_random_presses(level: &Level, seed: u64) -> Game {
    let mut rng = GameRng::new(seed);
    let mut game = Game::recorded(level, Options::default().with_seed(seed));
    while game.status() == Status::Playing {
        let key = Key(b"ULDR"[rng.next_below(4)]);
        for _ in 0..2 + rng.next_below(10) {
            game.step(key);
        }
        for _ in 0..rng.next_below(28) {
            game.step(Key::NONE);
        }
    }
    game
}

#[test]
fn a_link_to_five_minutes_of_overflow_fits_in_a_chat_message() {
    let names = [
        "overflow",
        "overflow-2",
        "overflow-3",
        "overflow-daily-2027-01-31",
    ];
    for name in names {
        let level = library::built_in_with_id(name).unwrap();
        let game = played_with_random_presses(&level, 4_000_000_007);
        assert_eq!(game.tick(), 9000);
        // An answer is a little longer than a challenge.
        let mut answer = Recording::from_game(&game, "Alexandra", 100);
        answer.answers = Some(answer.clone().with_player_name("Konstantin").race_result());
        let challenge = SharePayload::Challenge(answer);
        let link = format!(
            "https://someone.github.io/duckman/#{}",
            challenge.to_code().unwrap()
        );
        assert!(link.len() <= 1900, "{name} takes {}", link.len());
        let played_back = recording_in(&link);
        assert!(
            played_back
                .end
                .keys()
                .iter_from(0)
                .eq(game.keys().iter_from(0))
        );
    }
}

#[test]
fn truncated_altered_and_newer_codes_give_the_right_error() {
    let code = code_of("snake-nest");
    let old_code = sample_code("codes/pond.txt");
    // Changing a symbol that holds the packed length can make a code look truncated.
    for (code, length_symbols) in [(code.as_str(), 6..25), (old_code.trim(), 11..17)] {
        for length in "duck2-".len()..code.len() {
            assert_eq!(
                SharePayload::from_code(&code[..length]).err(),
                Some(CodeError::Truncated(length))
            );
        }
        for at in "duck2-".len()..code.len() {
            let other = if &code[at..=at] == "A" { "B" } else { "A" };
            let altered = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            let error = SharePayload::from_code(&altered).err();
            let is_truncated = matches!(error, Some(CodeError::Truncated(_)));
            assert!(
                error == Some(CodeError::Altered) || (is_truncated && length_symbols.contains(&at)),
                "{at}"
            );
        }
    }
    let others = [
        format!("{code}A"),
        code.replace("duck2-", "duck3-"),
        "quack".to_owned(),
    ];
    assert_eq!(
        others.map(|message| SharePayload::from_code(&message).err().unwrap()),
        [CodeError::Altered, CodeError::Newer(3), CodeError::Missing]
    );
}

#[test]
fn an_oversized_code_is_rejected_before_it_is_unpacked() {
    let too_long = [
        (PayloadKind::Level, 2 << 20, "1 MiB"),
        (PayloadKind::Challenge, 33 << 20, "32 MiB"),
    ];
    for (kind, length, limit) in too_long {
        assert!(
            error_message(SharePayload::from_code(&encode_packed(
                kind,
                length,
                b"never unpacked"
            )))
            .contains(limit)
        );
    }
    let understated = encode_packed(
        PayloadKind::Level,
        100,
        &deflate(&[vec![b' '; 2 << 20]]).unwrap(),
    );
    assert_eq!(
        SharePayload::from_code(&understated).err(),
        Some(CodeError::Altered)
    );
    let (_, code) = challenge_in("snake-nest", &[Strength::Easy]);
    assert!(error_message(forged_keys(&code, b'L', 11_000)).contains("24 hours"));
    let old_code = sample_code("codes/challenge.txt");
    let endless = forged(&old_code, |text| {
        text.replace("keys: [\"", "keys: [\".99999999999")
    });
    assert!(error_message(endless).contains("24 hours"));
    assert!(error_message(forged(&code, |text| text + &" ".repeat(1 << 20))).contains("1 MiB"));
}

#[test]
fn a_challenge_is_rejected_if_its_keys_do_not_reach_its_score() {
    let (game, code) = challenge_in("classic", &[Strength::Easy]);
    let inflated_score = forged(&code, |text| {
        text.replace(&format!("score: {}", game.score()), "score: 99999")
    });
    assert!(error_message(inflated_score).contains(&format!(
        "claims 99999 points, but its keys score {}",
        game.score()
    )));
    assert!(error_message(forged_keys(&code, b'L', 100)).contains("go on after it has ended"));
    assert!(error_message(forged_keys(&code, b'?', 1)).contains("'?' is not a key in Duck-Man"));
    let one_byte_short = forged_bytes(&code, |contents| contents.truncate(contents.len() - 1));
    assert!(error_message(one_byte_short).contains("keys are missing"));
}

#[test]
fn a_forged_level_is_not_built_in_and_a_forged_name_loses_its_control_characters() {
    let easier = forged(&code_of("classic"), |text| {
        text.replace("lives: 3", "lives: 99")
    })
    .unwrap();
    assert!(
        !library::is_built_in(easier.level()) && easier.level().data.text.contains("lives: 99")
    );
    let (_, code) = challenge_in("snake-nest", &[Strength::Easy]);
    let Ok(SharePayload::Challenge(recording)) =
        forged(&code, |text| text.replace("Zoë", r"\u{1b}[2J\u{202e}"))
    else {
        panic!()
    };
    assert_eq!(recording.player_name, "[2J \"<b>\"");
}

#[test]
fn the_codes_of_version_1_still_open() {
    let open = |name: &str| {
        SharePayload::from_code(
            &std::fs::read_to_string(sample(&format!("codes/{name}.txt"))).unwrap(),
        )
        .unwrap()
    };
    let levels =
        ["maze", "cave", "pond"].map(|name| open(name).level().data.contents_summary.clone());
    assert_eq!(
        levels,
        [
            "128 dots, 4 eggs, 4 enemies",
            "8 stars, 0 monsters, 0 babies, no move limit",
            "184 free cells, 37 walls, wrapping"
        ]
    );
    let SharePayload::Challenge(challenge) = open("challenge") else {
        panic!()
    };
    assert_eq!(
        (
            challenge.player_name.as_str(),
            challenge.result,
            challenge.end.keys().len()
        ),
        ("Duck", Some(1710), 3704)
    );
}

#[test]
fn the_codes_of_version_2_still_open() {
    let open =
        |name: &str| ReceivedCode::from_stored(&sample_code(&format!("../v2/codes/{name}.txt")));
    let Ok(ReceivedCode::Level { level, sender, .. }) = open("pond") else {
        panic!()
    };
    assert_eq!(
        level.data.contents_summary,
        "184 free cells, 37 walls, wrapping"
    );
    assert_eq!(sender, "Ann");

    let challenge = recording_in(&sample_code("../v2/codes/challenge.txt"));
    assert_eq!(challenge.result, Some(394_850));
    assert_eq!(challenge.end.keys().len(), 9000);

    let answer = recording_in(&sample_code("../v2/codes/answer.txt"));
    let answered = answer.answers.unwrap();
    assert_eq!(
        (answer.player_name.as_str(), answer.result),
        ("Bo", Some(1710))
    );
    assert_eq!(
        (answered.name.as_str(), answered.result, answered.speed),
        ("Ann", Some(1500), 80)
    );
}

#[test]
fn a_challenge_is_the_same_in_either_version() {
    let old_code = sample_code("codes/challenge.txt");
    let recording = recording_in(&old_code);
    let code_by = |name| {
        SharePayload::Challenge(recording.clone().with_player_name(name))
            .to_code()
            .unwrap()
    };
    assert!(is_same_challenge(&old_code, &code_by("Duck")));
    assert!(!is_same_challenge(&old_code, &code_by("Goose")));
}

#[test]
fn a_message_with_too_many_codes_says_so() {
    let level = Level::parse("maze", b"%P.%").unwrap();
    let code = SharePayload::Level(level).to_code().unwrap();
    let results = read_codes(&format!("{code} ").repeat(101), "");
    assert!(matches!(results[..], [Ok(_), Err(CodeError::TooMany)]));
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn any_bytes_survive_base_62(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        prop_assert_eq!(base62::decode(&base62::encode(&bytes)), Some(bytes));
    }

    #[test]
    fn no_damaged_code_panics_or_opens_as_another_level(at in any::<prop::sample::Index>(), cut in 0..40_usize, paste in "[A-Za-z0-9 _#%é鴨-]{0,6}") {
        let mut code: Vec<char> = code_of("cave-02").chars().collect();
        let at = at.index(code.len() - cut);
        code.splice(at..at + cut, paste.chars());
        let code = String::from_iter(code);
        if let Ok(payload) = SharePayload::from_code(&code) {
            prop_assert_eq!(&payload.level().id, "cave-02");
        }
    }

    #[test]
    fn no_damaged_challenge_with_a_valid_checksum_panics_or_opens_as_a_level(
        at in any::<prop::sample::Index>(),
        paste in r#"[0-9ULé",()\]-]{0,8}"#,
        noise in prop::collection::vec(any::<u8>(), 0..60),
    ) {
        static CODE: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
            SharePayload::Challenge(Recording::from_game(&Level::built_in("cave-02").unwrap().play_solution(), "Sam", 100)).to_code().unwrap()
        });
        let read = forged_bytes(&CODE, |contents| {
            let at = at.index(contents.len());
            contents.splice(at..=at, paste.bytes());
        });
        prop_assert!(!matches!(read, Ok(SharePayload::Level(_))));
        prop_assert!(SharePayload::from_code(&encode_packed(PayloadKind::Level, 500, &noise)).is_err());
    }
}
