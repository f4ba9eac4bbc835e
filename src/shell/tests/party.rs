//! Party games: joining, separate controls, disconnected gamepads, the podium, and what is saved.

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, South};

use super::*;
use crate::{
    grid::sim::{
        bot_strength::Strength,
        seats::{Seat, Standings},
        tick::Status,
    },
    shell::{
        party::{Controller, SeatHolder},
        storage::tests::sample,
    },
    view::ui::{Hud, RowShape},
};

impl TestShell {
    /// Lists who has each seat, as the lobby shows it.
    pub(super) fn seat_labels(&self) -> Vec<&str> {
        self.page()
            .rows
            .iter()
            .filter(|row| row.shape == RowShape::Seat)
            .map(|row| row.value.as_str())
            .collect()
    }

    /// Lists who has each seat in the game that is being played.
    pub(super) fn players(&mut self) -> Vec<String> {
        self.frame(0).single_mut::<StagedGame>().seat_labels.clone()
    }

    /// Lists each seat's wins, as the lobby shows them.
    pub(super) fn seat_wins(&self) -> Vec<&str> {
        let seats = self.page().rows.iter();
        seats
            .filter(|row| row.shape == RowShape::Seat)
            .map(|row| row.number.as_str())
            .collect()
    }

    /// Ends the game, with each seat finishing ahead of those with a lower `ranking`.
    pub(super) fn finish_with(&mut self, ranking: [u64; 4]) -> &mut Self {
        let best = ranking.into_iter().max();
        let winner = ranking.into_iter().position(|rank| Some(rank) == best);
        let world = self.game().world_mut();
        world.insert_resource(Status::Won);
        world.insert_resource(Standings {
            winner: winner.map(Seat),
            ranking,
            ..default()
        });
        self.skip_countdown().frame(0)
    }

    /// Opens the lobby, and seats a player on the arrow keys.
    pub(super) fn open_lobby_with_arrows(&mut self) -> &mut Self {
        self.choose("With friends").tap(ArrowUp)
    }

    /// Starts a match between two gamepads, and skips its countdown.
    fn with_two_gamepads(home: &TempDir) -> (Self, [Entity; 2]) {
        let mut shell = Self::new(home);
        let [one, two] = [shell.connect_gamepad(), shell.connect_gamepad()];
        shell
            .press_button(one, DPadDown)
            .press_button(one, DPadDown)
            .press_button(one, South)
            .press_button(two, South)
            .press_button(one, South)
            .skip_countdown();
        (shell, [one, two])
    }
}

#[test]
fn two_people_can_start_within_five_presses_even_with_a_saved_game() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .play("classic")
        .run_seconds(1)
        .tap(Escape);
    let mut shell = TestShell::new(&home);
    shell
        .tap(ArrowDown)
        .tap(ArrowDown)
        .tap(Enter)
        .tap(KeyW)
        .tap(Enter);
    assert_eq!(shell.title(), None);
    assert_eq!(shell.players(), ["Arrows", "WASD"]);
}

#[test]
fn each_set_of_keys_claims_one_seat_without_moving_the_cursor() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .choose("With friends")
        .tap(ArrowUp)
        .tap(KeyL)
        .tap(KeyJ)
        .tap(Numpad4)
        .tap(KeyS)
        .tap(KeyW);
    assert_eq!(shell.seat_labels(), ["Arrows", "IJKL", "Numpad", "WASD"]);
    shell
        .tap(Enter)
        .skip_countdown()
        .tap(ArrowDown)
        .tap(KeyI)
        .tap(KeyJ)
        .tap(Numpad6)
        .hold(KeyA)
        .frame(3);
    assert_eq!(
        [0, 1, 2, 3].map(|seat| shell.recorded_keys_of(seat)),
        ["D..", "UL.", "R..", "LLL"]
    );
}

#[test]
fn a_seat_cycles_through_three_bots_and_a_person_replaces_the_last_bot() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_lobby_with_arrows()
        .choose("Skye")
        .choose("Rosie")
        .choose("Rosie")
        .choose("Minty")
        .choose("Minty")
        .choose("Minty");
    assert_eq!(
        shell.seat_labels(),
        ["Arrows", "Easy bot", "Fair bot", "Hard bot"]
    );
    shell.tap(KeyD);
    assert_eq!(
        shell.seat_labels(),
        ["Arrows", "Easy bot", "Fair bot", "WASD"]
    );
    shell.choose("Sunny");
    assert_eq!(
        shell.seat_labels(),
        ["Easy bot", "Fair bot", "WASD", "Add a bot"]
    );
}

#[test]
fn the_lobby_remembers_its_party_unless_someone_else_opens_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_lobby_with_arrows()
        .tap(KeyW)
        .choose("Rosie")
        .tap(Escape)
        .choose("With friends");
    assert_eq!(
        shell.seat_labels(),
        ["Arrows", "WASD", "Easy bot", "Add a bot"]
    );
    let pad = shell.tap(Escape).connect_gamepad();
    shell.press_button(pad, South);
    assert_eq!(shell.seat_labels()[..2], ["Pad 1", "Add a bot"]);
}

#[test]
fn one_person_gets_three_bots_and_steers_with_any_controller() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .choose("With friends")
        .tap(Enter)
        .skip_countdown()
        .tap(KeyW)
        .tap(ArrowDown)
        .run_seconds(1);
    assert_eq!(
        shell.players(),
        ["Arrows", "Fair bot", "Fair bot", "Fair bot"]
    );
    assert!(shell.recorded_keys_of(0).starts_with("UD."));
    assert!(shell.recorded_keys_of(3).contains(['U', 'D', 'L', 'R']));
}

#[test]
fn two_gamepads_join_steer_separately_reach_the_podium_and_rematch_with_one_press() {
    let home = tempdir().unwrap();
    let (mut shell, [one, two]) = TestShell::with_two_gamepads(&home);
    shell
        .press_button(one, DPadLeft)
        .press_button(two, DPadUp)
        .press_button(two, DPadRight)
        .frame(2);
    shell
        .tilt_stick(one, GamepadAxis::LeftStickY, -1.0)
        .tilt_stick(two, GamepadAxis::LeftStickX, -0.8)
        .frame(2);
    assert_eq!(
        [0, 1].map(|seat| shell.recorded_keys_of(seat)),
        ["L.DD", "URLL"]
    );

    assert!((0..5000).any(|_| shell.skip_countdown().frame(7).title().is_some()));
    let winner = shell.game().standings().winner.unwrap();
    let first = shell
        .page()
        .podium
        .iter()
        .find(|place| place.rank == 1)
        .unwrap()
        .clone();
    assert_eq!(first.seat_label, format!("Pad {}", winner.0 + 1));
    assert_eq!(first.stats[0].as_str(), "3 rounds");
    assert_eq!(
        shell.title(),
        Some(format!("{} wins!", first.name).as_str())
    );
    assert_eq!(shell.press_button(two, South).game().tick(), 0);
    assert_eq!(shell.players().len(), 2);
}

#[test]
fn an_unplugged_gamepad_pauses_the_game_until_it_is_back() {
    let home = tempdir().unwrap();
    let (mut shell, [_, two]) = TestShell::with_two_gamepads(&home);
    shell.disconnect_gamepad(two).tap(Escape).run_seconds(2);
    assert_eq!(shell.game().tick(), 0);
    assert_eq!(shell.title(), Some("Gamepad disconnected"));
    shell.reconnect_gamepad(two);
    shell
        .choose("Resume")
        .skip_countdown()
        .press_button(two, DPadDown)
        .frame(1);
    assert_eq!(shell.recorded_keys_of(1), "D");
}

#[test]
fn an_unplugged_gamepads_seat_can_go_to_another_gamepad_the_keyboard_or_a_bot() {
    type HandOver = fn(&mut TestShell);
    let cases: [(HandOver, &str); 3] = [
        (
            |shell| {
                let spare = shell.connect_gamepad();
                shell.press_button(spare, South);
            },
            "Pad 3",
        ),
        (
            |shell| {
                shell.choose("Switch to");
            },
            "Arrows",
        ),
        (
            |shell| {
                shell.choose("Let a bot");
            },
            "Fair bot",
        ),
    ];
    for (hand_over, holder) in cases {
        let home = tempdir().unwrap();
        let (mut shell, [_, two]) = TestShell::with_two_gamepads(&home);
        hand_over(shell.disconnect_gamepad(two));
        assert_eq!(shell.choose("Restart").players(), ["Pad 1", holder]);
    }
}

#[test]
fn a_reconnected_gamepad_takes_its_seat_back_from_the_bot_and_keeps_its_number() {
    let home = tempdir().unwrap();
    let (mut shell, [one, _]) = TestShell::with_two_gamepads(&home);
    shell
        .disconnect_gamepad(one)
        .choose("Let a bot")
        .choose("Resume")
        .skip_countdown();
    assert_eq!(shell.players(), ["Fair bot", "Pad 2"]);
    shell.reconnect_gamepad(one);
    shell.press_button(one, DPadDown).frame(1);
    assert_eq!(shell.recorded_keys_of(0), "D".to_owned());
    assert_eq!(shell.recorded_keys_of(1), ".".to_owned());
    assert_eq!(shell.players(), ["Pad 1", "Pad 2"]);
}

#[test]
fn a_continued_party_asks_which_gamepad_has_which_seat() {
    let home = tempdir().unwrap();
    let (mut shell, _) = TestShell::with_two_gamepads(&home);
    shell.run_seconds(1);
    shell.quit();
    let mut shell = TestShell::new(&home);
    let [one, two] = [shell.connect_gamepad(), shell.connect_gamepad()];
    assert_eq!(shell.choose("Continue").title(), Some("Who is Sunny?"));
    assert_eq!(shell.press_button(two, South).title(), Some("Who is Skye?"));
    assert_eq!(shell.press_button(one, South).title(), Some("Paused"));
    assert_eq!(shell.players(), ["Pad 2", "Pad 1"]);
}

#[test]
fn a_spare_gamepad_cannot_take_a_seat_assigned_in_the_lobby() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let spare = shell.connect_gamepad();
    shell
        .open_lobby_with_arrows()
        .tap(KeyW)
        .tap(Enter)
        .skip_countdown()
        .press_button(spare, DPadUp)
        .frame(1);
    assert_eq!(shell.players(), ["Arrows", "WASD"]);
}

#[test]
fn opening_the_lobby_with_wasd_gives_wasd_the_first_seat_and_the_cursor() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let start = shell
        .tap(KeyS)
        .tap(KeyS)
        .tap(Enter)
        .tap(KeyW)
        .tap(ArrowUp)
        .page()
        .cursor;
    assert_eq!(shell.seat_labels()[..3], ["WASD", "Arrows", "Add a bot"]);
    assert_eq!(shell.tap(KeyW).page().cursor, start - 1);
}

#[test]
fn a_rebound_key_does_its_action_instead_of_joining() {
    let home = tempdir().unwrap();
    TestShell::new(&home)
        .choose("Settings")
        .choose("Controls")
        .choose("Pause")
        .choose("Key")
        .tap(KeyI)
        .choose("Swap");
    let mut shell = TestShell::new(&home);
    shell.choose("With friends").tap(KeyI);
    assert_eq!(
        shell.title(),
        Some("Menu"),
        "the key must go back, as Pause does in any menu"
    );
    shell
        .open_lobby_with_arrows()
        .tap(KeyW)
        .tap(Enter)
        .skip_countdown();
    assert_eq!(shell.tap(KeyI).title(), Some("Paused"));
}

#[test]
fn a_click_steers_only_when_there_is_one_person() {
    // W adds a second person to the party, and Q does not.
    for (lobby_key, expected_key) in [(KeyQ, "R"), (KeyW, ".")] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell
            .open_lobby_with_arrows()
            .tap(lobby_key)
            .choose("Choose a game")
            .choose("Classic")
            .tap(Enter)
            .skip_countdown()
            .frame(0);
        shell.click(Vec2::new(690.0, 520.0)).frame(1);
        assert_eq!(shell.recorded_keys_of(0), expected_key);
    }
}

#[test]
fn an_arena_with_an_error_is_listed_and_shows_the_error() {
    let home = tempdir().unwrap();
    let broken = r#"(game: "pecking-order", version: 1, arenas: [(map: ["%..%"])])"#;
    write_user_level(&home, "yard.ron", broken);
    let notes = TestShell::new(&home)
        .choose("With friends")
        .choose("Choose a game")
        .choose("yard.ron")
        .notes();
    assert!(notes.contains("the arena has no start"), "{notes}");
}

#[test]
fn the_touch_screen_can_have_its_own_seat() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let first_seat = shell
        .open_lobby_with_arrows()
        .frame(0)
        .target_centre(ClickTarget::Row(0));
    shell.tap_screen(first_seat);
    assert_eq!(shell.seat_labels()[..2], ["Arrows", "Touch"]);
    shell
        .tap(Enter)
        .skip_countdown()
        .touch(TouchPhase::Started, Vec2::splat(400.0))
        .frame(0);
    shell
        .touch(TouchPhase::Ended, Vec2::new(400.0, 300.0))
        .frame(0)
        .frame(1);
    assert_eq!([0, 1].map(|seat| shell.recorded_keys_of(seat)), [".", "U"]);
}

#[test]
fn a_party_is_saved_with_its_seats_separately_from_a_solo_game() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("arcade").run_seconds(1).go_to_main_menu();
    shell
        .open_lobby_with_arrows()
        .tap(KeyI)
        .choose("Rosie")
        .choose("Choose a game")
        .choose("Arcade")
        .tap(Enter)
        .skip_countdown()
        .run_seconds(2);
    let state = shell.game().to_json();
    shell.quit();

    let mut shell = TestShell::new(&home);
    assert_eq!(shell.page().rows[0].value, "Arcade · party of 3");
    assert_eq!(shell.choose("Continue").game().to_json(), state);
    assert_eq!(shell.players(), ["Arrows", "IJKL", "Easy bot"]);
    let version_line = |file: PathBuf| {
        std::fs::read_to_string(file)
            .unwrap()
            .lines()
            .nth(2)
            .unwrap()
            .trim()
            .to_owned()
    };
    let mut versions = Vec::from_iter(files_in(&home, "saves").into_iter().map(version_line));
    versions.sort();
    assert_eq!(versions, ["version: 4,", "version: 4,"]);
}

#[test]
fn a_party_leaves_a_replay_but_no_score_medal_or_progress() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_lobby_with_arrows()
        .tap(KeyW)
        .choose("Choose a game")
        .choose("Classic")
        .tap(Enter)
        .skip_countdown()
        .run_seconds(2);
    let percentage_stats = shell
        .resource::<Hud>()
        .stats
        .iter()
        .filter(|stat| stat.text.ends_with('%'))
        .count();
    assert_eq!(percentage_stats, 2);
    assert_eq!(shell.idle_to_the_end().page().podium.len(), 2);
    assert_eq!(shell.resource::<ScoreStore>().scores, default());
    let end = shell.game().to_json();
    shell
        .go_to_main_menu()
        .choose("Replays")
        .choose("Classic")
        .seek_replay(1.0);
    assert_eq!(shell.game().to_json(), end);
}

#[test]
fn a_level_with_too_few_seats_gives_its_range_and_does_not_start() {
    let home = tempdir().unwrap();
    write_user_level(&home, "tiny.lay", "%P.%");
    let mut shell = TestShell::new(&home);
    shell
        .open_lobby_with_arrows()
        .tap(KeyW)
        .tap(KeyI)
        .choose("Choose a game")
        .choose("tiny")
        .tap(Enter);
    assert!(
        shell
            .notes()
            .ends_with("tiny.lay seats 1 to 2 players, not 3."),
        "{}",
        shell.notes()
    );
}

#[test]
fn a_level_that_needs_a_party_opens_the_lobby() {
    let home = tempdir().unwrap();
    assert_eq!(
        TestShell::new(&home)
            .drop_file(&sample("levels/pecking-order.ron"))
            .title(),
        Some("Party")
    );
}

#[test]
fn a_gamepad_can_claim_a_command_line_seat_whose_keys_nobody_has_pressed() {
    let mut party = Party::at_keyboard(3, 1);
    let pad = Controller::Gamepad(Some(Entity::PLACEHOLDER));
    let claims = [Controller::Ijkl, pad, Controller::Arrows, Controller::Touch]
        .map(|controller| party.claim_seat(controller).map(|seat| seat.0));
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

#[test]
fn a_held_modifier_stops_nobodys_steering() {
    for modifier in [ControlLeft, AltRight] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell.open_lobby_with_arrows().tap(KeyW).tap(Enter);
        shell.skip_countdown().hold(modifier).frame(0);
        shell.tap(ArrowDown).hold(KeyA).frame(2);
        assert_eq!(
            [0, 1].map(|seat| shell.recorded_keys_of(seat)),
            ["D.", "LL"]
        );
    }
}

#[test]
fn opening_the_lobby_by_mouse_leaves_the_first_seat_to_the_first_controller() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pads = [shell.connect_gamepad(), shell.connect_gamepad()];
    shell.choose("With friends");
    for pad in pads {
        shell.press_button(pad, South);
    }
    assert_eq!(shell.choose("Start").players(), ["Pad 1", "Pad 2"]);
}

#[test]
fn the_first_seat_stays_open_while_a_game_and_bots_are_chosen_by_mouse() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("With friends").choose("Skye");
    shell.choose("Choose a game").choose("Classic");
    shell.choose("Back").choose("With friends");
    assert_eq!(shell.seat_labels()[..2], ["You", "Easy bot"]);
    assert_eq!(shell.tap(KeyW).seat_labels()[..2], ["WASD", "Easy bot"]);
}

#[test]
fn the_tally_counts_each_game_once_follows_players_who_move_up_and_can_be_reset() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_lobby_with_arrows()
        .tap(KeyW)
        .tap(KeyI)
        .tap(Enter);
    shell.finish_with([0, 2, 1, 0]).choose("Rematch");
    // A game that is restarted has no winner.
    shell.tap(Escape).choose("Restart");
    shell
        .finish_with([0, 2, 1, 0])
        .choose("Watch replay")
        .tap(Escape);
    assert_eq!(shell.page().podium[1].tally, ["2 wins"]);

    shell.choose("Rematch").finish_with([0, 1, 2, 0]);
    assert_eq!(
        shell.choose("Edit party").seat_wins(),
        ["0 wins", "2 wins", "1 win", ""]
    );
    assert_eq!(
        shell.choose("Skye").seat_wins(),
        ["0 wins", "1 win", "", ""]
    );
    assert_eq!(
        shell.tap(KeyW).seat_wins(),
        ["0 wins", "1 win", "2 wins", ""]
    );
    shell.choose("Reset the wins").choose("Reset");
    assert_eq!(shell.seat_wins(), [""; 4]);
}

#[test]
fn a_player_keeps_their_wins_on_a_spare_gamepad() {
    let home = tempdir().unwrap();
    let (mut shell, [_, two]) = TestShell::with_two_gamepads(&home);
    shell.finish_with([0, 1, 0, 0]).choose("Rematch");
    let spare = shell.disconnect_gamepad(two).connect_gamepad();
    shell.press_button(spare, South).choose("Resume");
    let winner = shell.finish_with([0, 1, 0, 0]).page().podium[1].clone();
    assert_eq!(
        (&*winner.seat_label, &*winner.tally[0]),
        ("Pad 3", "2 wins")
    );
}

#[test]
fn a_draw_gives_nobody_a_win_and_a_won_maze_gives_everybody_one() {
    let home = tempdir().unwrap();
    write_user_level(&home, "pair.lay", "%.P.P%");
    let endings = [
        ("Mill Pond", Status::Lost, "0 wins"),
        ("pair", Status::Won, "1 win"),
    ];
    for (level, status, wins) in endings {
        let mut shell = TestShell::new(&home);
        shell.open_lobby_with_arrows().tap(KeyW);
        shell.choose("Choose a game").choose(level).tap(Enter);
        shell.game().world_mut().insert_resource(status);
        let podium = &shell.skip_countdown().frame(0).page().podium;
        let tallies = Vec::from_iter(podium.iter().map(|place| &place.tally[0]));
        assert_eq!(tallies, [wins; 2], "{level}");
    }
}

#[test]
fn bots_fill_two_teams_which_can_be_changed_and_partners_win_together() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.open_lobby_with_arrows().tap(KeyW);
    shell.choose("Choose a game").choose("Two against Two");
    assert!(shell.notes().contains("Circles: Sunny and Skye"));
    shell.choose("Change teams").choose("Start");
    assert_eq!(shell.players(), ["Arrows", "Fair bot", "WASD", "Fair bot"]);

    shell.finish_with([0, 0, 2, 2]);
    assert_eq!(shell.title(), Some("Diamonds win!"));
    let places = shell.page().podium.iter();
    assert_eq!(
        Vec::from_iter(places.map(|place| (&*place.name, place.rank, &*place.tally[0]))),
        [
            ("Rosie", 1, "1 win"),
            ("Minty", 1, "1 win"),
            ("Sunny", 2, "0 wins"),
            ("Skye", 2, "0 wins")
        ]
    );
}

#[test]
fn every_players_and_teams_dots_are_on_screen_at_phone_sizes() {
    use crate::games::duckman::modes::pecking_order::components::Rival;

    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    for (level, team_dots) in [("Pecking Order", &[][..]), ("Two against Two", &[401, 405])] {
        shell.go_to_main_menu().choose("With friends");
        shell.choose("Choose a game").choose(level).tap(Enter);
        let world = shell.game().world_mut();
        for (seat, mut rival) in world.query::<(&Seat, &mut Rival)>().iter_mut(world) {
            rival.dots = 200 + seat.0 as u16;
        }
        for (width, height) in [(360, 640), (844, 390), (800, 600), (960, 720)] {
            let world = shell.resize(width, height).app.world_mut();
            let mut texts = world.query::<&Text>();
            for dots in [200, 201, 202, 203].iter().chain(team_dots) {
                let is_shown = texts.iter(world).any(|text| text.0 == dots.to_string());
                assert!(is_shown, "{dots} in {level} at {width} x {height}");
            }
        }
    }
}
