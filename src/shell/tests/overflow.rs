//! Overflow in the shell: the quack button, the board on a phone, effects, tips and the best run.

use super::*;
use crate::{
    games::{
        duckman::modes::overflow::resources::{Daze, Stack, Streak},
        testing::state,
    },
    grid::sim::tick::{ScoreHistory, Status},
    view::{
        assets::Sound,
        audio::{mixer::AudioMixer, music::Tune, sound_effects::PitchedSound},
        rendering::board::BoardViewport,
        ui::KeyBar,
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

#[test]
fn tips_appear_one_at_a_time_in_the_first_run_only() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert!(shell.play("overflow").tip_text().contains("Sleepers wake"));
    shell.autopilot_until(|staged| staged.game.tick() == 74);
    assert!(shell.tip_text().contains("Sleepers wake"));
    shell.autopilot_until(|staged| staged.game.tick() == 75);
    assert!(shell.tip_text().contains("That is the stack"));
    let mut tips = Vec::from_iter((0..100).map(|step| {
        shell
            .autopilot_until(|staged| staged.game.tick() >= 15 * step)
            .tip_text()
    }));
    tips.dedup();
    let times = |words: &str| tips.iter().filter(|line| line.contains(words)).count();
    assert_eq!(times("Eat the bonus"), 1, "{tips:?}");
    assert_eq!(times("press Space"), 1, "{tips:?}");
    shell
        .play("overflow")
        .autopilot_until(|staged| stack(staged).edible_ticks > 0);
    assert!(shell.tip_text().contains("Turn round"));
    shell.autopilot_until(|staged| stack(staged).edible_ticks < 40);
    assert!(!shell.tip_text().contains("Turn round"));
    assert_eq!(shell.play_short_course(0).play("overflow-2").tip_text(), "");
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
