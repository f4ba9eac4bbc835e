//! Starts the host's games, puts each of a room's games on the stage, and ends it.

use bevy::prelude::*;

use super::recording::record_online_game;
use crate::{
    grid::sim::{
        bot_strength::Strength,
        game::Game,
        replay::FULL_SPEED,
        seats::{MAX_SEATS, Seat},
    },
    shell::{
        input::InputState,
        mode::{EnterState, FrameSystems, GoToMainMenu, Mode, PlayState, ShowToast},
        online::{MemberId, OnlineMatch, OnlineRoom, RoomSetup, RoomStatus, SeatPlayer},
        party::{Controller, Party, SeatHolder},
        play::{
            lifecycle::GameEnded,
            session::PlaySession,
            setup::{GameSetup, OnlineSeats},
            start::{StartOnlineGame, spawn_session},
        },
        storage::{Store, library::seed_for, save_file::SaveFile},
    },
    view::{rendering::seat_names::SeatNames, stage::StagedGame},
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
pub(super) struct LastStagedMatch(u32);

/// Returns the room's current match, if that is the one that `session` shows.
pub(super) fn staged_match<'a>(
    room: &'a OnlineRoom,
    session: &PlaySession,
) -> Option<&'a OnlineMatch> {
    let number = session.setup.online.as_ref()?.match_number;
    room.game().filter(|game| game.spec.number == number)
}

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
fn open_lobby(mut room: ResMut<OnlineRoom>) {
    room.open_lobby();
}

/// Stages a new match, and brings a guest who has left the stage back to one that is still going on.
fn stage_match(
    mut commands: Commands,
    room: Res<OnlineRoom>,
    last_staged: Option<Res<LastStagedMatch>>,
    session: Option<Single<&PlaySession>>,
    room_setup: Res<RoomSetup>,
    input: Res<InputState>,
    store: Res<Store>,
) {
    let Some(game) = room.game().filter(|game| !game.lineup().is_empty()) else {
        return;
    };
    let is_new = last_staged.is_none_or(|staged| staged.0 != game.spec.number);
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
    commands.insert_resource(LastStagedMatch(game.spec.number));
}

/// Keeps the session's party in step with the room, as players drop out and come back.
fn follow_lineup(
    mut session: Single<&mut PlaySession>,
    room: Res<OnlineRoom>,
    room_setup: Res<RoomSetup>,
    input: Res<InputState>,
) {
    if let Some(game) = staged_match(&room, &session)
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
        labels.push(match holder {
            SeatHolder::Remote(id) => room.roster().name_of(MemberId(id)).to_owned(),
            // People who share a machine find their ducks by their controllers, as they do offline.
            SeatHolder::Person(_) if !is_shared => "You".to_owned(),
            _ => input.holder_label(holder),
        });
        holders.push(holder);
    }
    setup.party = Party(holders);
    setup.online = Some(OnlineSeats {
        match_number: game.spec.number,
        is_host: room.is_host(),
        labels,
        names: seat_names(room, game),
    });
}

/// Names each seat after its player, or after its owner while a bot stands in. People who share a
/// machine have one name between them, so they go by their ducks' names.
fn seat_names(room: &OnlineRoom, game: &OnlineMatch) -> SeatNames {
    let member_in = |index| game.member_in(Seat(index));
    SeatNames(std::array::from_fn(|index| {
        let id = member_in(index)?;
        let seat_count = (0..MAX_SEATS)
            .filter(|&other| member_in(other) == Some(id))
            .count();
        let name = room.roster().name_of(id);
        (seat_count == 1).then(|| name.to_owned())
    }))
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
    let Some(game) = staged_match(&room, session).filter(|game| game.is_finished()) else {
        return;
    };
    if *state.get() == PlayState::Finished {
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
