//! Overflow in the shell: the quack button, the board on a phone, effects, tips and the best run.

use super::*;
use crate::{
    games::{
        duckman::modes::overflow::resources::{Daze, Stack, Streak},
        testing::state,
    },
    grid::sim::tick::{ScoreHistory, Status},
    shell::{
        input::{BUTTON_SLOT, InputAction, KeyMap, PhysicalInput},
        storage::settings::{ChangeSettings, Settings},
    },
    view::{
        assets::Sound,
        audio::{mixer::AudioMixer, music::Tune, sound_effects::PitchedSound},
        formatting::format_number,
        rendering::board::BoardViewport,
        ui::{Hud, KeyBar},
    },
};

/// Returns a course that lasts four seconds. With no input, the duck eats eight dots in that time.
fn short_course() -> String {
    include_str!("../../../levels/overflow/overflow.ron").replace("ticks: 9000", "ticks: 120")
}

impl TestShell {
    /// Lets the autopilot play until `condition` holds. Effects are triggered, but no frame runs.
    #[track_caller]
    fn autopilot_until(&mut self, mut condition: impl FnMut(&mut StagedGame) -> bool) -> &mut Self {
        let staged = self.single_mut::<StagedGame>();
        while !condition(staged) {
            assert_eq!(
                staged.game.status(),
                Status::Playing,
                "the condition never held"
            );
            staged.feedback.advance(1.0 / 30.0);
            staged.feedback.clear_sounds();
            let key = staged.game.autopilot().unwrap();
            staged.step(key);
        }
        self
    }

    /// Returns the tip that is on screen, or an empty string.
    fn tip_text(&mut self) -> String {
        self.tip().unwrap_or_default()
    }

    /// Returns how fast time is passing, where 1.0 is normal.
    fn time_scale(&mut self) -> f32 {
        self.frame(0).resource::<Time<Virtual>>().relative_speed()
    }

    /// Plays the short course to its results. The duck wastes the first ticks by turning to and
    /// fro.
    fn play_short_course(&mut self, wasted_ticks: usize) -> &mut Self {
        let game = self.play(&short_course()).game();
        waste_ticks(game, wasted_ticks);
        if self.run_seconds(7).title() == Some("Your name") {
            self.type_text("Ann").tap(Enter);
        }
        self
    }
}

/// Turns the duck right and left on the spot, so that it scores nothing.
fn waste_ticks(game: &mut Game, ticks: usize) {
    for tick in 0..ticks {
        game.step(Key(b"RL"[tick % 2]));
    }
}

fn stack(staged: &StagedGame) -> &Stack {
    staged.game.world().resource()
}

#[test]
fn space_and_a_gamepad_button_quack_except_during_the_countdown() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell
        .play("overflow")
        .tap(Space)
        .frame(1)
        .press_button(pad, GamepadButton::South)
        .frame(2);
    assert_eq!(shell.recorded_keys(), "QQ.");
    shell.tap(Escape).tap(Enter).tap(Space).skip_countdown();
    assert_eq!(shell.frame(1).recorded_keys(), "QQ..");
    let hints = &shell.resource::<KeyBar>().hints;
    assert!(
        hints
            .iter()
            .any(|hint| (hint.keys.as_str(), hint.label) == ("Space", "Quack"))
    );
    shell.play("classic").tap(Space).frame(1);
    assert_eq!(shell.recorded_keys(), ".");
}

#[test]
fn the_touch_button_quacks_on_press_while_another_finger_is_down() {
    for (width, height) in [(390, 844), (844, 390)] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        let (_, button) = shell
            .play("overflow")
            .resize(width, height)
            .use_touch()
            .find_target(ClickTarget::ActionButton(1));
        shell
            .finger(1, TouchPhase::Started, Vec2::new(200.0, 300.0))
            .frame(0);
        shell
            .finger(2, TouchPhase::Started, button.center())
            .frame(0)
            .frame(1);
        assert_eq!(shell.recorded_keys(), "Q");
        shell
            .finger(2, TouchPhase::Ended, button.center())
            .frame(0)
            .frame(1);
        assert_eq!(shell.recorded_keys(), "Q.");
    }
}

#[test]
fn in_a_tall_window_the_maze_is_transposed_and_the_keys_follow_the_screen() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let duck_on_screen = |shell: &mut TestShell| shell.resource::<BoardViewport>().focus;
    let before = duck_on_screen(shell.play("overflow").resize(390, 844));
    let after = duck_on_screen(shell.tap(ArrowUp).frame(5));
    assert!(after.y > before.y, "{before} {after}");
    assert!(after.x == before.x, "{before} {after}");
    shell.hold(ArrowLeft).frame(2).resize(844, 390).frame(1);
    assert_eq!(shell.recorded_keys(), "R....DDL");
}

#[test]
fn a_continued_run_keeps_its_stack_and_matches_an_uninterrupted_one() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("overflow-2")
        .tap(Space)
        .frame(1)
        .autopilot_until(|staged| stack(staged).followers.len() >= 20);
    let mut uninterrupted = Game::from(&shell.game().checkpoint());
    shell.tap(Escape).wait_for_writes();
    drop(shell);
    let mut shell = TestShell::new(&home);
    let continued = shell.choose("Continue").game();
    for _ in 0..600 {
        assert_eq!(state(continued), state(&mut uninterrupted));
        let key = uninterrupted.autopilot().unwrap();
        continued.step(key);
        uninterrupted.step(key);
    }
}

#[test]
fn time_slows_just_before_the_duck_is_caught_and_less_so_with_reduced_motion() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play("overflow")
        .run_seconds(2)
        .tap(ArrowUp)
        .run_seconds(1);
    assert_eq!(stack(shell.single_mut()).followers.len(), 4);
    assert_eq!(shell.time_scale(), 1.0);
    // The duck turns back into the stack.
    shell.tap(ArrowDown);
    assert!((0..10).any(|_| shell.frame(1).time_scale() < 1.0));
    assert!(!shell.game().world().resource::<Daze>().is_active());
    assert_eq!(shell.time_scale(), 0.35);
    assert_eq!(shell.reduce_motion().frame(0).frame(0).time_scale(), 0.6);
    assert_eq!(shell.run_seconds(2).time_scale(), 1.0);
}

#[test]
fn eating_the_stack_rises_in_pitch_and_shakes_the_board_unless_motion_is_reduced() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let mut pitches = Vec::new();
    shell.play("overflow").autopilot_until(|staged| {
        let meals = staged
            .feedback
            .sounds
            .iter()
            .filter(|sound| sound.0 == Sound::StackEat);
        pitches.extend(meals.map(|&PitchedSound(_, semitones)| semitones));
        pitches.len() == 20
    });
    assert!(pitches.is_sorted(), "{pitches:?}");
    assert!(pitches[19] >= pitches[0] + 12, "{pitches:?}");
    let is_shaken = |shell: &mut TestShell| {
        let world = shell.frame(0).app.world_mut();
        world
            .query_filtered::<&Transform, With<IsDefaultUiCamera>>()
            .single(world)
            .unwrap()
            .translation
            != Vec3::ZERO
    };
    assert!(is_shaken(&mut shell));
    assert!(!is_shaken(shell.reduce_motion().frame(0).frame(0)));
}

#[test]
fn the_music_gains_layers_with_speed_and_changes_for_the_last_30_seconds() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let music = |shell: &mut TestShell| {
        shell
            .frame(0)
            .resource::<AudioMixer>()
            .current_music
            .unwrap()
    };
    shell.play("overflow");
    let layers = [16, 17, 21, 26].map(|speed| {
        let has_reached_speed = |staged: &mut StagedGame| {
            staged.game.world().resource::<Streak>().speed == speed
                && stack(staged).edible_ticks == 0
        };
        music(shell.autopilot_until(has_reached_speed)).layers
    });
    assert_eq!(layers, [1, 2, 3, 4]);
    let tunes = [8099, 8100]
        .map(|tick| music(shell.autopilot_until(|staged| staged.game.tick() == tick)).tune);
    assert_eq!(
        tunes.map(|tune| tune == Tune::OverflowFinale),
        [false, true]
    );
}

/// Lets the autopilot play up to a tick, and returns the tips that appear, in order.
fn tips_until(shell: &mut TestShell, last_tick: usize) -> Vec<String> {
    let mut tips = vec![shell.tip_text()];
    while shell.game().tick() < last_tick {
        let next_tick = shell.game().tick() + 15;
        shell.autopilot_until(|staged| staged.game.tick() == next_tick);
        tips.push(shell.tip_text());
    }
    tips.dedup();
    tips
}

fn count_with(tips: &[String], words: &str) -> usize {
    tips.iter().filter(|tip| tip.contains(words)).count()
}

#[test]
fn the_sprint_teaches_the_cash_in_within_30_seconds() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("overflow-sprint");
    // These keys simply follow the dots.
    let route = [(b'L', 100), (b'U', 75), (b'R', 185), (b'D', 70), (b'L', 80)];
    let mut tips = Vec::new();
    for (key, ticks) in route {
        for _ in 0..ticks / 5 {
            tips.push(shell.tip_text());
            for _ in 0..5 {
                shell.game().step(Key(key));
            }
        }
    }
    tips.dedup();
    assert_eq!(count_with(&tips, "Turn round"), 1, "{tips:?}");
    let lessons = [
        "Sleepers wake",
        "That is the stack",
        "let the stack grow",
        "Eat an egg",
    ];
    for (tip, words) in tips.iter().zip(lessons) {
        assert!(tip.contains(words), "{tips:?}");
    }
}

#[test]
fn a_tip_is_offered_in_later_runs_until_it_has_been_read() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    // The first tip has its full time, the second is cut short, and the run leaves a score.
    shell.play_short_course(0).wait_for_writes();
    drop(shell);
    let mut shell = TestShell::new(&home);
    let tips = tips_until(shell.play("overflow"), 1500);
    assert_eq!(count_with(&tips, "Sleepers wake"), 0, "{tips:?}");
    for words in ["That is the stack", "Eat the bonus", "press Space"] {
        assert_eq!(count_with(&tips, words), 1, "{tips:?}");
    }
    let tips = tips_until(shell.play("overflow-2"), 300);
    assert_eq!(tips, [""]);
}

#[test]
fn the_cash_in_tip_comes_back_until_the_player_has_eaten_a_stack() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let reach_egg = |shell: &mut TestShell| {
        shell
            .play("overflow-sprint")
            .autopilot_until(|staged| stack(staged).can_be_eaten())
            .tip_text()
    };
    assert!(reach_egg(&mut shell).contains("Turn round"));
    assert!(reach_egg(&mut shell).contains("Turn round"));
    shell.autopilot_until(|staged| stack(staged).followers.len() < 5);
    assert!(!shell.tip_text().contains("Turn round"));
    assert!(!reach_egg(&mut shell).contains("Turn round"));
}

#[test]
fn the_hud_shows_what_the_stack_is_worth_and_its_labels_never_move() {
    for (width, height) in [(1280, 720), (390, 844), (844, 390)] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell.play("overflow-sprint").resize(width, height);
        let mut layouts = Vec::new();
        for tick in [1, 300, 1500, 2500] {
            shell.autopilot_until(|staged| staged.game.tick() >= tick);
            let state = state(shell.frame(0).frame(0).game());
            let value = format_number(state["stack_value"].as_u64().unwrap());
            let label = format!("Stack of {}", state["stack"]);
            assert_eq!(shell.hud_stat(&label), Some(format!("+{value}")));
            layouts.push(["Score", "Time", "Streak", "Quacks"].map(|label| {
                let world = shell.app.world_mut();
                let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
                let (_, place) = texts.iter(world).find(|(text, _)| text.0 == label).unwrap();
                place.translation
            }));
        }
        layouts.dedup();
        assert_eq!(layouts.len(), 1, "{width} x {height}: {layouts:?}");
    }
}

#[test]
fn the_streak_bar_fills_up_towards_the_next_multiplier() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("overflow-sprint");
    let progress = [25, 50, 60, 200].map(|dots| {
        shell.autopilot_until(|staged| staged.game.world().resource::<Streak>().dots == dots);
        let stats = &shell.frame(0).resource::<Hud>().stats;
        stats.iter().find_map(|stat| stat.progress).unwrap()
    });
    assert_eq!(progress, [0.5, 0.0, 0.2, 1.0]);
}

impl TestShell {
    /// Binds an input as the Controls screen does.
    fn bind(&mut self, action: InputAction, slot: usize, input: PhysicalInput) -> &mut Self {
        self.app
            .world_mut()
            .trigger(ChangeSettings::new(move |settings| {
                let key_map = KeyMap {
                    bindings: &settings.bindings,
                    layout: &default(),
                };
                settings.bindings = key_map.with_binding(action, slot, input);
            }));
        self
    }

    /// Returns whether a press of `key` quacks in a new run.
    fn quacks_with(&mut self, key: KeyCode) -> bool {
        self.play("overflow").tap(key).frame(1).recorded_keys() == "Q"
    }
}

#[test]
fn the_quack_and_confirm_are_rebound_separately() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert!(shell.quacks_with(Enter));
    shell.bind(InputAction::CONFIRM, 0, PhysicalInput::Key(KeyCode::KeyF));
    assert!(shell.quacks_with(Enter));
    assert!(!shell.quacks_with(KeyCode::KeyF));

    shell.bind(InputAction("quack"), 0, PhysicalInput::Key(KeyCode::KeyQ));
    assert!(shell.quacks_with(KeyCode::KeyQ));
    assert!(!shell.quacks_with(Space));
    // Space still confirms, and so resumes the game.
    assert!(shell.tap(Escape).title().is_some());
    assert_eq!(shell.tap(Space).title(), None);
}

#[test]
fn settings_that_have_rebound_only_confirm_still_quack_with_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let stored = r#"{
        "confirm": (Some(Key(Enter)), Some(Key(KeyF)), Some(Button(South))),
        "mute": (Some(Key(Space)), None, Some(Button(Select))),
    }"#;
    shell.app.world_mut().resource_mut::<Settings>().bindings = ron::from_str(stored).unwrap();
    assert!(shell.quacks_with(KeyCode::KeyF));
    assert!(!shell.quacks_with(Space));
    assert!(shell.resource::<Settings>().muted);
}

#[test]
fn swapping_confirm_and_back_on_a_gamepad_moves_the_quack_too() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let [south, east] = [GamepadButton::South, GamepadButton::East].map(PhysicalInput::Button);
    shell.bind(InputAction::CONFIRM, BUTTON_SLOT, east);
    let bindings = &shell.resource::<Settings>().bindings;
    let buttons =
        [InputAction::BACK, InputAction("quack")].map(|action| bindings.slots(action)[BUTTON_SLOT]);
    assert_eq!(buttons, [Some(south), Some(east)]);
}

#[test]
fn the_hud_and_the_results_compare_a_run_with_the_best_one() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert!(shell.play_short_course(40).page().chart.rival.is_none());
    let first = shell.game().world().resource::<ScoreHistory>().0.clone();
    assert_eq!(shell.title(), Some("Time's up!"));
    assert_eq!(&shell.page().chart.scores, &first);
    assert_eq!(first.len(), 5);

    shell.play(&short_course()).run_seconds(1);
    assert_eq!(shell.hud_stat("Ahead").as_deref(), Some("+10"));
    shell.run_seconds(6);
    assert_eq!(shell.page().chart.rival, Some(("Your best", first.clone())));
    let game = shell.play(&short_course()).game();
    waste_ticks(game, 90);
    assert_eq!(shell.hud_stat("Behind"), Some(format!("-{}", first[3])));
}

#[test]
fn a_best_run_is_not_compared_with_itself_nor_with_a_best_whose_replay_is_gone() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play_short_course(0)
        .choose("Watch replay")
        .tap(Escape);
    assert!(shell.page().chart.rival.is_none());
    for replay in files_in(&home, "replays") {
        std::fs::remove_file(replay).unwrap();
    }
    shell.play(&short_course()).run_seconds(1);
    for label in ["Ahead", "Even", "Behind"] {
        assert_eq!(shell.hud_stat(label), None, "{label}");
    }
    assert!(shell.run_seconds(6).page().chart.rival.is_none());
}
