//! The board's background is drawn only when it changes, and its sprite sheets are then freed.

use super::*;
use crate::view::{
    assets::sheet::SpriteSheet,
    rendering::board::{BackgroundCamera, BackgroundVersion},
};

/// Runs a frame and returns whether it draws the background. There is no render world here, so this
/// function reports the pixels as saved in its place.
fn draws_background(shell: &mut TestShell, ticks: u32) -> bool {
    let world = shell.frame(ticks).app.world_mut();
    world.resource::<BackgroundVersion>().mark_saved();
    let mut cameras = world.query_filtered::<&Camera, With<BackgroundCamera>>();
    cameras.single(world).unwrap().is_active
}

#[test]
fn real_time_games_seldom_draw_their_background() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    for level in ["classic", "arcade", "overflow", "pecking-order", "snake"] {
        shell.play(level).run_seconds(3).tap(ArrowLeft);
        let start = shell.game().tick();
        let drawn = (0..40).filter(|_| draws_background(&mut shell, 1)).count();
        assert!(shell.game().tick() > start, "{level}");
        assert!((1..=6).contains(&drawn), "{level}: {drawn} frames of 40");
    }
}

#[test]
fn the_background_is_drawn_again_after_a_resize_or_a_new_level_until_it_is_saved() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("cave-01").run_seconds(1);
    draws_background(&mut shell, 1);
    assert!(!draws_background(&mut shell, 1));

    shell.single_mut::<Window>().resolution.set(390.0, 844.0);
    // These frames are not saved, as when the window is hidden.
    shell.run_seconds(1);
    assert!(draws_background(&mut shell, 1));
    assert!(!draws_background(&mut shell, 1));

    shell.play("cave-02");
    assert!(draws_background(&mut shell, 1));
}

#[test]
fn the_sheets_of_scenery_are_freed_and_decoded_again_when_they_are_needed() {
    let decoded_sheets = |shell: &TestShell| {
        let sheets = shell.app.world().resource::<Assets<SpriteSheet>>();
        sheets
            .iter()
            .filter(|(_, sheet)| sheet.is_decoded())
            .count()
    };
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play("arcade").frame(1).tap(Escape).run_seconds(5);
    // Only the sheets of the duck, of the UI and of the main menu's demo are left.
    assert_eq!(decoded_sheets(&shell), 3);

    shell.single_mut::<Window>().resolution.set(800.0, 600.0);
    shell.frame(1).frame(1);
    assert!(decoded_sheets(&shell) > 3);
}
