//! Drafts: failed writes, several editors, deleted and renamed levels, and reloading the page.

use std::fs;

use bevy::window::WindowCloseRequested;

use super::*;
use crate::{
    grid::editor::properties::Property,
    shell::{
        editor::{EditLevel, EditorStorage, OpenEditor},
        mode::Quit,
        storage::editable::EditableLevel,
    },
};

const MAZE: &str = r#"(game: "duckman", version: 1, name: "Den", mazes: [(map: ["%P...%"])])"#;

impl TestShell {
    pub(super) fn edit_file(&mut self, path: &Path) -> &mut Self {
        self.trigger(OpenEditor::File(path.to_owned())).frame(0)
    }

    pub(super) fn set_level_name(&mut self, name: &str) -> &mut Self {
        let ron = format!("{name:?}");
        self.trigger(EditLevel::new(move |editor| {
            editor.set_property(&Property::NAME, false, &ron)
        }))
        .frame(0)
    }

    /// Renames a level in My levels, and stays on that screen.
    pub(super) fn rename_level(&mut self, old_title: &str, new_name: &str) -> &mut Self {
        self.go_to_main_menu()
            .choose("My levels")
            .choose(old_title)
            .choose("Rename")
            .type_text(new_name)
            .tap(Enter)
            .frame(0)
    }

    /// Runs for long enough that the editor checks its draft's file again.
    fn wait_for_retry(&mut self) -> &mut Self {
        self.run_seconds(3).wait_for_writes().frame(0)
    }

    /// Opens another shell as a browser does when it reloads the editor's address.
    fn reload_editor(&mut self, home: &TempDir) -> Self {
        self.frame(0).wait_for_writes();
        let store = Store::at(home.path());
        let argument = self
            .resource::<EditorStorage>()
            .edit_argument(&store)
            .unwrap();
        let level = match Level::built_in(&argument) {
            Some(level) => EditableLevel::copy_of(&level),
            None => EditableLevel::from_edit_argument(&store, argument.as_ref()).unwrap(),
        };
        Self::with_first_screen(store, FirstScreen::Editor(Some(level.unwrap())))
    }
}

/// Makes every write to one of the player's folders fail, by putting a file in its place.
fn block_folder(home: &TempDir, folder: &str) -> PathBuf {
    let path = home.path().join(folder);
    fs::write(&path, "").unwrap();
    path
}

pub(super) fn paint_unwritable_draft(home: &TempDir) -> TestShell {
    block_folder(home, "drafts");
    let mut shell = TestShell::new(home);
    shell
        .open_template("Blank pond")
        .paint((8, 2), (9, 2))
        .wait_for_writes();
    shell
}

/// Returns the bottom row of each draft on disk, in alphabetical order.
fn draft_rows(home: &TempDir) -> Vec<String> {
    let drafts = Store::at(home.path()).drafts();
    let maps = drafts.iter().map(|stored| &stored.draft.maps[0]);
    let mut rows = Vec::from_iter(maps.flat_map(|map| map.cells.to_rows(|&symbol| symbol).pop()));
    rows.sort();
    rows
}

#[test]
fn a_failed_draft_shows_not_saved_until_a_retry_succeeds() {
    let home = tempdir().unwrap();
    let mut shell = paint_unwritable_draft(&home);
    assert!(shell.wait_for_retry().status().contains("Not saved"));
    assert!(shell.tap(Escape).page().caption.starts_with("Not saved"));

    // The retries do not repeat the notice about the first failure.
    assert_eq!(shell.wait_for_retry().wait_for_retry().notices(), "");

    fs::remove_file(home.path().join("drafts")).unwrap();
    assert!(
        !shell
            .tap(Escape)
            .wait_for_retry()
            .status()
            .contains("Not saved")
    );
    assert_eq!(files_in(&home, "drafts").len(), 1);
    assert_eq!(shell.tap(Escape).choose("Main menu").mode(), Mode::Menus);
}

#[test]
fn leaving_with_a_failed_draft_asks_first_and_offers_a_file() {
    let home = tempdir().unwrap();
    let mut shell = paint_unwritable_draft(&home);
    shell.tap(Escape).choose("Main menu");
    assert_eq!(shell.title(), Some("Not saved"));
    let TransferRequest::Export { text, .. } = shell.choose("Save as a file").last_transfer()
    else {
        panic!("nothing was exported")
    };
    assert!(text.contains("........##......."));
    assert_eq!(shell.choose("Leave anyway").mode(), Mode::Menus);
}

#[test]
fn quitting_or_closing_the_window_with_a_failed_draft_asks_first() {
    let home = tempdir().unwrap();
    let mut shell = paint_unwritable_draft(&home);
    let window = shell.window();
    shell
        .app
        .world_mut()
        .write_message(WindowCloseRequested { window });
    shell.frame(0).frame(0);
    assert_eq!(shell.app.should_exit(), None);
    assert_eq!(shell.title(), Some("Not saved"));

    // The question also comes after the player has left the editor.
    shell.play(QUICK_MAZE).trigger(Quit).frame(0);
    assert_eq!(shell.app.should_exit(), None);
    assert_eq!(shell.map_row(2), "........##.......");
    assert!(shell.choose("Quit anyway").app.should_exit().is_some());
}

#[test]
fn a_failed_draft_is_kept_and_retried_after_another_level_is_opened() {
    let home = tempdir().unwrap();
    let mut shell = paint_unwritable_draft(&home);
    shell.open_template("Blank maze").go_to_main_menu();
    shell.choose("Make a level").choose("Continue");
    assert_eq!(shell.map_row(2), "........##.......");

    shell.open_template("Blank maze").wait_for_writes();
    fs::remove_file(home.path().join("drafts")).unwrap();
    shell.wait_for_retry();
    assert_eq!(files_in(&home, "drafts").len(), 1);
}

#[test]
fn a_failed_save_says_so_and_keeps_the_draft() {
    let home = tempdir().unwrap();
    block_folder(&home, "levels");
    let mut shell = TestShell::new(&home);
    shell.open_template("Blank pond").set_level_name("Mine");
    assert!(shell.tap(KeyK).status().contains("Not saved"));
    shell.wait_for_writes();
    assert_eq!(files_in(&home, "drafts").len(), 1);
}

#[test]
fn a_second_editor_does_not_take_the_first_ones_draft_away() {
    let home = tempdir().unwrap();
    let path = write_user_level(&home, "den.ron", MAZE);
    let mut first = TestShell::new(&home);
    first
        .edit_file(&path)
        .paint((4, 0), (4, 0))
        .wait_for_writes();
    let first_draft = files_in(&home, "drafts");

    let mut second = TestShell::new(&home);
    second.edit_file(&path).wait_for_writes();
    assert_eq!(files_in(&home, "drafts"), first_draft);

    second.tap(KeyZ).wait_for_writes();
    first.wait_for_retry();
    assert_eq!(draft_rows(&home), ["%P..%%"]);

    second.paint((3, 0), (3, 0)).wait_for_writes();
    first.go_to_main_menu().wait_for_writes();
    assert_eq!(draft_rows(&home), ["%P.%.%", "%P..%%"]);
}

#[test]
fn an_editor_in_a_hidden_tab_writes_its_draft_again_without_a_frame() {
    let home = tempdir().unwrap();
    let path = write_user_level(&home, "den.ron", MAZE);
    let mut hidden = TestShell::new(&home);
    hidden.edit_file(&path).paint((4, 0), (4, 0));
    hidden.resource::<Store>().flush_all_writes();

    TestShell::new(&home)
        .edit_file(&path)
        .tap(KeyZ)
        .wait_for_writes();
    assert!(files_in(&home, "drafts").is_empty());
    hidden.resource::<Store>().flush_all_writes();
    assert_eq!(draft_rows(&home), ["%P..%%"]);
}

#[test]
fn the_draft_of_a_deleted_level_leaves_a_new_level_of_that_name_alone() {
    let new_maze = MAZE.replace("%P...%", "%.P..%");
    for is_deleted_in_game in [true, false] {
        let home = tempdir().unwrap();
        let path = write_user_level(&home, "den.ron", MAZE);
        let mut shell = TestShell::new(&home);
        shell
            .edit_file(&path)
            .paint((4, 0), (4, 0))
            .go_to_main_menu();
        if is_deleted_in_game {
            shell.choose("My levels").choose("Den");
            shell.choose("Delete").choose("Delete");
        }
        fs::write(&path, &new_maze).unwrap();
        assert_eq!(shell.edit_file(&path).map_row(0), "%.P..%");

        shell.go_to_main_menu().choose("Make a level");
        assert_eq!(shell.choose("Continue").map_row(0), "%P..%%");
        shell.tap(KeyK).wait_for_writes();
        assert_eq!(fs::read_to_string(&path).unwrap(), new_maze);
        // Only a file that was replaced behind the game's back needs a question.
        assert_eq!(shell.title().is_none(), is_deleted_in_game);
    }
}

#[test]
fn a_draft_follows_its_level_through_a_rename() {
    for (file, text, title, new_title, name) in [
        ("den.ron", MAZE, "Den", "Lair", "Lair"),
        ("den.lay", "%P...%", "den.lay", "lair.lay", "lair"),
    ] {
        let home = tempdir().unwrap();
        let path = write_user_level(&home, file, text);
        let mut shell = TestShell::new(&home);
        shell.edit_file(&path).paint((4, 0), (4, 0));
        shell
            .rename_level(title, "Lair")
            .choose(new_title)
            .choose("Edit");
        assert_eq!(shell.editor().draft().name(), name);
        assert_eq!(shell.map_row(0), "%P..%%");
        // Saving over a file that is not RON always asks, but not because of the rename.
        if shell.tap(KeyK).title().is_some() {
            assert!(shell.notes().contains("is not RON"));
        }
    }
}

#[test]
fn an_edit_argument_that_names_nothing_stored_is_an_error() {
    let home = tempdir().unwrap();
    write_user_level(&home, "../outside.ron", MAZE);
    let store = Store::at(home.path());
    for argument in [
        "level:../outside.ron",
        "level:",
        "draft:7",
        "draft:x",
        "new:blank-maze",
    ] {
        let result = EditableLevel::from_edit_argument(&store, argument.as_ref()).unwrap();
        assert!(result.err().unwrap().to_string().starts_with("There is no"));
    }
}

#[test]
fn reloading_reopens_what_the_editor_had_open() {
    let home = tempdir().unwrap();
    let mut shell = TestShell::new(&home);
    let assert_reloads = |shell: &mut TestShell| {
        let reloaded = shell.reload_editor(&home);
        assert!(reloaded.editor().draft() == shell.editor().draft());
    };
    // This draft has nothing to do with what follows.
    shell.open_template("Blank pond").paint((8, 2), (9, 2));

    shell.open_template("Blank maze").paint((2, 2), (2, 2));
    assert_reloads(&mut shell);
    assert_reloads(shell.set_level_name("鴨").tap(KeyK));
    assert_reloads(shell.open_template("Generated maze"));
    for level in [
        Level::built_in("cave-02"),
        Level::parse("", MAZE.as_bytes()).ok(),
    ] {
        assert_reloads(shell.trigger(OpenEditor::CopyOf(level.unwrap())));
    }
}
