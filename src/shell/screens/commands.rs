//! The pages of a game that has commands of its own: the list of them, its questions, and its long texts.

use bevy::prelude::{KeyCode::*, *};

use crate::{
    grid::tick::Key,
    shell::{
        controls::{Action, Controls, Event, Input},
        menu::{self, Screen},
        play::Play,
        storage::settings::Settings,
        turns,
    },
    view::{
        ui::{Layout, Tone},
        verbs::{Does, Question},
    },
};

const DIGITS: [[KeyCode; 10]; 2] = [
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9],
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9],
];
/// Few enough to fit even if each wraps.
const LINES_A_PAGE: usize = 10;

/// So that a gamepad, a mouse or a finger can reach every command.
pub(in crate::shell) fn open(world: &mut World) {
    let scope = world.resource::<Play>().scope();
    menu::open(world, move |world, _| {
        let mut screen = Screen::new(Layout::Corner, "Commands");
        for info in Action::all().filter(|info| info.scope == scope) {
            if info.command.is_some_and(|command| !matches!(command.does, Does::Move(_, step) if step != IVec2::ZERO)) {
                let key = world.resource::<Controls>().prompt(&world.resource::<Settings>().bindings, info.action);
                screen.row(info.label).value(key).on_select(move |world| {
                    menu::close(world);
                    turns::perform(world, info.action);
                });
            }
        }
        screen
    });
}

pub(in crate::shell) fn ask(world: &mut World, question: Question) {
    fn answer(world: &mut World, key: Key) {
        menu::close(world);
        turns::press(world, key);
    }
    let (cursor, digits) = if question.is_warning { (question.choices.len(), &DIGITS[..1]) } else { (0, &DIGITS[..]) };
    menu::open_at(world, cursor, move |_, _| {
        let cancel = question.cancel;
        let mut screen = Screen::new(Layout::Corner, &question.text);
        for (&(key, ref label), number) in question.choices.iter().zip(1..) {
            screen.row(format!("{number}  {label}")).on_select(move |world| answer(world, key));
        }
        screen.row("0  Never mind").on_select(move |world| answer(world, cancel));
        let by_digit: Vec<Key> = [cancel].into_iter().chain(question.choices.iter().map(|choice| choice.0)).collect();
        screen.on_back(move |world| answer(world, cancel)).on_event(move |world, event| {
            let Event::Pressed(Input::Key(pressed), _) = event else { return matches!(event, Event::Repeated(_)) };
            let digit = digits.iter().find_map(|keys| keys.iter().position(|key| key == pressed));
            digit.and_then(|digit| by_digit.get(digit)).inspect(|&&key| answer(world, key)).is_some()
        });
        screen
    });
}

/// Opens at the last lines.
pub(in crate::shell) fn read(world: &mut World, title: &'static str, lines: Vec<String>) {
    read_page(world, title, lines, 0);
}

fn read_page(world: &mut World, title: &'static str, lines: Vec<String>, from_end: usize) {
    menu::open(world, move |_, _| {
        let mut screen = Screen::new(Layout::Wide, title);
        for line in lines.rchunks(LINES_A_PAGE).nth(from_end).unwrap_or_default() {
            screen.note(Tone::Plain, line);
        }
        let (pages, lines) = (lines.len().div_ceil(LINES_A_PAGE).max(1), lines.clone());
        screen.row("Page").value(format!("{} of {pages}", pages - from_end)).on_turn(move |world, step| {
            menu::close(world);
            read_page(world, title, lines, from_end.saturating_add_signed(-step as isize).min(pages - 1));
        });
        screen.with_back_row()
    });
}
