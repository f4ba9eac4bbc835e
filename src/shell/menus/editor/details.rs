//! The editor's screens for a level's properties, and for the size and shape of its map.

use bevy::prelude::*;

use super::value_rows::{NumberRow, NumberUnit, add_choice_row};
use crate::{
    grid::{
        editor::{
            palette::Reorientation,
            properties::{Property, PropertyInput},
            settings::{SettingInput, SettingsPage},
        },
        level::{
            map_rows::MAX_MAP_SIDE,
            text::{pluralise, printable},
        },
    },
    shell::{
        editor::{EditLevel, LevelEditor, MIN_MAP_SIDE},
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen, wrap_index},
            text_entry::RequestText,
        },
    },
    view::ui::{PageLayout, truncate_with_ellipsis},
};

/// The number of characters of a text property that its row shows.
const MAX_SHOWN_CHARS: u8 = 40;

const RESIZE_CAPTION: &str = "Resizing moves the right and bottom edges of the map.";

/// Builds the list of the level's properties, and those of its current map.
pub(super) fn details_screen(context: &MenuContext, cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Details");
    let Some(editor) = &context.editor else {
        return screen;
    };
    let spec = editor.draft().editor_spec();
    let has_one_map = editor.draft().maps.len() == 1;
    let is_text = |property: &Property| matches!(property.input, PropertyInput::Text(_));
    let add_row = |screen: &mut Screen, property: &'static Property, is_map_property: bool| {
        if screen.is_next_row(cursor) {
            screen.caption(property.about);
        }
        add_property_row(screen, editor, property, is_map_property);
    };

    // The level's name and caption come first, then the settings and the map's properties.
    for property in spec.properties.iter().filter(|property| is_text(property)) {
        add_row(&mut screen, property, false);
    }
    for page in spec.settings_pages {
        if screen.is_next_row(cursor) {
            screen.caption(page.about);
        }
        screen.row(page.title).opens(settings_screen(page));
    }
    for property in spec.map_properties {
        // A level's only map needs no name of its own.
        if !(has_one_map && property.path == Property::MAP_NAME.path) {
            add_row(&mut screen, property, true);
        }
    }
    for property in spec.properties.iter().filter(|property| !is_text(property)) {
        add_row(&mut screen, property, false);
    }
    finish_screen(screen, editor, cursor)
}

fn settings_screen(page: &'static SettingsPage) -> impl BuildScreen {
    move |context: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, page.title);
        let Some(editor) = &context.editor else {
            return screen;
        };
        for setting in (page.settings)(editor.draft(), editor.map_index()) {
            if screen.is_next_row(cursor) {
                screen.caption(setting.about);
            }
            let edit = LevelEditor::setting_edit(&setting);
            let set_value = move |value: u32| {
                let edit = edit.clone();
                EditLevel::new(move |editor| edit(editor, value))
            };
            let (range, unit) = match setting.input {
                SettingInput::Number(range) => (range, NumberUnit::Plain(1)),
                SettingInput::Time(range) => (range, NumberUnit::Ticks),
                SettingInput::Choice(labels) => {
                    let current = Some(setting.value as usize).filter(|&it| it < labels.len());
                    let choose = move |index| set_value(index as u32);
                    add_choice_row(&mut screen, &setting.label, &labels, current, choose);
                    continue;
                }
            };
            let row = NumberRow {
                label: setting.label,
                description: setting.about,
                value: setting.value,
                range,
                unit,
            };
            row.add_to(&mut screen, set_value);
        }
        if screen.row_count() == 0 {
            screen.text("There are none on this map yet.");
        }
        finish_screen(screen, editor, cursor)
    }
}

fn add_property_row(
    screen: &mut Screen,
    editor: &LevelEditor,
    property: &'static Property,
    is_map_property: bool,
) {
    let values = editor.values(is_map_property);
    let set_ron = move |ron: String| {
        EditLevel::new(move |editor| editor.set_property(property, is_map_property, &ron))
    };
    match &property.input {
        PropertyInput::Text(max_chars) => {
            let text: String = values.get(property.path).unwrap_or_default();
            let shown_text = if text.is_empty() {
                "None yet".to_owned()
            } else {
                truncate_with_ellipsis(&printable(&text), MAX_SHOWN_CHARS)
            };
            let request = RequestText::new(
                property.label,
                property.about,
                &text,
                *max_chars,
                // `Debug` quotes and escapes a string in a way that RON accepts.
                move |commands, typed| commands.trigger(set_ron(format!("{typed:?}"))),
            );
            screen.row(property.label).value(shown_text).sends(request);
        }
        PropertyInput::Number(range, step) => {
            let row = NumberRow {
                label: property.label.to_owned(),
                description: property.about,
                value: values.get(property.path).unwrap_or(0),
                range: range.clone(),
                unit: NumberUnit::Plain(*step),
            };
            row.add_to(screen, move |number| set_ron(number.to_string()));
        }
        PropertyInput::Choice(choices) => {
            let current = choices
                .iter()
                .position(|(_, ron)| *ron == values.get_ron(property.path));
            let labels: Vec<&str> = choices.iter().map(|&(label, _)| label).collect();
            add_choice_row(screen, property.label, &labels, current, move |index| {
                set_ron(choices[index].1.to_owned())
            });
        }
        PropertyInput::Hidden => {}
        PropertyInput::Solution => {
            let solution: String = values.get(property.path).unwrap_or_default();
            let shown_text = match solution.chars().filter(|key| !key.is_whitespace()).count() {
                0 => "None yet".to_owned(),
                moves => pluralise(moves, "move", "moves"),
            };
            // A solution is recorded by playing, not typed, so selecting the row clears it.
            screen
                .row(property.label)
                .value(shown_text)
                .sends(set_ron(property.default_ron.to_owned()));
        }
    }
}

/// Builds the screen that resizes, flips and mirrors the map, and adds and removes maps.
pub(super) fn size_and_shape_screen(context: &MenuContext, cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Size and shape");
    let Some(editor) = &context.editor else {
        return screen;
    };
    screen.caption(match cursor {
        2 | 3 if editor.draft().editor_spec().has_equal_maps && !editor.has_selection() => {
            "Select some tiles first. The game mirrors each half itself."
        }
        0 | 1 => RESIZE_CAPTION,
        2 | 3 if editor.has_selection() => "This changes only the selection.",
        2 | 3 => "This changes the whole map. To change a part, select it first.",
        _ => "A level plays its maps in order. A test plays the current one.",
    });

    let size = editor.current_map().size();
    for (axis, label) in ["Width", "Height"].into_iter().enumerate() {
        let row = NumberRow {
            label: label.to_owned(),
            description: RESIZE_CAPTION,
            value: size[axis] as u32,
            range: MIN_MAP_SIDE as u32..=MAX_MAP_SIDE as u32,
            unit: NumberUnit::Plain(1),
        };
        row.add_to(&mut screen, move |length| {
            let mut new_size = size;
            new_size[axis] = length as i32;
            EditLevel::new(move |editor| editor.resize(new_size))
        });
    }
    screen
        .row("Flip left and right")
        .sends(EditLevel::new(|editor| {
            editor.reorient(Reorientation::FlipHorizontally)
        }));
    screen
        .row("Mirror the left half")
        .sends(EditLevel::new(LevelEditor::mirror_left_half));
    if editor.draft().editor_spec().has_many_maps {
        add_map_list_rows(&mut screen, editor);
    }
    finish_screen(screen, editor, cursor)
}

/// Adds the row that switches between a level's maps.
pub(super) fn add_current_map_row(screen: &mut Screen, editor: &LevelEditor) {
    let noun = editor.draft().editor_spec().map_noun;
    let map_count = editor.draft().maps.len();
    let current = editor.map_index();
    screen
        .row(format!("Current {noun}"))
        .value(format!("{} of {map_count}", current + 1))
        .on_adjust(move |step| {
            EditLevel::new(move |editor| editor.show_map(wrap_index(current, step, map_count)))
        });
}

/// Adds the rows that switch between a level's maps, add one, move one and delete one.
fn add_map_list_rows(screen: &mut Screen, editor: &LevelEditor) {
    let noun = editor.draft().editor_spec().map_noun;
    let map_count = editor.draft().maps.len();
    add_current_map_row(screen, editor);
    // Maps that must be equal are parts of one course, which a template's map would not fit.
    if !editor.draft().editor_spec().has_equal_maps {
        screen
            .row(format!("Add a blank {noun}"))
            .sends(EditLevel::new(LevelEditor::add_blank_map));
    }
    screen
        .row(format!("Duplicate this {noun}"))
        .sends(EditLevel::new(LevelEditor::add_map));
    if map_count > 1 {
        screen
            .row(format!("Move this {noun}"))
            .value(format!("Place {}", editor.map_index() + 1))
            .on_adjust(|step| EditLevel::new(move |editor| editor.move_map(step)));
        screen
            .row(format!("Delete this {noun}"))
            .sends(EditLevel::new(LevelEditor::remove_map));
    }
}

/// Adds what both screens end with: the level's title, its status and a Back button.
fn finish_screen(mut screen: Screen, editor: &LevelEditor, cursor: usize) -> Screen {
    // If a change has just broken the level, the error matters more than the row's caption.
    let is_unplayable = editor.level().is_none();
    let is_on_back_button = cursor >= screen.row_count();
    if is_unplayable || is_on_back_button {
        screen.caption(editor.status_line().text);
    }
    screen.preview_title(&editor.draft().title());
    screen.with_back_button()
}
