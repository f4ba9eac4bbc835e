//! The screen where a party gathers. Each controller claims a seat with one press, and bots take any others.

use bevy::prelude::*;

use super::{
    help, party_levels,
    screen::{BuildScreen, CloseScreen, Known, ReplaceScreen, Screen},
    settings::add_difficulty,
    stack::Menus,
};
use crate::{
    grid::{
        bots::Strength,
        seats::{MOST_SEATS, Seat},
        source::printable,
    },
    shell::{
        input::{Bindings, Controls, InputEvent},
        party::{Controller, Holder, Party},
        play::{Backdrop, PartyWanted, Setup, StartGame},
        storage::library::Listing,
    },
    view::{
        assets::Sound,
        canvas::Icon,
        party::{self, Pose},
        skins::skin_of,
        ui::{Layout, Shape, Tone},
    },
};

/// How many rows there are from the button that starts the game to the last.
const BUTTONS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit)
        .add_observer(|wanted: On<PartyWanted>, mut commands: Commands| {
            commands.run_system_cached_with(open, wanted.0.clone());
        });
}

/// The game that is being got ready, or that last was.
#[derive(Resource)]
pub(super) struct Lobby(Setup);

#[derive(Event)]
pub(super) enum EditLobby {
    Join(Controller),
    /// Gives a seat to the next stronger bot. It empties that of a person or of the strongest.
    Turn(Seat),
    DropUnplugged,
    Choose(Listing),
}

/// With no party given, whoever opens it gets the last one back if they were in it, and otherwise the first seat.
pub(super) fn open(
    In(mut setup): In<Setup>,
    mut commands: Commands,
    mut menus: ResMut<Menus>,
    last: Option<Res<Lobby>>,
    known: Known,
) {
    if setup.party.is_empty() {
        let opener = known.controls.controller_in_use();
        let last = last
            .map(|last| last.0.party.clone())
            .filter(|party| party.seat_of(opener).is_some());
        setup.party = last.unwrap_or_else(|| Party(vec![Holder::Expected(opener)]));
    }
    setup.party.drop_unplugged(&known.controls.gamepads);
    let build = screen(setup.clone());
    menus.push_at(build(&known, 0).rows() - BUTTONS, build);
    commands.insert_resource(Lobby(setup));
}

fn edit(
    edit: On<EditLobby>,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    controls: Res<Controls>,
) {
    let party = &mut lobby.0.party;
    match &*edit {
        EditLobby::Join(controller) => {
            party.join(*controller);
            commands.write_message(Sound::PartyJoin);
        }
        EditLobby::Turn(seat) => match party.0.get_mut(seat.0) {
            None => party.0.push(Holder::Bot(Strength::Easy)),
            Some(Holder::Bot(strength @ Strength::Easy)) => *strength = Strength::Fair,
            Some(Holder::Bot(strength @ Strength::Fair)) => *strength = Strength::Hard,
            Some(_) => _ = party.0.remove(seat.0),
        },
        EditLobby::DropUnplugged => party.drop_unplugged(&controls.gamepads),
        EditLobby::Choose(listing) => {
            // Opened afresh, so that the next press starts the game.
            commands.trigger(CloseScreen);
            return commands.run_system_cached_with(
                open,
                Setup {
                    listing: listing.clone(),
                    ..lobby.0.clone()
                },
            );
        }
    }
    commands.trigger(ReplaceScreen::with(screen(lobby.0.clone())));
}

fn screen(setup: Setup) -> impl BuildScreen {
    move |known: &Known, cursor| {
        let (level, is_alone) = (&setup.listing.level, setup.party.0.len() < 2);
        let party = setup.party.fitted_to(if is_alone {
            *level.blueprint.seats.end()
        } else {
            setup.party.0.len()
        });
        let options = setup
            .options
            .with_difficulty(known.settings.difficulty)
            .with_players(party.0.len());
        let mut screen = Screen::new(Layout::Side, "Party");
        screen.note(
            Tone::Plain,
            "To join, press an arrow, WASD, IJKL, the number pad or a gamepad's button.",
        );
        (0..MOST_SEATS).for_each(|index| add_seat(&mut screen, known, &setup.party, Seat(index)));
        screen
            .row("Choose a game")
            .value(printable(&level.title))
            .runs(party_levels::open, (level.id.clone(), options));
        if level.blueprint.has_difficulty {
            add_difficulty(&mut screen, known);
        }
        screen
            .backdrop(Backdrop::Picture(level.clone(), options))
            .caption(match setup.party.0.get(cursor) {
                _ if cursor >= MOST_SEATS => skin_of(level.kind).together.unwrap_or_default(),
                None => "Select to add a bot.",
                Some(Holder::Bot(Strength::Easy | Strength::Fair)) => {
                    "Select to make this bot stronger."
                }
                Some(_) => "Select to empty this seat. Those after it move up.",
            });
        screen.button(if is_alone { "Play with bots" } else { "Start" });
        match level.refuses_players(party.0.len()) {
            Some(refusal) => screen.note(Tone::Error, refusal + "."),
            None => screen.sends(StartGame(Setup {
                party: party.settled(),
                options,
                ..setup.clone()
            })),
        };
        screen
            .button("How to play")
            .runs(help::open, level.kind)
            .button("Back")
            .sends(CloseScreen);
        let (party, bindings) = (setup.party.clone(), known.settings.bindings.clone());
        let is_by_touch = known.controls.is_by_touch();
        screen.on_event(move |commands, event| {
            listen(commands, event, &party, &bindings, is_by_touch)
        });
        screen
    }
}

fn add_seat(screen: &mut Screen, known: &Known, party: &Party, seat: Seat) {
    let holder = party.0.get(seat.0);
    let picture = party::picture(
        seat,
        if holder.is_some() {
            Pose::Portrait
        } else {
            Pose::Absent
        },
    );
    screen
        .row(party::name(seat))
        .shaped(Shape::Seat)
        .badge(Some(Icon::of(picture)));
    screen.value(holder.map_or("Add a bot".to_owned(), |&holder| {
        known.controls.name_of_holder(holder)
    }));
    screen.sends(EditLobby::Turn(seat));
}

/// A controller's first press is its claim, and does nothing else.
fn listen(
    commands: &mut Commands,
    event: &InputEvent,
    party: &Party,
    bindings: &Bindings,
    is_by_touch: bool,
) -> bool {
    let controller = match event {
        InputEvent::Pressed(press, _) => press.claimant(bindings),
        InputEvent::Clicked(_) | InputEvent::ClickedBoard(_) if is_by_touch => {
            Some(Controller::Touch)
        }
        // A key that is still down from joining must not run off with the cursor.
        InputEvent::Repeated(_) => return true,
        InputEvent::Interrupted => {
            commands.trigger(EditLobby::DropUnplugged);
            None
        }
        _ => None,
    };
    let Some(controller) = controller else {
        return false;
    };
    let is_first = party
        .people()
        .next()
        .is_some_and(|(_, first)| first == controller);
    let is_guests_keys = Controller::KEYBOARD[1..].contains(&controller) && !is_first;
    let is_claim = match party.seat_of(controller).map(|seat| party.0[seat.0]) {
        // Whoever pressed Enter to come here may not know that these keys are theirs already.
        Some(Holder::Expected(_)) => Controller::KEYBOARD.contains(&controller),
        Some(_) => is_guests_keys,
        None => party.people().count() < MOST_SEATS,
    };
    if is_claim {
        commands.trigger(EditLobby::Join(controller));
    }
    is_claim
}
