//! The level editor, used by mouse, keyboard, touch and gamepad.

use std::fs;

use super::*;
use crate::{
    shell::editor::{EDITOR_BUTTONS, EditLevel, EditorCommand, LevelEditor, OpenEditor, TestScope},
    view::{rendering::board::BoardViewport, ui::EditorStatusLines},
};

impl TestShell {
    /// Opens the editor on a new level, made from the template with this name.
    pub(super) fn open_template(&mut self, template: &str) -> &mut Self {
        self.go_to_main_menu()
            .choose("Make a level")
            .choose(template)
            .frame(0)
            .frame(0)
    }

    /// Returns the centre of one of the map's tiles in the window.
    fn tile_position(&mut self, tile: (i32, i32)) -> Vec2 {
        self.frame(0)
            .resource::<BoardViewport>()
            .map_to_window(IVec2::from(tile).as_vec2() + 0.5)
    }

    fn drag_with(&mut self, button: MouseButton, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        let from = self.tile_position(from);
        let to = self.tile_position(to);
        self.move_mouse(from)
            .mouse_button(button, ButtonState::Pressed)
            .frame(0)
            .move_mouse(to);
        self.mouse_button(button, ButtonState::Released).frame(0)
    }

    pub(super) fn paint(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.drag_with(MouseButton::Left, from, to)
    }

    /// Returns the centre of the toolbar or palette button with this label.
    fn tool_position(&mut self, label: &str) -> Vec2 {
        let tools = EDITOR_BUTTONS.iter().map(|button| button.label);
        let palette = &self.editor().draft().editor_spec().palette;
        let tiles = palette.iter().map(|tile| tile.name);
        let tabs = self
            .editor()
            .draft()
            .editor_spec()
            .tabs()
            .map(|it| it[0].tab);
        let Some(index) = tools
            .chain(tiles)
            .chain(tabs)
            .position(|name| name == label)
        else {
            panic!("the editor has no button called {label:?}")
        };
        self.frame(0)
            .target_centre(ClickTarget::EditorButton(index))
    }

    pub(super) fn use_tool(&mut self, label: &str) -> &mut Self {
        let position = self.tool_position(label);
        self.click(position).frame(0)
    }

    pub(super) fn editor(&self) -> &LevelEditor {
        self.resource()
    }

    /// Returns one row of the map as text. Row 0 is at the bottom.
    pub(super) fn map_row(&self, y: usize) -> String {
        self.editor()
            .current_map()
            .cells
            .to_rows(|&symbol| symbol)
            .into_iter()
            .rev()
            .nth(y)
            .unwrap()
    }

    /// Returns the editor's status lines, with " | " between them.
    pub(super) fn status(&mut self) -> String {
        let lines = &self.frame(0).resource::<EditorStatusLines>().0;
        let texts: Vec<_> = lines.iter().map(|line| line.text.as_str()).collect();
        texts.join(" | ")
    }

    /// Runs frames until the solver or the autopilot has finished.
    pub(super) fn wait_for_bot(&mut self) -> &mut Self {
        while self.status().contains("Editing will cancel it") {}
        self
    }

    /// Runs frames until the editor has checked whether the level can be won. Returns the status.
    fn wait_for_win_check(&mut self) -> String {
        while self.frame(1).status().starts_with("Checking") {}
        self.status()
    }

    fn board(&mut self) -> BoardViewport {
        *self.frame(0).resource()
    }
}

#[test]
fn the_mouse_paints_erases_and_undoes() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank cave")
        .use_tool("Earth")
        .paint((1, 2), (6, 2))
        .drag_with(MouseButton::Right, (3, 2), (4, 2));
    assert_eq!(shell.map_row(2), "#::..::........#");
    assert_eq!(shell.use_tool("Undo").map_row(2), "#::::::........#");
    shell.hold(ControlLeft).tap(KeyZ);
    assert_eq!(shell.map_row(2), "#..............#");
    shell.tap(KeyY).release(ControlLeft);
    assert_eq!(shell.map_row(2), "#::::::........#");
}

#[test]
fn the_keyboard_alone_paints_and_draws_a_box() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank cave")
        .tap(Digit6)
        .tap(ArrowUp)
        .hold(Space)
        .tap(ArrowRight)
        .tap(ArrowRight)
        .release(Space);
    shell
        .tap(ArrowUp)
        .tap(BracketLeft)
        .tap(Digit3)
        .tap(KeyR)
        .tap(Enter)
        .tap(ArrowUp)
        .tap(ArrowLeft)
        .tap(Enter)
        .tap(Delete);
    assert_eq!(
        [6, 7, 8].map(|y| shell.map_row(y)),
        ["#.......***....#", "#........::....#", "#.........:....#"]
    );
}

#[test]
fn a_gamepad_paints_and_starts_a_playtest() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let pad = shell.connect_gamepad();
    shell
        .open_template("Blank cave")
        .press_button(pad, GamepadButton::RightTrigger)
        .press_button(pad, GamepadButton::South);
    shell
        .press_button(pad, GamepadButton::DPadLeft)
        .press_button(pad, GamepadButton::South)
        .press_button(pad, GamepadButton::West);
    assert_eq!(shell.map_row(5), "#.@.....=....X.#");
    shell.press_button(pad, GamepadButton::North);
    assert_eq!(shell.mode(), Mode::Play);
    shell.press_button(pad, GamepadButton::East);
    assert_eq!(shell.mode(), Mode::Editor);
}

#[test]
fn one_finger_paints_and_two_fingers_zoom_without_painting() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let star = shell
        .open_template("Blank cave")
        .resize(390, 700)
        .tool_position("Star");
    let from = shell.tap_screen(star).tile_position((5, 3));
    let to = shell.tile_position((7, 3));
    shell
        .touch(TouchPhase::Started, from)
        .frame(0)
        .touch(TouchPhase::Moved, to)
        .touch(TouchPhase::Ended, to)
        .frame(0);

    // Doubling the distance between two fingers doubles the zoom around the one that stays still.
    let old_tile_size = shell.board().editor_camera().tile_size;
    let left = shell.tile_position((6, 7));
    let right = shell.tile_position((9, 7));
    shell
        .finger(1, TouchPhase::Started, left)
        .frame(0)
        .finger(2, TouchPhase::Started, right)
        .frame(0);
    let spread = right + (right - left);
    shell
        .finger(2, TouchPhase::Moved, spread)
        .frame(0)
        .finger(2, TouchPhase::Ended, spread)
        .finger(1, TouchPhase::Ended, left);
    assert!((shell.board().editor_camera().tile_size - 2.0 * old_tile_size).abs() <= 1.0);
    assert!(shell.tile_position((6, 7)).distance(left) < 8.0);
    assert_eq!(
        [3, 7].map(|y| shell.map_row(y)),
        ["#....***.......#", "#..............#"]
    );
}

#[test]
fn a_playtest_writes_no_files_and_returns_to_the_same_view() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let tile = shell.open_template("Blank maze").tile_position((4, 4));
    let view = shell.move_mouse(tile).scroll(-3.0).board().editor_camera();
    shell.tap(KeyT).skip_countdown().run_seconds(2);
    assert!(shell.game().score() > 0);
    assert_eq!(shell.tap(KeyT).board().editor_camera(), view);

    // A playtest also returns to the editor when its game ends.
    shell.tap(KeyT).skip_countdown();
    assert!((0..600).any(|_| shell.run_seconds(1).mode() == Mode::Editor));
    assert!(shell.status().contains("The test ended with"));
    shell.quit();
    assert_eq!(library::files_in(home.path()), [] as [PathBuf; 0]);
}

#[test]
fn winning_a_playtest_records_the_solution_and_an_edit_that_breaks_it_is_reported() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank cave")
        .tap(KeyT)
        .make_moves("UDRRRRRRRRRRR")
        .run_seconds(3);
    assert!(
        shell
            .status()
            .ends_with("You won in 13 moves. Stored as the solution and par."),
        "{}",
        shell.status()
    );
    shell.tap(KeyG).wait_for_bot();
    assert!(
        shell
            .status()
            .contains("Solved in 11 moves, the fewest possible.")
    );
    assert_eq!(shell.editor().level().unwrap().par(), Some(11));

    // A short wall breaks the solution, and the solver finds a way round it.
    shell.paint((7, 4), (7, 6));
    assert!(
        shell
            .status()
            .starts_with("The solution does not win: the game goes on")
    );
    shell.tap(KeyG).wait_for_bot();
    assert!(shell.status().starts_with("No problems"));
    assert_eq!(shell.editor().level().unwrap().par(), Some(15));

    // A wall across the whole cave cuts off the exit.
    shell.paint((7, 1), (7, 9)).tap(KeyG).wait_for_bot();
    assert!(shell.status().contains("This level cannot be solved"));
}

#[test]
fn the_autopilot_plays_a_pond_and_its_game_can_be_watched() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank pond")
        .use_tool("Solve")
        .wait_for_bot();
    assert!(shell.status().contains(", with length "));
    shell.tap(Escape).choose("Watch the autopilot");
    assert_eq!(shell.mode(), Mode::Replay);
    assert_eq!(shell.tap(Escape).mode(), Mode::Editor);
}

#[test]
fn edited_properties_are_saved_in_a_readable_file() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank maze")
        .tap(KeyC)
        .choose("Name")
        .type_text("Sam's \"Maze\"")
        .tap(Enter)
        .choose("Rules");
    shell
        .choose("Gold")
        .type_text("4,000")
        .tap(Enter)
        .tap(Escape)
        .tap(Escape)
        .choose("Size and shape");
    shell
        .choose("Width")
        .type_text("5")
        .tap(Enter)
        .tap(Escape)
        .choose("Save");
    assert!(
        shell
            .status()
            .ends_with("Saved to My levels, as a draft that cannot be played yet."),
        "{}",
        shell.status()
    );
    let text = fs::read_to_string(home.path().join("levels/sam-s-maze.ron")).unwrap();
    let expected_properties = "    name: \"Sam's \\\"Maze\\\"\",\n    rules: Arcade,\n    medals: (bronze: 4000, silver: 4000, gold: 4000),\n";
    assert!(text.contains(expected_properties), "{text}");
    assert!(text.contains("\n                \"%...%\",\n"), "{text}");
}

#[test]
fn a_draft_survives_a_crash_and_is_removed_once_the_level_is_saved() {
    let home = tempdir().unwrap();
    let mut crashed = TestShell::new(&home);
    crashed
        .open_template("Blank pond")
        .paint((8, 2), (9, 2))
        .wait_for_writes();
    let mut shell = TestShell::with_first_screen(Store::at(home.path()), FirstScreen::Editor(None));
    assert_eq!(shell.map_row(2), "........##.......");

    // Two copies that edit the same draft each keep a draft of their own.
    shell.paint((0, 2), (0, 2)).wait_for_writes();
    crashed.paint((16, 2), (16, 2)).wait_for_writes();
    assert_eq!(files_in(&home, "drafts").len(), 2);
    shell
        .tap(KeyK)
        .type_text("Mine")
        .tap(Enter)
        .wait_for_writes();
    assert_eq!(files_in(&home, "drafts").len(), 1);
    assert_eq!(
        files_in(&home, "levels"),
        vec![home.path().join("levels/mine.ron")]
    );
}

#[test]
fn saving_asks_first_if_it_would_lose_part_of_the_file() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let path = home.path().join("maze");
    let plain = r#"(game: "duckman", version: 1, mazes: [(map: ["%P...%"])])"#;
    // Each case is a file, what another program appends to it during editing, and the warning.
    for (text, appended, reason) in [
        ("%P...%", "", "is not RON"),
        (&format!("// Mine.\n{plain}"), "", "has comments"),
        (plain, " ", "changed"),
    ] {
        fs::write(&path, text).unwrap();
        shell
            .trigger(OpenEditor::File(path.clone()))
            .frame(0)
            .paint((4, 0), (4, 0));
        fs::write(&path, format!("{text}{appended}")).unwrap();
        assert!(shell.tap(KeyK).notes().contains(reason));
        assert_eq!(fs::read_to_string(&path).unwrap().trim_end(), text);
        shell.choose("Overwrite").paint((3, 0), (3, 0)).tap(KeyK);
        assert!(shell.title().is_none());
        assert!(fs::read_to_string(&path).unwrap().contains("\"%P.%%%\""));
    }
}

#[test]
fn the_largest_map_spawns_only_the_visible_sprites() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank maze")
        .trigger(EditLevel::new(|editor| editor.resize(IVec2::splat(256))));
    let middle = shell.board().editor_camera().centre.as_ivec2();
    shell.paint(middle.into(), (middle + 3).into());
    assert!(shell.count::<Sprite>() < 2000);
    assert_eq!(shell.editor().current_map().cells[middle + 3], '%');
}

#[test]
fn a_file_opens_with_its_unsaved_changes_and_one_undo_discards_them() {
    let home = tempdir().unwrap();
    let path = home.path().join("maze.lay");
    fs::write(&path, "%P...%").unwrap();
    TestShell::new(&home)
        .trigger(OpenEditor::File(path.clone()))
        .frame(0)
        .paint((4, 0), (4, 0))
        .wait_for_writes();
    let mut shell = TestShell::new(&home);
    shell.trigger(OpenEditor::File(path)).frame(0);
    assert_eq!(shell.map_row(0), "%P..%%");
    shell.tap(KeyZ).wait_for_writes();
    assert_eq!(shell.map_row(0).as_str(), "%P...%");
    assert_eq!(files_in(&home, "drafts").len(), 0);
}

#[test]
fn nothing_is_saved_if_naming_is_cancelled_or_the_level_is_too_large() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank maze")
        .tap(KeyK)
        .type_text("Half")
        .tap(Escape)
        .trigger(EditLevel::new(|editor| {
            editor.resize(IVec2::splat(256));
            for _ in 0..15 {
                editor.add_map();
            }
        }));
    shell.tap(KeyK).tap(Enter);
    assert!(shell.status().ends_with("It is kept as a draft."));
    assert_eq!(files_in(&home, "levels").len(), 0);
    shell.wait_for_writes();
    assert_eq!(shell.resource::<Store>().drafts().len(), 1);
}

#[test]
fn sharing_a_level_with_a_problem_asks_first() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank cave")
        .tap(KeyG)
        .wait_for_bot()
        .use_tool("Baby")
        .paint((5, 9), (5, 9));
    shell.use_tool("Share");
    assert!(
        shell
            .notes()
            .starts_with("There are more babies than cages")
    );
    shell.choose("Share anyway");
    assert!(shell.copied_text().starts_with("duck"));
}

/// A cave that looks winnable, but whose move limit is too low.
const TOO_FEW_MOVES: &str = r########"(game: "wanderer", version: 1, limit: 2, map: ["#######", "#@...X#", "#######"])"########;

#[test]
fn a_cave_that_cannot_be_won_is_reported_and_not_shared_without_a_question() {
    let home = tempdir().unwrap();
    let path = write_user_level(&home, "cave.ron", TOO_FEW_MOVES);
    let mut shell = TestShell::new(&home);
    assert!(!shell.edit_file(&path).status().contains("No problems"));
    assert_eq!(shell.tap(KeyU).labels(), ["Back", "Share anyway"]);

    let status = shell.tap(Escape).wait_for_win_check();
    assert!(status.starts_with("This cave cannot be won"), "{status}");
    assert!(shell.tap(KeyU).notes().contains("cannot be won"));
}

#[test]
fn a_cave_has_no_problems_only_once_a_win_is_found_and_the_check_changes_nothing() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    assert!(
        shell
            .open_template("Blank cave")
            .status()
            .starts_with("Checking")
    );
    assert!(shell.wait_for_win_check().starts_with("No problems"));
    shell.wait_for_writes();
    assert_eq!(files_in(&home, "drafts").len(), 0);
    assert!(shell.tap(KeyU).copied_text().starts_with("duck"));

    shell.tap(Escape).paint((7, 1), (7, 9));
    assert!(!shell.status().contains("No problems"));
    assert!(!shell.wait_for_win_check().contains("No problems"));
}

#[test]
fn a_walled_in_star_is_reported() {
    let home = tempdir().unwrap();
    let cave = TOO_FEW_MOVES.replace("@...X", "@X.#*");
    let path = write_user_level(&home, "cave.ron", cave);
    let status = TestShell::new(&home).edit_file(&path).status();
    assert!(status.contains("reach"), "{status}");
}

#[test]
fn the_counts_are_those_of_the_open_maze() {
    let home = tempdir().unwrap();
    let level = r#"(game: "duckman", version: 1, mazes: [(map: ["%P..%"]), (map: ["%P....o%"])])"#;
    let path = write_user_level(&home, "two.ron", level);
    let mut shell = TestShell::new(&home);
    assert!(shell.edit_file(&path).status().contains("2 dots, 0 eggs"));
    shell.trigger(EditLevel::new(|editor| editor.show_map(1)));
    assert!(
        shell.status().contains("4 dots, 1 egg,"),
        "{}",
        shell.status()
    );
}

#[test]
fn a_win_keeps_the_medals_that_the_author_typed() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.open_template("Blank cave").tap(KeyC);
    shell.choose("Gold").type_text("20").tap(Enter).tap(Escape);
    shell.tap(KeyT).make_moves("UDRRRRRRRRRRR").run_seconds(3);
    assert_eq!(shell.editor().level().unwrap().data.solution.len(), 13);
    assert_eq!(shell.editor().draft().medals(), [20; 3]);
    shell.tap(KeyG).wait_for_bot();
    assert_eq!(shell.editor().draft().medals(), [20; 3]);
}

#[test]
fn an_unfinished_level_that_was_exported_opens_in_the_editor() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    for template in ["Blank maze", "Blank cave", "Blank pond"] {
        // Filling the map with wall removes the duck.
        let size = shell.open_template(template).editor().current_map().size();
        shell.use_tool("Box").paint((0, 0), (size - 1).into());
        assert!(shell.editor().level().is_none());
        let draft = shell.editor().draft().clone();
        shell.tap(Escape).choose("Save as a file");
        let TransferRequest::Export { name, text } = shell.last_transfer().clone() else {
            panic!("nothing was exported")
        };
        let bytes = text.into();
        shell.open_template("Generated maze").go_to_main_menu();
        shell.receive(TransferResult::Contents { name, bytes });
        assert_eq!(shell.mode(), Mode::Editor);
        assert!(*shell.editor().draft() == draft);
    }
}

#[test]
fn the_tabs_lead_to_the_story_s_parts_and_a_goal_s_button_sets_the_goal() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell.open_template("Story room");
    shell
        .use_tool("Items")
        .use_tool("Duckling")
        .paint((3, 13), (3, 13));
    shell.tap(Digit4).paint((5, 13), (5, 13));
    assert_eq!(shell.map_row(13), "%P d n      %");
    shell.use_tool("Goals").use_tool("Rescue");
    assert!(shell.editor().draft().to_text().contains("goal: Rescue,"));
    shell.tap(KeyC).choose("Speeds").choose("Egg time");
    shell.type_text("2.5").tap(Enter).frame(0);
    assert!(
        shell
            .editor()
            .draft()
            .to_text()
            .contains("edible_ticks: 75,")
    );
}

#[test]
fn a_test_starts_at_the_cursor_or_on_a_touched_tile_and_leaves_the_draft_alone() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let before = shell.open_template("Blank cave").editor().draft().to_text();
    let beside_exit = shell.tile_position((12, 5));
    shell.move_mouse(beside_exit).frame(0).tap(KeyQ).frame(0);
    shell.make_moves("R").run_seconds(4);
    assert_eq!(shell.mode(), Mode::Editor);
    assert_eq!(shell.editor().draft().to_text(), before);

    shell.use_touch();
    shell.trigger(EditorCommand::Test(TestScope::FromCursor));
    let wall = shell.tile_position((0, 5));
    assert_eq!(
        shell.tap_screen(wall).frame(0).frame(0).mode(),
        Mode::Editor
    );
    shell.trigger(EditorCommand::Test(TestScope::FromCursor));
    assert_eq!(
        shell.tap_screen(beside_exit).frame(0).frame(0).mode(),
        Mode::Play
    );
}

#[test]
fn copied_tiles_outlast_their_level_and_a_test_of_an_arena_has_bots() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank maze")
        .use_tool("Move")
        .paint((0, 0), (2, 1));
    shell.use_tool("Copy").open_template("Blank arena");
    let corner = shell.tile_position((5, 6));
    shell
        .move_mouse(corner)
        .frame(0)
        .use_tool("Move")
        .use_tool("Paste");
    assert_eq!(&shell.map_row(5)[4..9], ".%%%.");
    shell.use_tool("Undo").tap(KeyT).run_seconds(6);
    assert_eq!(
        (shell.mode(), shell.game().options().players()),
        (Mode::Play, 4)
    );
}

#[test]
fn a_test_from_the_cursor_starts_the_player_there_in_an_arena() {
    use crate::grid::{sim::seats::Seat, space::position::Position};
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    shell
        .open_template("Blank arena")
        .use_tool("Pick")
        .paint((2, 3), (2, 3));
    for _ in 0..3 {
        let world = shell.tap(KeyQ).frame(0).game().world_mut();
        let mut ducks = world.query::<(&Seat, &Position)>();
        let (_, &position) = ducks.iter(world).find(|(seat, _)| seat.0 == 0).unwrap();
        assert_eq!(position, Position::centre_of(IVec2::new(2, 3)));
        shell.tap(KeyT).frame(0);
    }
}
