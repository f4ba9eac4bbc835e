//! The mouse and touch, through real layout and Bevy's picking.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};

use super::*;
use crate::view::rendering::board::BoardViewport;

/// Finds the centre of a map cell in the window, by testing which cell every pixel points at.
fn cell_centre(shell: &TestShell, cell: IVec2) -> Vec2 {
    let board = shell.resource::<BoardViewport>();
    let pixels = (0..960 * 720).map(|index| IVec2::new(index % 960, index / 960).as_vec2());
    let is_in_cell = |&pixel: &Vec2| {
        board
            .map_point_under_cursor(pixel)
            .is_some_and(|point| point.as_ivec2() == cell)
    };
    let inside: Vec<Vec2> = pixels.filter(is_in_cell).collect();
    inside[0].midpoint(inside[inside.len() - 1])
}

#[test]
fn hovering_moves_the_cursor_without_rebuilding_the_rows() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let rows = [0, 3].map(|row| shell.find_target(ClickTarget::Row(row)));
    shell.move_mouse(rows[1].1.center()).run_seconds(1);
    assert_eq!(shell.page().cursor, 3);
    assert_eq!(
        [0, 3].map(|row| shell.find_target(ClickTarget::Row(row))),
        rows
    );
}

#[test]
fn the_arrows_inside_a_row_adjust_its_value() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.choose("Settings");
    let [less, more] = [-1, 1].map(|step| shell.target_centre(ClickTarget::ValueArrow(1, step)));
    shell.click(less).click(less).click(more);
    assert_eq!(shell.settings().effects_volume, 70);
}

#[test]
fn a_long_page_scrolls_by_wheel_by_touch_and_to_follow_the_cursor() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let top = |shell: &mut TestShell| shell.frame(0).find_target(ClickTarget::Row(0)).1.min.y;
    let initial_top = top(shell.choose("Settings").choose("Controls").run_seconds(1));
    assert_eq!(top(shell.scroll(3.0)), initial_top - 168.0);
    let position = Vec2::new(480.0, 400.0);
    shell
        .touch(TouchPhase::Started, position)
        .frame(0)
        .touch(TouchPhase::Moved, position - 100.0 * Vec2::Y)
        .frame(0);
    assert_eq!(
        top(shell.touch(TouchPhase::Ended, position - 100.0 * Vec2::Y)),
        initial_top - 268.0
    );

    for _ in 0..30 {
        shell.tap(ArrowDown);
    }
    let (_, last) = shell.frame(0).find_target(ClickTarget::Row(30));
    assert_eq!(shell.title(), Some("Controls"));
    assert!((100.0..600.0).contains(&last.max.y), "{last:?}");
}

#[test]
fn a_very_long_list_continues_through_its_more_row() {
    let home = tempdir().unwrap();
    for number in 1..=300 {
        std::fs::write(home.path().join(format!("{number}.lay")), "P.").unwrap();
    }
    let mut shell = TestShell::new(&home);
    let (_, more) = shell
        .drop_file(home.path())
        .frame(0)
        .scroll(1000.0)
        .frame(0)
        .find_target(ClickTarget::More(240));
    shell.click(more.center()).choose("300.lay");
    assert_eq!(shell.game().level().title, "300.lay");
}

#[test]
fn touch_shows_a_swipe_tip_until_the_first_swipe_and_its_help_names_no_keys() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);

    assert_eq!(shell.play("classic").tip(), None);
    shell.use_touch();
    assert_eq!(shell.tip().as_deref(), Some("Swipe anywhere to steer"));
    let position = Vec2::new(480.0, 400.0);
    shell
        .touch(TouchPhase::Started, position)
        .frame(0)
        .touch(TouchPhase::Ended, position - 50.0)
        .frame(0);
    assert_eq!(shell.tip(), None);
    let help = shell.play("eschaton").tap(Slash).use_touch().notes();
    assert!(help.contains("More has the rest"), "{help}");
    assert!(!help.contains("diagonals"), "{help}");
    assert!(!help.contains("  "), "{help}");
}

#[test]
fn a_finger_sets_the_difficulty_without_starting_a_game() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let position = shell
        .choose_game("Snake")
        .resize(390, 844)
        .target_centre(ClickTarget::ValueArrow(0, 1));
    shell.tap_screen(position);
    assert_eq!(shell.title(), Some("Snake"));
    assert_eq!(shell.settings().difficulty, 4);
}

#[test]
fn the_key_bar_can_be_clicked_and_a_right_click_goes_back() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let (_, pause) = shell
        .play("classic")
        .find_target(ClickTarget::KeyBarButton(1));
    assert_eq!(shell.click(pause.center()).title(), Some("Paused"));
    shell
        .mouse_button(MouseButton::Right, ButtonState::Pressed)
        .frame(0);
    assert_eq!(shell.title(), None);
}

#[test]
fn a_tap_counts_once_however_many_frames_it_lasts() {
    let home = tempdir().unwrap();
    for frames in [0, 1, 3] {
        let mut shell = TestShell::new(&home);
        let position = shell.target_centre(ClickTarget::Row(4));
        shell.touch(TouchPhase::Started, position);
        for _ in 0..frames {
            shell.frame(0);
        }
        assert_eq!(shell.title(), Some("Menu"));
        shell.touch(TouchPhase::Ended, position).frame(0).frame(0);
        assert_eq!(shell.title(), Some("Party"), "{frames} frames");
    }
}

#[test]
fn a_swipe_over_a_row_does_not_choose_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let position = shell.target_centre(ClickTarget::Row(3));
    shell
        .touch(TouchPhase::Started, position)
        .frame(0)
        .touch(TouchPhase::Moved, position - 30.0 * Vec2::Y)
        .frame(0);
    let page = shell
        .touch(TouchPhase::Ended, position - 30.0 * Vec2::Y)
        .frame(0)
        .page();
    assert_eq!(page.title.as_str(), "Menu");
    assert_eq!(page.cursor, 0);
}

#[test]
fn clicking_the_board_moves_towards_the_click_and_hovering_examines_a_cell() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let below = cell_centre(shell.play("classic").frame(0), IVec2::new(8, 0));
    assert_eq!(shell.click(below).frame(1).recorded_keys(), "D");
    // Eschaton's view follows the duck, so the test uses whichever cell is in the middle.
    let board = shell.play("eschaton").frame(0).resource::<BoardViewport>();
    let middle = board.map_point_under_cursor(Vec2::new(400.0, 300.0));
    let middle = middle.unwrap().as_ivec2();
    let cell = cell_centre(&shell, middle);
    shell.move_mouse(cell);
    assert_eq!(shell.single_mut::<StagedGame>().cursor_tile, Some(middle));
}

#[test]
fn a_node_in_front_blocks_clicks_but_a_notice_does_not() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let corner = cell_centre(shell.play("classic").frame(0), IVec2::new(16, 0));
    let (_, pause) = shell.find_target(ClickTarget::KeyBarButton(1));
    let cover = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let cover = shell.app.world_mut().spawn((cover, GlobalZIndex(9))).id();
    shell.frame(0).click(corner).click(pause.center()).frame(1);
    assert_eq!(shell.recorded_keys(), ".");
    shell.app.world_mut().despawn(cover);
    shell
        .resource::<Store>()
        .notify("A notice that is long enough to reach across the corner of the maze.");
    assert_eq!(shell.frame(0).click(corner).frame(1).recorded_keys(), ".R");
}

#[test]
fn a_click_lands_where_it_was_made_even_if_the_mouse_moves_in_the_same_frame() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let [card, settings] = [0, 11].map(|row| shell.target_centre(ClickTarget::Row(row)));
    shell
        .move_mouse(settings)
        .mouse_button(MouseButton::Left, ButtonState::Pressed);
    shell
        .mouse_button(MouseButton::Left, ButtonState::Released)
        .move_mouse(card);
    assert_eq!(shell.frame(0).title(), Some("Settings"));
}

#[test]
fn two_resting_thumbs_make_no_move() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let thumbs = [(1, Vec2::new(100.0, 500.0)), (2, Vec2::new(860.0, 500.0))];
    shell.play("cave-01");
    for (phase, tremor) in [
        (TouchPhase::Started, 0.0),
        (TouchPhase::Moved, 1.0),
        (TouchPhase::Moved, 2.0),
    ] {
        for (id, position) in thumbs {
            shell.finger(id, phase, position + tremor).frame(0);
        }
    }
    assert_eq!(shell.recorded_keys(), "");
}

#[test]
fn the_first_tap_on_the_key_bar_presses_the_button_that_was_under_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let position = shell
        .play("cave-01")
        .frame(0)
        .target_centre(ClickTarget::KeyBarButton(1));
    shell.touch(TouchPhase::Started, position).frame(0).frame(0);
    assert!(
        !shell
            .find_target(ClickTarget::KeyBarButton(1))
            .1
            .contains(position),
        "the bar has been laid out again for touch"
    );
    shell.touch(TouchPhase::Ended, position).frame(0);
    assert_eq!(shell.recorded_keys(), ".");
}

#[test]
fn the_wheel_scrolls_the_same_distance_on_a_high_dpi_screen() {
    let home = tempdir().unwrap();
    for scale in [1.0, 2.0] {
        let mut shell = TestShell::new(&home);
        shell
            .single_mut::<Window>()
            .resolution
            .set_scale_factor_and_apply_to_physical_size(scale);
        let window = shell.window();
        shell.send(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: -120.0 * scale,
            window,
            phase: TouchPhase::Moved,
        });
        assert_eq!(shell.frame(0).page().cursor, 3, "at {scale}");
    }
}

#[test]
fn the_clipped_part_of_a_row_cannot_be_clicked() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let (row, area) = shell.find_target(ClickTarget::Row(4));
    // Clip the list to 50 pixels, while the row keeps its full width.
    let list = shell.app.world().get::<ChildOf>(row).unwrap().parent();
    let mut list = shell.app.world_mut().get_mut::<Node>(list).unwrap();
    list.overflow = Overflow::clip();
    list.width = px(50);
    shell
        .app
        .world_mut()
        .get_mut::<Node>(row)
        .unwrap()
        .flex_shrink = 0.0;
    assert_eq!(shell.frame(0).find_target(ClickTarget::Row(4)).1, area);
    assert_eq!(shell.click(area.center()).title(), Some("Menu"));
    shell.click(area.center().with_x(area.min.x + 30.0));
    assert_eq!(shell.title(), Some("Party"));
}

/// Holds a button of the key bar for a second with a finger or the mouse, and then lets go.
fn hold_button(shell: &mut TestShell, index: usize, is_touch: bool) {
    let position = shell
        .frame(0)
        .target_centre(ClickTarget::KeyBarButton(index));
    if is_touch {
        shell.touch(TouchPhase::Started, position).run_seconds(1);
        shell.touch(TouchPhase::Ended, position).frame(0);
    } else {
        shell.move_mouse(position);
        shell.mouse_button(MouseButton::Left, ButtonState::Pressed);
        shell.run_seconds(1);
        shell.mouse_button(MouseButton::Left, ButtonState::Released);
        shell.frame(0);
    }
}

#[test]
fn holding_rewind_keeps_rewinding_until_the_pointer_lifts() {
    for is_touch in [false, true] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell.choose("Duck-Man").choose("Arcade practice");
        shell.choose("Maze 1").skip_countdown().run_seconds(4);
        let start = shell.game().tick();
        hold_button(&mut shell, 0, is_touch);
        let end = shell.game().tick();
        // One press would go back 15 ticks, while the second of holding would play 30.
        assert!(end + 30 <= start, "from {start} to {end}");
        assert!(shell.run_seconds(2).game().tick() > end);
    }
}

#[test]
fn holding_undo_or_a_replays_rewind_repeats_it() {
    for is_touch in [false, true] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        shell.play("cave-01").make_moves("...");
        hold_button(&mut shell, 2, is_touch);
        assert_eq!(shell.recorded_keys(), "");

        shell.win_as("Ann").choose("Watch replay").run_seconds(4);
        let end = shell.game().tick();
        hold_button(&mut shell, 2, is_touch);
        assert!(end - shell.game().tick() >= 3);
    }
}

#[test]
fn holding_any_other_button_presses_it_once() {
    for is_touch in [false, true] {
        let home = tempdir().unwrap();
        let mut shell = TestShell::new(&home);
        hold_button(shell.play("cave-01"), 1, is_touch);
        assert_eq!(shell.recorded_keys(), ".");
    }
}
