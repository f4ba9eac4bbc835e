//! Eschaton in the window: questions beside the map, aiming, and the text under the map.

use super::*;
use crate::{
    games::eschaton::{self, actors::body::ActorBody, player::player_view::PlayerView},
    grid::sim::tick::Key,
    shell::storage::tests::sample,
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

/// Returns the text of a level with one daylit zone. Spaces separate the rows of `map`. The duck
/// carries a knife, a petrol bomb and bread.
pub(super) fn zone(map: &str) -> String {
    let (content, _) = eschaton::KIND.levels[0].1.split_once("zones: [").unwrap();
    let content = content.replace(
        r#"("knife", 1), ("candle", 1)"#,
        r#"("knife", 1), ("petrol bomb", 1)"#,
    );
    let rows = Vec::from_iter(map.split(' '));
    format!(
        "{content}zones: [(name: \"Test\", floor: \"paving\", wall: \"rock\", exit: \"stairs\",
            ambient: (100, 100, 100), layout: Drawn({rows:?}))])"
    )
}

impl TestShell {
    pub(super) fn cell_position(&self, x: i32, y: i32) -> Vec2 {
        self.resource::<BoardViewport>()
            .map_to_window(tile_centre(IVec2::new(x, y)))
    }

    pub(super) fn tap_cell(&mut self, x: i32, y: i32) -> &mut Self {
        let position = self.frame(0).cell_position(x, y);
        self.tap_screen(position).frame(0)
    }

    pub(super) fn pointed_cell(&mut self) -> (i32, i32) {
        self.single_mut::<StagedGame>().cursor_tile.unwrap().into()
    }

    pub(super) fn duck_body(&mut self) -> Mut<'_, ActorBody> {
        let world = self.game().world_mut();
        let duck = PlayerView::of(world).player.entity;
        world.get_mut(duck).unwrap()
    }

    /// Returns the text of a line of the side bar, and how full its bar is in percent.
    fn side_bar_gauge(&mut self, index: usize) -> (String, f32) {
        // A key that takes no turn brings the side bar up to date.
        self.tap(KeyG).frame(0);
        let line = &self.resource::<TextPanels>().sidebar[index];
        (line.text.clone(), (line.bar.unwrap().0 * 100.0).round())
    }

    /// Returns the game as JSON, which includes its message log and its turn number.
    pub(super) fn state_json(&mut self) -> String {
        self.game().to_json()
    }
}

#[test]
fn a_question_never_covers_the_duck_or_its_neighbours() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.reduce_motion();
    for duck in [(36, 25), (1, 1), (19, 13)] {
        let symbol_at = |x, y| if (x, y) == duck { '@' } else { '.' };
        let rows = (0..27).map(|y| String::from_iter((0..38).map(|x| symbol_at(x, y))));
        shell.play(&zone(&Vec::from_iter(rows).join(" ")));
        for (key, (width, height)) in [KeyI, KeyE, Enter]
            .into_iter()
            .flat_map(|key| SIZES.map(|size| (key, size)))
        {
            shell.resize(width, height).tap(key).frame(0).frame(0);
            let (_, row) = shell.find_target(ClickTarget::Row(0));
            let view = PlayerView::of(shell.game().world());
            let corners = [-1, 1].map(|offset| tile_centre(view.player.at + offset));
            let board = shell.resource::<BoardViewport>();
            // The question is docked on the left of the map or below it.
            let is_uncovered = |&map_point: &Vec2| {
                let position = board.map_to_window(map_point);
                let is_beside_question = position.x > row.max.x + 8.0;
                let is_above_question = position.y < row.min.y - 40.0;
                board.visible_area().contains(map_point)
                    && (is_beside_question || is_above_question)
            };
            assert!(
                corners.iter().all(is_uncovered),
                "{duck:?}, {key:?} at {width} x {height}"
            );
            shell.tap(Escape);
        }
    }
}

#[test]
fn aiming_starts_on_the_nearest_enemy_and_the_direction_keys_move_a_cursor() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&zone("....c.. @..c...")).tap(KeyT).tap(Enter);
    assert_eq!(shell.pointed_cell(), (3, 0));
    assert_eq!(shell.title(), None);
    assert_eq!(
        shell.footer_text(),
        "Petrol bomb: at what? It would reach two clerks."
    );
    assert_eq!(shell.tap(Tab).pointed_cell(), (4, 1));
    assert_eq!(shell.tap(Tab).pointed_cell(), (3, 0));
    shell.tap(ArrowLeft).tap(ArrowLeft);
    assert!(shell.footer_text().ends_with("You would be caught in it."));
    assert_eq!(shell.tap(Enter).title(), Some("Really aim so close?"));
    shell.tap(Enter);
    assert!(
        shell.state_json().contains(r#""turn":0"#),
        "Enter must mean no"
    );
    shell.tap(KeyT).tap(Enter).tap(Enter);
    assert!(
        shell
            .state_json()
            .contains("The bursting petrol bomb hits the clerk for 8.")
    );
}

#[test]
fn aiming_and_throwing_work_by_touch_and_by_gamepad() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(&zone("@...c.."))
        .tap(KeyI)
        .choose("2")
        .choose("1  Throw")
        .use_touch();
    assert!(shell.tap_cell(3, 0).pointed_cell() == (3, 0));
    assert!(shell.state_json().contains(r#""turn":0"#));
    shell.tap_cell(3, 0);
    assert!(shell.state_json().contains("You throw the petrol bomb."));

    let pad = shell.connect_gamepad();
    shell
        .play(&zone("@...c.."))
        .press_button(pad, GamepadButton::South)
        .choose("All commands")
        .choose("Throw")
        .press_button(pad, GamepadButton::South);
    shell.press_button(pad, GamepadButton::DPadLeft);
    assert_eq!(shell.pointed_cell(), (3, 0));
    shell.press_button(pad, GamepadButton::South);
    assert!(shell.state_json().contains("You throw the petrol bomb."));
}

#[test]
fn eating_offers_the_bread_first_and_warns_before_the_knife() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&zone("@.")).tap(KeyE).tap(Enter);
    assert!(shell.state_json().contains("You eat the bread."));
    shell.tap(KeyE).tap(Enter);
    assert_eq!(shell.title(), Some("Really eat the knife?"));
    shell.choose("1  Yes");
    assert!(shell.state_json().contains("The knife wins."));
}

#[test]
fn the_key_that_opens_the_log_or_the_inventory_closes_it() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&zone("@."));
    for (key, title) in [(KeyC, "Log"), (KeyI, "Inventory"), (Tab, "Inventory")] {
        assert_eq!(shell.tap(key).title(), Some(title));
        assert_eq!(shell.tap(key).title(), None);
    }
}

#[test]
fn clicking_a_wall_walks_up_to_it_and_says_why_the_duck_stops() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let wall = shell.play(&zone("@...#")).frame(0).cell_position(4, 0);
    assert_eq!(shell.click(wall).run_seconds(2).recorded_keys(), "RRR");
    assert!(
        shell
            .footer_text()
            .ends_with("You know of no way to get nearer."),
        "{}",
        shell.footer_text()
    );
}

#[test]
fn damage_is_shown_on_the_map_and_low_health_in_the_side_bar() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .play(&zone(".... .@.. ...."))
        .tap(KeyT)
        .tap(Enter)
        .tap(Enter)
        .choose("1  Yes")
        .frame(0);
    let world = shell.app.world_mut();
    assert_eq!(
        Vec::from_iter(
            world
                .query::<&Text2d>()
                .iter(world)
                .map(|text| text.as_str())
        ),
        ["-10"]
    );
    shell.tap(Period).tap(Period).tap(Period);
    assert!(
        shell.resource::<TextPanels>().sidebar[1]
            .text
            .starts_with("Badly hurt!")
    );
}

#[test]
fn the_results_tell_the_story_of_the_run() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let notes = shell
        .play(&zone("@0"))
        .tap(ArrowRight)
        .run_seconds(4)
        .type_text("Ann")
        .tap(Enter)
        .notes();
    assert!(notes.contains("Route: Test."), "{notes}");
    assert!(notes.contains("Last messages: Test."), "{notes}");
}

#[test]
fn an_old_custom_binding_wins_over_a_newer_default_key() {
    let home = crate::shell::storage::tests::sample_home();
    // The sample settings bind I to Up. By default, I opens the inventory.
    assert_eq!(
        TestShell::new(&home)
            .play(&zone(". @"))
            .tap(KeyI)
            .recorded_keys(),
        "U"
    );
}

#[test]
fn a_commands_shortcut_works_while_the_command_list_is_open() {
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
fn hunters_are_listed_before_nearer_creatures_and_a_pending_mutation_before_items() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let level =
        zone("g@c....d").replace(r#"1), ("petrol bomb", 1)"#, r#"1), ("unlabelled vial", 1)"#);
    shell
        .play(&level)
        .tap(KeyQ)
        .tap(Enter)
        .choose("0  Later")
        .frame(0);
    let side = &shell.resource::<TextPanels>().sidebar;
    assert_eq!(
        side.iter().find(|line| line.glyph.is_some()).unwrap().text,
        "feral dog, hunting"
    );
    assert_eq!(shell.tap(KeyI).tap(Enter).title(), Some("Which mutation?"));
}

#[test]
fn a_notice_covers_neither_the_side_bar_nor_the_map() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    // A zone without an exit starts with a warning, which is the notice under test.
    shell.play(&zone("@.c")).resize(390, 800).frame(0).frame(0);
    let top_of_map = shell.cell_position(0, 1).y;
    let world = shell.app.world_mut();
    let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
    let mut y_of_text = |words| {
        texts
            .iter(world)
            .find(|(text, _)| text.contains(words))
            .unwrap()
            .1
            .translation
            .y
    };
    let side = y_of_text("Dose 0");
    let notice = y_of_text("no exit");
    assert!(side + 20.0 < notice, "{side} {notice} {top_of_map}");
    assert!(notice < top_of_map, "{side} {notice} {top_of_map}");
}

#[test]
fn tapping_the_stairs_walks_there_and_tapping_again_goes_down() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let level = zone("@>");
    // Repeat the zone, so that the stairs lead somewhere.
    let (start, only_zone) = level
        .strip_suffix("])")
        .unwrap()
        .rsplit_once("zones: [")
        .unwrap();
    shell
        .play(&format!("{start}zones: [{only_zone}, {only_zone}])"))
        .use_touch();
    assert_eq!(shell.tap_cell(1, 0).tap_cell(1, 0).recorded_keys(), "R>");
}

#[test]
fn the_health_bar_shows_the_health_that_is_left() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&zone("@."));
    for (hp, text, percent) in [
        (24, "Health 24 of 24", 100.0),
        (12, "Health 12 of 24", 50.0),
        (1, "Badly hurt! 1 of 24", 4.0),
    ] {
        shell.duck_body().hp = hp;
        assert_eq!(shell.side_bar_gauge(1), (text.to_owned(), percent));
    }
}

#[test]
fn the_dose_bar_fills_towards_the_dose_that_it_names() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.play(&zone("@."));
    for (dose, text, percent) in [
        (0, "Dose 0, mutate at 100", 0.0),
        (90, "Dose 90, mutate at 100", 90.0),
        (599, "Dose 599, sick at 600", 100.0),
        (700, "Dose 700, sick", 100.0),
    ] {
        shell.duck_body().dose = dose;
        assert_eq!(shell.side_bar_gauge(3), (text.to_owned(), percent));
    }
}

#[test]
fn damage_stops_exploring_travelling_and_resting() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let starts: [fn(&mut TestShell) -> &mut TestShell; 3] = [
        |shell| shell.tap(KeyX),
        |shell| shell.tap_cell(10, 0),
        |shell| shell.hold(Period),
    ];
    for start in starts {
        shell.play(&zone("@...........>")).duck_body().food = 0;
        start(&mut shell).run_seconds(3);
        // A starving duck is first hurt on the third turn.
        assert!(shell.state_json().contains(r#""hp":23"#));
        assert!(shell.game().tick() <= 3);
    }
}

#[test]
fn version_3_files_keep_their_nouns_and_who_started_a_fire() {
    let home = tempdir().unwrap();
    let saves = home.path().join("saves");
    std::fs::create_dir(&saves).unwrap();
    std::fs::copy(sample("../v3/eschaton.save"), saves.join("1.save")).unwrap();
    let mut shell = TestShell::new(&home);
    // The duck has just set a stunned clerk on fire.
    let game = shell.choose("Continue").game();
    for _ in 0..8 {
        game.step(Key::NONE);
    }
    assert_eq!(game.score(), 20);

    let content = std::fs::read_to_string(sample("../v3/levels/eschaton.ron")).unwrap();
    let two_loaves = content.replacen(r#"("bread", 1)"#, r#"("bread", 2)"#, 1);
    let labels = shell.play(&two_loaves).tap(KeyI).labels();
    assert!(labels.contains(&"3  two loaves of bread"), "{labels:?}");
}
