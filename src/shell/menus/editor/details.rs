//! The editor's screens for a level's properties, and for the size and shape of its map.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    grid::{
        editor::properties::{Property, PropertyInput},
        level::{
            map_rows::MAX_MAP_SIDE,
            text::{pluralise, printable},
        },
    },
    shell::{
        editor::{EditLevel, LevelEditor, MIN_MAP_SIDE},
        menus::framework::{
            context::MenuContext,
            screen::{Screen, wrap_index},
            text_entry::RequestText,
        },
        mode::ShowToast,
    },
    view::{
        formatting::format_number,
        ui::{PageLayout, truncate_with_ellipsis},
    },
};

/// Every number of this many digits fits in a `u32`.
const MAX_DIGITS: usize = 9;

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
    let mut add_row = |property: &'static Property, is_map_property: bool| {
        if screen.is_next_row(cursor) {
            screen.caption(property.about);
        }
        add_property_row(&mut screen, editor, property, is_map_property);
    };

    // The level's name and caption come first, then the map's properties, then the rest.
    for property in spec.properties.iter().filter(|property| is_text(property)) {
        add_row(property, false);
    }
    for property in spec.map_properties.iter() {
        // A level's only map needs no name of its own.
        if !(has_one_map && is_text(property)) {
            add_row(property, true);
        }
    }
    for property in spec.properties.iter().filter(|property| !is_text(property)) {
        add_row(property, false);
    }
    finish_screen(screen, editor, cursor)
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
                label: property.label,
                description: property.about,
                value: values.get(property.path).unwrap_or(0),
                range: range.clone(),
                step: *step,
            };
            row.add_to(screen, move |number| set_ron(number.to_string()));
        }
        PropertyInput::Choice(choices) => {
            // A hand-written file can have a value that is not among the choices.
            let current = choices
                .iter()
                .position(|(_, ron)| *ron == values.get_ron(property.path));
            screen
                .row(property.label)
                .value(current.map_or("Custom", |index| choices[index].0))
                .on_adjust(move |step| {
                    let next = current.map_or(0, |index| wrap_index(index, step, choices.len()));
                    let (_, ron) = choices[next];
                    set_ron(ron.to_owned())
                });
        }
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

/// A row for a number. Left and right change it by a step, and selecting it lets the player type
/// it.
struct NumberRow {
    label: &'static str,
    description: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
    step: u32,
}

impl NumberRow {
    fn add_to(
        self,
        screen: &mut Screen,
        set_value: impl Fn(u32) -> EditLevel + Copy + Send + Sync + 'static,
    ) {
        let Self {
            label,
            description,
            value,
            range,
            step,
        } = self;
        let (min, max) = range.into_inner();
        let on_submit = move |commands: &mut Commands, text: &str| {
            // The row shows thousands separators, so the player may type them too.
            match text.replace([',', ' '], "").parse::<u32>() {
                Ok(typed) if typed == value => {}
                Ok(typed) => commands.trigger(set_value(typed.clamp(min, max))),
                Err(_) => commands.trigger(ShowToast(format!(
                    "{label} must be a whole number. It is still {value}."
                ))),
            }
        };
        screen
            .row(label)
            .value(format_number(value.into()))
            .sends(RequestText::new(
                label,
                description,
                &value.to_string(),
                MAX_DIGITS,
                on_submit,
            ))
            .on_adjust(move |direction| {
                let stepped = value.saturating_add_signed(direction * step as i32);
                set_value(stepped.clamp(min, max))
            });
    }
}

/// Builds the screen that resizes, flips and mirrors the map, and adds and removes maps.
pub(super) fn size_and_shape_screen(context: &MenuContext, cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Size and shape");
    let Some(editor) = &context.editor else {
        return screen;
    };
    screen.caption(match cursor {
        0 | 1 => RESIZE_CAPTION,
        2 | 3 if editor.has_selection() => "This changes only the selection.",
        2 | 3 => "This changes the whole map. To change a part, select it first.",
        _ => "A level plays its maps in order. A test plays the current one.",
    });

    let size = editor.current_map().size();
    for (axis, label) in ["Width", "Height"].into_iter().enumerate() {
        let row = NumberRow {
            label,
            description: RESIZE_CAPTION,
            value: size[axis] as u32,
            range: MIN_MAP_SIDE as u32..=MAX_MAP_SIDE as u32,
            step: 1,
        };
        row.add_to(&mut screen, move |length| {
            let mut new_size = size;
            new_size[axis] = length as i32;
            EditLevel::new(move |editor| editor.resize(new_size))
        });
    }
    screen
        .row("Flip left and right")
        .sends(EditLevel::new(LevelEditor::flip));
    screen
        .row("Mirror the left half")
        .sends(EditLevel::new(LevelEditor::mirror_left_half));
    if editor.draft().editor_spec().has_many_maps {
        add_map_list_rows(&mut screen, editor);
    }
    finish_screen(screen, editor, cursor)
}

/// Adds the rows that switch between a level's maps, add one and delete one.
fn add_map_list_rows(screen: &mut Screen, editor: &LevelEditor) {
    let noun = editor.draft().editor_spec().map_noun;
    let map_count = editor.draft().maps.len();
    let current = editor.map_index();
    screen
        .row(format!("Current {noun}"))
        .value(format!("{} of {map_count}", current + 1))
        .on_adjust(move |step| {
            EditLevel::new(move |editor| editor.show_map(wrap_index(current, step, map_count)))
        });
    screen
        .row(format!("Add another {noun}"))
        .sends(EditLevel::new(LevelEditor::add_map));
    if map_count > 1 {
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
