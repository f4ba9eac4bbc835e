//! What stands on the stage beside a menu: the autopilot's demonstration, or a picture of a level.

use bevy::prelude::*;

use crate::{
    grid::{
        level::loaded::{Level, Options},
        sim::{game::Game, seats::MAX_SEATS, tick::Status},
    },
    shell::{
        input::InputState,
        mode::{FrameSystems, Mode},
        storage::settings::Settings,
    },
    view::{feedback::PauseKind, rendering::board::BoardViewport, stage::StagedGame},
};

const TURN_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    let stage = stage
        .run_if(in_state(Mode::Menus))
        .after(FrameSystems::Menus)
        .before(FrameSystems::Stage);
    app.init_resource::<Backdrop>()
        .add_systems(Update, stage)
        .add_systems(FixedUpdate, step);
}

/// What the front menu wants beside it. It counts only in [`Mode::Menus`].
#[derive(Resource, Default)]
pub(crate) enum Backdrop {
    #[default]
    Nothing,
    /// Played by its own solution, or else by the autopilot.
    Demo(Level),
    Picture(Level, Options),
}

/// Marks the staged game as a backdrop.
#[derive(Component)]
pub(super) struct BackdropGame {
    /// Whether the autopilot is playing it.
    pub is_moving: bool,
    is_demo: bool,
}

fn stage(
    mut commands: Commands,
    (backdrop, settings, controls): (Res<Backdrop>, Res<Settings>, Res<InputState>),
    shown: Option<Single<(Entity, &StagedGame, &mut BackdropGame)>>,
) {
    let is_demo = matches!(*backdrop, Backdrop::Demo(_));
    let is_moving = is_demo && !settings.reduced_motion && !controls.is_unfocused;
    if let Some((entity, StagedGame { game, feedback, .. }, mut backdrop_game)) =
        shown.map(Single::into_inner)
    {
        let still_serves = match &*backdrop {
            Backdrop::Nothing => false,
            Backdrop::Demo(level) => {
                backdrop_game.is_demo
                    && game.level().id == level.id
                    && (game.status() == Status::Playing || feedback.current_pause().is_some())
            }
            Backdrop::Picture(level, options) => {
                !backdrop_game.is_demo
                    && game.level().id == level.id
                    && game.options() == level.clamp_players(*options)
            }
        };
        if still_serves {
            backdrop_game.is_moving = is_moving;
            return;
        }
        commands.entity(entity).despawn();
    }
    let game = match &*backdrop {
        Backdrop::Nothing => return,
        Backdrop::Demo(level) => {
            let players = if level.kind.is_party_only {
                MAX_SEATS
            } else {
                1
            };
            Game::new(
                level,
                Options::default()
                    .with_seed(rand::random())
                    .with_players(players),
            )
        }
        Backdrop::Picture(level, options) => Game::new(level, *options),
    };
    commands.spawn((
        StagedGame::new(game),
        BackdropGame { is_moving, is_demo },
        DespawnOnExit(Mode::Menus),
    ));
}

fn step(shown: Single<(&mut StagedGame, &BackdropGame)>, board: Res<BoardViewport>) {
    if !board.is_shown() {
        return;
    }
    let (
        mut staged,
        BackdropGame {
            is_moving: true, ..
        },
    ) = shown.into_inner()
    else {
        return;
    };
    staged.feedback.skip_pause(PauseKind::Countdown);
    staged.feedback.skip_cutscene();
    let is_due = !staged.game.level().kind.pace.is_turn_based()
        || staged.feedback.seconds_since_tick >= TURN_SECONDS;
    if is_due
        && staged.feedback.current_pause().is_none()
        && staged.game.status() == Status::Playing
    {
        let solving = staged
            .game
            .level()
            .data
            .solution
            .get(staged.game.tick())
            .copied();
        let keys = solving.map_or_else(|| staged.game.autopilot_keys(), |key| vec![key]);
        staged.step_all(&keys);
    }
}
