//! Rebinding keys and buttons.

use bevy::prelude::*;

use super::{
    screen::{BuildScreen, CloseScreen, Known, Screen},
    stack::Menus,
};
use crate::{
    shell::{
        input::{Action, BUTTON_SLOT, Input, InputEvent, Press, Scope},
        storage::settings::ChangeSettings,
    },
    view::ui::{Layout, Tone},
};

const SLOT_NAMES: [&str; 3] = ["Key", "Second key", "Gamepad button"];

pub(super) fn screen(known: &Known, _cursor: usize) -> Screen {
    let mut screen = Screen::new(Layout::Wide, "Controls");
    let mut group = "";
    for info in Action::all() {
        if std::mem::replace(&mut group, group_of(info.action)) != group {
            screen.heading(group);
        }
        let inputs = known
            .settings
            .bindings
            .slots(info.action)
            .into_iter()
            .flatten();
        let names: Vec<_> = inputs.map(|input| known.controls.name_of(input)).collect();
        screen
            .row(info.label)
            .value(names.join(" · "))
            .opens(slots_of(info.action));
    }
    screen
        .heading("All of them")
        .row("Restore the defaults")
        .opens(restore);
    screen.caption("Keys go by their position on the keyboard. The left stick always steers.");
    screen.with_back_row()
}

fn group_of(action: Action) -> &'static str {
    match action.info().scope {
        _ if action.direction().is_some() => "Moving",
        Scope::Everywhere => "Everywhere",
        Scope::Practice => "Practice",
        Scope::Puzzle => "Puzzles",
        Scope::Replay => "Replays",
        Scope::Game(title) => title,
    }
}

fn restore(_: &Known, _cursor: usize) -> Screen {
    let mut screen = Screen::new(Layout::Wide, "Restore the defaults?");
    screen.note(
        Tone::Plain,
        "Every key and button goes back to what it was at first.",
    );
    screen.row("Keep mine").sends(CloseScreen);
    screen
        .row("Restore them")
        .sends(CloseScreen)
        .sends(ChangeSettings::new(|settings| {
            settings.bindings = default()
        }));
    screen
}

fn slots_of(action: Action) -> impl BuildScreen {
    move |known: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, action.info().label);
        for (slot, input) in known
            .settings
            .bindings
            .slots(action)
            .into_iter()
            .enumerate()
        {
            let name =
                input.map_or_else(|| "none".to_owned(), |input| known.controls.name_of(input));
            screen
                .row(SLOT_NAMES[slot])
                .value(name)
                .opens(capture(action, slot));
        }
        screen.with_back_row()
    }
}

fn capture(action: Action, slot: usize) -> impl BuildScreen {
    let (wanted, other) = if slot == BUTTON_SLOT {
        ("gamepad button", "key")
    } else {
        ("key", "gamepad button")
    };
    move |_: &Known, _| {
        let mut screen = Screen::new(
            Layout::Wide,
            format!("Press a {wanted} for {}", action.info().label),
        );
        screen.caption(format!(
            "To cancel, press the {wanted} that it has now, or any {other}, or click."
        ));
        screen
            .row("Cancel")
            .sends(CloseScreen)
            .on_event(move |commands, event| {
                let &InputEvent::Pressed(Press { input, .. }, _) = event else {
                    return false;
                };
                let fits = match input {
                    Input::Key(KeyCode::Unidentified(_)) | Input::Stick(_) => false,
                    Input::Key(KeyCode::Escape)
                        if ![Action::BACK, Action::PAUSE].contains(&action) =>
                    {
                        false
                    }
                    Input::Key(_) => slot != BUTTON_SLOT,
                    Input::Button(_) => slot == BUTTON_SLOT,
                };
                commands.trigger(CloseScreen);
                if fits {
                    commands.run_system_cached_with(offer, (action, slot, input));
                }
                true
            });
        screen
    }
}

/// Binds `input` at once if it is free, and otherwise names the conflict.
fn offer(
    In((action, slot, input)): In<(Action, usize, Input)>,
    mut commands: Commands,
    mut menus: ResMut<Menus>,
    known: Known,
) {
    let bind =
        move || ChangeSettings::new(move |settings| settings.bindings.bind(action, slot, input));
    let mut bindings = known.settings.bindings.clone();
    let rivals: Vec<_> = bindings
        .conflicts(action, input)
        .iter()
        .map(|rival| rival.info().label)
        .collect();
    if rivals.is_empty() {
        return commands.trigger(bind());
    }
    bindings.bind(action, slot, input);
    let stranded = bindings.stranded();
    let conflict = format!(
        "{} is already used for “{}”.",
        known.controls.name_of(input),
        rivals.join("” and “")
    );
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Wide, "That one is taken");
        screen
            .note(Tone::Plain, &conflict)
            .row("Leave things as they are")
            .sends(CloseScreen);
        match stranded {
            Some(stranded) => screen.note(
                Tone::Plain,
                format!("Give “{}” another one first.", stranded.info().label),
            ),
            None => screen.row("Swap them").sends(CloseScreen).sends(bind()),
        };
        screen
    });
}
