//! The world map, marks, results and help of the story. No test depends on a level's layout.

use std::fs;

use super::*;
use crate::{
    grid::{
        level::marks::{Mark, MarkProgress},
        sim::{
            bot_strength::Strength,
            tick::{Status, TickCount},
        },
    },
    shell::{
        party::SeatHolder,
        storage::{
            mark_record::MarkRecord,
            tests::{FullStorage, Fullness, sample},
        },
    },
    view::{
        formatting::format_clock,
        rendering::ghost::RaceGhost,
        ui::{NoteStyle, StopState, WorldMap},
    },
};

/// A time that is within every level's target, and one that is outside all of them.
pub(super) const FAST: usize = 30;
const SLOW: usize = 30_000;

/// Returns a level that the autopilot wins in a few seconds, with the id of a built-in one.
fn stand_in(id: &str) -> LevelEntry {
    let text = r#"(game: "story", version: 1, marks: (seconds: 45, challenge: NeverCaught),
        mazes: [(goal: Exit, map: ["%P   E%"]), (goal: Exit, map: ["%E   P%"])])"#;
    let level = Level::parse("test", text.as_bytes()).unwrap();
    level.with_id(id).into()
}

impl TestShell {
    pub(super) fn play_stand_in(&mut self, id: &str) -> &mut Self {
        let setup = GameSetup::new(stand_in(id), default());
        self.go_to_main_menu()
            .trigger(StartGame(setup))
            .skip_countdown()
    }

    /// Lets the autopilot win the level, without running a frame.
    fn autopilot_to_a_win(&mut self) -> &mut Self {
        let game = self.game();
        while game.status() == Status::Playing {
            assert!(game.tick() < 3000, "the autopilot cannot win");
            let keys = game.autopilot_keys();
            game.step_all(&keys);
        }
        assert_eq!(game.status(), Status::Won);
        self
    }

    /// Wins the level with this time and this outcome of its challenge, and opens the results.
    pub(super) fn win_level(&mut self, clock_ticks: usize, is_challenge_met: bool) -> &mut Self {
        let world = self.autopilot_to_a_win().game().world_mut();
        let mut progress = world.resource_mut::<MarkProgress>();
        progress.clock_ticks = clock_ticks;
        progress.is_challenge_met = is_challenge_met;
        self.skip_countdown().frame(0)
    }

    pub(super) fn set_failures(&mut self, failures: u32) -> &mut Self {
        let world = self.skip_countdown().game().world_mut();
        world.resource_mut::<MarkProgress>().failures = failures;
        self.frame(0).frame(0)
    }

    fn marks(&self, level_id: &str) -> MarkRecord {
        self.resource::<ScoreStore>().scores.marks(level_id)
    }

    fn map(&self) -> &WorldMap {
        self.page().map.as_ref().expect("the map is open")
    }

    fn stop_states(&self) -> Vec<StopState> {
        self.map().stops.iter().map(|stop| stop.state).collect()
    }

    fn level_id(&mut self) -> String {
        self.game().level().id.clone()
    }

    fn new_prizes(&self) -> Vec<&str> {
        let notes = self.page().notes.iter();
        let new = notes.filter(|note| note.style == NoteStyle::Prize { is_new: true });
        new.map(|note| note.text.as_str()).collect()
    }

    fn game_speed(&mut self) -> f32 {
        self.frame(0).resource::<Time<Virtual>>().relative_speed()
    }

    /// Returns where the duck on the map stands.
    fn map_duck(&mut self) -> Vec2 {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(&Name, &ComputedNode, &UiGlobalTransform)>();
        let mut ducks = nodes
            .iter(world)
            .filter(|node| node.0.as_str() == "Map duck");
        let (_, node, transform) = ducks.next().unwrap();
        transform.translation + 0.44 * node.size().y * Vec2::Y
    }
}

#[test]
fn the_storys_card_leads_to_the_first_level_and_the_map_shows_its_caption() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let level = Level::built_in("story-1-1").unwrap();
    assert_eq!(shell.page().rows[1].number, "0/90");
    assert_eq!(shell.choose("Story").page().caption, level.data.about);
    assert_eq!(shell.page().preview_title, format!("1-1  {}", level.title));
    let challenge = &level.data.marks.as_ref().unwrap().challenge;
    assert!(shell.notes().ends_with(challenge));
    assert_eq!(shell.tap(Enter).level_id(), "story-1-1");
    assert_eq!(shell.mode(), Mode::Play);
}

#[test]
fn a_locked_level_can_be_looked_at_but_not_played() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("Story").tap(ArrowRight);
    assert_eq!(
        shell.stop_states()[..2],
        [StopState::Open, StopState::Locked]
    );
    assert_eq!((shell.map().selected_level, shell.map().duck_level), (1, 0));
    let pad = shell.target_centre(ClickTarget::MapLevel(1));
    assert_eq!(shell.click(pad).mode(), Mode::Menus);
    assert_eq!(shell.tap(Enter).map().selected_level, 0);
    assert_eq!(shell.mode(), Mode::Menus);
}

#[test]
fn the_map_is_crossed_by_keyboard_gamepad_mouse_and_touch() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.grant_marks(21).choose("Story");
    assert_eq!((shell.map().world, shell.map().selected_level), (1, 7));
    let prizes = Vec::from_iter(shell.map().tabs.iter().map(|tab| tab.is_won));
    assert_eq!(prizes, [true, false, false, false, false]);

    // Walking takes the cursor back from Hats to Play.
    assert_eq!(shell.tap(ArrowDown).page().cursor, 1);
    assert_eq!(shell.tap(ArrowLeft).page().cursor, 0);
    let gamepad = shell.connect_gamepad();
    shell.press_button(gamepad, GamepadButton::DPadLeft);
    assert_eq!((shell.map().world, shell.map().selected_level), (0, 5));
    assert_eq!(shell.scroll(-1.0).map().selected_level, 4);
    let tab = shell.target_centre(ClickTarget::MapWorld(4));
    assert_eq!(shell.click(tab).map().selected_level, 24);

    shell
        .touch(TouchPhase::Started, vec2(200.0, 300.0))
        .frame(0)
        .touch(TouchPhase::Ended, vec2(400.0, 300.0))
        .frame(0);
    assert_eq!(shell.map().world, 3);
    let tab = shell.target_centre(ClickTarget::MapWorld(0));
    let pad = shell
        .tap_screen(tab)
        .target_centre(ClickTarget::MapLevel(2));
    assert_eq!(shell.tap_screen(pad).map().selected_level, 2);
    assert_eq!(shell.tap_screen(pad).level_id(), "story-1-3");
}

#[test]
fn the_duck_walks_to_the_selected_level_unless_motion_is_reduced() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.grant_marks(6).choose("Story").run_seconds(4);
    let [first, second, third] =
        [0, 1, 2].map(|level| shell.target_centre(ClickTarget::MapLevel(level)));
    assert!(shell.map_duck().distance(third) < 3.0);
    let on_the_way = shell.tap(ArrowLeft).frame(2).frame(2).map_duck();
    assert!(second.x + 20.0 < on_the_way.x && on_the_way.x < third.x - 10.0);
    assert!(shell.run_seconds(3).map_duck().distance(second) < 3.0);
    shell.reduce_motion().frame(0).tap(ArrowLeft);
    assert!(shell.map_duck().distance(first) < 3.0);
}

#[test]
fn marks_add_up_over_games_and_only_new_ones_are_celebrated() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play_stand_in("story-1-1").win_level(SLOW, true);
    assert_eq!(shell.title(), Some("Level clear!"));
    assert_eq!(shell.new_prizes(), ["Finish", "Challenge"]);
    assert_eq!(shell.labels()[..3], ["Next level", "Retry", "Map"]);
    assert!(!shell.notes().contains("New hat"));

    shell.choose("Retry").win_level(FAST, false);
    assert_eq!(shell.page().title_detail, "+1 mark");
    assert!(shell.notes().contains("New hat: Paper hat!"));
    shell.choose("Watch replay").tap(Escape);
    assert_eq!(shell.new_prizes(), ["Time"]);

    shell.choose("Retry").win_level(2 * FAST, false);
    assert_eq!(shell.page().title_detail, "");
    assert!(shell.notes().contains("best 0:01.0") && !shell.notes().contains("New hat"));
    assert_eq!(shell.high_scores(), [0; 0]);
    assert_eq!(shell.tap(Enter).level_id(), "story-1-2");

    let mut restarted = TestShell::new(&home);
    assert_eq!(
        restarted.marks("story-1-1"),
        MarkRecord::new(&Mark::ALL, Some(FAST))
    );
    assert_eq!(restarted.choose("Story").page().title_detail, "3/90");
    let states = [StopState::Finished, StopState::Open, StopState::Locked];
    assert_eq!(restarted.stop_states()[..3], states);
}

#[test]
fn a_boss_gives_its_letter_and_the_last_one_leads_to_the_ending() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play_stand_in("story-5-6").win_level(SLOW, false);
    assert!(shell.notes().contains("the letter K!"));
    assert_eq!(shell.tap(Enter).title(), Some("The end"));
    assert!(shell.page().caption.contains("Go back for the letters"));
    assert!(
        shell
            .grant_marks(90)
            .page()
            .caption
            .ends_with("along. You have 90/90 marks.")
    );
    assert_eq!(shell.tap(Enter).map().selected_level, 29);
}

#[test]
fn help_is_offered_once_and_steering_does_not_dismiss_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert_eq!(
        shell.play_stand_in("story-1-1").set_failures(2).title(),
        None
    );
    assert!(!shell.pause().labels().contains(&"Skip this level"));
    assert!(shell.notes().starts_with("Finish the level | Finish in "));

    shell
        .resume()
        .hold(ArrowDown)
        .frame(0)
        .hurry()
        .set_failures(3);
    shell.tap(ArrowUp).tap(Space).run_seconds(2);
    assert_eq!(
        shell.labels(),
        ["Keep trying", "Slow it down", "Skip this level"]
    );
    assert_eq!(shell.page().cursor, 0);

    assert_eq!(shell.tap(Enter).set_failures(9).title(), None);
    assert_eq!(
        shell.pause().labels()[1..3],
        ["Slow it down", "Skip this level"]
    );
}

#[test]
fn the_third_catch_brings_the_offer_and_continuing_does_not_repeat_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(
        r#"(game: "story", version: 1, marks: (seconds: 45, challenge: NeverCaught),
            mazes: [(goal: Exit, map: ["%E P   s%"])])"#,
    );
    for _ in 0..3 {
        assert_eq!(shell.title(), None);
        shell.tap(ArrowRight).run_seconds(4);
    }
    assert_eq!(shell.game().mark_progress().unwrap().failures, 3);
    assert_eq!(shell.title(), Some("A tricky one?"));
    shell.quit();

    let mut shell = TestShell::new(&home);
    assert_eq!(shell.choose("Continue").labels()[1], "Slow it down");
    assert_eq!(shell.choose("Resume").run_seconds(1).title(), None);
}

#[test]
fn skipping_unlocks_the_next_level_and_earns_nothing() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play_stand_in("story-1-1")
        .frame(5)
        .set_failures(3)
        .choose("Skip");
    assert_eq!(shell.level_id(), "story-1-2");
    assert!(files_in(&home, "saves").is_empty());
    shell.pause().choose("Map");
    assert_eq!(
        shell.stop_states()[..2],
        [StopState::Skipped, StopState::Open]
    );
    assert_eq!(shell.page().title_detail, "0/90");

    shell.play_stand_in("story-5-6").set_failures(3);
    assert_eq!(shell.labels(), ["Keep trying", "Slow it down"]);
}

#[test]
fn slowing_is_saved_lasts_for_one_level_and_earns_no_time_mark() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play_stand_in("story-1-1")
        .tap(ArrowLeft)
        .frame(5)
        .set_failures(3)
        .choose("Slow");
    assert_eq!(shell.set_failures(0).game_speed(), 0.7);
    shell.run_seconds(1);
    shell.quit();

    let mut shell = TestShell::new(&home);
    assert_eq!(shell.choose("Continue").choose("Resume").game_speed(), 0.7);
    assert_eq!(shell.pause().choose("Speed back up").game_speed(), 1.0);
    shell.pause().choose("Slow").win_level(FAST, false);
    assert_eq!(
        shell.marks("story-1-1"),
        MarkRecord::new(&[Mark::Finish], None)
    );
    assert!(shell.notes().contains("70% speed"));
    let (_, replay) = shell.resource::<Store>().replays().next().unwrap();
    assert_eq!(replay.speed, 70);
    assert_eq!(shell.choose("Next level").game_speed(), 1.0);
    assert_eq!(shell.settings().speed, 100);
}

#[test]
fn a_party_plays_unlocked_levels_earns_marks_and_stays_together() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .choose("Story")
        .choose("Party")
        .tap(ArrowUp)
        .tap(KeyW)
        .choose("Choose a game");
    let rows = shell.page().rows.iter();
    assert_eq!(rows.filter(|row| row.value == "Story").count(), 1);
    shell.tap(Escape).choose("Start").frame(1);
    shell.game().world_mut().insert_resource(Status::Won);
    shell.win_level(FAST, false);
    assert_eq!(shell.marks("story-1-1").count(), 2);

    let party = shell.single_mut::<PlaySession>().setup.party.clone();
    assert_eq!(party.people().count(), 2);
    shell
        .choose("Next level")
        .pause()
        .choose("Map")
        .choose("Play");
    assert_eq!(shell.level_id(), "story-1-2");
    assert_eq!(shell.game().options().players(), 2);
    assert_eq!(shell.single_mut::<PlaySession>().setup.party, party);
}

#[test]
fn bots_earn_nothing_and_give_up_in_the_end() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let setup = GameSetup {
        party: Party(vec![SeatHolder::Bot(Strength::Hard); 2]),
        ..GameSetup::new(stand_in("story-1-1"), Options::default().with_players(2))
    };
    shell.trigger(StartGame(setup)).win_level(FAST, true);
    assert_eq!(shell.marks("story-1-1"), MarkRecord::default());

    assert_eq!(shell.choose("Retry").set_failures(3).title(), None);
    shell.game().world_mut().resource_mut::<TickCount>().0 = 18_000;
    assert_eq!(shell.frame(0).frame(0).title(), Some("Not finished"));
    assert_eq!(shell.labels()[0], "Retry");
}

#[test]
fn a_challenge_is_a_race_against_the_clock_and_watching_it_earns_nothing() {
    let [home, friends_home] = [(); 2].map(|()| tempdir().unwrap());
    let mut shell = TestShell::new(&home);
    shell.play_stand_in("story-1-2").autopilot_to_a_win();
    let ticks = shell.game().mark_progress().unwrap().clock_ticks;
    let code = shell.skip_countdown().choose("Challenge").copied_text();

    let mut friend = TestShell::new(&friends_home);
    let time = format_clock(ticks);
    assert!(friend.paste(&code).notes().contains(&time));
    assert_eq!(friend.choose("Start").hud_stat("To beat"), Some(time));
    // The ghost waits for as long as the player's clock does.
    friend.skip_countdown().run_seconds(2);
    let progress = friend.game().mark_progress().unwrap();
    let ghost_progress = friend
        .single_mut::<RaceGhost>()
        .game
        .mark_progress()
        .unwrap();
    assert_eq!(ghost_progress.clock_ticks, progress.clock_ticks);
    assert_eq!(friend.win_level(SLOW, false).title(), Some("Duck wins"));

    friend
        .choose("Watch the rival")
        .seek_replay(1.0)
        .run_seconds(1);
    assert_eq!(friend.game().status(), Status::Won);
    let level_id = friend.level_id();
    assert_eq!(
        friend.marks(&level_id),
        MarkRecord::new(&[Mark::Finish], Some(SLOW))
    );
}

#[test]
fn two_copies_and_a_restored_backup_all_add_to_the_marks() {
    let [home, other_home] = [(); 2].map(|()| tempdir().unwrap());
    let [mut one, mut two] = [(); 2].map(|()| TestShell::new(&home));
    one.play_stand_in("story-1-1").win_level(SLOW, true);
    two.play_stand_in("story-1-2").win_level(SLOW, false);
    assert_eq!(
        one.go_to_main_menu().choose("Story").page().title_detail,
        "3/90"
    );
    let backup = one.go_to_main_menu().back_up();

    let mut other = TestShell::new(&other_home);
    other
        .play_stand_in("story-1-1")
        .win_level(FAST, false)
        .go_to_main_menu()
        .restore(&backup);
    assert!(other.notes().contains("progress in 2 levels"));
    assert_eq!(
        other.marks("story-1-1"),
        MarkRecord::new(&Mark::ALL, Some(FAST))
    );
    assert_eq!(other.marks("story-1-2").count(), 1);
}

#[test]
fn marks_won_on_full_storage_are_kept() {
    for fullness in Fullness::ALL {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell
            .play_stand_in("story-1-1")
            .tap(ArrowLeft)
            .frame(5)
            .pause();
        let storage = FullStorage::new(home.path(), fullness);
        shell.resume().win_level(FAST, true);
        shell.quit();
        storage.drop_lost_writes();
        let shell = TestShell::new(&home);
        assert_eq!(shell.marks("story-1-1").count(), 3, "{fullness:?}");
        assert_eq!(shell.labels()[0], "Quick play");
        storage.free_space();
    }
}

#[test]
fn the_sample_scores_and_result_keep_their_marks() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    for (file, copy) in [
        ("../v3/home/scores.ron", "scores.ron"),
        ("../v2/result.save", "saves/1.save"),
    ] {
        fs::copy(sample(file), home.path().join(copy)).unwrap();
    }
    let mut shell = TestShell::new(&home);
    assert_eq!(shell.notices(), "");
    assert_eq!(
        ["story-1-1", "story-1-2", "story-1-3"].map(|id| shell.marks(id)),
        [
            MarkRecord::new(&[Mark::Finish, Mark::Time], Some(912)),
            MarkRecord::skipped(),
            MarkRecord::new(&[Mark::Finish, Mark::Challenge], Some(2710)),
        ]
    );
}
