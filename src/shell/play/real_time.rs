//! Playing a real-time game: a key for each seat on each tick of the clock, and the practice room's aids.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{PlayAction, PlaySession, is_over};
use crate::{
    grid::{
        level::game_kind::Pace,
        sim::{
            seats::{MAX_SEATS, Seat},
            tick::{Key, TICKS_PER_SECOND},
        },
        space::position::Direction,
    },
    shell::{
        input::{InputAction, InputState, nearest_direction},
        mode::{Pause, PlayState, Resume},
        party::Controller,
        storage::settings::Settings,
    },
    view::{feedback::PauseKind, rendering::board::BoardViewport, stage::StagedGame},
};

const RESUME_SECONDS: f32 = 0.9;
const REWIND_TICKS_A_PRESS: usize = 15;
/// For each tick that it is held.
const REWIND_TICKS: usize = 3;
const SECOND_CHANCE_TICKS: usize = 3 * TICKS_PER_SECOND as usize;
/// Taps made while play is held back are kept, but a long queue of them would steer for too long.
const TAPS_KEPT: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform)
        .add_observer(steer)
        .add_observer(steer_towards)
        .add_observer(give_second_chance)
        .add_systems(OnEnter(PlayState::Running), count_in)
        .add_systems(FixedUpdate, step.run_if(in_state(PlayState::Running)));
}

/// The player's hold on a real-time game.
#[derive(Component, Default)]
pub(crate) struct RealTimeInput {
    pub is_slowed: bool,
    /// For each seat. Each tap waits for a tick of its own, so none is lost or doubled at any frame rate.
    taps: [VecDeque<Key>; MAX_SEATS],
}

/// Asks to turn the duck of whoever has this controller in a party.
#[derive(Event)]
pub(crate) struct Steer {
    pub controller: Controller,
    pub direction: Direction,
}

/// Asks to turn a party's duck towards this point of the map, which was clicked or tapped.
#[derive(Event)]
pub(crate) struct SteerTowards(pub Vec2);

/// Asks to go on with a lost game from three seconds before its end.
#[derive(Event)]
pub(crate) struct SecondChance;

/// Gives the player a moment to get ready after a pause.
fn count_in(present: Single<(&mut StagedGame, &mut RealTimeInput)>) {
    let (mut staged, mut steering) = present.into_inner();
    steering.taps = default();
    if staged.feedback.current_pause().is_none() {
        staged
            .feedback
            .pause_for(PauseKind::Countdown, RESUME_SECONDS);
    }
}

fn perform(
    request: On<PlayAction>,
    mut commands: Commands,
    present: Single<(&mut StagedGame, &mut RealTimeInput)>,
    board: Res<BoardViewport>,
) {
    let (mut staged, mut steering) = present.into_inner();
    match request.action {
        _ if request.is_repeat => {}
        InputAction::BACK | InputAction::PAUSE => commands.trigger(Pause),
        _ if staged.feedback.is_in_cutscene() => staged.feedback.skip_cutscene(),
        InputAction::SLOW => steering.is_slowed ^= true,
        InputAction::SHOW_PATHS => staged.shows_enemy_plans ^= true,
        InputAction::REWIND => rewind(&mut staged, REWIND_TICKS_A_PRESS),
        // During a count it would be a left-over of the menu, and must not be spent.
        InputAction::CONFIRM if staged.feedback.current_pause().is_none() => {
            steering.taps[0].extend(staged.skin.action_button.map(|(key, _)| key))
        }
        action => steering.taps[0].extend(
            action
                .direction()
                .map(|way| Key::from(board.screen_to_map_direction(way))),
        ),
    }
}

fn steer(
    request: On<Steer>,
    present: Single<(&mut PlaySession, &mut RealTimeInput)>,
    board: Res<BoardViewport>,
) {
    let (mut play, mut steering) = present.into_inner();
    if let Some(seat) = play.setup.party.claim_seat(request.controller) {
        steering.taps[seat.0].push_back(board.screen_to_map_direction(request.direction).into());
    }
}

/// A mouse has no seat, so among several people only a tap says which duck it is for.
fn steer_towards(
    request: On<SteerTowards>,
    present: Single<(&PlaySession, &StagedGame, &mut RealTimeInput)>,
    controls: Res<InputState>,
) {
    let (play, staged, mut steering) = present.into_inner();
    let party = &play.setup.party;
    let seat = party
        .seat_of(Controller::Touch)
        .filter(|_| controls.is_using_touch())
        .or(party.only_person());
    if let Some(&(seat, at)) = staged
        .duck_positions
        .iter()
        .find(|&&(other, _)| Some(other) == seat)
    {
        steering.taps[seat.0].push_back(nearest_direction(request.0 - at).into());
    }
}

fn give_second_chance(
    _: On<SecondChance>,
    mut commands: Commands,
    mut staged: Single<&mut StagedGame>,
) {
    rewind(&mut staged, SECOND_CHANCE_TICKS);
    commands.trigger(Resume);
}

fn rewind(staged: &mut StagedGame, ticks: usize) {
    staged
        .game
        .rewind_to(staged.game.tick().saturating_sub(ticks));
    staged.clear_feedback();
    staged
        .feedback
        .pause_for(PauseKind::Countdown, RESUME_SECONDS);
}

fn step(
    present: Single<(&mut StagedGame, &mut PlaySession, &mut RealTimeInput)>,
    controls: Res<InputState>,
    (settings, board): (Res<Settings>, Res<BoardViewport>),
) {
    let (mut staged, mut play, mut steering) = present.into_inner();
    let held = || controls.held_actions(&settings.bindings, play.scope());
    if held().any(|action| action == InputAction::REWIND) {
        return rewind(&mut staged, REWIND_TICKS);
    }
    if staged.feedback.current_pause().is_some() || is_over(&staged.game) {
        return steering
            .taps
            .iter_mut()
            .for_each(|taps| _ = taps.drain(..taps.len().saturating_sub(TAPS_KEPT)));
    }
    let (party, counts_held) = (
        &play.setup.party,
        staged.game.level().kind.pace == Pace::RealTimeHeld,
    );
    let newest_held = |seat: Seat| {
        if party.is_empty() {
            return held().find_map(InputAction::direction);
        }
        let mut ways = controls
            .held
            .iter()
            .rev()
            .filter_map(|press| press.steering(party, &settings.bindings));
        ways.find(|&(controller, _)| {
            party.seat_of(controller).or(party.only_person()) == Some(seat)
        })
        .map(|(_, way)| way)
    };
    let seats = staged.game.seats();
    let key_of = |seat: Seat| match party.0.get(seat.0).and_then(|holder| holder.bot_strength()) {
        Some(strength) => staged.game.bot_key(seat, strength),
        None => steering.taps[seat.0].pop_front().or(newest_held(seat)
            .filter(|_| counts_held)
            .map(|way| board.screen_to_map_direction(way).into())),
    };
    let keys: Vec<Key> = seats
        .map(key_of)
        .map(|key| key.unwrap_or(Key::NONE))
        .collect();
    play.speed = play.speed.min(settings.speed);
    staged.step_all(&keys);
}
