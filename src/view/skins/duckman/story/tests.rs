//! What the story's skin draws, plays and says, in small rooms.

use bevy::prelude::*;

use crate::{
    games::{duckman::level::goal::BossKind, testing},
    grid::sim::{
        options::Options,
        tick::{Key, Status},
    },
    view::{
        assets::{SheetName, Sound, SpriteId},
        audio::music::Tune,
        rendering::canvas::{Canvas, SpriteDraw},
        skins::duckman::part_sprites::*,
        stage::StagedGame,
        theme::Theme,
    },
};

/// The fields of a boss that one hit beats, and that strikes the duck's row.
const BOSS: &str = "goal: Boss, boss: (kind: Hash, hits: 1, attacks: [Row], warning_ticks: 30, \
    attack_ticks: 90, stay_ticks: 300),";

/// Stages a level of `game` with one maze, which has these extra fields and one corridor.
fn stage_in(game: &str, fields: &str, corridor: &str) -> StagedGame {
    let wall = "%".repeat(corridor.len() + 2);
    let text = format!(
        r#"(game: "{game}", version: 1, name: "Trial", rules: Story,
            mazes: [({fields} map: ["{wall}", "%{corridor}%", "{wall}"])])"#
    );
    let mut staged = StagedGame::new(testing::start(&text, Options::default()));
    staged.trigger_feedback();
    staged
}

fn stage(fields: &str, corridor: &str) -> StagedGame {
    stage_in("story", fields, corridor)
}

fn hold(staged: &mut StagedGame, key: u8, ticks: usize) {
    for _ in 0..ticks {
        staged.step(Key(key));
    }
}

/// Holds a key until the skin has asked for `sound`.
#[track_caller]
fn hold_until(staged: &mut StagedGame, key: u8, sound: Sound) {
    staged.feedback.clear_sounds();
    while !staged.feedback.sounds.contains(&sound.into()) {
        assert!(staged.game.tick() < 600, "no {sound:?}");
        staged.step(Key(key));
    }
}

fn draw(staged: &mut StagedGame) -> Canvas {
    let view = Rect::new(-10.0, -10.0, 25.0, 13.0);
    let mut canvas = Canvas::new(staged.frame_time(1.0), Theme::default(), view);
    (staged.skin.draw)(&mut staged.game.reader(), &mut canvas);
    staged.feedback.draw(&mut canvas, Vec2::ZERO);
    canvas
}

fn draws_of(staged: &mut StagedGame, sprite: SpriteId) -> Vec<SpriteDraw> {
    let mut sprites = draw(staged).sprites;
    sprites.retain(|draw| draw.sprite == sprite);
    sprites
}

/// Returns the columns in which a sprite is drawn, from left to right.
fn columns_of(staged: &mut StagedGame, sprite: SpriteId) -> Vec<i32> {
    let draws = draws_of(staged, sprite);
    let mut columns: Vec<i32> = draws.iter().map(|draw| draw.position.x as i32).collect();
    columns.sort_unstable();
    columns
}

fn text(staged: &mut StagedGame) -> String {
    let texts: Vec<String> = draw(staged).texts.into_iter().map(|it| it.text).collect();
    texts.join(" ").replace('\n', " ")
}

fn goal_stat(staged: &mut StagedGame) -> String {
    let stats = (staged.skin.hud_stats)(&mut staged.game.reader());
    format!("{}:{}", stats[0].label, stats[0].text)
}

#[test]
fn a_waiting_room_shows_its_briefing_until_the_first_move() {
    let mut staged = stage(r#"hint: "Push the bar.","#, "P.|...");
    assert!(staged.feedback.current_pause().is_none());
    // A thumbnail is drawn at this point, and has no text.
    assert_eq!(text(&mut staged), "");
    hold(&mut staged, b'.', 3);
    assert_eq!(
        text(&mut staged),
        "Trial Push the bar. Eat the dots Move to start"
    );
    hold(&mut staged, b'R', 1);
    assert_eq!(text(&mut staged), "");
}

#[test]
fn a_turnstile_spins_until_it_lies_across_its_old_direction() {
    let mut staged = stage("", "P=      .");
    let degrees =
        |staged: &mut StagedGame| draws_of(staged, TURNSTILE_BAR)[0].rotation.to_degrees();
    assert_eq!(degrees(&mut staged).round(), 0.0);
    hold_until(&mut staged, b'R', Sound::Turnstile);
    assert!((100.0..180.0).contains(&degrees(&mut staged)));
    hold(&mut staged, b'R', 10);
    assert_eq!(degrees(&mut staged).round(), 90.0);
}

#[test]
fn a_switch_lowers_one_door_and_raises_another() {
    let mut staged = stage("", "Pb    B Y.");
    let green_door = SHUT_DOORS.offset(1);
    assert_eq!(columns_of(&mut staged, green_door), [7]);
    hold_until(&mut staged, b'R', Sound::Switch);
    assert_eq!(columns_of(&mut staged, green_door), [7, 9]);
    hold(&mut staged, b'R', 8);
    assert_eq!(columns_of(&mut staged, green_door), [9]);
}

#[test]
fn the_goal_and_the_exit_change_when_the_last_key_is_collected() {
    let mut staged = stage("goal: Exit,", "Pk     E");
    assert_eq!(goal_stat(&mut staged), "Collect the keys: 0/1");
    assert_eq!(columns_of(&mut staged, OPEN_EXIT), [0; 0]);
    hold_until(&mut staged, b'R', Sound::ExitOpen);
    hold(&mut staged, b'R', 15);
    assert_eq!(goal_stat(&mut staged), "Reach the exit: Open");
    assert_eq!(columns_of(&mut staged, OPEN_EXIT), [8]);
    assert_eq!(columns_of(&mut staged, LOCKED_EXIT), [0; 0]);
}

#[test]
fn a_charger_shows_its_line_and_is_named_when_it_catches_the_duck() {
    let mut staged = stage("", "P   .e");
    hold_until(&mut staged, b'L', Sound::ChargerWindUp);
    assert_eq!(columns_of(&mut staged, ARROW), [1, 2, 3, 4, 5]);
    hold_until(&mut staged, b'L', Sound::Caught);
    assert_eq!(text(&mut staged), "Caught by the charger!");
    assert_eq!(columns_of(&mut staged, FURIOUS_CHARGER), [1]);
    assert_eq!(columns_of(&mut staged, SpriteId::RING), [1]);
}

#[test]
fn a_flattened_sleeper_leaves_a_marker_and_its_block_grows_back() {
    let mut staged = stage("goal: KnockOut(2),", "PH        s ");
    assert_eq!(draws_of(&mut staged, SNORE).len(), 2);
    hold_until(&mut staged, b'R', Sound::Flatten);
    assert_eq!(goal_stat(&mut staged), "Knock out enemies: 1/2");
    hold(&mut staged, b'L', 40);
    assert!(draws_of(&mut staged, SNORE).is_empty());
    assert!(draws_of(&mut staged, SLEEPER)[0].scale < 0.7);
    assert!(draws_of(&mut staged, BLOCK)[0].scale < 0.7);
    hold(&mut staged, b'L', 60);
    assert_eq!(draws_of(&mut staged, BLOCK)[0].scale, 1.0);
}

#[test]
fn a_thief_marks_its_loot_and_then_its_den() {
    let mut staged = stage("goal: Catch,", "P        k  t");
    hold(&mut staged, b'L', 3);
    assert_eq!(columns_of(&mut staged, SpriteId::RETICLE), [10]);
    hold_until(&mut staged, b'L', Sound::ThiefSteal);
    hold(&mut staged, b'L', 3);
    assert_eq!(columns_of(&mut staged, SpriteId::RETICLE), [13]);
    assert_eq!(columns_of(&mut staged, DEN), [13]);
}

#[test]
fn a_boss_marks_its_landing_and_warns_before_it_strikes() {
    let mut staged = stage(BOSS, "P H     & ");
    assert!((staged.skin.music)(&mut staged.game.reader()).tune == Tune::Boss);
    hold(&mut staged, b'L', 5);
    assert_eq!(columns_of(&mut staged, LANDING_MARK), [9]);
    assert_eq!(draws_of(&mut staged, HEART).len(), 1);
    hold_until(&mut staged, b'L', Sound::BossWarning);
    // No sign covers the block.
    assert_eq!(
        columns_of(&mut staged, STRIKE_WARNING),
        [1, 2, 4, 5, 6, 7, 8, 9, 10]
    );
    hold_until(&mut staged, b'L', Sound::Caught);
    assert_eq!(columns_of(&mut staged, BLAST), Vec::from_iter(1..=10));
    assert_eq!(text(&mut staged), "Caught by the blast!");
}

#[test]
fn a_boss_on_a_door_wears_the_sign_of_its_switch() {
    let mut staged = stage(BOSS, "P c     Z ");
    let blue_switch = SWITCHES.offset(2);
    assert_eq!(columns_of(&mut staged, blue_switch), [3]);
    hold_until(&mut staged, b'L', Sound::BossLand);
    assert_eq!(columns_of(&mut staged, blue_switch), [3, 9]);
    assert_eq!(columns_of(&mut staged, SpriteId::RING), [3]);
}

#[test]
fn a_beaten_boss_bursts_and_releases_its_letter() {
    let mut staged = stage(BOSS, "PH      & ");
    hold_until(&mut staged, b'L', Sound::BossLand);
    hold_until(&mut staged, b'R', Sound::BossDefeated);
    assert_eq!(staged.game.status(), Status::Won);
    let hurt_boss = boss_sprite(BossKind::Hash, BossPose::Hurt);
    assert_eq!(columns_of(&mut staged, hurt_boss), [9]);
    for _ in 0..25 {
        staged.feedback.advance(0.1);
    }
    assert!(draws_of(&mut staged, hurt_boss).is_empty());
    assert_eq!(draws_of(&mut staged, LETTERS.offset(2)).len(), 1);
    assert_eq!(text(&mut staged), "You got the A back!");
    assert_eq!(staged.ending_text(), "You beat the Hash.");
}

#[test]
fn duck_man_shows_parts_and_a_goal_only_in_a_maze_that_has_them() {
    let mut staged = stage_in("duckman", "goal: Rescue,", "P d n");
    assert_eq!(goal_stat(&mut staged), "Rescue ducklings: 0/1");
    assert_eq!(columns_of(&mut staged, NEST), [5]);

    let mut plain = stage_in("duckman", "", "P...G");
    assert_eq!(goal_stat(&mut plain), "Lives:");
    let is_part = |draw: &SpriteDraw| draw.sprite.sheet == Some(SheetName::Parts);
    assert!(!draw(&mut plain).sprites.iter().any(is_part));
}
