//! The screens before a room and after it. They say which relay will be used, and contact nobody.

use bevy::prelude::*;

use super::profile::add_profile_rows;
use crate::{
    grid::{level::text::capitalise, sim::seats::MAX_SEATS},
    shell::{
        menus::{
            framework::{
                context::MenuContext,
                screen::{BuildScreen, CloseScreen, Screen},
                stack::MenuStack,
            },
            party::lobby::GoOnline,
            settings::relay::add_relay_row,
        },
        online::{
            Invite, MemberId, RelayAddress, RoomEntry, RoomRequest, RoomSeat, RoomSetup, Seating,
        },
        party::{Controller, Party},
        platform::TransferRequest,
        play::{
            GameSetup,
            online::{EnterRoom, RoomClosed},
        },
    },
    view::ui::{NoteStyle, PageLayout},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JoiningParty>()
        .add_observer(go_online)
        .add_observer(offer_invite)
        .add_observer(explain_closed_room);
}

/// Asks whether to join the room of an invite.
#[derive(Event)]
pub(crate) struct OfferInvite(pub Invite);

/// The people who have chosen Join in the party's lobby, and the screen on which they did.
#[derive(Resource, Default)]
struct JoiningParty {
    controllers: Vec<Controller>,
    screen_number: Option<u64>,
}

fn controllers_of(party: &Party) -> Vec<Controller> {
    let controllers: Vec<_> = party.people().map(|(_, controller)| controller).collect();
    // A lone player can steer with any controller, so it does not matter which one is named.
    if controllers.is_empty() {
        vec![Controller::Arrows]
    } else {
        controllers
    }
}

fn go_online(
    request: On<GoOnline>,
    mut menus: ResMut<MenuStack>,
    mut joining: ResMut<JoiningParty>,
    context: MenuContext,
) {
    match &*request {
        GoOnline::Host(setup) => {
            let build = host_screen(setup);
            menus.push_at(build(&context, 0).first_button(), build);
        }
        GoOnline::Join(party) => {
            menus.push(paste_screen);
            *joining = JoiningParty {
                controllers: controllers_of(party),
                screen_number: menus.top_number(),
            };
        }
    }
}

fn describe_relay(relay: &RelayAddress) -> String {
    let kind = if relay.is_public() {
        "the public relay"
    } else {
        "the relay"
    };
    format!("The game will connect through {kind} at {relay}")
}

fn host_screen(setup: &GameSetup) -> impl BuildScreen + use<> {
    let controllers = controllers_of(&setup.party);
    let mut seats = vec![RoomSeat::Member(MemberId::HOST); controllers.len()];
    let bots = setup
        .party
        .0
        .iter()
        .filter_map(|holder| holder.bot_strength());
    seats.extend(bots.map(RoomSeat::Bot));
    seats.truncate(MAX_SEATS);
    let room_setup = RoomSetup {
        controllers,
        level: Some(setup.level_entry.level.clone()),
        ..default()
    };
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Host online");
        screen.text("Open a room, and send your friends its link. Nobody needs an account.");
        add_profile_rows(&mut screen, context);
        add_relay_row(&mut screen, context);
        screen.button("Open the room");
        match RelayAddress::from_setting(&context.settings.relay) {
            Ok(relay) => {
                screen.text(describe_relay(&relay));
                let request = RoomRequest::Host {
                    relay,
                    seats: seats.clone(),
                    seating: Seating::Flexible,
                };
                let setup = room_setup.clone();
                screen.sends(EnterRoom(RoomEntry { request, setup }))
            }
            Err(error) => screen.note(NoteStyle::Error, format!("{}.", capitalise(&error))),
        };
        screen.with_back_button()
    }
}

fn paste_screen(_: &MenuContext, _: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Join online");
    screen
        .text("Ask the host for the room's link, and copy it. Then paste it here.")
        .text("On a phone, you can scan the host's QR code with the camera instead.");
    screen.button("Paste").sends(TransferRequest::Paste);
    screen.with_back_button()
}

fn offer_invite(
    offer: On<OfferInvite>,
    mut menus: ResMut<MenuStack>,
    joining: Res<JoiningParty>,
    context: MenuContext,
) {
    let controllers = if joining.screen_number == menus.top_number() {
        joining.controllers.clone()
    } else {
        Vec::new()
    };
    let build = invite_screen(offer.0.clone(), controllers);
    menus.push_at(build(&context, 0).first_button(), build);
}

fn invite_screen(invite: Invite, controllers: Vec<Controller>) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "You are invited!");
        screen
            .text("A friend has opened a room. Choose your name, and join.")
            .text(describe_relay(&invite.relay))
            // Joining contacts another machine, so it must never be done by a stray press.
            .forbid_type_ahead();
        if context.is_in_room() {
            screen.text("You will leave the room that you are in.");
        }
        add_profile_rows(&mut screen, context);
        for (label, wanted_seats) in [("Join", controllers.len().max(1) as u8), ("Watch", 0)] {
            let request = RoomRequest::Join {
                invite: invite.clone(),
                wanted_seats,
            };
            let setup = RoomSetup {
                controllers: controllers.clone(),
                ..default()
            };
            screen
                .button(label)
                .sends(EnterRoom(RoomEntry { request, setup }));
        }
        screen.with_back_button()
    }
}

fn explain_closed_room(closed: On<RoomClosed>, mut menus: ResMut<MenuStack>) {
    let (reason, has_replay) = (closed.reason.clone(), closed.has_replay);
    let retry = closed.retry.clone();
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Not connected");
        screen.text(&reason).forbid_type_ahead();
        if has_replay {
            screen.text("The game so far is kept with your replays.");
        }
        if let Some(entry) = &retry {
            screen.button("Try again").sends(EnterRoom(entry.clone()));
        }
        screen.button("Main menu").sends(CloseScreen);
        screen
    });
}
