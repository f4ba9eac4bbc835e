//! Overflow in the cabinet: its button, its board on a phone, its feel, its lessons and its best run.

use super::*;
use crate::{
    games::{
        duckman::modes::overflow::{daze::Daze, stack::Stack, streak::Streak},
        testing::state,
    },
    grid::sim::tick::{ScoreHistory, Status},
    shell::storage::settings::ChangeSettings,
    view::{
        assets::Sound,
        audio::{
            music::Tune,
            sound_effects::{AudioMixer, PitchedSound},
        },
        rendering::board::BoardViewport,
        ui::{Hud, KeyBar},
    },
};

/// Over in four seconds, in which a duck who is left alone eats eight dots.
fn short_course() -> String {
    include_str!("../../../levels/overflow/overflow.ron").replace("ticks: 9000", "ticks: 120")
}

impl TestShell {
    /// Lets the autopilot play, with every effect but no frame, until the world is as wanted.
    #[track_caller]
    fn autopilot_until(&mut self, mut is_wanted: impl FnMut(&mut StagedGame) -> bool) -> &mut Self {
        let staged = self.single_mut::<StagedGame>();
        while !is_wanted(staged) {
            assert_eq!(staged.game.status(), Status::Playing, "it never happened");
            staged.feedback.advance(1.0 / 30.0);
            staged.feedback.clear_sounds();
            let key = staged.game.autopilot().unwrap();
            staged.step(key);
        }
        self
    }

    fn calm(&mut self) -> &mut Self {
        self.trigger(ChangeSettings::new(|settings| {
            settings.reduced_motion = true
        }))
        .frame(0)
        .frame(0)
    }

    pub(super) fn gauge(&mut self, label: &str) -> Option<String> {
        let gauges = &self.frame(0).0.world().resource::<Hud>().stats;
        gauges
            .iter()
            .find(|gauge| gauge.label == label)
            .map(|gauge| gauge.text.clone())
    }

    fn tip(&mut self) -> String {
        self.frame(0)
            .0
            .world()
            .resource::<Notices>()
            .tip
            .clone()
            .map(|(_, text)| text)
            .unwrap_or_default()
    }

    fn pace(&mut self) -> f32 {
        self.frame(0)
            .0
            .world()
            .resource::<Time<Virtual>>()
            .relative_speed()
    }

    /// Plays the short course to its results, with the duck held back for so many ticks.
    fn play_short_course(&mut self, held_back: usize) -> &mut Self {
        let game = self.play(&short_course()).game();
        (0..held_back).for_each(|tick| game.step(Key(b"RL"[tick % 2])));
        if self.run_seconds(7).title() == Some("Your name") {
            self.type_text("Ann").tap(Enter);
        }
        self
    }
}

fn stack(staged: &StagedGame) -> &Stack {
    staged.game.world().resource()
}

#[test]
fn space_and_a_pads_button_quack_but_not_during_the_count() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let pad = cabinet.connect_gamepad();
    assert_eq!(
        cabinet
            .play("overflow")
            .tap(Space)
            .frame(1)
            .press_button(pad, GamepadButton::South)
            .frame(2)
            .recorded_keys(),
        "QQ."
    );
    cabinet.tap(Escape).tap(Enter).tap(Space).skip_countdown();
    assert_eq!(cabinet.frame(1).recorded_keys(), "QQ..");
    let hints = &cabinet.0.world().resource::<KeyBar>().hints;
    assert!(
        hints
            .iter()
            .any(|hint| (hint.keys.as_str(), hint.label) == ("Space", "Quack"))
    );
    assert_eq!(
        cabinet.play("classic").tap(Space).frame(1).recorded_keys(),
        "."
    );
}

#[test]
fn a_phones_button_quacks_as_a_finger_lands_while_another_is_steering() {
    for (width, height) in [(390, 844), (844, 390)] {
        let home = tempdir().unwrap();
        let mut cabinet = TestShell::new(&home);
        let (_, button) = cabinet
            .play("overflow")
            .resize(width, height)
            .use_touch()
            .find_target(ClickTarget::ActionButton(1));
        cabinet
            .finger(1, TouchPhase::Started, Vec2::new(200.0, 300.0))
            .frame(0);
        assert_eq!(
            cabinet
                .finger(2, TouchPhase::Started, button.center())
                .frame(0)
                .frame(1)
                .recorded_keys(),
            "Q"
        );
        assert_eq!(
            cabinet
                .finger(2, TouchPhase::Ended, button.center())
                .frame(0)
                .frame(1)
                .recorded_keys(),
            "Q."
        );
    }
}

#[test]
fn in_a_tall_window_the_maze_is_flipped_and_the_keys_go_by_the_screen() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let duck_on_screen =
        |cabinet: &mut TestShell| cabinet.0.world().resource::<BoardViewport>().focus;
    let before = duck_on_screen(cabinet.play("overflow").resize(390, 844));
    let after = duck_on_screen(cabinet.tap(ArrowUp).frame(5));
    assert!(
        after.y > before.y && after.x == before.x,
        "{before} {after}"
    );
    assert_eq!(
        cabinet
            .hold(ArrowLeft)
            .frame(2)
            .resize(844, 390)
            .frame(1)
            .recorded_keys(),
        "R....DDL"
    );
}

#[test]
fn a_saved_run_goes_on_with_its_stack_and_ends_as_the_unbroken_one() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("overflow-2")
        .tap(Space)
        .frame(1)
        .autopilot_until(|staged| stack(staged).followers.len() >= 20);
    let mut unbroken = Game::from(&cabinet.game().checkpoint());
    cabinet.tap(Escape).wait_for_writes();
    drop(cabinet);
    let mut cabinet = TestShell::new(&home);
    let continued = cabinet.choose("Continue").game();
    for _ in 0..600 {
        assert_eq!(state(continued), state(&mut unbroken));
        let key = unbroken.autopilot().unwrap();
        continued.step(key);
        unbroken.step(key);
    }
}

#[test]
fn the_clock_slows_just_before_she_is_caught_and_less_with_reduced_motion() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play("overflow")
        .run_seconds(2)
        .tap(ArrowUp)
        .run_seconds(1);
    assert_eq!(
        (stack(cabinet.single_mut()).followers.len(), cabinet.pace()),
        (4, 1.0)
    );
    // She turns back into the stack.
    cabinet.tap(ArrowDown);
    assert!((0..10).any(|_| cabinet.frame(1).pace() < 1.0));
    assert!(!cabinet.game().world().resource::<Daze>().is_active());
    assert_eq!((cabinet.pace(), cabinet.calm().pace()), (0.35, 0.6));
    assert_eq!(cabinet.run_seconds(2).pace(), 1.0);
}

#[test]
fn eating_the_stack_rises_in_pitch_and_shakes_the_board_unless_motion_is_reduced() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let mut pitches = Vec::new();
    cabinet.play("overflow").autopilot_until(|staged| {
        let meals = staged
            .feedback
            .pitched
            .iter()
            .filter(|sound| sound.0 == Sound::StackEat);
        pitches.extend(meals.map(|&PitchedSound(_, semitones)| semitones));
        pitches.len() == 20
    });
    assert!(
        pitches.is_sorted() && pitches[19] >= pitches[0] + 12,
        "{pitches:?}"
    );
    let is_shaken = |cabinet: &mut TestShell| {
        let world = cabinet.frame(0).0.world_mut();
        world
            .query_filtered::<&Transform, With<Camera2d>>()
            .single(world)
            .unwrap()
            .translation
            != Vec3::ZERO
    };
    assert!(is_shaken(&mut cabinet) && !is_shaken(cabinet.calm()));
}

#[test]
fn the_music_gains_layers_with_her_speed_and_changes_for_the_last_30_seconds() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let music = |cabinet: &mut TestShell| {
        cabinet
            .frame(0)
            .0
            .world()
            .resource::<AudioMixer>()
            .current_music
            .unwrap()
    };
    cabinet.play("overflow");
    let layers = [16, 17, 21, 26].map(|speed| {
        let is_there = |it: &mut StagedGame| {
            it.game.world().resource::<Streak>().speed == speed && stack(it).edible_ticks == 0
        };
        music(cabinet.autopilot_until(is_there)).layers
    });
    assert_eq!(layers, [1, 2, 3, 4]);
    let tunes = [8099, 8100]
        .map(|tick| music(cabinet.autopilot_until(|staged| staged.game.tick() == tick)).tune);
    assert_eq!(
        tunes.map(|tune| tune == Tune::OverflowFinale),
        [false, true]
    );
}

#[test]
fn a_first_run_teaches_a_line_at_a_time_and_a_second_does_not() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert!(cabinet.play("overflow").tip().contains("Sleepers wake"));
    assert!(
        cabinet
            .autopilot_until(|staged| staged.game.tick() == 74)
            .tip()
            .contains("Sleepers wake")
    );
    assert!(
        cabinet
            .autopilot_until(|staged| staged.game.tick() == 75)
            .tip()
            .contains("That is the stack")
    );
    let mut told = Vec::from_iter((0..100).map(|step| {
        cabinet
            .autopilot_until(|it| it.game.tick() >= 15 * step)
            .tip()
    }));
    told.dedup();
    let times = |words: &str| told.iter().filter(|line| line.contains(words)).count();
    assert_eq!(
        (times("Eat the bonus"), times("press Space")),
        (1, 1),
        "{told:?}"
    );
    assert!(
        cabinet
            .play("overflow")
            .autopilot_until(|staged| stack(staged).edible_ticks > 0)
            .tip()
            .contains("Turn round")
    );
    assert!(
        !cabinet
            .autopilot_until(|staged| stack(staged).edible_ticks < 40)
            .tip()
            .contains("Turn round")
    );
    assert_eq!(cabinet.play_short_course(0).play("overflow-2").tip(), "");
}

#[test]
fn the_bar_and_the_results_compare_a_run_with_the_best_one() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert!(cabinet.play_short_course(40).page().chart.rival.is_none());
    let first = cabinet.game().world().resource::<ScoreHistory>().0.clone();
    assert_eq!(
        (cabinet.title(), &cabinet.page().chart.scores, first.len()),
        (Some("Time's up!"), &first, 5)
    );

    assert_eq!(
        cabinet
            .play(&short_course())
            .run_seconds(1)
            .gauge("Ahead")
            .as_deref(),
        Some("+10")
    );
    assert_eq!(
        cabinet.run_seconds(6).page().chart.rival,
        Some(("Your best", first.clone()))
    );
    let game = cabinet.play(&short_course()).game();
    (0..90).for_each(|tick| game.step(Key(b"RL"[tick % 2])));
    assert_eq!(cabinet.gauge("Behind"), Some(format!("-{}", first[3])));
}

#[test]
fn a_best_run_is_no_rival_to_itself_and_one_with_no_replay_goes_at_an_even_pace() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert!(
        cabinet
            .play_short_course(0)
            .choose("Watch replay")
            .tap(Escape)
            .page()
            .chart
            .rival
            .is_none()
    );
    files(&home, "replays")
        .into_iter()
        .for_each(|replay| std::fs::remove_file(replay).unwrap());
    assert_eq!(
        cabinet.play_short_course(0).page().chart.rival,
        Some(("Best (estimated)", vec![0, 20, 40, 60, 80]))
    );
}
