//! What stands in for the pause menu while a seat's gamepad is missing.

use crate::{
    grid::sim::seats::Seat,
    shell::{
        input::{InputEvent, InputPress},
        menus::framework::screen::{MenuContext, Screen},
        mode::GoToTitle,
        party::{Controller, Party, SeatHolder},
        play::AssignSeat,
    },
    view::{
        rendering::{
            canvas::Icon,
            party::{self, DuckPose},
        },
        ui::{NoteStyle, PageLayout},
    },
};

pub(crate) fn screen(known: &MenuContext, party: &Party, seat: Seat) -> Screen {
    let name = party::duck_name(seat);
    let (heading, pose, words) = if party.0[seat.0].controller() == Some(Controller::Gamepad(None))
    {
        (
            format!("Who is {name}?"),
            DuckPose::Portrait,
            format!("{name}, press a button on your gamepad."),
        )
    } else {
        let words =
            format!("Plug {name}'s gamepad back in, or press a button on one that has no seat.");
        ("A gamepad is missing".to_owned(), DuckPose::Dazed, words)
    };
    let mut screen = Screen::new(PageLayout::Overlay, &heading);
    screen
        .note_with_icon(
            Icon::new(party::duck_sprite(seat, pose)),
            NoteStyle::Plain,
            words,
        )
        .ignore_back();
    screen
        .row("Hand the seat to a bot")
        .sends(AssignSeat(seat, SeatHolder::StandIn));
    let mut spare = known
        .controls
        .is_using_touch()
        .then_some(Controller::Touch)
        .into_iter()
        .chain(Controller::KEYBOARD);
    if let Some(holder) = spare
        .find(|&controller| party.seat_of(controller).is_none())
        .map(SeatHolder::Person)
    {
        screen
            .row(format!("Steer by {}", known.controls.holder_label(holder)))
            .sends(AssignSeat(seat, holder));
    }
    let party = party.clone();
    screen
        .row("Save and leave")
        .sends(GoToTitle)
        .on_event(move |commands, event| {
            let &InputEvent::Pressed(
                InputPress {
                    gamepad: gamepad @ Some(_),
                    ..
                },
                _,
            ) = event
            else {
                return false;
            };
            let pad = Controller::Gamepad(gamepad);
            let is_newcomer = party.seat_of(pad).is_none();
            if is_newcomer {
                commands.trigger(AssignSeat(seat, SeatHolder::Person(pad)));
            }
            is_newcomer
        });
    screen
}
