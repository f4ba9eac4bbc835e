//! The screens for rebinding keys and gamepad buttons.

use bevy::prelude::*;

use crate::{
    shell::{
        input::{
            ActionScope, BUTTON_SLOT, InputAction, InputEvent, KeyMap, KeyboardLayout,
            PhysicalInput,
        },
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, CloseScreen, Screen},
            stack::MenuStack,
        },
        storage::settings::ChangeSettings,
    },
    view::ui::PageLayout,
};

/// The labels of an action's binding slots, in slot order.
const SLOT_LABELS: [&str; 3] = ["Key", "Second key", "Gamepad button"];

/// A binding that the player has asked for.
#[derive(Clone, Copy)]
struct NewBinding {
    action: InputAction,
    slot: usize,
    input: PhysicalInput,
}

impl NewBinding {
    /// Returns whether the input may go in the slot. Any other input cancels the rebinding.
    fn is_allowed(self) -> bool {
        match self.input {
            PhysicalInput::Key(KeyCode::Unidentified(_)) | PhysicalInput::Stick(_) => false,
            // Escape cancels, except for the two actions that it is normally bound to.
            PhysicalInput::Key(KeyCode::Escape)
                if ![InputAction::BACK, InputAction::PAUSE].contains(&self.action) =>
            {
                false
            }
            PhysicalInput::Key(_) => self.slot != BUTTON_SLOT,
            PhysicalInput::Button(_) => self.slot == BUTTON_SLOT,
        }
    }

    fn to_request(self, layout: &KeyboardLayout) -> ChangeSettings {
        let layout = layout.clone();
        ChangeSettings::new(move |settings| {
            let key_map = KeyMap {
                bindings: &settings.bindings,
                layout: &layout,
            };
            settings.bindings = key_map.with_binding(self.action, self.slot, self.input);
        })
    }
}

/// Builds the list of every action and its bindings.
pub(super) fn controls_screen(context: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Controls");
    let mut current_heading = "";
    for info in InputAction::all() {
        let heading = heading_for(info.action);
        if heading != current_heading {
            screen.heading(heading);
            current_heading = heading;
        }
        let slots = context.key_map().slots(info.action);
        let input_labels: Vec<_> = slots
            .into_iter()
            .flatten()
            .map(|input| context.input.input_label(input))
            .collect();
        screen
            .row(info.label)
            .value(input_labels.join(" · "))
            .opens(slots_screen(info.action));
    }
    screen.heading("All controls");
    screen.row("Reset to defaults").opens(confirm_reset_screen);
    screen.caption("The left stick always steers.");
    screen.with_back_button()
}

fn heading_for(action: InputAction) -> &'static str {
    if action.direction().is_some() {
        return "Movement";
    }
    match action.info().scope {
        ActionScope::Everywhere => "General",
        ActionScope::Practice => "Practice",
        ActionScope::Puzzle => "Puzzles",
        ActionScope::Replay => "Replays",
        ActionScope::Game(title) => title,
    }
}

fn confirm_reset_screen(_: &MenuContext, _cursor: usize) -> Screen {
    let warning = "All keys and buttons will go back to their defaults.";
    let mut screen = Screen::confirmation(PageLayout::Wide, "Reset the controls?", warning);
    screen
        .row("Reset")
        .sends(CloseScreen)
        .sends(ChangeSettings::new(|settings| {
            settings.bindings = default()
        }));
    screen
}

/// Builds the list of one action's binding slots.
fn slots_screen(action: InputAction) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, action.info().label);
        let slots = context.key_map().slots(action);
        for (slot, input) in slots.into_iter().enumerate() {
            let input_label = match input {
                Some(input) => context.input.input_label(input),
                None => "None".to_owned(),
            };
            screen
                .row(SLOT_LABELS[slot])
                .value(input_label)
                .opens(capture_screen(action, slot));
        }
        screen.with_back_button()
    }
}

/// Builds the screen that waits for the key or button to put in a slot.
fn capture_screen(action: InputAction, slot: usize) -> impl BuildScreen {
    let (wanted, other) = if slot == BUTTON_SLOT {
        ("gamepad button", "key")
    } else {
        ("key", "gamepad button")
    };
    move |_: &MenuContext, _| {
        let title = format!("Press a {wanted} for {}", action.info().label);
        let mut screen = Screen::new(PageLayout::Wide, title);
        screen.caption(format!(
            "To cancel, press the current {wanted} or any {other}."
        ));
        screen.forbid_type_ahead().row("Cancel").sends(CloseScreen);
        screen.on_input(move |commands, event| {
            let InputEvent::Pressed(press, _) = event else {
                return false;
            };
            let binding = NewBinding {
                action,
                slot,
                input: press.input,
            };
            commands.trigger(CloseScreen);
            if binding.is_allowed() {
                commands.run_system_cached_with(bind_or_show_conflict, binding);
            }
            true
        });
        screen
    }
}

/// Applies a binding if its input is free, and otherwise offers to swap with the action that has
/// it.
fn bind_or_show_conflict(
    In(binding): In<NewBinding>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    context: MenuContext,
) {
    let key_map = context.key_map();
    let conflicts: Vec<_> = key_map
        .conflicts(binding.action, binding.input)
        .iter()
        .map(|action| action.info().label)
        .collect();
    if conflicts.is_empty() {
        commands.trigger(binding.to_request(&context.input.layout));
        return;
    }

    // Try the swap on a copy, because it must not leave any action without an input.
    let left_unbound = key_map
        .with_binding(binding.action, binding.slot, binding.input)
        .first_unbound_action();
    let warning = format!(
        "{} is already used for “{}”.",
        context.input.input_label(binding.input),
        conflicts.join("” and “")
    );
    menus.push(move |context: &MenuContext, _| {
        let mut screen = Screen::confirmation(PageLayout::Wide, "Already in use", &warning);
        if let Some(action) = left_unbound {
            let label = action.info().label;
            screen.text(format!("Choose another one for “{label}” first."));
        } else {
            screen
                .row("Swap")
                .sends(CloseScreen)
                .sends(binding.to_request(&context.input.layout));
        }
        screen
    });
}
