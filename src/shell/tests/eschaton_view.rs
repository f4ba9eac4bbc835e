//! Eschaton in the window: the camera, and the choice between pictures and letters.

use super::{eschaton::zone, *};
use crate::view::{
    assets::{SheetName, SpriteId},
    rendering::{board::BoardViewport, canvas::tile_centre},
};

/// Returns a full-sized open zone, with the duck in the middle and a clerk 13 cells to the right.
fn wide_zone() -> String {
    let mut rows = vec![".".repeat(38); 27];
    rows[13] = format!("{:.>20}{:.>13}.....", '@', 'c');
    zone(&rows.join(" "))
}

impl TestShell {
    fn shows_cell(&mut self, x: i32, y: i32) -> bool {
        let board = self.frame(0).resource::<BoardViewport>();
        board.visible_area().contains(tile_centre(IVec2::new(x, y)))
    }

    fn draws(&mut self, is_wanted: fn(SpriteId) -> bool) -> bool {
        let sprites = self.frame(0).frame(0).board_sprites();
        sprites.into_iter().any(|(sprite, _)| is_wanted(sprite))
    }
}

#[test]
fn the_view_is_close_on_the_duck_and_marks_a_creature_outside_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&wide_zone());
    for (width, height) in [(960, 720), (390, 844), (844, 390)] {
        shell.resize(width, height).frame(0).frame(0);
        let tile_size = shell.cell_position(1, 0).x - shell.cell_position(0, 0).x;
        assert!(tile_size >= 32.0, "{tile_size} at {width} x {height}");
        let centre = shell.resource::<BoardViewport>().visible_area().center();
        assert_eq!(centre.as_ivec2(), IVec2::new(19, 13));
        assert!(!shell.shows_cell(32, 13));
        assert!(shell.draws(|sprite| sprite == SpriteId::ARROWHEAD));
    }
}

#[test]
fn the_whole_map_the_examined_cell_and_the_range_of_a_throw_can_be_seen() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&wide_zone()).resize(390, 844).tap(Minus);
    assert!(shell.shows_cell(0, 0) && shell.shows_cell(37, 26));
    assert!(!shell.draws(|sprite| sprite == SpriteId::ARROWHEAD));
    assert!(!shell.tap(Minus).shows_cell(26, 13));

    shell.tap(KeyV);
    for _ in 0..13 {
        shell.tap(ArrowRight);
    }
    assert!(shell.shows_cell(32, 13) && shell.footer_text().contains("Asleep at its post"));
    assert!(!shell.tap(Escape).shows_cell(26, 13));

    shell.tap(KeyT).tap(Enter).frame(0);
    assert!(shell.shows_cell(26, 20) && shell.shows_cell(12, 6));
}

#[test]
fn while_examining_a_first_tap_describes_a_cell_and_a_second_goes_there() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(&zone("@..%"))
        .tap(KeyV)
        .use_touch()
        .tap_cell(3, 0);
    assert!(shell.footer_text().contains("Bad for ducks"));
    assert_eq!(shell.tap_cell(3, 0).run_seconds(1).recorded_keys(), "RRR");
}

#[test]
fn letters_are_a_setting_and_stand_in_for_a_kind_with_no_picture() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let is_picture = |sprite: SpriteId| sprite.sheet == Some(SheetName::Eschaton);
    shell.play(&zone("@.c.g").replace(r#""clerk""#, r#""bailiff""#));
    assert!(shell.draws(is_picture));
    assert!(shell.draws(|sprite| sprite == SpriteId::glyph('c')));
    assert!(!shell.draws(|sprite| sprite == SpriteId::glyph('g')));

    shell.tap(Escape).choose("Letters").choose("Resume");
    assert!(shell.settings().shows_letters && !shell.draws(is_picture));
    assert!(shell.draws(|sprite| sprite == SpriteId::glyph('g')));
}
