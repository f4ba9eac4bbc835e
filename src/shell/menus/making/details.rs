//! The rows for a draft's properties, and for the size and shape of its map.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    grid::{
        level::count_of,
        rows::MAX_MAP_SIDE,
        source::printable,
        toolkit::{Field, Property},
    },
    shell::{
        editor::{Revise, SMALLEST_SIDE, Workbench},
        menus::{
            cycled,
            screen::{Known, Screen},
            typing::AskText,
        },
        mode::Announce,
    },
    view::{
        theme::grouped,
        ui::{Layout, shortened},
    },
};

const MOST_DIGITS: usize = 9;

pub(super) fn properties(known: &Known, cursor: usize) -> Screen {
    let mut screen = Screen::new(Layout::Side, "Details");
    let Some(bench) = &known.bench else {
        return screen;
    };
    let (toolkit, has_one_map) = (bench.draft().toolkit(), bench.draft().maps.len() == 1);
    // One map needs no name beside the level's.
    let of_map = toolkit
        .map_properties
        .iter()
        .filter(|it| !(has_one_map && matches!(it.field, Field::Text(_))));
    let (texts, others) = toolkit
        .properties
        .iter()
        .partition::<Vec<_>, _>(|it| matches!(it.field, Field::Text(_)));
    let (texts, others) = (
        texts.into_iter().map(|it| (it, false)),
        others.into_iter().map(|it| (it, false)),
    );
    for (property, is_of_map) in texts.chain(of_map.map(|it| (it, true))).chain(others) {
        if screen.rows() == cursor {
            screen.caption(property.about);
        }
        add_property(&mut screen, bench, property, is_of_map);
    }
    finished(screen, bench, cursor)
}

fn add_property(
    screen: &mut Screen,
    bench: &Workbench,
    property: &'static Property,
    is_of_map: bool,
) {
    let set = move |ron: String| Revise::new(move |bench| bench.set(property, is_of_map, &ron));
    let (values, words) = (bench.values(is_of_map), (property.label, property.about));
    let text = || values.get::<String>(property.path).unwrap_or_default();
    match &property.field {
        Field::Text(most) => {
            screen.row(property.label).value(if text().is_empty() {
                "None yet".to_owned()
            } else {
                shortened(&printable(&text()), 40)
            });
            screen.sends(AskText::new(
                words,
                &text(),
                *most,
                move |commands, text| commands.trigger(set(format!("{text:?}"))),
            ));
        }
        Field::Number(range, step) => {
            let number = values.get(property.path).unwrap_or(0);
            add_number(
                screen,
                words,
                number,
                (range.clone(), *step),
                move |number| set(number.to_string()),
            );
        }
        Field::Choice(choices) => {
            let now = choices
                .iter()
                .position(|(_, ron)| *ron == values.ron(property.path));
            screen
                .row(property.label)
                .value(now.map_or("Its own", |now| choices[now].0));
            screen.on_turn(move |step| {
                set(
                    choices[now.map_or(0, |now| cycled(now, step, choices.len()))]
                        .1
                        .to_owned(),
                )
            });
        }
        Field::Solution => {
            let moves = text().chars().filter(|key| !key.is_whitespace()).count();
            screen.row(property.label).value(if moves == 0 {
                "None yet".to_owned()
            } else {
                count_of(moves, "move", "moves")
            });
            screen.sends(set(property.usual.to_owned()));
        }
    }
}

/// A row whose arrows change a number by a step. Selecting it asks for the number itself.
fn add_number(
    screen: &mut Screen,
    words: (&'static str, &'static str),
    number: u32,
    (range, step): (RangeInclusive<u32>, u32),
    set: impl Fn(u32) -> Revise + Copy + Send + Sync + 'static,
) {
    let (least, most) = range.into_inner();
    screen.row(words.0).value(grouped(number.into()));
    screen.on_turn(move |way| {
        set(number
            .saturating_add_signed(way * step as i32)
            .clamp(least, most))
    });
    screen.sends(AskText::new(
        words,
        &number.to_string(),
        MOST_DIGITS,
        move |commands, text| match text.replace([',', ' '], "").parse::<u32>() {
            Ok(typed) if typed == number => {}
            Ok(typed) => commands.trigger(set(typed.clamp(least, most))),
            Err(_) => commands.trigger(Announce(format!(
                "{} takes a whole number, and stays at {number}.",
                words.0
            ))),
        },
    ));
}

pub(super) fn shape(known: &Known, cursor: usize) -> Screen {
    const RESIZING: &str = "The map grows and shrinks at its right and its bottom.";
    let mut screen = Screen::new(Layout::Side, "Size and shape");
    let Some(bench) = &known.bench else {
        return screen;
    };
    let (size, toolkit, maps) = (
        bench.shown().size(),
        bench.draft().toolkit(),
        bench.draft().maps.len(),
    );
    for (axis, label) in ["Width", "Height"].into_iter().enumerate() {
        add_number(
            &mut screen,
            (label, RESIZING),
            size[axis] as u32,
            (SMALLEST_SIDE as u32..=MAX_MAP_SIDE as u32, 1),
            move |side| {
                let mut size = size;
                size[axis] = side as i32;
                Revise::new(move |bench| bench.resize(size))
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
        .sends(Revise::new(Workbench::flip));
    screen
        .row("Mirror the left half")
        .sends(Revise::new(Workbench::reflect));
    if toolkit.has_many_maps {
        let now = bench.map_index();
        screen
            .row("On show")
            .value(format!("{} of {maps}", now + 1));
        screen
            .on_turn(move |step| Revise::new(move |bench| bench.show_map(cycled(now, step, maps))));
        screen
            .row(format!("Add another {}", toolkit.noun))
            .sends(Revise::new(Workbench::add_map));
        if maps > 1 {
            screen
                .row(format!("Remove this {}", toolkit.noun))
                .sends(Revise::new(Workbench::remove_map));
        }
    }
    finished(screen, bench, cursor)
}

/// A problem that a row has just made is worth more than the row's caption.
fn finished(mut screen: Screen, bench: &Workbench, cursor: usize) -> Screen {
    if bench.level().is_none() || cursor >= screen.rows() {
        screen.caption(bench.verdict().text);
    }
    screen.page.showing = printable(&bench.draft().title());
    screen.with_back_row()
}
