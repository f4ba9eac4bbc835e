//! Starts the host's games, puts each of a room's games on the stage, and ends it.

use bevy::prelude::*;

use crate::{
    grid::sim::{bot_strength::Strength, game::Game, replay::FULL_SPEED},
    shell::{
        input::InputState,
        mode::{EnterState, FrameSystems, GoToMainMenu, Mode, PlayState, ShowToast},
        online::{OnlineMatch, OnlineRoom, RoomSetup, RoomStatus, SeatPlayer},
        party::{Controller, Party, SeatHolder},
        play::{
            lifecycle::GameEnded,
            records::GameRecords,
            session::PlaySession,
            setup::{GameSetup, OnlineSeats},
            start::{StartOnlineGame, spawn_session},
        },
        storage::{Store, library::seed_for, replays::write_replay_file, save_file::SaveFile},
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_match)
        .add_systems(
            Update,
            (stage_match, follow_lineup, end_staged_game)
                .chain()
                .distributive_run_if(resource_exists::<OnlineRoom>)
                .in_set(FrameSystems::Play),
        )
        .add_systems(
            OnEnter(Mode::Menus),
            open_lobby.run_if(resource_exists::<OnlineRoom>),
        );
}

/// The number of the room's match that was last put on the stage.
#[derive(Resource)]
struct StagedMatch(u32);

/// Starts a game in the room. The room then has a new match, which [`stage_match`] notices.
fn start_match(
    request: On<StartOnlineGame>,
    mut room: If<ResMut<OnlineRoom>>,
    mut room_setup: If<ResMut<RoomSetup>>,
    store: Res<Store>,
) {
    let setup = &request.0;
    let level = &setup.level_entry.level;
    let chosen_seed = setup.keeps_seed.then_some(setup.options.seed);
    let seed = seed_for(level, chosen_seed.or(room_setup.seed));
    match room.start_match(level, setup.options.with_seed(seed), setup.cup.clone()) {
        Ok(()) => room.limit_ticks(room_setup.tick_limit.unwrap_or(usize::MAX)),
        Err(error) => store.notify(format!("Cannot start the game: {error}.")),
    }
    // The lobby comes back with the story's latest level, but not with a cup's.
    if setup.cup.is_none() {
        room_setup.level = Some(level.clone());
    }
}

/// A host who goes to the menus ends the game for everyone.
fn open_lobby(mut room: ResMut<OnlineRoom>, setup: Res<RoomSetup>) {
    if let Some(level) = &setup.level {
        room.open_lobby(&level.title);
    }
}

/// Stages a new match, and brings a guest who has left the stage back to one that is still going on.
fn stage_match(
    mut commands: Commands,
    room: Res<OnlineRoom>,
    staged_match: Option<Res<StagedMatch>>,
    session: Option<Single<&PlaySession>>,
    room_setup: Res<RoomSetup>,
    input: Res<InputState>,
    store: Res<Store>,
) {
    if room.is_added() {
        commands.remove_resource::<StagedMatch>();
        return;
    }
    let Some(game) = room.game().filter(|game| !game.lineup().is_empty()) else {
        return;
    };
    let is_new = staged_match.is_none_or(|staged| staged.0 != game.spec.number);
    let is_on_stage = session.is_some_and(|session| session.setup.online.is_some());
    if !is_new && (is_on_stage || game.is_finished()) {
        return;
    }
    let confirmed = game.confirmed();
    let mut setup = GameSetup {
        cup: game.spec.cup.clone(),
        ..GameSetup::new(confirmed.level().clone().into(), confirmed.options())
    };
    assign_seats(&mut setup, &room, game, &room_setup.controllers, &input);
    let mut staged = StagedGame::new(Game::from(&confirmed.checkpoint()));
    // Only the start of a game has effects that do not come from a tick.
    if confirmed.tick() == 0 {
        (staged.skin.trigger_feedback)(confirmed, &mut staged.feedback);
    }
    let session = PlaySession::new(setup, SaveFile::new(&store), FULL_SPEED, &staged.game);
    spawn_session(&mut commands, staged, session);
    commands.insert_resource(StagedMatch(game.spec.number));
}

/// Keeps the session's party in step with the room, as players drop out and come back.
fn follow_lineup(
    mut session: Single<&mut PlaySession>,
    room: Res<OnlineRoom>,
    room_setup: Res<RoomSetup>,
    input: Res<InputState>,
) {
    if let Some(game) = room.game()
        && session.setup.online.is_some()
        && session.result_id.is_none()
    {
        let controllers = &room_setup.controllers;
        assign_seats(&mut session.setup, &room, game, controllers, &input);
    }
}

/// Fills in who plays each seat. This machine's seats get its controllers in order.
fn assign_seats(
    setup: &mut GameSetup,
    room: &OnlineRoom,
    game: &OnlineMatch,
    controllers: &[Controller],
    input: &InputState,
) {
    let own_id = room.own_id();
    let is_shared = controllers.len() > 1;
    let mut controllers = controllers.iter().copied();
    let mut holders = Vec::new();
    let mut labels = Vec::new();
    for &player in game.lineup() {
        let holder = match player {
            SeatPlayer::Member(id, _) if Some(id) == own_id => {
                SeatHolder::Person(controllers.next().unwrap_or(Controller::Arrows))
            }
            SeatPlayer::Member(id, _) => SeatHolder::Remote(id.0),
            bot => SeatHolder::Bot(bot.bot_strength().unwrap_or(Strength::Fair)),
        };
        // People who share a machine find their ducks by their controllers, as they do offline.
        let has_controller_label = is_shared && holder.controller().is_some();
        labels.push(match player.member() {
            Some(id) if !has_controller_label => room.roster().name_of(id).to_owned(),
            _ => input.holder_label(holder),
        });
        holders.push(holder);
    }
    setup.party = Party(holders);
    setup.online = Some(OnlineSeats {
        is_host: room.is_host(),
        labels,
    });
}

/// Records a match as soon as the host has ended it, and shows its results after its last effect.
pub(super) fn end_staged_game(
    mut commands: Commands,
    room: Res<OnlineRoom>,
    current: Single<(&PlaySession, &StagedGame)>,
    state: If<Res<State<PlayState>>>,
    mut input: ResMut<InputState>,
) {
    let (session, staged) = *current;
    let Some(game) = room.game().filter(|game| game.is_finished()) else {
        return;
    };
    if session.setup.online.is_none() || *state.get() == PlayState::Finished {
        return;
    }
    commands.run_system_cached(record_online_game);
    if game.is_cut_short() {
        // If the room has closed, a screen says why.
        if *room.status() == RoomStatus::Open {
            commands.trigger(GoToMainMenu);
            commands.trigger(ShowToast("The host has ended the game.".to_owned()));
        }
    } else if staged.feedback.current_pause().is_none() {
        input.release_all();
        commands.enter(PlayState::Finished);
        commands.trigger(GameEnded);
    }
}

/// Keeps the staged online game as a replay, as far as it is confirmed.
pub(crate) fn record_online_game(
    current: Option<Single<(&mut PlaySession, &mut StagedGame)>>,
    room: Option<Res<OnlineRoom>>,
    room_setup: Option<Res<RoomSetup>>,
    mut records: GameRecords,
) {
    let (Some(current), Some(room), Some(room_setup)) = (current, room, room_setup) else {
        return;
    };
    let (mut session, mut staged) = current.into_inner();
    let is_unrecorded = session.setup.online.is_some() && session.result_id.is_none();
    let Some(game) = room.game().filter(|_| is_unrecorded) else {
        return;
    };
    staged.show_copy_of(game.confirmed(), true);
    records.finish(&mut session, &staged.game);
    if let Some(path) = &room_setup.replay_path
        && let Err(error) = write_replay_file(path, &staged.game)
    {
        records.store.notify(error);
    }
}
