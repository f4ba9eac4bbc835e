//! Enters a room, keeps it running, and leaves it.

use std::io::Write;

use bevy::prelude::*;

use super::{
    recording::record_online_game,
    staging::{LastStagedMatch, end_staged_game},
};
use crate::{
    grid::level::text::capitalise,
    shell::{
        mode::{FrameSystems, GoToMainMenu, Mode, PlayState, ShowToast},
        online::{
            Network, OnlineRoom, PlayerProfile, RoomEntry, RoomRequest, RoomSetup, RoomStatus,
            new_player_key,
        },
        party::tally::PartyTally,
        platform,
        play::session::PlaySession,
        storage::{
            score_store::ScoreStore,
            settings::{ChangeSettings, Settings},
        },
    },
    view::assets::Hat,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Network>()
        .add_observer(enter_room)
        .add_observer(leave_room)
        .add_systems(PreUpdate, poll_room.run_if(resource_exists::<OnlineRoom>))
        .add_systems(
            Update,
            (share_profile, print_invite, notice_closed_room)
                .run_if(resource_exists::<OnlineRoom>)
                .after(end_staged_game)
                .in_set(FrameSystems::Play),
        )
        // Dropping the room tells the other machines that this one has gone.
        .add_systems(OnEnter(Mode::Off), remove_room_resources);
}

/// Hosts or joins a room, in place of any other. This is the first contact with the network.
#[derive(Event)]
pub(crate) struct EnterRoom(pub RoomEntry);

/// Leaves the online room, if there is one, and goes to the main menu.
#[derive(Event)]
pub(crate) struct LeaveRoom;

/// Reports that the room has closed, or could not be entered. The main menu is open.
#[derive(Event)]
pub(crate) struct RoomClosed {
    pub reason: String,
    /// Whether a game was cut short, and kept as a replay.
    pub has_replay: bool,
    /// The way to try again, if that could work.
    pub retry: Option<RoomEntry>,
}

/// How the current room was entered.
#[derive(Resource)]
struct EnteredBy(RoomRequest);

fn profile(settings: &Settings, score_store: &ScoreStore) -> PlayerProfile {
    let hat = settings.worn_hat(score_store.scores.total_marks());
    PlayerProfile {
        name: score_store.scores.player_name().to_owned(),
        hat: hat.map_or("", Hat::id).to_owned(),
    }
}

fn enter_room(
    request: On<EnterRoom>,
    mut commands: Commands,
    network: Res<Network>,
    settings: Res<Settings>,
    score_store: Res<ScoreStore>,
    mut tally: ResMut<PartyTally>,
) {
    let RoomEntry { request, setup } = request.0.clone();
    let mut player_key = settings.player_key.clone();
    if player_key.is_empty() && matches!(request, RoomRequest::Join { .. }) {
        player_key = new_player_key();
        let key = player_key.clone();
        commands.trigger(ChangeSettings::new(move |settings| {
            settings.player_key.clone_from(&key);
        }));
    }
    tally.forget_remote_players();
    let profile = profile(&settings, &score_store);
    commands.trigger(LeaveRoom);
    commands.insert_resource(OnlineRoom::enter(&request, profile, &player_key, &network));
    commands.insert_resource(setup);
    commands.insert_resource(EnteredBy(request));
    // The room's lobby opens over the main menu.
    commands.trigger(GoToMainMenu);
}

fn leave_room(_: On<LeaveRoom>, mut commands: Commands) {
    commands.run_system_cached(record_online_game);
    commands.run_system_cached(remove_room_resources);
    commands.trigger(GoToMainMenu);
}

fn remove_room_resources(mut commands: Commands) {
    commands.remove_resource::<OnlineRoom>();
    commands.remove_resource::<RoomSetup>();
    commands.remove_resource::<EnteredBy>();
    commands.remove_resource::<LastStagedMatch>();
}

fn poll_room(mut commands: Commands, mut room: ResMut<OnlineRoom>, time: Res<Time<Real>>) {
    room.poll(time.elapsed());
    let notices = room.take_notices();
    if !notices.is_empty() {
        commands.trigger(ShowToast(notices.join(" ")));
    }
}

fn share_profile(
    mut room: ResMut<OnlineRoom>,
    settings: Res<Settings>,
    score_store: Res<ScoreStore>,
) {
    if settings.is_changed() || score_store.is_changed() {
        room.change_profile(profile(&settings, &score_store));
    }
}

fn print_invite(room: Res<OnlineRoom>, mut setup: ResMut<RoomSetup>) {
    if setup.prints_invite && *room.status() == RoomStatus::Open {
        setup.prints_invite = false;
        // The window shows the invite too, so a closed terminal does not matter.
        let _ = writeln!(platform::output(), "{}", room.invite().link());
    }
}

fn notice_closed_room(
    mut commands: Commands,
    room: Res<OnlineRoom>,
    setup: Res<RoomSetup>,
    entered_by: Res<EnteredBy>,
    session: Option<Single<&PlaySession>>,
    play_state: Option<Res<State<PlayState>>>,
) {
    let RoomStatus::Closed(closure) = room.status() else {
        return;
    };
    let reason = format!("{}.", capitalise(&closure.describe(room.invite())));
    let is_game_staged = session.is_some_and(|session| session.setup.online.is_some());
    let is_cut_short = room.game().is_some_and(|game| game.is_cut_short());
    if is_game_staged && !is_cut_short {
        // The game has come to its proper end, so the players get to see its results first.
        if play_state.is_some_and(|state| *state == PlayState::Finished) {
            commands.run_system_cached(remove_room_resources);
            commands.trigger(ShowToast(reason));
        }
        return;
    }
    let retry = closure.is_temporary().then(|| RoomEntry {
        request: entered_by.0.clone(),
        setup: setup.clone(),
    });
    commands.trigger(LeaveRoom);
    commands.trigger(RoomClosed {
        reason,
        has_replay: is_game_staged,
        retry,
    });
}
