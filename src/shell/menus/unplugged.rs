//! What stands in for the pause menu while a seat's gamepad is missing.

use super::screen::{Known, Screen};
use crate::{
    grid::seats::Seat,
    shell::{
        input::{InputEvent, Press},
        mode::GoToTitle,
        party::{Controller, Holder, Party},
        play::Reseat,
    },
    view::{
        canvas::Icon,
        party::{self, Pose},
        ui::{Layout, Tone},
    },
};

pub(super) fn screen(known: &Known, party: &Party, seat: Seat) -> Screen {
    let name = party::name(seat);
    let (heading, pose, words) = if party.0[seat.0].controller() == Some(Controller::Gamepad(None))
    {
        (
            format!("Who is {name}?"),
            Pose::Portrait,
            format!("{name}, press a button on your gamepad."),
        )
    } else {
        let words =
            format!("Plug {name}'s gamepad back in, or press a button on one that has no seat.");
        ("A gamepad is missing".to_owned(), Pose::Dazed, words)
    };
    let mut screen = Screen::new(Layout::Overlay, &heading);
    screen
        .pictured_note(Icon::of(party::picture(seat, pose)), Tone::Plain, words)
        .ignore_back();
    screen
        .row("Hand the seat to a bot")
        .sends(Reseat(seat, Holder::StandIn));
    let mut spare = known
        .controls
        .is_by_touch()
        .then_some(Controller::Touch)
        .into_iter()
        .chain(Controller::KEYBOARD);
    if let Some(holder) = spare
        .find(|&controller| party.seat_of(controller).is_none())
        .map(Holder::Person)
    {
        screen
            .row(format!(
                "Steer by {}",
                known.controls.name_of_holder(holder)
            ))
            .sends(Reseat(seat, holder));
    }
    let party = party.clone();
    screen
        .row("Save and leave")
        .sends(GoToTitle)
        .on_event(move |commands, event| {
            let &InputEvent::Pressed(
                Press {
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
                commands.trigger(Reseat(seat, Holder::Person(pad)));
            }
            is_newcomer
        });
    screen
}
