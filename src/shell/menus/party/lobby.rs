//! The lobby where a party gathers. A controller joins with one press, and bots can fill the rest.

use bevy::prelude::*;

use super::{
    cup_setup::open_cup_setup,
    level_picker::{PartySelection, open_level_picker},
    texts::{party_rules_text, tally_lines},
};
use crate::{
    grid::{
        level::text::printable,
        sim::{
            bot_strength::Strength,
            seats::{MAX_SEATS, Seat},
            teams::Team,
        },
    },
    shell::{
        input::{InputEvent, InputState, KeyMap},
        menus::{
            common::how_to_play::open_how_to_play,
            framework::{
                context::MenuContext,
                screen::{BuildScreen, CloseScreen, ReplaceScreen, Screen},
                stack::MenuStack,
            },
            settings::rows::add_difficulty_row,
        },
        party::{Controller, Party, SeatHolder, cup::CUP_LENGTHS, tally::PartyTally},
        play::{Backdrop, GameSetup, PartyNeeded, StartGame},
        storage::library::LevelEntry,
    },
    view::{
        assets::{Icon, Sound},
        rendering::{
            party::{DuckPose, duck_name, duck_sprite},
            teams::{team_marker, team_name},
        },
        ui::{NoteStyle, PageLayout, RowShape},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_lobby_when_needed)
        .add_observer(edit_party)
        .add_observer(change_level);
}

/// The game that the lobby is setting up. It outlasts the screen, so that the party is remembered.
#[derive(Resource, Clone)]
pub(crate) struct Lobby {
    setup: GameSetup,
    /// Whether the first seat is kept for the person who opened the lobby, whose controller is not
    /// known. The first controller to join takes that seat.
    is_first_seat_open: bool,
}

/// Changes who is in the lobby's party.
#[derive(Event)]
enum EditParty {
    Join(Controller),
    /// Steps a seat from empty through each strength of bot, and back to empty. A person's seat is
    /// emptied.
    CycleSeat(Seat),
    RemoveUnplugged,
    /// Gives the first seat its next partner, in a game of two against two.
    ChangeTeams,
}

/// Announces the level that the party has chosen.
#[derive(Event)]
struct PartyLevelChosen(LevelEntry);

impl From<LevelEntry> for PartyLevelChosen {
    fn from(entry: LevelEntry) -> Self {
        Self(entry)
    }
}

/// Takes the lobby's party online.
#[derive(Event)]
pub(crate) enum GoOnline {
    Host(Box<GameSetup>),
    Join(Party),
}

fn open_lobby_when_needed(needed: On<PartyNeeded>, mut commands: Commands) {
    commands.run_system_cached_with(open_lobby, needed.0.clone());
}

/// Opens the lobby with the cursor on its start button.
pub(crate) fn open_lobby(
    In(setup): In<GameSetup>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    previous_lobby: Option<Res<Lobby>>,
    context: MenuContext,
) {
    let opener = context.input.controller_in_use();
    // The player who opens the lobby gets the previous party back unless they are known not to be in
    // it, and otherwise takes the first seat of a new one.
    let is_remembered = |previous: &Party| {
        if setup.party.is_empty() {
            let is_in_party = opener.is_none_or(|opener| previous.seat_of(opener).is_some());
            is_in_party && previous.people().next().is_some()
        } else {
            *previous == setup.party
        }
    };
    let (party, is_first_seat_open) = match previous_lobby {
        Some(previous) if is_remembered(&previous.setup.party) => {
            (previous.setup.party.clone(), previous.is_first_seat_open)
        }
        _ if setup.party.is_empty() => {
            let holder = SeatHolder::Expected(opener.unwrap_or(Controller::Arrows));
            (Party(vec![holder]), opener.is_none())
        }
        _ => (setup.party.clone(), false),
    };
    let mut lobby = Lobby {
        setup: GameSetup { party, ..setup },
        is_first_seat_open,
    };
    lobby.setup.party.remove_unplugged(&context.input.gamepads);

    let build = lobby_screen(lobby.clone());
    let start_button = build(&context, 0).first_button();
    menus.push_at(start_button, build);
    commands.insert_resource(lobby);
}

fn edit_party(
    edit: On<EditParty>,
    mut commands: Commands,
    mut lobby: ResMut<Lobby>,
    mut tally: ResMut<PartyTally>,
    input: Res<InputState>,
) {
    let Lobby {
        setup: GameSetup { party, .. },
        is_first_seat_open,
    } = &mut *lobby;
    match *edit {
        EditParty::Join(controller) => {
            if std::mem::take(is_first_seat_open) {
                let before = party.clone();
                party.0[0] = SeatHolder::Person(controller);
                tally.follow_seat(Seat::FIRST, &before, party);
            } else {
                party.join(controller);
            }
            commands.write_message(Sound::PartyJoin);
        }
        EditParty::CycleSeat(seat) => match party.0.get_mut(seat.0) {
            None => party.0.push(SeatHolder::Bot(Strength::Easy)),
            Some(SeatHolder::Bot(strength)) if let Some(stronger) = strength.stronger() => {
                *strength = stronger
            }
            Some(_) => {
                party.0.remove(seat.0);
                *is_first_seat_open &= seat != Seat::FIRST;
            }
        },
        EditParty::RemoveUnplugged => party.remove_unplugged(&input.gamepads),
        EditParty::ChangeTeams => {
            *party = party.resized(MAX_SEATS);
            party.0[1..].rotate_right(1);
        }
    }
    commands.trigger(ReplaceScreen::with(lobby_screen(lobby.clone())));
}

fn change_level(chosen: On<PartyLevelChosen>, mut commands: Commands, lobby: Res<Lobby>) {
    let setup = GameSetup {
        level_entry: chosen.0.clone(),
        ..lobby.setup.clone()
    };
    // Reopening the lobby puts the cursor back on the start button, ready for the next press.
    commands.trigger(CloseScreen);
    commands.run_system_cached_with(open_lobby, setup);
}

fn lobby_screen(lobby: Lobby) -> impl BuildScreen {
    move |context: &MenuContext, cursor| {
        let setup = &lobby.setup;
        let level = &setup.level_entry.level;
        // A player who is alone plays against bots in every other seat.
        let is_alone = setup.party.0.len() < 2;
        let seat_count = if is_alone {
            *level.data.seats.end()
        } else {
            // Bots also make up the number for a level that needs more players, as teams do.
            setup.party.0.len().max(*level.data.seats.start())
        };
        let starting_party = setup.party.resized(seat_count);
        let player_count = starting_party.0.len();
        let options = setup
            .options
            .with_difficulty(context.settings.difficulty)
            .with_players(player_count);

        let mut screen = Screen::new(PageLayout::Side, "Party");
        screen
            .text("To join, press an arrow key, WASD, IJKL, a numpad key or a gamepad button.")
            .backdrop(Backdrop::Picture(level.clone(), options))
            .caption(lobby_caption(setup, cursor));
        for index in 0..MAX_SEATS {
            add_seat_row(&mut screen, context, &lobby, Seat(index));
        }
        let selection = PartySelection {
            level_id: level.id.clone(),
            options,
        };
        screen
            .row("Choose a game")
            .value(printable(&level.title))
            .runs_with(open_level_picker::<PartyLevelChosen>, selection);
        if level.data.has_difficulty {
            add_difficulty_row(&mut screen, context);
        }
        if level.data.sides.has_teams() {
            add_team_notes(&mut screen);
            screen.row("Change teams").sends(EditParty::ChangeTeams);
        }
        if !context.tally.is_empty() {
            screen.row("Reset the wins").opens(confirm_reset_screen);
        }

        screen.button(if is_alone { "Play with bots" } else { "Start" });
        // The start button does nothing while the level cannot take this many players.
        match level.player_count_error(player_count) {
            Some(error) => screen.note(NoteStyle::Error, format!("{error}.")),
            None => screen.sends(StartGame(GameSetup {
                party: starting_party.confirmed(),
                options,
                ..setup.clone()
            })),
        };
        let cup_seats = if is_alone {
            MAX_SEATS
        } else {
            setup.party.0.len()
        };
        let cup_setup = GameSetup {
            party: setup.party.resized(cup_seats).confirmed(),
            ..setup.clone()
        };
        screen
            .button("Cup")
            .runs_with(open_cup_setup, (cup_setup, CUP_LENGTHS[0]));
        screen
            .button("How to play")
            .runs_with(open_how_to_play, level.kind);
        if cfg!(feature = "online") {
            let host = GoOnline::Host(Box::new(setup.clone()));
            screen.button("Host online").sends(host);
            let join = GoOnline::Join(setup.party.clone());
            screen.button("Join online").sends(join);
        }

        let party = setup.party.clone();
        let bindings = context.settings.bindings.clone();
        let layout = context.input.layout.clone();
        let is_using_touch = context.input.is_using_touch();
        screen.on_input(move |commands, event| {
            let key_map = KeyMap {
                bindings: &bindings,
                layout: &layout,
            };
            handle_joining(commands, event, &party, key_map, is_using_touch)
        });
        screen.with_back_button()
    }
}

/// Says what selecting the seat under the cursor will do, or else describes the chosen game.
fn lobby_caption(setup: &GameSetup, cursor: usize) -> String {
    if cursor >= MAX_SEATS {
        return party_rules_text(&setup.level_entry.level);
    }
    let caption = match setup.party.0.get(cursor) {
        None => "Select to add a bot.",
        Some(SeatHolder::Bot(Strength::Easy | Strength::Fair)) => {
            "Select to make this bot stronger."
        }
        Some(_) => "Select to remove this player. The others move up.",
    };
    caption.to_owned()
}

pub(crate) fn add_team_notes(screen: &mut Screen) {
    for team in Team::BOTH {
        let [first, second] = team.seats().map(duck_name);
        let text = format!("{}: {first} and {second}", team_name(team));
        screen.note_with_icon(Icon::new(team_marker(team)), NoteStyle::Plain, text);
    }
}

fn confirm_reset_screen(_: &MenuContext, _: usize) -> Screen {
    let warning = "Everyone's wins and cups will go back to zero.";
    let mut screen = Screen::confirmation(PageLayout::Side, "Reset the wins?", warning);
    screen
        .row("Reset")
        .runs(|mut tally: ResMut<PartyTally>| *tally = default())
        .sends(CloseScreen);
    screen
}

fn add_seat_row(screen: &mut Screen, context: &MenuContext, lobby: &Lobby, seat: Seat) {
    let (pose, label) = match lobby.setup.party.0.get(seat.0) {
        _ if lobby.is_first_seat_open && seat == Seat::FIRST => {
            (DuckPose::Portrait, "You".to_owned())
        }
        Some(&holder) => (DuckPose::Portrait, context.input.holder_label(holder)),
        None => (DuckPose::Absent, "Add a bot".to_owned()),
    };
    screen
        .row(duck_name(seat))
        .shape(RowShape::Seat)
        .badge(Some(Icon::new(duck_sprite(seat, pose))))
        .value(label)
        .sends(EditParty::CycleSeat(seat));
    if !context.tally.is_empty() && seat.0 < lobby.setup.party.0.len() {
        let wins = context.tally.wins(&lobby.setup.party, seat);
        screen.number(tally_lines(wins).join("\n"));
    }
}

/// Lets a controller join with its first press, and returns whether the event is consumed.
fn handle_joining(
    commands: &mut Commands,
    event: &InputEvent,
    party: &Party,
    key_map: KeyMap,
    is_using_touch: bool,
) -> bool {
    let controller = match event {
        InputEvent::Pressed(press, _) => press.joining_controller(key_map),
        InputEvent::Clicked(_) | InputEvent::ClickedBoard(_) if is_using_touch => {
            Some(Controller::Touch)
        }
        // A key that is still held after joining must not move the cursor.
        InputEvent::Repeated(_) => return true,
        InputEvent::Interrupted => {
            commands.trigger(EditParty::RemoveUnplugged);
            None
        }
        _ => None,
    };
    if let Some(controller) = controller
        && is_join_press(party, controller)
    {
        commands.trigger(EditParty::Join(controller));
        return true;
    }
    false
}

/// Returns whether a press on `controller` means "join", instead of navigating the menu.
fn is_join_press(party: &Party, controller: Controller) -> bool {
    let holder = party.seat_of(controller).map(|seat| party.0[seat.0]);
    match holder {
        None => party.people().count() < MAX_SEATS,
        // The player who pressed Enter to open the lobby may not know that they already have a
        // seat.
        Some(SeatHolder::Expected(_)) => Controller::KEYBOARD.contains(&controller),
        // Guests who share the keyboard must not move the cursor by trying out their keys.
        Some(_) => {
            let first_person = party.people().next().map(|(_, first)| first);
            Controller::KEYBOARD[1..].contains(&controller) && first_person != Some(controller)
        }
    }
}
