//! The rows for a draft's properties, and for the size and shape of its map.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    grid::{
        editor::spec::{Property, PropertyInput},
        level::{loaded::pluralise, map_rows::MAX_MAP_SIDE, source::printable},
    },
    shell::{
        editor::{EditLevel, LevelEditor, MIN_MAP_SIDE},
        menus::{
            cycled,
            framework::{
                screen::{MenuContext, Screen},
                text_entry::RequestText,
            },
        },
        mode::ShowToast,
    },
    view::{
        theme::format_number,
        ui::{PageLayout, truncate_with_ellipsis},
    },
};

const MOST_DIGITS: usize = 9;

pub(crate) fn properties(known: &MenuContext, cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Details");
    let Some(bench) = &known.editor else {
        return screen;
    };
    let (toolkit, has_one_map) = (bench.draft().editor_spec(), bench.draft().maps.len() == 1);
    // One map needs no name beside the level's.
    let of_map = toolkit
        .map_properties
        .iter()
        .filter(|it| !(has_one_map && matches!(it.input, PropertyInput::Text(_))));
    let (texts, others) = toolkit
        .properties
        .iter()
        .partition::<Vec<_>, _>(|it| matches!(it.input, PropertyInput::Text(_)));
    let (texts, others) = (
        texts.into_iter().map(|it| (it, false)),
        others.into_iter().map(|it| (it, false)),
    );
    for (property, is_of_map) in texts.chain(of_map.map(|it| (it, true))).chain(others) {
        if screen.row_count() == cursor {
            screen.caption(property.about);
        }
        add_property(&mut screen, bench, property, is_of_map);
    }
    finished(screen, bench, cursor)
}

fn add_property(
    screen: &mut Screen,
    bench: &LevelEditor,
    property: &'static Property,
    is_of_map: bool,
) {
    let set = move |ron: String| {
        EditLevel::new(move |bench| bench.set_property(property, is_of_map, &ron))
    };
    let (values, words) = (bench.values(is_of_map), (property.label, property.about));
    let text = || values.get::<String>(property.path).unwrap_or_default();
    match &property.input {
        PropertyInput::Text(most) => {
            screen.row(property.label).value(if text().is_empty() {
                "None yet".to_owned()
            } else {
                truncate_with_ellipsis(&printable(&text()), 40)
            });
            screen.sends(RequestText::new(
                words,
                &text(),
                *most,
                move |commands, text| commands.trigger(set(format!("{text:?}"))),
            ));
        }
        PropertyInput::Number(range, step) => {
            let number = values.get(property.path).unwrap_or(0);
            add_number(
                screen,
                words,
                number,
                (range.clone(), *step),
                move |number| set(number.to_string()),
            );
        }
        PropertyInput::Choice(choices) => {
            let now = choices
                .iter()
                .position(|(_, ron)| *ron == values.get_ron(property.path));
            screen
                .row(property.label)
                .value(now.map_or("Its own", |now| choices[now].0));
            screen.on_adjust(move |step| {
                set(
                    choices[now.map_or(0, |now| cycled(now, step, choices.len()))]
                        .1
                        .to_owned(),
                )
            });
        }
        PropertyInput::Solution => {
            let moves = text().chars().filter(|key| !key.is_whitespace()).count();
            screen.row(property.label).value(if moves == 0 {
                "None yet".to_owned()
            } else {
                pluralise(moves, "move", "moves")
            });
            screen.sends(set(property.default_ron.to_owned()));
        }
    }
}

/// A row whose arrows change a number by a step. Selecting it asks for the number itself.
fn add_number(
    screen: &mut Screen,
    words: (&'static str, &'static str),
    number: u32,
    (range, step): (RangeInclusive<u32>, u32),
    set: impl Fn(u32) -> EditLevel + Copy + Send + Sync + 'static,
) {
    let (least, most) = range.into_inner();
    screen.row(words.0).value(format_number(number.into()));
    screen.on_adjust(move |way| {
        set(number
            .saturating_add_signed(way * step as i32)
            .clamp(least, most))
    });
    screen.sends(RequestText::new(
        words,
        &number.to_string(),
        MOST_DIGITS,
        move |commands, text| match text.replace([',', ' '], "").parse::<u32>() {
            Ok(typed) if typed == number => {}
            Ok(typed) => commands.trigger(set(typed.clamp(least, most))),
            Err(_) => commands.trigger(ShowToast(format!(
                "{} takes a whole number, and stays at {number}.",
                words.0
            ))),
        },
    ));
}

pub(crate) fn shape(known: &MenuContext, cursor: usize) -> Screen {
    const RESIZING: &str = "The map grows and shrinks at its right and its bottom.";
    let mut screen = Screen::new(PageLayout::Side, "Size and shape");
    let Some(bench) = &known.editor else {
        return screen;
    };
    let (size, toolkit, maps) = (
        bench.current_map().size(),
        bench.draft().editor_spec(),
        bench.draft().maps.len(),
    );
    for (axis, label) in ["Width", "Height"].into_iter().enumerate() {
        add_number(
            &mut screen,
            (label, RESIZING),
            size[axis] as u32,
            (MIN_MAP_SIDE as u32..=MAX_MAP_SIDE as u32, 1),
            move |side| {
                let mut size = size;
                size[axis] = side as i32;
                EditLevel::new(move |bench| bench.resize(size))
            },
        );
    }
    screen.caption(match cursor {
        0 | 1 => RESIZING,
        2 | 3 if bench.has_selection() => "This changes only the selection.",
        2 | 3 => "This changes the whole map. To change a part, select it first.",
        _ => "A level plays them in order. A test plays the one on show.",
    });
    screen
        .row("Flip left and right")
        .sends(EditLevel::new(LevelEditor::flip));
    screen
        .row("Mirror the left half")
        .sends(EditLevel::new(LevelEditor::mirror_left_half));
    if toolkit.has_many_maps {
        let now = bench.map_index();
        screen
            .row("On show")
            .value(format!("{} of {maps}", now + 1));
        screen.on_adjust(move |step| {
            EditLevel::new(move |bench| bench.show_map(cycled(now, step, maps)))
        });
        screen
            .row(format!("Add another {}", toolkit.map_noun))
            .sends(EditLevel::new(LevelEditor::add_map));
        if maps > 1 {
            screen
                .row(format!("Remove this {}", toolkit.map_noun))
                .sends(EditLevel::new(LevelEditor::remove_map));
        }
    }
    finished(screen, bench, cursor)
}

/// A problem that a row has just made is worth more than the row's caption.
fn finished(mut screen: Screen, bench: &LevelEditor, cursor: usize) -> Screen {
    if bench.level().is_none() || cursor >= screen.row_count() {
        screen.caption(bench.status_line().text);
    }
    screen.page.preview_title = printable(&bench.draft().title());
    screen.with_back_row()
}
