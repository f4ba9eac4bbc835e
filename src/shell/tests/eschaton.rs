//! Eschaton in the window: questions beside the map, aiming on it, and what is said under it.

use super::*;
use crate::{
    games::eschaton::{self, player::player_view::PlayerView},
    view::rendering::{board::BoardViewport, canvas::tile_centre},
};

const SIZES: [(u16, u16); 6] = [
    (360, 640),
    (844, 390),
    (800, 600),
    (820, 1180),
    (2560, 1440),
    (960, 720),
];

/// One daylit zone, whose rows are separated by spaces. The duck has a knife, a petrol bomb and bread.
pub(super) fn zone(picture: &str) -> String {
    let (rest, _) = eschaton::KIND.levels[0].1.split_once("zones: [").unwrap();
    let rest = rest.replace(
        r#"("knife", 1), ("candle", 1)"#,
        r#"("knife", 1), ("petrol bomb", 1)"#,
    );
    let rows = Vec::from_iter(picture.split(' '));
    format!(
        "{rest}zones: [(name: \"Test\", floor: \"paving\", wall: \"rock\", exit: \"stairs\",
            ambient: (100, 100, 100), layout: Drawn({rows:?}))])"
    )
}

impl TestShell {
    fn cell_position(&self, x: i32, y: i32) -> Vec2 {
        self.0
            .world()
            .resource::<BoardViewport>()
            .map_to_window(tile_centre(IVec2::new(x, y)))
    }

    fn tap_cell(&mut self, x: i32, y: i32) -> &mut Self {
        let at = self.frame(0).cell_position(x, y);
        self.touch(TouchPhase::Started, at)
            .frame(0)
            .touch(TouchPhase::Ended, at)
            .frame(0)
            .frame(0)
    }

    fn pointed_cell(&mut self) -> (i32, i32) {
        self.single_mut::<StagedGame>().cursor_tile.unwrap().into()
    }

    fn log(&mut self) -> String {
        self.game().to_json()
    }
}

#[test]
fn no_question_covers_the_duck_or_a_creature_in_view_wherever_she_stands() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.trigger(crate::shell::storage::settings::ChangeSettings::new(
        |settings| settings.reduced_motion = true,
    ));
    for (duck, clerks) in [
        ((36, 25), [(24, 25), (36, 13)]),
        ((1, 1), [(13, 1), (1, 13)]),
        ((19, 13), [(6, 13), (32, 13)]),
    ] {
        let cell = |x, y| match (x, y) {
            at if at == duck => '@',
            at if clerks.contains(&at) => 'c',
            _ => '.',
        };
        let rows = (0..27).map(|y| String::from_iter((0..38).map(|x| cell(x, y))));
        cabinet.play(&zone(&Vec::from_iter(rows).join(" ")));
        for (key, (width, height)) in [KeyI, KeyE, Enter]
            .into_iter()
            .flat_map(|key| SIZES.map(|size| (key, size)))
        {
            let row = cabinet
                .resize(width, height)
                .tap(key)
                .frame(0)
                .frame(0)
                .find_target(ClickTarget::Row(0))
                .1;
            let view = PlayerView::of(cabinet.game().world());
            let actors = Vec::from_iter(
                view.visible_creatures
                    .iter()
                    .chain([&view.player])
                    .map(|actor| tile_centre(actor.at)),
            );
            let board = cabinet.0.world().resource::<BoardViewport>();
            let is_clear = |&at: &Vec2| {
                let place = board.map_to_window(at);
                board.visible_area().contains(at)
                    && (place.x > row.max.x + 8.0 || place.y < row.min.y - 40.0)
            };
            assert!(
                actors.len() == 3 && actors.iter().all(is_clear),
                "{duck:?}, {key:?} at {width} x {height}"
            );
            cabinet.tap(Escape);
        }
    }
}

#[test]
fn aiming_starts_on_the_nearest_enemy_and_the_direction_keys_move_a_cursor() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play(&zone("....c.. @..c...")).tap(KeyT).tap(Enter);
    assert_eq!((cabinet.pointed_cell(), cabinet.title()), ((3, 0), None));
    assert_eq!(
        cabinet.footer_text(),
        "Petrol bomb: at what? It would reach the clerk and the clerk."
    );
    assert_eq!(
        (
            cabinet.tap(Tab).pointed_cell(),
            cabinet.tap(Tab).pointed_cell()
        ),
        ((4, 1), (3, 0))
    );
    assert!(
        cabinet
            .tap(ArrowLeft)
            .tap(ArrowLeft)
            .footer_text()
            .ends_with("You would be caught in it.")
    );
    assert_eq!(cabinet.tap(Enter).title(), Some("Really aim so close?"));
    assert!(
        cabinet.tap(Enter).log().contains(r#""turn":0"#),
        "Enter must mean no"
    );
    cabinet.tap(KeyT).tap(Enter).tap(Enter);
    assert!(
        cabinet
            .log()
            .contains("The bursting petrol bomb hits the clerk for 8.")
    );
}

#[test]
fn a_finger_aims_with_one_tap_and_throws_with_the_next_and_a_gamepad_aims_too() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(&zone("@...c.."))
        .tap(KeyI)
        .choose("2")
        .choose("1  Throw")
        .use_touch();
    assert!(
        cabinet.tap_cell(3, 0).pointed_cell() == (3, 0) && cabinet.log().contains(r#""turn":0"#)
    );
    assert!(
        cabinet
            .tap_cell(3, 0)
            .log()
            .contains("You throw the petrol bomb.")
    );

    let pad = cabinet.connect_gamepad();
    cabinet
        .play(&zone("@...c.."))
        .press_button(pad, GamepadButton::South)
        .choose("Throw")
        .press_button(pad, GamepadButton::South);
    assert_eq!(
        cabinet
            .press_button(pad, GamepadButton::DPadLeft)
            .pointed_cell(),
        (3, 0)
    );
    assert!(
        cabinet
            .press_button(pad, GamepadButton::South)
            .log()
            .contains("You throw the petrol bomb.")
    );
}

#[test]
fn eat_and_enter_eats_the_bread_and_the_knife_is_asked_about() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert!(
        cabinet
            .play(&zone("@."))
            .tap(KeyE)
            .tap(Enter)
            .log()
            .contains("You eat the bread.")
    );
    assert_eq!(
        cabinet.tap(KeyE).tap(Enter).title(),
        Some("Really eat the knife?")
    );
    assert!(cabinet.choose("1  Yes").log().contains("The knife wins."));
}

#[test]
fn the_key_that_opens_the_log_or_the_inventory_closes_it() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet.play(&zone("@."));
    for (key, title) in [(KeyC, "Log"), (KeyI, "Inventory"), (Tab, "Inventory")] {
        assert_eq!(cabinet.tap(key).title(), Some(title));
        assert_eq!(cabinet.tap(key).title(), None);
    }
}

#[test]
fn a_click_on_a_wall_walks_up_to_it_and_says_why_it_stops() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let wall = cabinet.play(&zone("@...#")).frame(0).cell_position(4, 0);
    assert_eq!(cabinet.click(wall).run_seconds(2).recorded_keys(), "RRR");
    assert!(
        cabinet
            .footer_text()
            .ends_with("You know of no way to get nearer."),
        "{}",
        cabinet.footer_text()
    );
}

#[test]
fn a_wound_is_a_figure_on_the_map_and_low_health_takes_over_the_side_bar() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .play(&zone(".... .@.. ...."))
        .tap(KeyT)
        .tap(Enter)
        .tap(Enter)
        .choose("1  Yes")
        .frame(0);
    let world = cabinet.0.world_mut();
    assert_eq!(
        Vec::from_iter(
            world
                .query::<&Text2d>()
                .iter(world)
                .map(|text| text.as_str())
        ),
        ["-10"]
    );
    cabinet.tap(Period).tap(Period).tap(Period);
    assert!(
        cabinet.0.world().resource::<TextPanels>().sidebar[1]
            .text
            .starts_with("Badly hurt!")
    );
}

#[test]
fn the_results_tell_the_story_of_the_run() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let notes = cabinet
        .play(&zone("@0"))
        .tap(ArrowRight)
        .run_seconds(4)
        .type_text("Ann")
        .tap(Enter)
        .notes();
    assert!(
        notes.contains("Route: Test.") && notes.contains("The last of it: Test."),
        "{notes}"
    );
}

#[test]
fn a_key_that_the_player_bound_keeps_its_meaning_though_the_inventory_now_has_it_by_default() {
    let home = crate::shell::storage::tests::sample_home();
    assert_eq!(
        TestShell::new(&home)
            .play(&zone(". @"))
            .tap(KeyI)
            .recorded_keys(),
        "U"
    );
}

#[test]
fn a_key_that_the_list_of_commands_names_works_while_the_list_is_open() {
    let home = tempdir().unwrap();
    assert_eq!(
        TestShell::new(&home)
            .play(&zone("@."))
            .tap(Enter)
            .tap(KeyE)
            .title(),
        Some("Eat what?")
    );
}

#[test]
fn a_hunter_is_listed_before_nearer_creatures_and_a_waiting_mutation_before_the_items() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let level =
        zone("g@c....d").replace(r#"1), ("petrol bomb", 1)"#, r#"1), ("unlabelled vial", 1)"#);
    cabinet
        .play(&level)
        .tap(KeyQ)
        .tap(Enter)
        .choose("0  Later")
        .frame(0);
    let side = &cabinet.0.world().resource::<TextPanels>().sidebar;
    assert_eq!(
        side.iter().find(|line| line.glyph.is_some()).unwrap().text,
        "feral dog, hunting"
    );
    assert_eq!(
        cabinet.tap(KeyI).tap(Enter).title(),
        Some("Which mutation?")
    );
}

#[test]
fn a_notice_covers_neither_the_side_bar_nor_the_map() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    // A zone with no exit begins with a warning.
    cabinet
        .play(&zone("@.c"))
        .resize(390, 800)
        .frame(0)
        .frame(0);
    let top_of_map = cabinet.cell_position(0, 1).y;
    let world = cabinet.0.world_mut();
    let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
    let mut height = |words| {
        texts
            .iter(world)
            .find(|(text, _)| text.contains(words))
            .unwrap()
            .1
            .translation
            .y
    };
    let (side, notice) = (height("Dose 0"), height("no exit"));
    assert!(
        side + 20.0 < notice && notice < top_of_map,
        "{side} {notice} {top_of_map}"
    );
}

#[test]
fn a_tap_on_the_stairs_goes_there_and_another_goes_down() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let level = zone("@>");
    let (start, only) = level
        .strip_suffix("])")
        .unwrap()
        .rsplit_once("zones: [")
        .unwrap();
    cabinet
        .play(&format!("{start}zones: [{only}, {only}])"))
        .use_touch();
    assert_eq!(cabinet.tap_cell(1, 0).tap_cell(1, 0).recorded_keys(), "R>");
}
