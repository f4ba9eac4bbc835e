//! The workbench alone, with no window. `shell/tests/editor.rs` works it through the cabinet.

use bevy::prelude::*;
use proptest::prelude::*;

use super::{LevelEditor, painter::line, strokes::EditorTool};
use crate::{
    games::{GAMES, testing::seeded_config},
    grid::{
        editor::{
            draft::Draft,
            spec::{Property, PropertyInput},
        },
        level::{loaded::Level, source::SourceText},
    },
    shell::storage::{code::SharePayload, editable::parse_draft},
};

fn open(text: &str) -> Draft {
    parse_draft(&SourceText::new("test", text.as_bytes())).unwrap_or_else(|error| panic!("{error}"))
}

fn cave(rows: &[&str]) -> LevelEditor {
    LevelEditor::new(open(&format!(
        r#"(game: "wanderer", version: 1, map: {rows:?})"#
    )))
}

fn rows(bench: &LevelEditor) -> Vec<String> {
    bench.current_map().cells.to_rows(|&symbol| symbol)
}

fn stroke(
    bench: &mut LevelEditor,
    tool: EditorTool,
    symbol: char,
    from: (i32, i32),
    to: (i32, i32),
) {
    bench.paint = symbol;
    bench.press(tool, from.into());
    bench.drag(to.into());
    bench.release();
}

fn verdict(bench: &mut LevelEditor) -> (String, Vec<IVec2>) {
    bench.check();
    (
        bench.status_line().text,
        bench.review.flagged(bench.map).to_vec(),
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
fn every_built_in_level_comes_out_of_the_editor_as_it_went_in() {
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
        arcade.contains("    rules: Arcade,\n")
            && arcade.contains("    medals: (bronze: 10000, silver: 50000,"),
        "{arcade}"
    );
}

#[test]
fn every_template_has_no_problem_and_every_choice_and_tile_can_be_written() {
    for template in GAMES
        .iter()
        .filter_map(|kind| kind.editor_spec())
        .flat_map(|toolkit| toolkit.templates)
    {
        let mut bench = LevelEditor::new((template.create)(7));
        assert!(
            bench.status_line().text.starts_with("No problems"),
            "{}",
            bench.status_line().text
        );
        for (property, is_of_map) in properties(&bench) {
            let choices = if let PropertyInput::Choice(choices) = property.input {
                choices
            } else {
                &[]
            };
            for ron in choices.iter().map(|choice| choice.1) {
                bench.set_property(property, is_of_map, ron);
                assert!(
                    open(&bench.draft.to_text()) == bench.draft && bench.draft.to_level().is_ok(),
                    "{}: {ron}",
                    property.path
                );
            }
        }
        for paint in bench.draft.editor_spec().palette {
            stroke(&mut bench, EditorTool::Brush, paint.symbol, (1, 1), (1, 1));
            assert_eq!(
                open(&bench.draft.to_text()).maps[0].cells[IVec2::ONE],
                paint.symbol
            );
        }
    }
}

#[test]
fn rules_of_its_own_and_a_maze_with_tunnels_in_a_lay_file_are_kept() {
    let own = Level::built_in("classic")
        .unwrap()
        .data
        .text
        .replace("lives: 3", "lives: 9");
    assert_eq!(open(&own).to_level().unwrap().data.text, own);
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
fn each_tool_does_its_work_and_spares_the_border() {
    let mut bench = cave(&["#######", "#.....#", "#.....#", "#@...X#", "#######"]);
    stroke(&mut bench, EditorTool::Line, ':', (3, 4), (3, 0));
    stroke(&mut bench, EditorTool::Fill, '=', (5, 3), (5, 3));
    stroke(&mut bench, EditorTool::Box, '*', (0, 4), (2, 2));
    stroke(&mut bench, EditorTool::Erase, '*', (2, 2), (4, 2));
    assert_eq!(
        rows(&bench),
        ["#######", "#**:==#", "#*...=#", "#@.:=X#", "#######"]
    );
    stroke(&mut bench, EditorTool::Pick, '*', (1, 1), (1, 1));
    assert_eq!((bench.paint, bench.tool), ('@', EditorTool::Brush));
    stroke(&mut bench, EditorTool::Brush, '@', (2, 1), (3, 2));
    stroke(&mut bench, EditorTool::Select, '@', (0, 3), (2, 3));
    stroke(&mut bench, EditorTool::Select, '@', (1, 3), (1, -5));
    assert_eq!(
        rows(&bench),
        ["#######", "#..:==#", "#*.@.=#", "#**:=X#", "#######"]
    );
}

#[test]
fn a_mirror_turns_arrows_and_slopes_round_and_makes_no_second_duck() {
    let mut bench = cave(&["########", "#......#", "#@/...X#", "########"]);
    bench.is_mirrored = true;
    stroke(&mut bench, EditorTool::Brush, '>', (1, 2), (2, 2));
    assert_eq!(rows(&bench)[1], "#>>..<<#");
    bench.flip();
    assert_eq!(rows(&bench)[2], r"#X...\@#");
    bench.flip();
    bench.mirror_left_half();
    assert_eq!(rows(&bench)[2], r"#@/..\.#");
}

#[test]
fn a_shape_that_is_not_dragged_waits_for_its_other_end() {
    let mut bench = cave(&["#####", "#...#", "#@.X#", "#####"]);
    stroke(&mut bench, EditorTool::Line, '*', (1, 2), (1, 2));
    assert!(bench.awaits_second_press());
    stroke(&mut bench, EditorTool::Line, '*', (3, 2), (3, 2));
    assert_eq!(
        (rows(&bench)[1].as_str(), bench.history.past.len()),
        ("#***#", 1)
    );
}

#[test]
fn a_slanting_line_can_be_walked() {
    let tiles = line(IVec2::new(7, -2), IVec2::new(0, 3));
    assert_eq!((tiles.len(), tiles[12]), (13, IVec2::new(0, 3)));
    assert!(
        tiles
            .windows(2)
            .all(|pair| pair[0].manhattan_distance(pair[1]) == 1)
    );
}

#[test]
fn resizing_keeps_walled_edges_and_whatever_is_placed_by_position() {
    let mut bench = cave(&["####", "#@X#", "####"]);
    bench.resize(IVec2::new(5, 4));
    assert_eq!(rows(&bench), ["#####", "#@X.#", "#...#", "#####"]);
    bench.resize(IVec2::splat(3));
    bench.resize(IVec2::new(4, 3));
    assert_eq!(rows(&bench)[1], "#@X#");
    let mut classic =
        LevelEditor::new(Draft::from_level(&Level::built_in("classic").unwrap()).unwrap());
    classic.resize(IVec2::new(300, 22));
    assert_eq!(classic.current_map().size(), IVec2::new(256, 22));
    assert!(classic.draft.to_text().contains("player: (8, 7),"));
}

#[test]
fn problems_lie_on_their_cells_in_the_words_of_check() {
    let mut maze = LevelEditor::new(open("%%%%%%\n%P...%\n%%%%%%"));
    stroke(&mut maze, EditorTool::Brush, '%', (2, 1), (2, 1));
    let stranded = "The duck cannot reach this dot or 1 more, so the maze cannot be won.";
    assert_eq!(
        verdict(&mut maze),
        (
            stranded.to_owned(),
            vec![IVec2::new(3, 1), IVec2::new(4, 1)]
        )
    );
    stroke(&mut maze, EditorTool::Erase, '%', (1, 1), (1, 1));
    assert_eq!(
        (verdict(&mut maze).0.as_str(), maze.level().is_none()),
        ("The map has no player ('P').", true)
    );
    let (words, cells) = verdict(&mut cave(&["######", "#@SS+#", "#X...#", "######"]));
    assert!(
        words.starts_with("There are more babies than cages")
            && cells == [IVec2::new(2, 2), IVec2::new(3, 2)],
        "{words}"
    );
    let mut pond =
        LevelEditor::new(Draft::from_level(&Level::built_in("snake-nest").unwrap()).unwrap());
    stroke(&mut pond, EditorTool::Brush, '#', (2, 4), (2, 4));
    assert!(verdict(&mut pond).0.starts_with("The pond has no duck"));
}

#[test]
fn the_other_medals_make_way_for_one_that_is_set() {
    let mut bench = LevelEditor::new(open("%P.%"));
    let [bronze, silver, _] = [3, 4, 5].map(|index| &bench.draft.editor_spec().properties[index]);
    let marks = [
        (silver, "900"),
        (bronze, "300"),
        (silver, "1200"),
        (bronze, "0"),
    ]
    .map(|(medal, ron)| {
        bench.set_property(medal, false, ron);
        bench.draft.medals()
    });
    assert_eq!(
        marks,
        [[900; 3], [300, 900, 900], [300, 1200, 1200], [0; 3]]
    );
}

fn properties(bench: &LevelEditor) -> Vec<(&'static Property, bool)> {
    let toolkit = bench.draft.editor_spec();
    toolkit
        .properties
        .iter()
        .map(|it| (it, false))
        .chain(toolkit.map_properties.iter().map(|it| (it, true)))
        .collect()
}

/// Which edit, two points, a choice among whatever it offers, and some text.
type Edit = (u8, [i32; 4], usize, String);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec(
        (
            0..18_u8,
            prop::array::uniform4(-2..24),
            0..1000_usize,
            r##"[a-z "'\\#(/*é鴨:]{0,12}"##,
        ),
        1..25,
    )
}

fn beginnings() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            "classic",
            "arcade",
            "cave-02",
            "cave-16",
            "snake-banks",
            "snake-nest",
        ][..],
    )
}

fn apply(bench: &mut LevelEditor, (what, [x, y, to_x, to_y], choice, text): Edit) {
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
    let (palette, from) = (
        bench.draft.editor_spec().palette,
        IVec2::new(x, y).rem_euclid(bench.current_map().size()),
    );
    match what {
        0..8 => stroke(
            bench,
            TOOLS[usize::from(what)],
            palette[choice % palette.len()].symbol,
            from.into(),
            (to_x, to_y),
        ),
        8 => bench.is_mirrored ^= true,
        9 => bench.resize(IVec2::new(x, y)),
        10 => bench.flip(),
        11 => bench.mirror_left_half(),
        12 => bench.clear(),
        13 => _ = bench.step(choice % 2 == 0),
        14 if bench.draft.editor_spec().has_many_maps => {
            [LevelEditor::add_map, LevelEditor::remove_map][choice % 2](bench)
        }
        14 | 15 => bench.show_map(choice % 3),
        _ => {
            let (property, is_of_map) = properties(bench)[choice % properties(bench).len()];
            let ron = match &property.input {
                PropertyInput::Text(_) => format!("{text:?}"),
                PropertyInput::Number(range, _) => {
                    (choice as u32 / 11).min(*range.end()).to_string()
                }
                PropertyInput::Choice(choices) => choices
                    [x.unsigned_abs() as usize % choices.len()]
                .1
                .to_owned(),
                PropertyInput::Solution => property.default_ron.to_owned(),
            };
            bench.set_property(property, is_of_map, &ron);
        }
    }
    bench.finish();
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn any_edits_undone_give_the_level_back_and_redone_give_the_edits(name in beginnings(), edits in edits()) {
        let original = Draft::from_level(&Level::built_in(name).unwrap()).unwrap();
        let mut bench = LevelEditor::new(original.clone());
        edits.into_iter().for_each(|edit| apply(&mut bench, edit));
        let (edited, steps) = (bench.draft.to_text(), bench.history.past.len());
        while bench.step(true) {}
        prop_assert_eq!(bench.draft.to_text(), original.to_text());
        (0..steps).for_each(|_| _ = bench.step(false));
        prop_assert_eq!(bench.draft.to_text(), edited);
    }

    #[test]
    fn any_level_survives_saving_and_if_it_can_be_played_a_code(name in beginnings(), edits in edits()) {
        let mut bench = LevelEditor::new(Draft::from_level(&Level::built_in(name).unwrap()).unwrap());
        for edit in edits.into_iter().take(6) {
            apply(&mut bench, edit);
        }
        prop_assert!(open(&bench.draft.to_text()) == bench.draft, "{}", bench.draft.to_text());
        if let Ok(level) = bench.draft.to_level() {
            let received = SharePayload::from_code(&SharePayload::Level(level.clone()).to_code().unwrap()).unwrap();
            prop_assert_eq!((&received.level().title, &received.level().id), (&level.title, &level.id));
            prop_assert!(Draft::from_level(received.level()).unwrap() == bench.draft);
        }
    }
}
