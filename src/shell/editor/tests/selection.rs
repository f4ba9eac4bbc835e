//! Moving, copying, pasting, flipping and rotating.

use super::*;
use crate::grid::editor::palette::Reorientation::*;

fn select(editor: &mut LevelEditor, from: (i32, i32), to: (i32, i32)) {
    editor.selection = None;
    editor.begin_stroke(EditorTool::Select, from.into());
    editor.end_stroke();
    editor.begin_stroke(EditorTool::Select, to.into());
    editor.end_stroke();
}

fn drag_selection(editor: &mut LevelEditor, from: (i32, i32), to: (i32, i32)) {
    stroke(editor, EditorTool::Select, '%', from, to);
}

#[test]
fn rotating_and_flipping_turn_the_tiles_that_have_a_direction() {
    let mut editor = maze(&["R|.", "^P="]);
    editor.reorient(RotateClockwise);
    assert_eq!(rows(&editor), [">D", "P=", "|."]);
    editor.reorient(FlipVertically);
    assert_eq!(rows(&editor), ["|.", "P=", ">U"]);
    editor.reorient(FlipHorizontally);
    assert_eq!(rows(&editor), [".|", "=P", "U<"]);
}

#[test]
fn four_rotations_of_a_selection_leave_the_map_as_it_was() {
    let map = ["......", "......", ".%R%%.", "......", "P....."];
    let mut editor = maze(&map);
    select(&mut editor, (1, 2), (4, 2));
    editor.reorient(RotateClockwise);
    assert_eq!(
        rows(&editor),
        ["......", "..%...", ". D  .", "..%...", "P.%..."]
    );
    for _ in 0..3 {
        editor.reorient(RotateClockwise);
    }
    assert_eq!(rows(&editor), map);
}

#[test]
fn a_selection_that_moves_on_uncovers_what_it_passed_over() {
    let mut editor = maze(&["o.k.E.P"]);
    select(&mut editor, (0, 0), (0, 0));
    drag_selection(&mut editor, (0, 0), (2, 0));
    assert_eq!(rows(&editor), [" .o.E.P"]);
    drag_selection(&mut editor, (2, 0), (3, 0));
    assert_eq!(rows(&editor), [" .koE.P"]);
}

#[test]
fn with_mirror_on_a_move_happens_in_both_halves_and_each_keeps_its_own_tiles() {
    let mut editor = maze(&["PR....Ek", "........"]);
    editor.is_mirrored = true;
    select(&mut editor, (0, 1), (1, 1));
    drag_selection(&mut editor, (0, 1), (1, 0));
    assert_eq!(rows(&editor), ["  ....  ", ".PR..Ek."]);
}

#[test]
fn tiles_are_pasted_into_another_level_with_their_enemies_release_times() {
    let mut clipboard = EditorClipboard::default();
    let mut first = maze(&["P;%", "..."]);
    set(&mut first, "Enemy 1 waits", 77);
    select(&mut first, (0, 1), (2, 1));
    first.cut(&mut clipboard);
    assert_eq!(rows(&first), ["   ", "..."]);
    assert!(!first.draft.to_text().contains("releases"));

    let mut second = maze(&["P....", "....."]);
    second.cursor = IVec2::new(4, 0);
    second.paste(&clipboard);
    assert_eq!(rows(&second), [" ....", "..P;%"]);
    let text = second.draft.to_text();
    assert!(text.contains("releases: [(chase, (3, 0), 77)],"), "{text}");
    second.undo();
    assert_eq!(rows(&second), ["P....", "....."]);
}

#[test]
fn pasting_into_another_game_keeps_the_tiles_that_both_have_and_spares_the_border() {
    let mut clipboard = EditorClipboard::default();
    maze(&["%P*E%%%"]).copy(&mut clipboard);
    let mut editor = cave(&["######", "#::::#", "#@::X#", "######"]);
    editor.cursor = IVec2::new(1, 2);
    editor.paste(&clipboard);
    assert_eq!(rows(&editor), ["######", "##@.X#", "#.::X#", "######"]);
}

#[test]
fn a_whole_cave_is_pasted_in_the_same_place_and_deleting_it_brings_the_duck_back() {
    let source = ["#####", "#@*X#", "#####"];
    let target = ["#####", "#X.@#", "#####"];
    let mut clipboard = EditorClipboard::default();
    cave(&source).copy(&mut clipboard);
    let mut editor = cave(&target);
    let before = rows(&editor);
    editor.paste(&clipboard);
    assert_eq!(rows(&editor), rows(&cave(&source)));
    editor.delete_selection();
    assert_eq!(rows(&editor), before);
}
