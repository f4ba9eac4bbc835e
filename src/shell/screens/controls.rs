//! Rebinding keys and buttons.

use bevy::prelude::*;

use crate::{
    shell::{
        controls::{Action, BUTTON_SLOT, Controls, Event, Input, Scope},
        menu::{self, Screen},
        storage::settings::Settings,
    },
    view::ui::{Layout, Tone},
};

const SLOT_NAMES: [&str; 3] = ["Key", "Second key", "Gamepad button"];

pub(super) fn open(world: &mut World) {
    menu::open(world, |world, _| {
        let (controls, bindings) = (world.resource::<Controls>(), &world.resource::<Settings>().bindings);
        let mut screen = Screen::new(Layout::Wide, "Controls");
        screen.row("Restore the defaults");
        screen.on_select(|world| Settings::change(world, |settings| settings.bindings = default()));
        for info in Action::all() {
            let names: Vec<_> =
                bindings.slots(info.action).into_iter().flatten().map(|input| controls.name_of(input)).collect();
            let label = match info.scope {
                Scope::Game(title) => format!("{title}: {}", info.label),
                _ => info.label.to_owned(),
            };
            screen.row(label).value(names.join("   ·   ")).on_select(move |world| open_action(world, info.action));
        }
        screen.caption("Keys go by their position on the keyboard. The left stick always steers.");
        screen.with_back_row()
    });
}

fn open_action(world: &mut World, action: Action) {
    menu::open(world, move |world, _| {
        let mut screen = Screen::new(Layout::Wide, action.info().label);
        for (slot, input) in world.resource::<Settings>().bindings.slots(action).into_iter().enumerate() {
            let name = input.map_or_else(|| "none".to_owned(), |input| world.resource::<Controls>().name_of(input));
            screen.row(SLOT_NAMES[slot]).value(name).on_select(move |world| open_capture(world, action, slot));
        }
        screen.with_back_row()
    });
}

fn open_capture(world: &mut World, action: Action, slot: usize) {
    let (wanted, other) = if slot == BUTTON_SLOT { ("gamepad button", "key") } else { ("key", "gamepad button") };
    menu::open(world, move |_, _| {
        let mut screen = Screen::new(Layout::Wide, format!("Press a {wanted} for {}", action.info().label));
        screen.caption(format!("To cancel, press the {wanted} that it has now, or any {other}, or click."));
        screen.row("Cancel").on_select(menu::close).on_event(move |world, event| match *event {
            Event::Pressed(input, _) => {
                menu::close(world);
                match input {
                    Input::Key(KeyCode::Unidentified(_)) => {}
                    Input::Key(KeyCode::Escape) if ![Action::BACK, Action::PAUSE].contains(&action) => {}
                    Input::Key(_) if slot != BUTTON_SLOT => offer(world, action, slot, input),
                    Input::Button(_) if slot == BUTTON_SLOT => offer(world, action, slot, input),
                    _ => {}
                }
                true
            }
            _ => false,
        });
        screen
    });
}

/// Binds `input` at once if it is free, and otherwise names the conflict.
fn offer(world: &mut World, action: Action, slot: usize, input: Input) {
    let bind = move |world: &mut World| Settings::change(world, |settings| settings.bindings.bind(action, slot, input));
    let mut bindings = world.resource::<Settings>().bindings.clone();
    let rivals: Vec<_> = bindings.conflicts(action, input).iter().map(|rival| rival.info().label).collect();
    if rivals.is_empty() {
        return bind(world);
    }
    bindings.bind(action, slot, input);
    let stranded = bindings.stranded();
    let conflict =
        format!("{} is already used for “{}”.", world.resource::<Controls>().name_of(input), rivals.join("” and “"));
    menu::open(world, move |_, _| {
        let mut screen = Screen::new(Layout::Wide, "That one is taken");
        screen.note(Tone::Plain, &conflict).row("Leave things as they are").on_select(menu::close);
        match stranded {
            Some(stranded) => screen.note(Tone::Plain, format!("Give “{}” another one first.", stranded.info().label)),
            None => screen.row("Swap them").on_select(move |world| {
                menu::close(world);
                bind(world);
            }),
        };
        screen
    });
}
