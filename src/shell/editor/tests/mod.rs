//! Tests of [`LevelEditor`] alone. The tests in `shell/tests` drive it through input events.

mod parts;
mod selection;

use bevy::prelude::*;
use proptest::prelude::*;

use super::{
    level_editor::LevelEditor, selection::EditorClipboard, shapes::line, tools::EditorTool,
};
use crate::{
    games::{GAMES, testing::seeded_config},
    grid::{
        editor::{
            draft::Draft,
            palette::Reorientation,
            properties::{Property, PropertyInput},
            settings::{Setting, SettingInput},
        },
        level::{loaded::Level, source::SourceText},
    },
    shell::storage::{
        code::{ReceivedCode, SharePayload, pack_code},
        editable::parse_draft,
        format,
        pack::file::{PackFile, PackedLevel},
        user_levels::level_file_text,
    },
};

/// Parses the text of a level file into a draft.
fn open(text: &str) -> Draft {
    parse_draft(&SourceText::new("test", text.as_bytes())).unwrap_or_else(|error| panic!("{error}"))
}

/// Opens a Wanderer level with this map.
fn cave(rows: &[&str]) -> LevelEditor {
    LevelEditor::new(open(&format!(
        r#"(game: "wanderer", version: 1, map: {rows:?})"#
    )))
}

/// Opens a Duck-Man level with Classic's rules and this map.
fn maze(rows: &[&str]) -> LevelEditor {
    LevelEditor::new(open(&format!(
        r#"(game: "duckman", version: 1, mazes: [(map: {rows:?})])"#
    )))
}

fn copy_of(name: &str) -> LevelEditor {
    LevelEditor::new(Draft::from_level(&Level::built_in(name).unwrap()).unwrap())
}

fn settings(editor: &LevelEditor) -> Vec<Setting> {
    let pages = editor.draft.editor_spec().settings_pages.iter();
    pages
        .flat_map(|page| (page.settings)(&editor.draft, editor.map_index))
        .collect()
}

/// Changes the first setting with this label.
fn set(editor: &mut LevelEditor, label: &str, value: u32) {
    let setting = settings(editor).into_iter().find(|it| it.label == label);
    LevelEditor::setting_edit(&setting.expect(label))(editor, value);
}

fn rows(editor: &LevelEditor) -> Vec<String> {
    editor.current_map().cells.to_rows(|&symbol| symbol)
}

/// Presses a tool at `from`, drags it to `to` and releases it. Rows count from the bottom.
fn stroke(
    editor: &mut LevelEditor,
    tool: EditorTool,
    symbol: char,
    from: (i32, i32),
    to: (i32, i32),
) {
    editor.symbol = symbol;
    editor.begin_stroke(tool, from.into());
    editor.drag_to(to.into());
    editor.end_stroke();
}

/// Validates the draft, and returns the status line and the tiles that are marked as problems.
fn status(editor: &mut LevelEditor) -> (String, Vec<IVec2>) {
    editor.validate();
    (
        editor.status_line().text,
        editor.validation.problem_tiles(editor.map_index).to_vec(),
    )
}

fn editable_levels() -> impl Iterator<Item = Level> {
    GAMES
        .iter()
        .filter(|kind| kind.editor_spec().is_some())
        .flat_map(|kind| kind.level_names())
        .filter_map(Level::built_in)
}

#[test]
fn every_built_in_level_round_trips_through_a_draft() {
    for level in editable_levels() {
        assert_eq!(
            Draft::from_level(&level)
                .unwrap()
                .to_level()
                .unwrap()
                .data
                .text,
            level.data.text
        );
    }
    let arcade = Draft::from_level(&Level::built_in("arcade").unwrap())
        .unwrap()
        .to_text();
    assert!(
        arcade.contains("endless_parts: true,\n")
            && arcade.contains("    medals: (bronze: 10000, silver: 40000,"),
        "{arcade}"
    );
    let named = br#"(game: "duckman", version: 1, rules: Arcade, mazes: [(map: ["%P.%"])])"#;
    let draft = Draft::from_level(&Level::parse("named", named).unwrap()).unwrap();
    assert!(draft.to_text().contains("    rules: Arcade,\n"));
}

#[test]
fn every_template_is_valid_and_every_choice_and_tile_can_be_saved() {
    for template in GAMES
        .iter()
        .filter_map(|kind| kind.editor_spec())
        .flat_map(|spec| spec.templates)
    {
        let mut editor = LevelEditor::new((template.create)(7));
        assert!(
            editor.validation.problems.is_empty(),
            "{}",
            editor.status_line().text
        );
        for (property, is_map_property) in properties(&editor) {
            let choices = if let PropertyInput::Choice(choices) = property.input {
                choices
            } else {
                &[]
            };
            for ron in choices.iter().map(|&(_, ron)| ron) {
                editor.set_property(property, is_map_property, ron);
                assert!(
                    open(&editor.draft.to_text()) == editor.draft
                        && editor.draft.to_level().is_ok(),
                    "{}: {ron}",
                    property.path
                );
            }
        }
        let palette = editor.draft.editor_spec().palette.iter();
        for tile in palette.filter(|tile| tile.goal.is_none()) {
            stroke(&mut editor, EditorTool::Brush, tile.symbol, (1, 1), (1, 1));
            assert_eq!(
                open(&editor.draft.to_text()).maps[0].cells[IVec2::ONE],
                tile.symbol
            );
        }
    }
}

#[test]
fn custom_rules_and_lay_files_with_tunnels_are_preserved() {
    let custom = Level::built_in("classic")
        .unwrap()
        .data
        .text
        .replace("lives: 3", "lives: 9");
    assert_eq!(open(&custom).to_level().unwrap().data.text, custom);
    assert_eq!(
        open("#####\n~.P.~\n#####\n")
            .to_level()
            .unwrap()
            .data
            .contents_summary,
        "2 dots, 0 eggs, 0 enemies"
    );
}

#[test]
fn each_tool_edits_the_map_but_not_the_border() {
    let mut editor = cave(&["#######", "#.....#", "#.....#", "#@...X#", "#######"]);
    stroke(&mut editor, EditorTool::Line, ':', (3, 4), (3, 0));
    stroke(&mut editor, EditorTool::Fill, '=', (5, 3), (5, 3));
    stroke(&mut editor, EditorTool::Box, '*', (0, 4), (2, 2));
    stroke(&mut editor, EditorTool::Erase, '*', (2, 2), (4, 2));
    assert_eq!(
        rows(&editor),
        ["#######", "#**:==#", "#*...=#", "#@.:=X#", "#######"]
    );
    stroke(&mut editor, EditorTool::Pick, '*', (1, 1), (1, 1));
    assert_eq!((editor.symbol, editor.tool), ('@', EditorTool::Brush));
    stroke(&mut editor, EditorTool::Brush, '@', (2, 1), (3, 2));
    stroke(&mut editor, EditorTool::Select, '@', (0, 3), (2, 3));
    stroke(&mut editor, EditorTool::Select, '@', (1, 3), (1, -5));
    assert_eq!(
        rows(&editor),
        ["#######", "#..:==#", "#*.@.=#", "#**:=X#", "#######"]
    );
}

#[test]
fn mirroring_reverses_arrows_and_slopes_but_does_not_copy_the_duck() {
    let mut editor = cave(&["########", "#......#", "#@/...X#", "########"]);
    editor.is_mirrored = true;
    stroke(&mut editor, EditorTool::Brush, '>', (1, 2), (2, 2));
    assert_eq!(rows(&editor)[1], "#>>..<<#");
    editor.reorient(Reorientation::FlipHorizontally);
    assert_eq!(rows(&editor)[2], r"#X...\@#");
    editor.reorient(Reorientation::FlipHorizontally);
    editor.mirror_left_half();
    assert_eq!(rows(&editor)[2], r"#@/..\.#");
}

#[test]
fn a_shape_that_is_not_dragged_waits_for_a_second_press() {
    let mut editor = cave(&["#####", "#...#", "#@.X#", "#####"]);
    stroke(&mut editor, EditorTool::Line, '*', (1, 2), (1, 2));
    assert!(editor.awaits_second_press());
    stroke(&mut editor, EditorTool::Line, '*', (3, 2), (3, 2));
    assert_eq!(
        (rows(&editor)[1].as_str(), editor.history.undo_stack.len()),
        ("#***#", 1)
    );
}

#[test]
fn a_diagonal_line_has_no_gaps() {
    let tiles = line(IVec2::new(7, -2), IVec2::new(0, 3));
    assert_eq!((tiles.len(), tiles[12]), (13, IVec2::new(0, 3)));
    assert!(
        tiles
            .windows(2)
            .all(|pair| pair[0].manhattan_distance(pair[1]) == 1)
    );
}

#[test]
fn resizing_keeps_walled_edges_and_placed_items() {
    let mut editor = cave(&["####", "#@X#", "####"]);
    editor.resize(IVec2::new(5, 4));
    assert_eq!(rows(&editor), ["#####", "#@X.#", "#...#", "#####"]);
    editor.resize(IVec2::splat(3));
    editor.resize(IVec2::new(4, 3));
    assert_eq!(rows(&editor)[1], "#@X#");
    let mut classic =
        LevelEditor::new(Draft::from_level(&Level::built_in("classic").unwrap()).unwrap());
    classic.resize(IVec2::new(300, 22));
    assert_eq!(classic.current_map().size(), IVec2::new(256, 22));
    assert!(classic.draft.to_text().contains("player: (8, 7),"));
}

#[test]
fn problems_mark_their_tiles_and_use_the_level_readers_messages() {
    let mut maze = LevelEditor::new(open("%%%%%%\n%P...%\n%%%%%%"));
    stroke(&mut maze, EditorTool::Brush, '%', (2, 1), (2, 1));
    let stranded = "The duck cannot reach this dot or 1 more, so the maze cannot be won.";
    assert_eq!(
        status(&mut maze),
        (
            stranded.to_owned(),
            vec![IVec2::new(3, 1), IVec2::new(4, 1)]
        )
    );
    stroke(&mut maze, EditorTool::Erase, '%', (1, 1), (1, 1));
    assert_eq!(
        (status(&mut maze).0.as_str(), maze.level().is_none()),
        ("Place the duck in the maze.", true)
    );
    let (message, cells) = status(&mut cave(&["######", "#@SS+#", "#X...#", "######"]));
    assert!(
        message.starts_with("There are more babies than cages")
            && cells == [IVec2::new(2, 2), IVec2::new(3, 2)],
        "{message}"
    );
    let mut pond =
        LevelEditor::new(Draft::from_level(&Level::built_in("snake-nest").unwrap()).unwrap());
    stroke(&mut pond, EditorTool::Brush, '#', (2, 4), (2, 4));
    assert_eq!(status(&mut pond).0, "Place the duck in the pond.");
    assert_eq!(
        status(&mut cave(&["####", "#@*#", "####"])).0,
        "The cave has no exit, so it cannot be won."
    );
}

#[test]
fn setting_a_medal_keeps_all_three_in_order() {
    let mut editor = LevelEditor::new(open("%P.%"));
    let [bronze, silver, _] = [4, 5, 6].map(|index| &editor.draft.editor_spec().properties[index]);
    let targets = [
        (silver, "900"),
        (bronze, "300"),
        (silver, "1200"),
        (bronze, "0"),
    ]
    .map(|(medal, ron)| {
        editor.set_property(medal, false, ron);
        editor.draft.medals()
    });
    assert_eq!(
        targets,
        [[900; 3], [300, 900, 900], [300, 1200, 1200], [0; 3]]
    );
}

/// Lists every property, with whether it belongs to a map instead of to the level.
fn properties(editor: &LevelEditor) -> Vec<(&'static Property, bool)> {
    let spec = editor.draft.editor_spec();
    spec.properties
        .iter()
        .map(|property| (property, false))
        .chain(spec.map_properties.iter().map(|property| (property, true)))
        .collect()
}

/// A random edit. Each kind of edit uses only some of the fields.
#[derive(Clone, Debug)]
struct RandomEdit {
    kind: u8,
    from: IVec2,
    to: IVec2,
    /// Selects among whatever the edit offers, such as the palette's tiles.
    choice: usize,
    text: String,
}

fn edits() -> impl Strategy<Value = Vec<RandomEdit>> {
    // The coordinates reach off the map, and the text has the characters that RON must escape.
    let fields = (
        0..26_u8,
        prop::array::uniform4(-2..24),
        0..1000_usize,
        r##"[a-z "'\\#(/*é鴨:]{0,12}"##,
    );
    let edit = fields.prop_map(|(kind, [x, y, to_x, to_y], choice, text)| RandomEdit {
        kind,
        from: IVec2::new(x, y),
        to: IVec2::new(to_x, to_y),
        choice,
        text,
    });
    prop::collection::vec(edit, 1..25)
}

fn level_names() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            "classic",
            "arcade",
            "cave-02",
            "cave-16",
            "snake-banks",
            "snake-nest",
            "story-1-6",
            "story-4-3",
            "story-5-2",
            "overflow-sprint",
            "quick-peck",
        ][..],
    )
}

fn apply(editor: &mut LevelEditor, clipboard: &mut EditorClipboard, edit: RandomEdit) {
    const TOOLS: [EditorTool; 8] = [
        EditorTool::Brush,
        EditorTool::Erase,
        EditorTool::Pick,
        EditorTool::Line,
        EditorTool::Box,
        EditorTool::Fill,
        EditorTool::Select,
        EditorTool::Select,
    ];
    let spec = editor.draft.editor_spec();
    let choice = edit.choice;
    match edit.kind {
        0..8 => {
            let tool = TOOLS[usize::from(edit.kind)];
            let symbol = spec.palette[choice % spec.palette.len()].symbol;
            // A stroke always starts on the map, but may end off it.
            let from = edit.from.rem_euclid(editor.current_map().size());
            stroke(editor, tool, symbol, from.into(), edit.to.into());
        }
        8 => editor.is_mirrored = !editor.is_mirrored,
        9 => editor.resize(edit.from),
        10 | 18 => {
            use Reorientation::*;
            editor.reorient([FlipHorizontally, FlipVertically, RotateClockwise][choice % 3]);
        }
        19 if choice.is_multiple_of(2) => editor.copy(clipboard),
        19 => editor.cut(clipboard),
        20 => editor.paste(clipboard),
        21 => editor.move_map(edit.from.x.signum()),
        22.. => set_random_setting(editor, &edit),
        11 => editor.mirror_left_half(),
        12 => editor.delete_selection(),
        13 if choice.is_multiple_of(2) => _ = editor.undo(),
        13 => _ = editor.redo(),
        14 if spec.has_many_maps && choice.is_multiple_of(2) => editor.add_map(),
        14 if spec.has_many_maps => editor.remove_map(),
        15 if spec.has_many_maps && !spec.has_equal_maps && choice.is_multiple_of(4) => {
            editor.add_blank_map();
        }
        14 | 15 => editor.show_map(choice % 3),
        _ => set_random_property(editor, &edit),
    }
    editor.finish_stroke();
}

fn set_random_property(editor: &mut LevelEditor, edit: &RandomEdit) {
    let properties = properties(editor);
    let (property, is_map_property) = properties[edit.choice % properties.len()];
    let ron = match &property.input {
        PropertyInput::Text(_) => format!("{:?}", edit.text),
        PropertyInput::Number(range, _) => (edit.choice as u32 / 11).min(*range.end()).to_string(),
        PropertyInput::Choice(choices) => {
            let (_, ron) = choices[edit.from.x.unsigned_abs() as usize % choices.len()];
            ron.to_owned()
        }
        PropertyInput::Solution => property.default_ron.to_owned(),
        PropertyInput::Hidden => return,
    };
    editor.set_property(property, is_map_property, &ron);
}

fn set_random_setting(editor: &mut LevelEditor, edit: &RandomEdit) {
    let settings = settings(editor);
    let Some(setting) = settings.get(edit.choice % settings.len().max(1)) else {
        return;
    };
    let number = (edit.from.x * edit.from.y).unsigned_abs();
    let value = match &setting.input {
        SettingInput::Number(range) | SettingInput::Time(range) => {
            number.clamp(*range.start(), *range.end())
        }
        SettingInput::Choice(labels) => number % labels.len() as u32,
    };
    LevelEditor::setting_edit(setting)(editor, value);
}

/// Returns a clipboard that holds the whole first map of a built-in level.
fn clipboard_with(name: &str) -> EditorClipboard {
    let mut clipboard = EditorClipboard::default();
    copy_of(name).copy(&mut clipboard);
    clipboard
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn undo_restores_the_original_and_redo_restores_the_edits(name in level_names(), edits in edits()) {
        let original = Draft::from_level(&Level::built_in(name).unwrap()).unwrap();
        let mut editor = LevelEditor::new(original.clone());
        let mut clipboard = clipboard_with(name);
        for edit in edits {
            apply(&mut editor, &mut clipboard, edit);
        }
        let edited = editor.draft.to_text();
        let steps = editor.history.undo_stack.len();
        while editor.undo() {}
        prop_assert_eq!(editor.draft.to_text(), original.to_text());
        for _ in 0..steps {
            editor.redo();
        }
        prop_assert_eq!(editor.draft.to_text(), edited);
    }

    #[test]
    fn any_level_that_the_editor_can_make_survives_saving_sharing_and_reopening(
        name in level_names(), copied in level_names(), edits in edits(),
    ) {
        let mut editor = copy_of(name);
        let mut clipboard = clipboard_with(copied);
        let mut last_playable = editor.draft.clone();
        for edit in edits.into_iter().take(10) {
            apply(&mut editor, &mut clipboard, edit);
            let text = editor.draft.to_text();
            prop_assert!(open(&text) == editor.draft, "{}", text);
            if editor.draft.to_level().is_ok() {
                last_playable = editor.draft.clone();
            }
        }

        let level = last_playable.to_level().unwrap();
        let alone = SharePayload::from_code(&SharePayload::Level(level.clone()).to_code().unwrap()).unwrap();
        let file = PackFile { details: default(), levels: vec![PackedLevel::new(&level, None)] };
        let Ok(ReceivedCode::Pack(pack)) = ReceivedCode::from_stored(&pack_code(&format::encode(&file))) else {
            panic!("the code holds no pack");
        };
        for received in [alone.level(), pack.playable().next().unwrap().1] {
            prop_assert_eq!((&received.title, &received.id), (&level.title, &level.id));
            prop_assert!(open(&level_file_text(received)) == last_playable);
        }
    }
}
