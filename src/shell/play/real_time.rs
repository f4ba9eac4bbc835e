//! Plays a real-time game: gives each seat a key on every tick, and handles the practice aids.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    events::PlayAction,
    session::{PlaySession, is_over},
};
use crate::{
    grid::{
        level::game_kind::Pace,
        sim::{
            game::Game,
            seats::{MAX_SEATS, Seat},
            tick::{Key, TICKS_PER_SECOND},
        },
        space::direction::Direction,
    },
    shell::{
        input::{InputAction, InputState, ReadInputSystems, nearest_direction},
        mode::{FrameSystems, Pause, PlayState, Resume},
        party::{Controller, SeatInput, tally::PartyTally},
        storage::settings::Settings,
    },
    view::{feedback::PauseKind, rendering::board::BoardViewport, stage::StagedGame},
};

/// The length of the countdown after a pause or a rewind.
const RESUME_COUNTDOWN_SECONDS: f32 = 0.9;
const REWIND_TICKS_PER_PRESS: usize = 15;
/// While Rewind is held, the game goes back this many ticks instead of advancing by one.
const REWIND_TICKS_WHILE_HELD: usize = 3;
const SECOND_CHANCE_TICKS: usize = 3 * TICKS_PER_SECOND as usize;
/// The number of taps kept during a countdown. A longer queue would go on steering for too long.
const MAX_BUFFERED_TAPS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_action)
        .add_observer(steer_seat)
        .add_observer(steer_towards_point)
        .add_observer(give_second_chance)
        .add_systems(OnEnter(PlayState::Running), start_resume_countdown)
        .add_systems(PreUpdate, report_running_party.before(ReadInputSystems))
        .add_systems(Update, show_start_prompt.in_set(FrameSystems::Stage))
        .add_systems(FixedUpdate, step_game.run_if(in_state(PlayState::Running)));
}

/// The input state of a real-time game.
#[derive(Component, Default)]
pub(crate) struct RealTimeInput {
    /// Whether practice mode's "Slow down" is on.
    pub is_slowed: bool,
    /// Each seat's queued taps. A tap gets a tick of its own, so none is lost or doubled at any
    /// frame rate.
    taps: [VecDeque<Key>; MAX_SEATS],
    /// Whether a direction has been pressed since the game began to wait for one.
    has_pressed_in_wait: bool,
    /// Whether a tick has been played since the game was started or continued.
    has_started: bool,
}

impl RealTimeInput {
    /// Returns whether ticks are held back until the player presses a direction. A duck that is
    /// steered by taps never stops, so it could otherwise crash before its player is ready. A party
    /// has a countdown instead, so that nobody gets a head start.
    fn awaits_first_key(&self, game: &Game) -> bool {
        !self.has_started
            && game.level().kind.pace == Pace::RealTimeTapped
            && !game.options().is_party()
    }

    fn has_tap(&self) -> bool {
        self.taps.iter().any(|taps| !taps.is_empty())
    }

    /// Returns whether a tick may be played now. During a pause for effect, it drops stale taps.
    pub(super) fn begin_tick(&mut self, staged: &StagedGame) -> bool {
        let is_waiting = staged.feedback.is_waiting_for_player;
        self.has_pressed_in_wait = is_waiting && (self.has_tap() || self.has_pressed_in_wait);
        if staged.feedback.current_pause().is_none() {
            return true;
        }
        let kept_taps = if is_waiting { 0 } else { MAX_BUFFERED_TAPS };
        for taps in &mut self.taps {
            let excess = taps.len().saturating_sub(kept_taps);
            taps.drain(..excess);
        }
        false
    }
}

/// Steers the duck of the party member who has this controller.
#[derive(Event)]
pub(crate) struct Steer {
    pub controller: Controller,
    pub direction: Direction,
}

/// Steers a party member's duck towards a point of the map that was clicked or tapped.
#[derive(Event)]
pub(crate) struct SteerTowards(pub Vec2);

/// Resumes a lost game from three seconds before its end.
#[derive(Event)]
pub(crate) struct SecondChance;

/// Tells the keyboard's reader whether a party is steering, in which case Ctrl and Alt are ignored.
fn report_running_party(
    session: Option<Single<&PlaySession>>,
    state: Option<Res<State<PlayState>>>,
    mut input: ResMut<InputState>,
) {
    input.is_party_playing = state.is_some_and(|state| *state == PlayState::Running)
        && session.is_some_and(|session| !session.setup.party.is_empty());
}

/// Gives the player a moment to get ready after a pause.
fn start_resume_countdown(current: Single<(&mut StagedGame, &PlaySession, &mut RealTimeInput)>) {
    let (mut staged, session, mut real_time) = current.into_inner();
    real_time.taps = default();
    if session.setup.online.is_some() {
        return;
    }
    let is_waiting =
        staged.feedback.is_waiting_for_player || real_time.awaits_first_key(&staged.game);
    if staged.feedback.current_pause().is_none() && !is_waiting {
        start_countdown(&mut staged);
    }
}

/// Tells the player how to start a game that waits for its first key.
fn show_start_prompt(
    current: Single<(&mut StagedGame, &RealTimeInput)>,
    state: If<Res<State<PlayState>>>,
    input: Res<InputState>,
) {
    let (mut staged, real_time) = current.into_inner();
    if staged.game.options().is_party() {
        return;
    }
    let is_shown = *state.get() == PlayState::Running && real_time.awaits_first_key(&staged.game);
    let prompt = if input.is_using_touch() {
        "Swipe to start"
    } else {
        "Press a direction to start"
    };
    staged.feedback.prompt = is_shown.then_some(prompt);
}

fn handle_action(
    request: On<PlayAction>,
    mut commands: Commands,
    current: Single<(&mut StagedGame, &PlaySession, &mut RealTimeInput)>,
    board: Res<BoardViewport>,
) {
    // `step_game` reads held keys itself, so it has no use for repeats.
    if request.is_repeat {
        return;
    }
    let (mut staged, session, mut real_time) = current.into_inner();
    match request.action {
        InputAction::BACK | InputAction::PAUSE => commands.trigger(Pause),
        // The other machines would not skip with this one.
        _ if session.setup.online.is_some() => {}
        _ if staged.feedback.is_in_cutscene() => staged.feedback.skip_cutscene(),
        InputAction::SLOW => real_time.is_slowed = !real_time.is_slowed,
        InputAction::SHOW_PATHS => staged.shows_enemy_paths = !staged.shows_enemy_paths,
        InputAction::REWIND => rewind(&mut staged, REWIND_TICKS_PER_PRESS),
        // During a countdown, a press may be left over from the menu, and must not use the button up.
        action if action.info().is_action_button && staged.feedback.current_pause().is_none() => {
            real_time.taps[0].extend(staged.skin.action_button.map(|button| button.key));
        }
        action => {
            if let Some(direction) = action.direction() {
                real_time.taps[0].push_back(board.screen_to_map_direction(direction).into());
            }
        }
    }
}

fn steer_seat(
    request: On<Steer>,
    current: Single<(&mut PlaySession, &mut RealTimeInput)>,
    board: Res<BoardViewport>,
    mut tally: ResMut<PartyTally>,
) {
    let (mut session, mut real_time) = current.into_inner();
    let before = session.setup.party.clone();
    if let Some(seat) = session.setup.party.claim_seat(request.controller) {
        tally.follow_seat(seat, &before, &session.setup.party);
        let direction = board.screen_to_map_direction(request.direction);
        real_time.taps[seat.0].push_back(direction.into());
    }
}

fn steer_towards_point(
    request: On<SteerTowards>,
    current: Single<(&PlaySession, &StagedGame, &mut RealTimeInput)>,
    input: Res<InputState>,
) {
    let (session, staged, mut real_time) = current.into_inner();
    let party = &session.setup.party;
    // The mouse has no seat, so among several people only a tap says which duck to steer.
    let touch_seat = party
        .seat_of(Controller::Touch)
        .filter(|_| input.is_using_touch());
    let Some(seat) = touch_seat.or(party.only_person()) else {
        return;
    };
    let mut ducks = staged.duck_positions.iter();
    if let Some(&(_, position)) = ducks.find(|&&(owner, _)| owner == seat) {
        real_time.taps[seat.0].push_back(nearest_direction(request.0 - position).into());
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

/// Runs one tick of the game, with a key for each seat.
fn step_game(
    current: Single<(&mut StagedGame, &mut PlaySession, &mut RealTimeInput)>,
    controls: SeatControls,
) {
    let (mut staged, mut session, mut real_time) = current.into_inner();
    // The room runs an online game's ticks.
    if session.setup.online.is_some() {
        return;
    }
    let settings = &controls.settings;
    let is_rewinding = controls
        .input
        .held_actions(&settings.bindings, session.scope())
        .any(|action| action == InputAction::REWIND);
    if is_rewinding {
        rewind(&mut staged, REWIND_TICKS_WHILE_HELD);
        return;
    }
    if !real_time.begin_tick(&staged) || is_over(&staged.game) {
        return;
    }
    if real_time.awaits_first_key(&staged.game) && !real_time.has_tap() {
        return;
    }
    real_time.has_started = true;

    let mut keys = Vec::new();
    for seat in staged.game.seats() {
        keys.push(
            match controls.input_of(seat, &staged, &session, &mut real_time) {
                SeatInput::Key(key) => key,
                SeatInput::Bot(strength) => {
                    staged.game.bot_key(seat, strength).unwrap_or(Key::NONE)
                }
            },
        );
    }
    // A score is labelled with the slowest speed that any part of its game was played at.
    session.speed = session
        .speed
        .min(session.setup.assist.speed(settings.speed));
    staged.step_all(&keys);
}

/// Works out what each seat of a real-time game does on a tick.
#[derive(SystemParam)]
pub(super) struct SeatControls<'w> {
    input: Res<'w, InputState>,
    settings: Res<'w, Settings>,
    board: Res<'w, BoardViewport>,
}

impl SeatControls<'_> {
    pub(super) fn input_of(
        &self,
        seat: Seat,
        staged: &StagedGame,
        session: &PlaySession,
        real_time: &mut RealTimeInput,
    ) -> SeatInput {
        let party = &session.setup.party;
        let is_waiting = staged.feedback.is_waiting_for_player;
        if let Some(strength) = party.0.get(seat.0).and_then(|holder| holder.bot_strength()) {
            // A bot's first key would start a room before the people have read its hint.
            let bots_wait = is_waiting && !party.is_all_bots();
            return match bots_wait {
                true => SeatInput::Key(Key::NONE),
                false => SeatInput::Bot(strength),
            };
        }
        let uses_held_keys = staged.game.level().kind.pace == Pace::RealTimeHeld
            && (!is_waiting || real_time.has_pressed_in_wait);
        let key = real_time.taps[seat.0].pop_front().or_else(|| {
            let direction = self
                .held_direction(seat, session)
                .filter(|_| uses_held_keys)?;
            Some(self.board.screen_to_map_direction(direction).into())
        });
        SeatInput::Key(key.unwrap_or(Key::NONE))
    }

    /// Returns the most recently pressed direction that a seat's player is still holding.
    fn held_direction(&self, seat: Seat, session: &PlaySession) -> Option<Direction> {
        let (party, bindings) = (&session.setup.party, &self.settings.bindings);
        if party.is_empty() {
            let mut held = self.input.held_actions(bindings, session.scope());
            return held.find_map(InputAction::direction);
        }
        let held = self.input.held.iter().rev();
        held.filter_map(|press| press.steering(party, self.input.key_map(bindings)))
            .find(|&(controller, _)| {
                party.seat_of(controller).or(party.only_person()) == Some(seat)
            })
            .map(|(_, direction)| direction)
    }
}

fn rewind(staged: &mut StagedGame, ticks: usize) {
    let tick = staged.game.tick().saturating_sub(ticks);
    staged.game.rewind_to(tick);
    staged.clear_feedback();
    start_countdown(staged);
}

fn start_countdown(staged: &mut StagedGame) {
    staged
        .feedback
        .pause_for(PauseKind::Countdown, RESUME_COUNTDOWN_SECONDS);
}
