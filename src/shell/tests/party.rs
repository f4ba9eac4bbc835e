//! A party in the cabinet: joining, steering apart, losing a gamepad, the podium, and what is stored.

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, South};

use super::*;
use crate::{
    grid::sim::{bots::Strength, tick::Status},
    shell::{
        party::{Controller, SeatHolder},
        storage::tests::sample,
    },
    view::ui::{Hud, RowShape},
};

impl TestShell {
    /// Who has each seat, as the party screen says.
    fn seat_labels(&self) -> Vec<&str> {
        self.page()
            .rows
            .iter()
            .filter(|row| row.shape == RowShape::Seat)
            .map(|row| row.value.as_str())
            .collect()
    }

    fn holders(&mut self) -> Vec<String> {
        self.frame(0).single_mut::<StagedGame>().seat_labels.clone()
    }

    /// Plays on with nobody steering.
    fn play_to_the_end(&mut self) -> &mut Self {
        let game = self.game();
        while game.status() == Status::Playing {
            game.step(Key::NONE);
        }
        self.skip_countdown().frame(0)
    }

    /// A match between two gamepads, past its count.
    fn with_two_gamepads(home: &TempDir) -> (Self, [Entity; 2]) {
        let mut cabinet = Self::new(home);
        let [one, two] = [cabinet.connect_gamepad(), cabinet.connect_gamepad()];
        cabinet
            .press_button(one, DPadRight)
            .press_button(one, South)
            .press_button(two, South)
            .press_button(one, South)
            .skip_countdown();
        (cabinet, [one, two])
    }
}

#[test]
fn two_people_are_playing_within_five_presses_even_with_a_game_to_continue() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .play("classic")
        .run_seconds(1)
        .tap(Escape);
    let mut cabinet = TestShell::new(&home);
    cabinet
        .tap(ArrowDown)
        .tap(ArrowRight)
        .tap(Enter)
        .tap(KeyW)
        .tap(Enter);
    assert_eq!(cabinet.title(), None);
    assert_eq!(cabinet.holders(), ["Arrows", "WASD"]);
}

#[test]
fn each_set_of_keys_claims_one_seat_and_a_claim_moves_no_cursor() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Party")
        .tap(ArrowUp)
        .tap(KeyL)
        .tap(KeyJ)
        .tap(Numpad4)
        .tap(KeyS)
        .tap(KeyW);
    assert_eq!(cabinet.seat_labels(), ["Arrows", "IJKL", "Numpad", "WASD"]);
    cabinet
        .tap(Enter)
        .skip_countdown()
        .tap(ArrowDown)
        .tap(KeyI)
        .tap(KeyJ)
        .tap(Numpad6)
        .hold(KeyA)
        .frame(3);
    assert_eq!(
        [0, 1, 2, 3].map(|seat| cabinet.recorded_keys_of(seat)),
        ["D..", "UL.", "R..", "LLL"]
    );
}

#[test]
fn a_seat_goes_to_bots_of_three_strengths_and_a_person_takes_the_last_bots_place() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Party")
        .choose("Skye")
        .choose("Rosie")
        .choose("Rosie")
        .choose("Minty")
        .choose("Minty")
        .choose("Minty");
    assert_eq!(
        cabinet.seat_labels(),
        ["Arrows", "Easy bot", "Fair bot", "Hard bot"]
    );
    assert_eq!(
        cabinet.tap(KeyD).seat_labels(),
        ["Arrows", "Easy bot", "Fair bot", "WASD"]
    );
    assert_eq!(
        cabinet.choose("Sunny").seat_labels(),
        ["Easy bot", "Fair bot", "WASD", "Add a bot"]
    );
}

#[test]
fn a_party_is_still_there_after_a_visit_to_the_home_screen_unless_someone_else_comes() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Party")
        .tap(KeyW)
        .choose("Rosie")
        .tap(Escape)
        .choose("Party");
    assert_eq!(
        cabinet.seat_labels(),
        ["Arrows", "WASD", "Easy bot", "Add a bot"]
    );
    let pad = cabinet.tap(Escape).connect_gamepad();
    assert_eq!(
        cabinet.press_button(pad, South).seat_labels()[..2],
        ["Pad 1", "Add a bot"]
    );
}

#[test]
fn one_person_gets_three_bots_and_steers_with_any_controller() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Party")
        .tap(Enter)
        .skip_countdown()
        .tap(KeyW)
        .tap(ArrowDown)
        .run_seconds(1);
    assert_eq!(
        cabinet.holders(),
        ["Arrows", "Fair bot", "Fair bot", "Fair bot"]
    );
    assert!(
        cabinet.recorded_keys_of(0).starts_with("UD.")
            && cabinet.recorded_keys_of(3).contains(['U', 'D', 'L', 'R'])
    );
}

#[test]
fn two_pads_join_steer_apart_reach_the_podium_and_have_a_rematch_with_one_press() {
    let home = tempdir().unwrap();
    let (mut cabinet, [one, two]) = TestShell::with_two_gamepads(&home);
    cabinet
        .press_button(one, DPadLeft)
        .press_button(two, DPadUp)
        .press_button(two, DPadRight)
        .frame(2);
    cabinet
        .tilt_stick(one, GamepadAxis::LeftStickY, -1.0)
        .tilt_stick(two, GamepadAxis::LeftStickX, -0.8)
        .frame(2);
    assert_eq!(
        [0, 1].map(|seat| cabinet.recorded_keys_of(seat)),
        ["L.DD", "URLL"]
    );

    assert!((0..5000).any(|_| cabinet.skip_countdown().frame(7).title().is_some()));
    let winner = cabinet.game().standings().winner.unwrap();
    let first = cabinet
        .page()
        .podium
        .iter()
        .find(|place| place.rank == 1)
        .unwrap()
        .clone();
    assert_eq!(
        (first.seat_label, first.stats[0].as_str()),
        (format!("Pad {}", winner.0 + 1), "3 rounds")
    );
    assert_eq!(
        cabinet.title(),
        Some(format!("{} wins!", first.name).as_str())
    );
    assert_eq!(
        (
            cabinet.press_button(two, South).game().tick(),
            cabinet.holders().len()
        ),
        (0, 2)
    );
}

#[test]
fn a_pad_that_is_unplugged_pauses_the_game_until_it_is_back() {
    let home = tempdir().unwrap();
    let (mut cabinet, [_, two]) = TestShell::with_two_gamepads(&home);
    cabinet
        .set_gamepad_connection(two, GamepadConnection::Disconnected)
        .tap(Escape)
        .run_seconds(2);
    assert_eq!(
        (cabinet.game().tick(), cabinet.title()),
        (0, Some("Gamepad disconnected"))
    );
    cabinet.set_gamepad_connection(
        two,
        GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        },
    );
    cabinet
        .choose("Resume")
        .skip_countdown()
        .press_button(two, DPadDown)
        .frame(1);
    assert_eq!(cabinet.recorded_keys_of(1), "D");
}

#[test]
fn an_unplugged_pads_seat_can_go_to_another_pad_to_keys_or_to_a_bot() {
    type HandOver = fn(&mut TestShell);
    let hand_over: [(HandOver, &str); 3] = [
        (
            |it| {
                let spare = it.connect_gamepad();
                it.press_button(spare, South);
            },
            "Pad 3",
        ),
        (|it| _ = it.choose("Switch to"), "Arrows"),
        (|it| _ = it.choose("Let a bot"), "Fair bot"),
    ];
    for (hand_over, holder) in hand_over {
        let home = tempdir().unwrap();
        let (mut cabinet, [_, two]) = TestShell::with_two_gamepads(&home);
        hand_over(cabinet.set_gamepad_connection(two, GamepadConnection::Disconnected));
        assert_eq!(cabinet.choose("Restart").holders(), ["Pad 1", holder]);
    }
}

#[test]
fn a_pad_that_comes_back_takes_its_seat_from_the_bot_and_keeps_its_number() {
    let home = tempdir().unwrap();
    let (mut cabinet, [one, _]) = TestShell::with_two_gamepads(&home);
    cabinet
        .set_gamepad_connection(one, GamepadConnection::Disconnected)
        .choose("Let a bot")
        .choose("Resume")
        .skip_countdown();
    assert_eq!(cabinet.holders(), ["Fair bot", "Pad 2"]);
    cabinet.set_gamepad_connection(
        one,
        GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        },
    );
    cabinet.press_button(one, DPadDown).frame(1);
    assert_eq!(
        (cabinet.recorded_keys_of(0), cabinet.recorded_keys_of(1)),
        ("D".to_owned(), ".".to_owned())
    );
    assert_eq!(cabinet.holders(), ["Pad 1", "Pad 2"]);
}

#[test]
fn a_party_that_is_continued_asks_whose_pad_is_whose() {
    let home = tempdir().unwrap();
    let (mut cabinet, _) = TestShell::with_two_gamepads(&home);
    cabinet.run_seconds(1);
    cabinet.quit();
    let mut cabinet = TestShell::new(&home);
    let [one, two] = [cabinet.connect_gamepad(), cabinet.connect_gamepad()];
    assert_eq!(cabinet.choose("Continue").title(), Some("Who is Sunny?"));
    assert_eq!(
        cabinet.press_button(two, South).title(),
        Some("Who is Skye?")
    );
    assert_eq!(cabinet.press_button(one, South).title(), Some("Paused"));
    assert_eq!(cabinet.holders(), ["Pad 2", "Pad 1"]);
}

#[test]
fn a_spare_pad_takes_no_seat_that_the_party_screen_gave() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let spare = cabinet.connect_gamepad();
    cabinet
        .choose("Party")
        .tap(KeyW)
        .tap(Enter)
        .skip_countdown()
        .press_button(spare, DPadUp)
        .frame(1);
    assert_eq!(cabinet.holders(), ["Arrows", "WASD"]);
}

#[test]
fn whoever_came_by_wasd_has_that_seat_and_can_still_move_the_cursor() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let start = cabinet
        .tap(KeyD)
        .tap(Enter)
        .tap(KeyW)
        .tap(ArrowUp)
        .page()
        .cursor;
    assert_eq!(cabinet.seat_labels()[..3], ["WASD", "Arrows", "Add a bot"]);
    assert_eq!(cabinet.tap(KeyW).page().cursor, start - 1);
}

#[test]
fn a_key_of_a_set_that_has_no_seat_does_what_it_is_bound_to() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .choose("Settings")
        .choose("Controls")
        .choose("Pause")
        .choose("Key")
        .tap(KeyI)
        .choose("Swap");
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.choose("Party").tap(KeyI).title(),
        Some("Menu"),
        "it goes back, as Pause does in any menu"
    );
    cabinet
        .choose("Party")
        .tap(KeyW)
        .tap(Enter)
        .skip_countdown();
    assert_eq!(cabinet.tap(KeyI).title(), Some("Paused"));
}

#[test]
fn a_click_steers_the_only_person_but_none_of_several() {
    for (joins, key) in [(KeyQ, "R"), (KeyW, ".")] {
        let home = tempdir().unwrap();
        let mut cabinet = TestShell::new(&home);
        cabinet
            .choose("Party")
            .tap(joins)
            .choose("Choose a game")
            .choose("Classic")
            .tap(Enter)
            .skip_countdown()
            .frame(0);
        assert_eq!(
            cabinet
                .click(Vec2::new(690.0, 520.0))
                .frame(1)
                .recorded_keys_of(0),
            key
        );
    }
}

#[test]
fn an_arena_with_a_mistake_is_listed_and_says_what_it_is() {
    let home = tempdir().unwrap();
    let broken = r#"(game: "pecking-order", version: 1, arenas: [(map: ["%..%"])])"#;
    std::fs::create_dir(home.path().join("levels")).unwrap();
    std::fs::write(home.path().join("levels/yard.ron"), broken).unwrap();
    let notes = TestShell::new(&home)
        .choose("Party")
        .choose("Choose a game")
        .choose("yard.ron")
        .notes();
    assert!(notes.contains("the arena has no start"), "{notes}");
}

#[test]
fn a_finger_has_a_seat_of_its_own() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let (_, note) = cabinet
        .choose("Party")
        .frame(0)
        .find_target(ClickTarget::Row(0));
    cabinet
        .touch(TouchPhase::Started, note.center())
        .frame(0)
        .touch(TouchPhase::Ended, note.center())
        .frame(0);
    assert_eq!(cabinet.seat_labels()[..2], ["Arrows", "Touch"]);
    cabinet
        .tap(Enter)
        .skip_countdown()
        .touch(TouchPhase::Started, Vec2::splat(400.0))
        .frame(0);
    cabinet
        .touch(TouchPhase::Ended, Vec2::new(400.0, 300.0))
        .frame(0)
        .frame(1);
    assert_eq!(
        [0, 1].map(|seat| cabinet.recorded_keys_of(seat)),
        [".", "U"]
    );
}

#[test]
fn a_party_is_continued_with_its_seats_beside_a_lone_game_of_the_same_level() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("arcade")
        .run_seconds(1)
        .trigger(GoToTitle)
        .frame(0);
    cabinet
        .choose("Party")
        .tap(KeyI)
        .choose("Rosie")
        .choose("Choose a game")
        .choose("Arcade")
        .tap(Enter)
        .skip_countdown()
        .run_seconds(2);
    let state = cabinet.game().to_json();
    cabinet.quit();

    let mut cabinet = TestShell::new(&home);
    assert_eq!(cabinet.page().rows[0].value, "Arcade · party of 3");
    assert_eq!(cabinet.choose("Continue").game().to_json(), state);
    assert_eq!(cabinet.holders(), ["Arrows", "IJKL", "Easy bot"]);
    let version = |file: PathBuf| {
        std::fs::read_to_string(file)
            .unwrap()
            .lines()
            .nth(2)
            .unwrap()
            .trim()
            .to_owned()
    };
    let mut versions = Vec::from_iter(files(&home, "saves").into_iter().map(version));
    versions.sort();
    assert_eq!(versions, ["version: 3,", "version: 3,"]);
}

#[test]
fn a_party_leaves_a_replay_but_no_score_medal_or_progress() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Party")
        .tap(KeyW)
        .choose("Choose a game")
        .choose("Classic")
        .tap(Enter)
        .skip_countdown()
        .run_seconds(2);
    let shares = cabinet
        .0
        .world()
        .resource::<Hud>()
        .stats
        .iter()
        .filter(|gauge| gauge.text.ends_with('%'))
        .count();
    assert_eq!(
        (shares, cabinet.play_to_the_end().page().podium.len()),
        (2, 2)
    );
    assert_eq!(cabinet.0.world().resource::<ScoreStore>().scores, default());
    let end = cabinet.game().to_json();
    assert_eq!(
        cabinet
            .trigger(GoToTitle)
            .frame(0)
            .choose("Replays")
            .choose("Classic")
            .scrub(1.0)
            .game()
            .to_json(),
        end
    );
}

#[test]
fn a_level_with_too_little_room_names_its_range_and_does_not_start() {
    let home = tempdir().unwrap();
    std::fs::create_dir(home.path().join("levels"))
        .and(std::fs::write(home.path().join("levels/tiny.lay"), "%P.%"))
        .unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .choose("Party")
        .tap(KeyW)
        .tap(KeyI)
        .choose("Choose a game")
        .choose("tiny")
        .tap(Enter);
    assert!(
        cabinet
            .notes()
            .ends_with("tiny.lay seats 1 to 2 players, not 3."),
        "{}",
        cabinet.notes()
    );
}

#[test]
fn a_level_that_needs_a_party_opens_the_party_screen() {
    let home = tempdir().unwrap();
    assert_eq!(
        TestShell::new(&home)
            .drop_file(&sample("levels/pecking-order.ron"))
            .title(),
        Some("Party")
    );
}

#[test]
fn a_pad_takes_over_a_seat_that_the_command_line_gave_to_keys_nobody_has_pressed() {
    let mut party = Party::at_keyboard(3, 1);
    let pad = Controller::Gamepad(Some(Entity::PLACEHOLDER));
    let claims = [Controller::Ijkl, pad, Controller::Arrows, Controller::Touch]
        .map(|it| party.claim_seat(it).map(|seat| seat.0));
    assert_eq!(claims, [None, Some(1), Some(0), None]);
    assert_eq!(
        party.0,
        [
            SeatHolder::Person(Controller::Arrows),
            SeatHolder::Person(pad),
            SeatHolder::Bot(Strength::Hard)
        ]
    );
}
