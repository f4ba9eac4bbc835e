//! A room's lobby. It stays over the main menu for as long as this machine is in the room.

use bevy::prelude::*;

use super::{
    invite::open_invite_screen,
    members::{confirm_leaving_screen, members_screen, removal_screen},
    profile::add_profile_rows,
};
use crate::{
    grid::{
        level::{loaded::Level, text::printable},
        sim::{
            bot_strength::Strength,
            options::Options,
            seats::{MAX_SEATS, Seat},
        },
    },
    shell::{
        hud::connection_quality,
        menus::{
            framework::{
                context::MenuContext,
                screen::{OpenScreen, Screen},
                stack::MenuStack,
            },
            home::main_menu::open_main_menu,
            party::{
                cup_setup::open_cup_setup,
                level_picker::{PartySelection, open_level_picker},
                lobby::add_team_notes,
                texts::{contest_title, party_rules_text},
            },
            settings::rows::add_party_difficulty_row,
        },
        mode::{FrameSystems, Mode},
        online::{MemberId, OnlineRoom, RoomSeat, RoomSetup, RoomStatus},
        party::{Party, SeatHolder, cup::CUP_LENGTHS},
        play::{Backdrop, GameSetup, OnlineSeats, StartGame, online::LeaveRoom},
        storage::library::LevelEntry,
    },
    view::{
        assets::{Icon, Sound},
        rendering::party::{DuckPose, duck_name, duck_sprite},
        ui::{NoteStyle, PageLayout, RowShape},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_level)
        .add_systems(
            OnEnter(Mode::Menus),
            open_room_screen
                .run_if(resource_exists::<OnlineRoom>)
                .after(open_main_menu),
        )
        .add_systems(
            Update,
            react_to_room
                .run_if(resource_exists::<OnlineRoom>)
                .after(FrameSystems::Play)
                .before(FrameSystems::Menus),
        );
}

/// Announces the level that the host has chosen.
#[derive(Event)]
struct RoomLevelChosen(Level);

impl From<LevelEntry> for RoomLevelChosen {
    fn from(entry: LevelEntry) -> Self {
        Self(entry.level)
    }
}

fn open_room_screen(mut commands: Commands, mut menus: ResMut<MenuStack>, context: MenuContext) {
    commands.run_system_cached(announce_level);
    menus.push_at(room_screen(&context, 0).first_button(), room_screen);
}

/// Shows a new room's invite to its host, and greets each arrival with a quack.
fn react_to_room(
    mut commands: Commands,
    room: Res<OnlineRoom>,
    mode: Res<State<Mode>>,
    mut member_count: Local<usize>,
) {
    if room.is_added() {
        *member_count = 0;
    }
    if *room.status() != RoomStatus::Open {
        return;
    }
    let count_before = std::mem::replace(&mut *member_count, room.roster().members.len());
    if *mode != Mode::Menus || *member_count <= count_before {
        return;
    }
    commands.write_message(Sound::PartyJoin);
    if count_before == 0 {
        commands.run_system_cached(select_first_button);
        if room.is_host() {
            commands.run_system_cached(open_invite_screen);
        }
    }
}

fn select_first_button(mut menus: ResMut<MenuStack>, context: MenuContext) {
    menus.move_cursor(room_screen(&context, 0).first_button());
}

fn change_level(chosen: On<RoomLevelChosen>, mut commands: Commands, mut setup: ResMut<RoomSetup>) {
    setup.level = Some(chosen.0.clone());
    commands.run_system_cached(announce_level);
    commands.run_system_cached(select_first_button);
}

fn announce_level(mut room: ResMut<OnlineRoom>, setup: Res<RoomSetup>) {
    if let Some(level) = &setup.level {
        room.announce_level(contest_title(level), party_rules_text(level));
    }
}

fn room_screen(context: &MenuContext, cursor: usize) -> Screen {
    let (Some(room), Some(setup)) = (&context.room, &context.room_setup) else {
        return Screen::new(PageLayout::Side, "Online room").with_back_button();
    };
    if *room.status() != RoomStatus::Open {
        let mut screen = Screen::new(PageLayout::Wide, "Connecting");
        screen
            .text(format!("Contacting the relay at {}", room.invite().relay))
            .on_back(LeaveRoom);
        screen.button("Cancel").sends(LeaveRoom);
        return screen;
    }

    let roster = room.roster();
    let layout = if room.is_host() {
        PageLayout::Side
    } else {
        PageLayout::Wide
    };
    let mut screen = Screen::new(layout, "Online room");
    screen.on_back(OpenScreen(std::sync::Arc::new(confirm_leaving_screen)));
    if roster.is_locked {
        screen.title_detail("Locked");
    }
    for index in 0..MAX_SEATS {
        add_seat_row(&mut screen, context, room, Seat(index));
    }
    match setup.level.as_ref().filter(|_| room.is_host()) {
        Some(level) => add_host_rows(&mut screen, context, room, level, cursor),
        None => add_guest_rows(&mut screen, context, room),
    }
    screen.button("Leave").opens(confirm_leaving_screen);
    screen
}

fn add_seat_row(screen: &mut Screen, context: &MenuContext, room: &OnlineRoom, seat: Seat) {
    let roster = room.roster();
    let owner = roster.seats.get(seat.0).copied();
    let (label, value) = match owner {
        Some(RoomSeat::Member(id)) if Some(id) == room.own_id() => {
            (roster.name_of(id), "You".to_owned())
        }
        Some(RoomSeat::Member(id)) => (roster.name_of(id), connection_quality(room, id).0),
        Some(RoomSeat::Bot(strength)) => {
            let label = context.input.holder_label(SeatHolder::Bot(strength));
            (duck_name(seat), label)
        }
        None if room.is_host() => (duck_name(seat), "Add a bot".to_owned()),
        None => (duck_name(seat), "Free".to_owned()),
    };
    let pose = owner.map_or(DuckPose::Absent, |_| DuckPose::Portrait);
    screen
        .row(label)
        .shape(RowShape::Seat)
        .badge(Some(Icon::new(duck_sprite(seat, pose))))
        .value(value);
    match owner {
        _ if !room.is_host() => screen,
        Some(RoomSeat::Member(MemberId::HOST)) => screen,
        Some(RoomSeat::Member(id)) => screen.opens(removal_screen(id, label)),
        Some(RoomSeat::Bot(_)) | None => screen.runs_with(cycle_bot, seat),
    };
}

/// Steps a seat from empty through each strength of bot, and back to empty.
fn cycle_bot(In(seat): In<Seat>, mut room: ResMut<OnlineRoom>) {
    room.edit_seats(|seats| match seats.get_mut(seat.0) {
        None => seats.push(RoomSeat::Bot(Strength::Easy)),
        Some(RoomSeat::Bot(strength)) => match strength.stronger() {
            Some(stronger) => *strength = stronger,
            None => {
                seats.remove(seat.0);
            }
        },
        Some(RoomSeat::Member(_)) => {}
    });
}

/// Gives the host the next partner, in a game of two against two.
fn change_teams(mut room: ResMut<OnlineRoom>) {
    room.edit_seats(|seats| {
        seats.resize(MAX_SEATS, RoomSeat::Bot(Strength::Fair));
        seats[1..].rotate_right(1);
    });
}

fn add_members_row(screen: &mut Screen, room: &OnlineRoom) {
    let count = room.roster().members.len();
    screen
        .row("Players")
        .value(count.to_string())
        .opens(members_screen);
}

fn add_host_rows(
    screen: &mut Screen,
    context: &MenuContext,
    room: &OnlineRoom,
    level: &Level,
    cursor: usize,
) {
    let seats = &room.roster().seats;
    // Bots make up the number for a level that needs more players.
    let players = seats.len().max(2);
    let options = Options::default().with_difficulty(context.party_difficulty());
    let options = level.clamp_players(options.with_players(players));
    let caption = match seats.get(cursor) {
        Some(RoomSeat::Member(id)) if *id != MemberId::HOST => {
            "Select to remove this guest.".into()
        }
        Some(RoomSeat::Bot(_)) => "Select to change this bot. A guest can take its place.".into(),
        _ => party_rules_text(level),
    };
    screen
        .backdrop(Backdrop::Picture(level.clone(), options))
        .caption(caption);
    if options.players() < seats.len() {
        screen.text(format!(
            "This level seats only {}. The others will watch.",
            options.players()
        ));
    }
    let selection = PartySelection {
        level_id: level.id.clone(),
        options,
    };
    screen
        .row("Choose a game")
        .value(printable(&level.title))
        .runs_with(open_level_picker::<RoomLevelChosen>, selection);
    if level.data.has_difficulty {
        add_party_difficulty_row(screen, context);
    }
    if level.data.sides.has_teams() {
        add_team_notes(screen);
        screen.row("Change teams").runs(change_teams);
    }
    add_members_row(screen, room);

    let game = GameSetup {
        // The room fills the seats itself. Only their number matters here.
        party: Party::default().resized(players),
        online: Some(OnlineSeats::default()),
        ..GameSetup::new(level.clone().into(), options)
    };
    screen.button("Start").sends(StartGame(game.clone()));
    screen
        .button("Cup")
        .runs_with(open_cup_setup, (game, CUP_LENGTHS[0]));
    screen.button("Invite").runs(open_invite_screen);
}

fn add_guest_rows(screen: &mut Screen, context: &MenuContext, room: &OnlineRoom) {
    let roster = room.roster();
    let host = roster.name_of(MemberId::HOST);
    if room.is_waiting_for_host() {
        screen.text(format!(
            "{host} is away. Waiting for the host to come back."
        ));
    } else {
        screen.text(format!("Waiting for {host} to start a game."));
    }
    if !roster.level_title.is_empty() && !roster.is_playing {
        screen
            .note(NoteStyle::Cheer, format!("Next: {}", roster.level_title))
            .text(&roster.level_rules);
    }
    let own_entry = room.own_id().and_then(|id| roster.member(id));
    let is_spectator = own_entry.is_some_and(|member| member.wanted_seats == 0);
    if own_entry.is_some_and(|member| roster.seat_count_of(member.id) == 0) {
        screen.title_detail("Watching");
    }
    add_profile_rows(screen, context);
    // The cursor starts on the first button, which must not be the one that leaves.
    screen.button("See everyone").opens(members_screen);
    if is_spectator {
        screen
            .button("Take a seat")
            .runs(|mut room: ResMut<OnlineRoom>| room.ask_for_seat());
    }
}
