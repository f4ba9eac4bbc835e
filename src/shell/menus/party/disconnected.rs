//! The screen that replaces the pause menu while a player's gamepad is disconnected.

use bevy::prelude::*;

use crate::{
    grid::sim::seats::Seat,
    shell::{
        input::InputEvent,
        menus::framework::{context::MenuContext, screen::Screen},
        mode::GoToMainMenu,
        party::{Controller, Party, SeatHolder},
        play::AssignSeat,
    },
    view::{
        assets::Icon,
        rendering::party::{DuckPose, duck_name, duck_sprite},
        ui::{NoteStyle, PageLayout},
    },
};

/// Builds the screen that asks who will control `seat`, whose gamepad is missing.
pub(crate) fn disconnected_screen(context: &MenuContext, party: &Party, seat: Seat) -> Screen {
    let name = duck_name(seat);
    // A saved game records that a seat had a gamepad, but not which one.
    let is_gamepad_unknown = party.0[seat.0].controller() == Some(Controller::Gamepad(None));
    let (title, pose, instructions) = if is_gamepad_unknown {
        (
            format!("Who is {name}?"),
            DuckPose::Portrait,
            format!("{name}, press a button on your gamepad."),
        )
    } else {
        (
            "Gamepad disconnected".to_owned(),
            DuckPose::Dazed,
            format!("Plug {name}'s gamepad back in, or press a button on a spare one."),
        )
    };

    let mut screen = Screen::new(PageLayout::Overlay, title);
    let icon = Icon::new(duck_sprite(seat, pose));
    screen
        .note_with_icon(icon, NoteStyle::Plain, instructions)
        .ignore_back();
    screen
        .row("Let a bot take over")
        .sends(AssignSeat(seat, SeatHolder::StandIn));
    if let Some(controller) = spare_controller(context, party) {
        let holder = SeatHolder::Person(controller);
        screen
            .row(format!("Switch to {}", context.input.holder_label(holder)))
            .sends(AssignSeat(seat, holder));
    }
    screen.row("Main menu").sends(GoToMainMenu);

    let party = party.clone();
    screen.on_input(move |commands, event| assign_spare_gamepad(commands, event, &party, seat));
    screen
}

/// Finds a set of keys that nobody is using. The touch screen comes first if it was used last.
fn spare_controller(context: &MenuContext, party: &Party) -> Option<Controller> {
    let touch = context.input.is_using_touch().then_some(Controller::Touch);
    touch
        .into_iter()
        .chain(Controller::KEYBOARD)
        .find(|&controller| party.seat_of(controller).is_none())
}

/// Gives `seat` to a gamepad that has no seat when one of its buttons is pressed, and returns
/// whether that happened.
fn assign_spare_gamepad(
    commands: &mut Commands,
    event: &InputEvent,
    party: &Party,
    seat: Seat,
) -> bool {
    let InputEvent::Pressed(press, _) = event else {
        return false;
    };
    let gamepad = Controller::Gamepad(press.gamepad);
    let is_spare_gamepad = press.gamepad.is_some() && party.seat_of(gamepad).is_none();
    if is_spare_gamepad {
        commands.trigger(AssignSeat(seat, SeatHolder::Person(gamepad)));
    }
    is_spare_gamepad
}
