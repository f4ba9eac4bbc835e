//! The screen where a party gathers. Each controller claims a seat with one press, and bots take any others.

use bevy::prelude::*;

use super::level_picker;
use crate::{
    grid::{
        level::source::printable,
        sim::{
            bots::Strength,
            seats::{MAX_SEATS, Seat},
        },
    },
    shell::{
        input::{Bindings, InputEvent, InputState},
        menus::{
            common::how_to_play,
            framework::{
                screen::{BuildScreen, CloseScreen, MenuContext, ReplaceScreen, Screen},
                stack::MenuStack,
            },
            settings::general::add_difficulty,
        },
        party::{Controller, Party, SeatHolder},
        play::{Backdrop, GameSetup, PartyNeeded, StartGame},
        storage::library::LevelEntry,
    },
    view::{
        assets::Sound,
        rendering::{
            canvas::Icon,
            party::{self, DuckPose},
        },
        skins::skin_of,
        ui::{NoteStyle, PageLayout, RowShape},
    },
};

/// How many rows there are from the button that starts the game to the last.
const BUTTONS: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(edit)
        .add_observer(|wanted: On<PartyNeeded>, mut commands: Commands| {
            commands.run_system_cached_with(open, wanted.0.clone());
        });
}

/// The game that is being got ready, or that last was.
#[derive(Resource)]
pub(crate) struct Lobby(GameSetup);

#[derive(Event)]
pub(crate) enum EditLobby {
    Join(Controller),
    /// Gives a seat to the next stronger bot. It empties that of a person or of the strongest.
    Turn(Seat),
    DropUnplugged,
    Choose(LevelEntry),
}

/// With no party given, whoever opens it gets the last one back if they were in it, and otherwise the first seat.
pub(crate) fn open(
    In(mut setup): In<GameSetup>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    last: Option<Res<Lobby>>,
    known: MenuContext,
) {
    if setup.party.is_empty() {
        let opener = known.controls.controller_in_use();
        let last = last
            .map(|last| last.0.party.clone())
            .filter(|party| party.seat_of(opener).is_some());
        setup.party = last.unwrap_or_else(|| Party(vec![SeatHolder::Expected(opener)]));
    }
    setup.party.remove_unplugged(&known.controls.gamepads);
    let build = screen(setup.clone());
    menus.push_at(build(&known, 0).row_count() - BUTTONS, build);
    commands.insert_resource(Lobby(setup));
}

fn edit(
    edit: On<EditLobby>,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    controls: Res<InputState>,
) {
    let party = &mut lobby.0.party;
    match &*edit {
        EditLobby::Join(controller) => {
            party.join(*controller);
            commands.write_message(Sound::PartyJoin);
        }
        EditLobby::Turn(seat) => match party.0.get_mut(seat.0) {
            None => party.0.push(SeatHolder::Bot(Strength::Easy)),
            Some(SeatHolder::Bot(strength @ Strength::Easy)) => *strength = Strength::Fair,
            Some(SeatHolder::Bot(strength @ Strength::Fair)) => *strength = Strength::Hard,
            Some(_) => _ = party.0.remove(seat.0),
        },
        EditLobby::DropUnplugged => party.remove_unplugged(&controls.gamepads),
        EditLobby::Choose(listing) => {
            // Opened afresh, so that the next press starts the game.
            commands.trigger(CloseScreen);
            return commands.run_system_cached_with(
                open,
                GameSetup {
                    listing: listing.clone(),
                    ..lobby.0.clone()
                },
            );
        }
    }
    commands.trigger(ReplaceScreen::with(screen(lobby.0.clone())));
}

fn screen(setup: GameSetup) -> impl BuildScreen {
    move |known: &MenuContext, cursor| {
        let (level, is_alone) = (&setup.listing.level, setup.party.0.len() < 2);
        let party = setup.party.resized(if is_alone {
            *level.data.seats.end()
        } else {
            setup.party.0.len()
        });
        let options = setup
            .options
            .with_difficulty(known.settings.difficulty)
            .with_players(party.0.len());
        let mut screen = Screen::new(PageLayout::Side, "Party");
        screen.note(
            NoteStyle::Plain,
            "To join, press an arrow, WASD, IJKL, the number pad or a gamepad's button.",
        );
        (0..MAX_SEATS).for_each(|index| add_seat(&mut screen, known, &setup.party, Seat(index)));
        screen
            .row("Choose a game")
            .value(printable(&level.title))
            .runs(level_picker::open, (level.id.clone(), options));
        if level.data.has_difficulty {
            add_difficulty(&mut screen, known);
        }
        screen
            .backdrop(Backdrop::Picture(level.clone(), options))
            .caption(match setup.party.0.get(cursor) {
                _ if cursor >= MAX_SEATS => {
                    skin_of(level.kind).multiplayer_help.unwrap_or_default()
                }
                None => "Select to add a bot.",
                Some(SeatHolder::Bot(Strength::Easy | Strength::Fair)) => {
                    "Select to make this bot stronger."
                }
                Some(_) => "Select to empty this seat. Those after it move up.",
            });
        screen.button(if is_alone { "Play with bots" } else { "Start" });
        match level.player_count_error(party.0.len()) {
            Some(refusal) => screen.note(NoteStyle::Error, refusal + "."),
            None => screen.sends(StartGame(GameSetup {
                party: party.confirmed(),
                options,
                ..setup.clone()
            })),
        };
        screen
            .button("How to play")
            .runs(how_to_play::open, level.kind)
            .button("Back")
            .sends(CloseScreen);
        let (party, bindings) = (setup.party.clone(), known.settings.bindings.clone());
        let is_by_touch = known.controls.is_using_touch();
        screen.on_event(move |commands, event| {
            listen(commands, event, &party, &bindings, is_by_touch)
        });
        screen
    }
}

fn add_seat(screen: &mut Screen, known: &MenuContext, party: &Party, seat: Seat) {
    let holder = party.0.get(seat.0);
    let picture = party::duck_sprite(
        seat,
        if holder.is_some() {
            DuckPose::Portrait
        } else {
            DuckPose::Absent
        },
    );
    screen
        .row(party::duck_name(seat))
        .shape(RowShape::Seat)
        .badge(Some(Icon::new(picture)));
    screen.value(holder.map_or("Add a bot".to_owned(), |&holder| {
        known.controls.holder_label(holder)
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
        InputEvent::Pressed(press, _) => press.joining_controller(bindings),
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
        Some(SeatHolder::Expected(_)) => Controller::KEYBOARD.contains(&controller),
        Some(_) => is_guests_keys,
        None => party.people().count() < MAX_SEATS,
    };
    if is_claim {
        commands.trigger(EditLobby::Join(controller));
    }
    is_claim
}
