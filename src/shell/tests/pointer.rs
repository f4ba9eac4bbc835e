//! The mouse and a finger, through real layout and Bevy's picking.

use super::*;
use crate::view::rendering::board::BoardViewport;

/// Where the middle of a cell of the map is in the window.
fn on_board(cabinet: &TestShell, cell: IVec2) -> Vec2 {
    let board = cabinet.0.world().resource::<BoardViewport>();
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
fn hovering_moves_the_cursor_and_the_rows_stay_the_same_entities() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let rows = [0, 3].map(|row| cabinet.find_target(ClickTarget::Row(row)));
    assert_eq!(
        cabinet
            .move_mouse(rows[1].1.center())
            .run_seconds(1)
            .page()
            .cursor,
        3
    );
    assert_eq!(
        [0, 3].map(|row| cabinet.find_target(ClickTarget::Row(row))),
        rows
    );
}

#[test]
fn the_arrows_inside_a_row_turn_its_dial() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.choose("Settings");
    let [less, more] = [-1, 1].map(|step| {
        cabinet
            .find_target(ClickTarget::ValueArrow(1, step))
            .1
            .center()
    });
    assert_eq!(
        cabinet
            .click(less)
            .click(less)
            .click(more)
            .settings()
            .effects_volume,
        70
    );
}

#[test]
fn a_long_page_scrolls_by_the_wheel_by_a_finger_and_after_the_cursor() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let top = |cabinet: &mut TestShell| cabinet.frame(0).find_target(ClickTarget::Row(0)).1.min.y;
    let at_first = top(cabinet.choose("Settings").choose("Controls").run_seconds(1));
    assert_eq!(top(cabinet.scroll(3.0)), at_first - 168.0);
    let at = Vec2::new(480.0, 400.0);
    cabinet
        .touch(TouchPhase::Started, at)
        .frame(0)
        .touch(TouchPhase::Moved, at - 100.0 * Vec2::Y)
        .frame(0);
    assert_eq!(
        top(cabinet.touch(TouchPhase::Ended, at - 100.0 * Vec2::Y)),
        at_first - 268.0
    );
    let (_, last) = (0..30)
        .fold(&mut cabinet, |cabinet, _| cabinet.tap(ArrowDown))
        .frame(0)
        .find_target(ClickTarget::Row(30));
    assert!(
        cabinet.title() == Some("Controls") && (100.0..600.0).contains(&last.max.y),
        "{last:?}"
    );
}

#[test]
fn a_list_too_long_to_build_at_once_goes_on_by_its_more_row() {
    let home = tempdir().unwrap();
    (1..=300).for_each(|number| {
        std::fs::write(home.path().join(format!("{number}.lay")), "P.").unwrap()
    });
    let mut cabinet = TestShell::new(&home);
    let (_, more) = cabinet
        .drop_file(home.path())
        .frame(0)
        .scroll(1000.0)
        .frame(0)
        .find_target(ClickTarget::More(240));
    assert_eq!(
        cabinet
            .click(more.center())
            .choose("300.lay")
            .game()
            .level()
            .title,
        "300.lay"
    );
}

#[test]
fn a_touch_screen_is_told_to_swipe_until_it_has_and_its_help_names_no_keys() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let tip = |cabinet: &mut TestShell| {
        cabinet
            .frame(0)
            .0
            .world()
            .resource::<Notices>()
            .tip
            .clone()
            .map(|(_, text)| text)
    };
    assert_eq!(tip(cabinet.play("classic")), None);
    assert_eq!(
        tip(cabinet.use_touch()).as_deref(),
        Some("Swipe anywhere to steer")
    );
    let at = Vec2::new(480.0, 400.0);
    assert_eq!(
        tip(cabinet
            .touch(TouchPhase::Started, at)
            .frame(0)
            .touch(TouchPhase::Ended, at - 50.0)
            .frame(0)),
        None
    );
    let help = cabinet.play("eschaton").tap(Slash).use_touch().notes();
    assert!(
        help.contains("Get picks up") && !help.contains("gets") && !help.contains("  "),
        "{help}"
    );
}

#[test]
fn a_finger_sets_the_difficulty_without_starting_a_game() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let at = cabinet
        .choose("Snake")
        .resize(390, 844)
        .find_target(ClickTarget::ValueArrow(0, 1))
        .1
        .center();
    cabinet
        .touch(TouchPhase::Started, at)
        .frame(0)
        .touch(TouchPhase::Ended, at)
        .frame(0);
    assert_eq!(
        (cabinet.title(), cabinet.settings().difficulty),
        (Some("Snake"), 4)
    );
}

#[test]
fn the_key_bar_has_buttons_and_the_right_button_goes_back() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let (_, pause) = cabinet
        .play("classic")
        .find_target(ClickTarget::KeyBarButton(1));
    assert_eq!(cabinet.click(pause.center()).title(), Some("Paused"));
    assert_eq!(
        cabinet
            .mouse_button(MouseButton::Right, ButtonState::Pressed)
            .frame(0)
            .title(),
        None
    );
}

#[test]
fn a_tap_counts_once_whether_it_lasts_frames_or_less_than_one() {
    let home = tempdir().unwrap();
    for frames in [0, 1, 3] {
        let mut cabinet = TestShell::new(&home);
        let at = cabinet.find_target(ClickTarget::Row(3)).1.center();
        (0..frames).fold(cabinet.touch(TouchPhase::Started, at), |cabinet, _| {
            cabinet.frame(0)
        });
        assert_eq!(cabinet.title(), Some("Menu"));
        assert_eq!(
            cabinet
                .touch(TouchPhase::Ended, at)
                .frame(0)
                .frame(0)
                .title(),
            Some("Wanderer"),
            "{frames} frames"
        );
    }
}

#[test]
fn a_swipe_over_a_row_does_not_choose_it() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let at = cabinet.find_target(ClickTarget::Row(3)).1.center();
    cabinet
        .touch(TouchPhase::Started, at)
        .frame(0)
        .touch(TouchPhase::Moved, at - 30.0 * Vec2::Y)
        .frame(0);
    let page = cabinet
        .touch(TouchPhase::Ended, at - 30.0 * Vec2::Y)
        .frame(0)
        .page();
    assert_eq!((page.title.as_str(), page.cursor), ("Menu", 0));
}

#[test]
fn a_click_on_the_board_moves_towards_it_and_pointing_examines_a_cell() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let below = on_board(cabinet.play("classic").frame(0), IVec2::new(8, 0));
    assert_eq!(cabinet.click(below).frame(1).recorded_keys(), "D");
    let cell = on_board(cabinet.play("eschaton").frame(0), IVec2::new(5, 5));
    assert_eq!(
        cabinet
            .move_mouse(cell)
            .single_mut::<StagedGame>()
            .cursor_tile,
        Some(IVec2::new(5, 5))
    );
}

#[test]
fn a_node_in_front_takes_the_clicks_of_what_it_covers_but_a_notice_does_not() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let corner = on_board(cabinet.play("classic").frame(0), IVec2::new(16, 0));
    let (_, pause) = cabinet.find_target(ClickTarget::KeyBarButton(1));
    let cover = Node {
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let cover = cabinet.0.world_mut().spawn((cover, GlobalZIndex(9))).id();
    assert_eq!(
        cabinet
            .frame(0)
            .click(corner)
            .click(pause.center())
            .frame(1)
            .recorded_keys(),
        "."
    );
    cabinet.0.world_mut().despawn(cover);
    cabinet
        .0
        .world()
        .resource::<Store>()
        .notify("A notice that is long enough to reach across the corner of the maze.");
    assert_eq!(
        cabinet.frame(0).click(corner).frame(1).recorded_keys(),
        ".R"
    );
}

#[test]
fn a_click_goes_to_where_it_was_made_though_the_mouse_moves_on_within_the_frame() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let [classic, settings] =
        [0, 12].map(|row| cabinet.find_target(ClickTarget::Row(row)).1.center());
    cabinet
        .move_mouse(settings)
        .mouse_button(MouseButton::Left, ButtonState::Pressed);
    cabinet
        .mouse_button(MouseButton::Left, ButtonState::Released)
        .move_mouse(classic);
    assert_eq!(cabinet.frame(0).title(), Some("Settings"));
}

#[test]
fn two_resting_thumbs_play_nothing() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let thumbs = [(1, Vec2::new(100.0, 500.0)), (2, Vec2::new(860.0, 500.0))];
    cabinet.play("cave-01");
    for (phase, tremor) in [
        (TouchPhase::Started, 0.0),
        (TouchPhase::Moved, 1.0),
        (TouchPhase::Moved, 2.0),
    ] {
        thumbs
            .into_iter()
            .for_each(|(id, at)| _ = cabinet.finger(id, phase, at + tremor).frame(0));
    }
    assert_eq!(cabinet.recorded_keys(), "");
}

#[test]
fn the_first_tap_on_the_key_bar_presses_the_button_that_was_under_it() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let at = cabinet
        .play("cave-01")
        .frame(0)
        .find_target(ClickTarget::KeyBarButton(1))
        .1
        .center();
    cabinet.touch(TouchPhase::Started, at).frame(0).frame(0);
    assert!(
        !cabinet
            .find_target(ClickTarget::KeyBarButton(1))
            .1
            .contains(at),
        "the bar has been laid out again for touch"
    );
    assert_eq!(
        cabinet
            .touch(TouchPhase::Ended, at)
            .frame(0)
            .recorded_keys(),
        "."
    );
}

#[test]
fn a_wheel_scrolls_as_far_on_a_dense_screen() {
    let home = tempdir().unwrap();
    for scale in [1.0, 2.0] {
        let mut cabinet = TestShell::new(&home);
        cabinet
            .single_mut::<Window>()
            .resolution
            .set_scale_factor_and_apply_to_physical_size(scale);
        let (window, unit, phase) = (cabinet.window(), MouseScrollUnit::Pixel, TouchPhase::Moved);
        cabinet.send(MouseWheel {
            unit,
            x: 0.0,
            y: -120.0 * scale,
            window,
            phase,
        });
        assert_eq!(cabinet.frame(0).page().cursor, 3, "at {scale}");
    }
}

#[test]
fn a_part_of_a_row_that_is_clipped_away_cannot_be_clicked() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let (row, area) = cabinet.find_target(ClickTarget::Row(3));
    let list = cabinet.0.world().get::<ChildOf>(row).unwrap().parent();
    let mut list = cabinet.0.world_mut().get_mut::<Node>(list).unwrap();
    (list.overflow, list.width) = (Overflow::clip(), px(50));
    cabinet
        .0
        .world_mut()
        .get_mut::<Node>(row)
        .unwrap()
        .flex_shrink = 0.0;
    assert_eq!(cabinet.frame(0).find_target(ClickTarget::Row(3)).1, area);
    assert_eq!(cabinet.click(area.center()).title(), Some("Menu"));
    assert_eq!(
        cabinet
            .click(area.center().with_x(area.min.x + 30.0))
            .title(),
        Some("Wanderer")
    );
}
