//! Rebinding keys and buttons.

use bevy::prelude::*;

use crate::{
    shell::{
        input::{ActionScope, BUTTON_SLOT, InputAction, InputEvent, InputPress, PhysicalInput},
        menus::framework::{
            screen::{BuildScreen, CloseScreen, MenuContext, Screen},
            stack::MenuStack,
        },
        storage::settings::ChangeSettings,
    },
    view::ui::{NoteStyle, PageLayout},
};

const SLOT_NAMES: [&str; 3] = ["Key", "Second key", "Gamepad button"];

pub(crate) fn screen(known: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Controls");
    let mut group = "";
    for info in InputAction::all() {
        if std::mem::replace(&mut group, group_of(info.action)) != group {
            screen.heading(group);
        }
        let inputs = known
            .settings
            .bindings
            .slots(info.action)
            .into_iter()
            .flatten();
        let names: Vec<_> = inputs
            .map(|input| known.controls.input_label(input))
            .collect();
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

fn group_of(action: InputAction) -> &'static str {
    match action.info().scope {
        _ if action.direction().is_some() => "Moving",
        ActionScope::Everywhere => "Everywhere",
        ActionScope::Practice => "Practice",
        ActionScope::Puzzle => "Puzzles",
        ActionScope::Replay => "Replays",
        ActionScope::Game(title) => title,
    }
}

fn restore(_: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Restore the defaults?");
    screen.note(
        NoteStyle::Plain,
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

fn slots_of(action: InputAction) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, action.info().label);
        for (slot, input) in known
            .settings
            .bindings
            .slots(action)
            .into_iter()
            .enumerate()
        {
            let name = input.map_or_else(
                || "none".to_owned(),
                |input| known.controls.input_label(input),
            );
            screen
                .row(SLOT_NAMES[slot])
                .value(name)
                .opens(capture(action, slot));
        }
        screen.with_back_row()
    }
}

fn capture(action: InputAction, slot: usize) -> impl BuildScreen {
    let (wanted, other) = if slot == BUTTON_SLOT {
        ("gamepad button", "key")
    } else {
        ("key", "gamepad button")
    };
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(
            PageLayout::Wide,
            format!("Press a {wanted} for {}", action.info().label),
        );
        screen.caption(format!(
            "To cancel, press the {wanted} that it has now, or any {other}, or click."
        ));
        screen
            .row("Cancel")
            .sends(CloseScreen)
            .on_event(move |commands, event| {
                let &InputEvent::Pressed(InputPress { input, .. }, _) = event else {
                    return false;
                };
                let fits = match input {
                    PhysicalInput::Key(KeyCode::Unidentified(_)) | PhysicalInput::Stick(_) => false,
                    PhysicalInput::Key(KeyCode::Escape)
                        if ![InputAction::BACK, InputAction::PAUSE].contains(&action) =>
                    {
                        false
                    }
                    PhysicalInput::Key(_) => slot != BUTTON_SLOT,
                    PhysicalInput::Button(_) => slot == BUTTON_SLOT,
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
    In((action, slot, input)): In<(InputAction, usize, PhysicalInput)>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    known: MenuContext,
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
    let stranded = bindings.first_unbound_action();
    let conflict = format!(
        "{} is already used for “{}”.",
        known.controls.input_label(input),
        rivals.join("” and “")
    );
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "That one is taken");
        screen
            .note(NoteStyle::Plain, &conflict)
            .row("Leave things as they are")
            .sends(CloseScreen);
        match stranded {
            Some(stranded) => screen.note(
                NoteStyle::Plain,
                format!("Give “{}” another one first.", stranded.info().label),
            ),
            None => screen.row("Swap them").sends(CloseScreen).sends(bind()),
        };
        screen
    });
}
