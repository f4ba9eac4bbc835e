//! The editor, worked by mouse, keyboard, touch and gamepad.

use std::fs;

use super::*;
use crate::{
    shell::editor::{EDITOR_BUTTONS, EditLevel, LevelEditor, OpenEditor},
    view::{rendering::board::BoardViewport, ui::EditorStatusLines},
};

impl TestShell {
    pub(super) fn open_template(&mut self, template: &str) -> &mut Self {
        self.trigger(GoToTitle)
            .frame(0)
            .choose("Make a level")
            .choose(template)
            .frame(0)
            .frame(0)
    }

    /// Where a tile is in the window.
    fn tile_position(&mut self, (x, y): (i32, i32)) -> Vec2 {
        self.frame(0)
            .0
            .world()
            .resource::<BoardViewport>()
            .map_to_window(IVec2::new(x, y).as_vec2() + 0.5)
    }

    fn drag_with(&mut self, button: MouseButton, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        let (from, to) = (self.tile_position(from), self.tile_position(to));
        self.move_mouse(from)
            .mouse_button(button, ButtonState::Pressed)
            .frame(0)
            .move_mouse(to);
        self.mouse_button(button, ButtonState::Released).frame(0)
    }

    pub(super) fn paint(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.drag_with(MouseButton::Left, from, to)
    }

    fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, at)
            .frame(0)
            .touch(TouchPhase::Ended, at)
            .frame(0)
    }

    /// Where the button of a tool, an action or a tile is.
    fn tool_position(&mut self, label: &str) -> Vec2 {
        let palette = self
            .editor()
            .draft()
            .editor_spec()
            .palette
            .iter()
            .map(|paint| paint.name);
        let number = EDITOR_BUTTONS
            .iter()
            .map(|button| button.label)
            .chain(palette)
            .position(|name| name == label)
            .unwrap();
        self.frame(0)
            .find_target(ClickTarget::EditorButton(number))
            .1
            .center()
    }

    pub(super) fn use_tool(&mut self, label: &str) -> &mut Self {
        let at = self.tool_position(label);
        self.click(at).frame(0)
    }

    fn editor(&self) -> &LevelEditor {
        self.0.world().resource()
    }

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

    fn status(&mut self) -> String {
        Vec::from_iter(
            self.frame(0)
                .0
                .world()
                .resource::<EditorStatusLines>()
                .0
                .iter()
                .map(|line| line.text.clone()),
        )
        .join(" | ")
    }

    pub(super) fn wait_for_trial(&mut self) -> &mut Self {
        while self.status().contains("Any change stops it") {}
        self
    }

    fn board(&mut self) -> BoardViewport {
        *self.frame(0).0.world().resource()
    }

    fn mode(&self) -> Mode {
        *self.0.world().resource::<State<Mode>>().get()
    }
}

#[test]
fn the_mouse_paints_erases_and_undoes() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .open_template("Blank cave")
        .use_tool("Earth")
        .paint((1, 2), (6, 2))
        .drag_with(MouseButton::Right, (3, 2), (4, 2));
    assert_eq!(cabinet.map_row(2), "#::..::........#");
    assert_eq!(cabinet.use_tool("Undo").map_row(2), "#::::::........#");
    assert_eq!(
        cabinet.hold(ControlLeft).tap(KeyZ).map_row(2),
        "#..............#"
    );
    assert_eq!(
        cabinet.tap(KeyY).release(ControlLeft).map_row(2),
        "#::::::........#"
    );
}

#[test]
fn the_keyboard_alone_paints_and_draws_a_box() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .open_template("Blank cave")
        .tap(Digit6)
        .tap(ArrowUp)
        .hold(Space)
        .tap(ArrowRight)
        .tap(ArrowRight)
        .release(Space);
    cabinet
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
        [6, 7, 8].map(|y| cabinet.map_row(y)),
        ["#.......***....#", "#........::....#", "#.........:....#"]
    );
}

#[test]
fn a_gamepad_paints_and_tests() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let pad = cabinet.connect_gamepad();
    cabinet
        .open_template("Blank cave")
        .press_button(pad, GamepadButton::RightTrigger)
        .press_button(pad, GamepadButton::South);
    cabinet
        .press_button(pad, GamepadButton::DPadLeft)
        .press_button(pad, GamepadButton::South)
        .press_button(pad, GamepadButton::West);
    assert_eq!(cabinet.map_row(5), "#.@.....=....X.#");
    assert_eq!(
        cabinet.press_button(pad, GamepadButton::North).mode(),
        Mode::Play
    );
    assert_eq!(
        cabinet.press_button(pad, GamepadButton::East).mode(),
        Mode::Editor
    );
}

#[test]
fn one_finger_paints_and_two_zoom_without_leaving_a_mark() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let star = cabinet
        .open_template("Blank cave")
        .resize(390, 700)
        .tool_position("Star");
    let (from, to) = (
        cabinet.tap_at(star).tile_position((5, 3)),
        cabinet.tile_position((7, 3)),
    );
    cabinet
        .touch(TouchPhase::Started, from)
        .frame(0)
        .touch(TouchPhase::Moved, to)
        .touch(TouchPhase::Ended, to)
        .frame(0);
    let (before, left, right) = (
        cabinet.board().editor_camera().tile_size,
        cabinet.tile_position((6, 7)),
        cabinet.tile_position((9, 7)),
    );
    cabinet
        .finger(1, TouchPhase::Started, left)
        .frame(0)
        .finger(2, TouchPhase::Started, right)
        .frame(0);
    let spread = right + (right - left);
    cabinet
        .finger(2, TouchPhase::Moved, spread)
        .frame(0)
        .finger(2, TouchPhase::Ended, spread)
        .finger(1, TouchPhase::Ended, left);
    assert!(
        (cabinet.board().editor_camera().tile_size - 2.0 * before).abs() <= 1.0
            && cabinet.tile_position((6, 7)).distance(left) < 8.0
    );
    assert_eq!(
        [3, 7].map(|y| cabinet.map_row(y)),
        ["#....***.......#", "#..............#"]
    );
}

#[test]
fn a_test_leaves_nothing_behind_and_comes_back_to_the_same_view() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let spot = cabinet.open_template("Blank maze").tile_position((4, 4));
    let view = cabinet
        .move_mouse(spot)
        .scroll(-3.0)
        .board()
        .editor_camera();
    assert!(
        cabinet
            .tap(KeyT)
            .skip_countdown()
            .run_seconds(2)
            .game()
            .score()
            > 0
    );
    assert_eq!(cabinet.tap(KeyT).board().editor_camera(), view);
    cabinet.tap(KeyT).skip_countdown();
    assert!((0..600).any(|_| cabinet.run_seconds(1).mode() == Mode::Editor));
    assert!(cabinet.status().contains("The test ended with"));
    cabinet.quit();
    assert_eq!(library::files_in(home.path()), [] as [PathBuf; 0]);
}

#[test]
fn a_win_becomes_the_solution_and_an_edit_that_breaks_it_says_so() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .open_template("Blank cave")
        .tap(KeyT)
        .make_moves("UDRRRRRRRRRRR")
        .run_seconds(3);
    assert!(
        cabinet
            .status()
            .ends_with("You won in 13 moves. That is now its solution and par."),
        "{}",
        cabinet.status()
    );
    assert!(
        cabinet
            .tap(KeyG)
            .wait_for_trial()
            .status()
            .contains("It can be won in 11 moves, and no fewer.")
    );
    assert_eq!(cabinet.editor().level().unwrap().par(), Some(11));
    assert!(
        cabinet
            .paint((7, 4), (7, 6))
            .status()
            .starts_with("The solution does not win: the game goes on")
    );
    assert!(
        cabinet
            .tap(KeyG)
            .wait_for_trial()
            .status()
            .starts_with("No problems")
    );
    assert_eq!(cabinet.editor().level().unwrap().par(), Some(15));
    assert!(
        cabinet
            .paint((7, 1), (7, 9))
            .tap(KeyG)
            .wait_for_trial()
            .status()
            .contains("proved that it cannot be won")
    );
}

#[test]
fn the_autopilot_tries_a_pond_and_can_be_watched() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    assert!(
        cabinet
            .open_template("Blank pond")
            .use_tool("Try out")
            .wait_for_trial()
            .status()
            .contains(", with length ")
    );
    assert_eq!(
        cabinet.tap(Escape).choose("Watch the autopilot").mode(),
        Mode::Replay
    );
    assert_eq!(cabinet.tap(Escape).mode(), Mode::Editor);
}

#[test]
fn properties_are_rows_and_end_up_in_a_readable_file() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .open_template("Blank maze")
        .tap(KeyC)
        .choose("Name")
        .type_text("Sam's \"Maze\"")
        .tap(Enter)
        .choose("Rules");
    cabinet
        .choose("Gold")
        .type_text("4,000")
        .tap(Enter)
        .tap(Escape)
        .tap(Escape)
        .choose("Size and shape");
    cabinet
        .choose("Width")
        .type_text("5")
        .tap(Enter)
        .tap(Escape)
        .choose("Save");
    assert!(
        cabinet
            .status()
            .ends_with("Saved under My levels, as a draft that cannot be played yet."),
        "{}",
        cabinet.status()
    );
    let text = fs::read_to_string(home.path().join("levels/sam-s-maze.ron")).unwrap();
    let start = "    name: \"Sam's \\\"Maze\\\"\",\n    rules: Arcade,\n    medals: (bronze: 4000, silver: 4000, gold: 4000),\n";
    assert!(
        text.contains(start) && text.contains("\n                \"%...%\",\n"),
        "{text}"
    );
}

#[test]
fn a_draft_survives_a_crash_and_goes_once_it_is_saved() {
    let home = tempdir().unwrap();
    let mut crashed = TestShell::new(&home);
    crashed
        .open_template("Blank pond")
        .paint((8, 2), (9, 2))
        .wait_for_writes();
    let mut cabinet =
        TestShell::with_first_screen(Store::at(home.path()), FirstScreen::Editor(None));
    assert_eq!(cabinet.map_row(2), "........##.......");
    cabinet.paint((0, 2), (0, 2)).wait_for_writes();
    crashed.paint((16, 2), (16, 2)).wait_for_writes();
    assert_eq!(files(&home, "drafts").len(), 2);
    cabinet
        .tap(KeyK)
        .type_text("Mine")
        .tap(Enter)
        .wait_for_writes();
    assert_eq!(
        (files(&home, "drafts").len(), files(&home, "levels")),
        (1, vec![home.path().join("levels/mine.ron")])
    );
}

#[test]
fn a_file_that_cannot_be_written_back_whole_is_overwritten_only_on_request() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    let (path, plain) = (
        home.path().join("maze"),
        r#"(game: "duckman", version: 1, mazes: [(map: ["%P...%"])])"#,
    );
    for (text, later, reason) in [
        ("%P...%", "", "is not RON"),
        (&format!("// Mine.\n{plain}"), "", "has comments"),
        (plain, " ", "changed"),
    ] {
        fs::write(&path, text).unwrap();
        cabinet
            .trigger(OpenEditor::File(path.clone()))
            .frame(0)
            .paint((4, 0), (4, 0));
        fs::write(&path, format!("{text}{later}")).unwrap();
        assert!(cabinet.tap(KeyK).notes().contains(reason));
        assert_eq!(fs::read_to_string(&path).unwrap().trim_end(), text);
        cabinet.choose("Overwrite").paint((3, 0), (3, 0)).tap(KeyK);
        assert!(
            cabinet.title().is_none() && fs::read_to_string(&path).unwrap().contains("\"%P.%%%\"")
        );
    }
}

#[test]
fn the_largest_map_draws_no_more_than_a_screenful() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .open_template("Blank maze")
        .trigger(EditLevel::new(|bench| bench.resize(IVec2::splat(256))));
    let middle = cabinet.board().editor_camera().centre.as_ivec2();
    cabinet.paint(middle.into(), (middle + 3).into());
    let world = cabinet.0.world_mut();
    assert!(world.query::<&Sprite>().iter(world).count() < 2000);
    assert_eq!(cabinet.editor().current_map().cells[middle + 3], '%');
}

#[test]
fn a_file_opens_with_its_unsaved_changes_one_undo_away_from_the_file() {
    let home = tempdir().unwrap();
    let path = home.path().join("maze.lay");
    fs::write(&path, "%P...%").unwrap();
    TestShell::new(&home)
        .trigger(OpenEditor::File(path.clone()))
        .frame(0)
        .paint((4, 0), (4, 0))
        .wait_for_writes();
    let mut cabinet = TestShell::new(&home);
    assert_eq!(
        cabinet.trigger(OpenEditor::File(path)).frame(0).map_row(0),
        "%P..%%"
    );
    assert_eq!(
        (
            cabinet.tap(KeyZ).wait_for_writes().map_row(0).as_str(),
            files(&home, "drafts").len()
        ),
        ("%P...%", 0)
    );
}

#[test]
fn nothing_is_saved_by_going_back_from_its_name_or_past_the_limit_of_a_level() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .open_template("Blank maze")
        .tap(KeyK)
        .type_text("Half")
        .tap(Escape)
        .trigger(EditLevel::new(|bench| {
            bench.resize(IVec2::splat(256));
            (0..15).for_each(|_| bench.add_map());
        }));
    assert!(
        cabinet
            .tap(KeyK)
            .tap(Enter)
            .status()
            .ends_with("Its draft is kept.")
    );
    assert_eq!(
        (
            files(&home, "levels").len(),
            cabinet
                .wait_for_writes()
                .0
                .world()
                .resource::<Store>()
                .drafts()
                .len()
        ),
        (0, 1)
    );
}

#[test]
fn a_level_with_a_problem_is_shared_only_on_request() {
    let home = tempdir().unwrap();
    let mut cabinet = TestShell::new(&home);
    cabinet
        .open_template("Blank cave")
        .tap(KeyG)
        .wait_for_trial()
        .use_tool("Baby")
        .paint((5, 9), (5, 9));
    assert!(
        cabinet
            .use_tool("Share")
            .notes()
            .starts_with("There are more babies than cages")
    );
    assert!(
        cabinet
            .choose("Share anyway")
            .copied_text()
            .starts_with("duck1-")
    );
}
