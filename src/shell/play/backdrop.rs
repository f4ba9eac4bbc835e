//! The game shown beside a menu: a demo that plays by itself, or a still preview of a level.

use bevy::prelude::*;

use super::playback::is_tick_due;
use crate::{
    grid::{
        level::loaded::Level,
        sim::{game::Game, options::Options, seats::MAX_SEATS, tick::Status},
    },
    shell::{
        input::InputState,
        mode::{FrameSystems, Mode},
        party::have_bots_given_up,
        storage::settings::Settings,
    },
    view::{feedback::PauseKind, rendering::board::BoardViewport, stage::StagedGame},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .add_systems(
            Update,
            sync_backdrop
                .run_if(in_state(Mode::Menus))
                .after(FrameSystems::Menus)
                .before(FrameSystems::Stage),
        )
        .add_systems(FixedUpdate, step_demo);
}

/// What the open menu wants shown beside it. This applies only in [`Mode::Menus`].
#[derive(Resource, Default)]
pub(crate) enum Backdrop {
    #[default]
    Nothing,
    /// The level is played by its stored solution, or else by the autopilot.
    Demo(Level),
    /// The level is shown at its start.
    Picture(Level, Options),
}

impl Backdrop {
    /// Returns whether the staged backdrop game can stay, instead of being replaced.
    fn is_shown_by(&self, staged: &StagedGame, shown: &BackdropGame) -> bool {
        let game = &staged.game;
        match self {
            Self::Nothing => false,
            Self::Demo(level) => {
                // A demo restarts once it has ended and its last effect has played.
                let is_unfinished =
                    game.status() == Status::Playing || staged.feedback.current_pause().is_some();
                shown.is_demo
                    && game.level().id == level.id
                    && is_unfinished
                    && !have_bots_given_up(game)
            }
            Self::Picture(level, options) => {
                !shown.is_demo
                    && game.level().id == level.id
                    && game.options() == level.clamp_players(*options)
            }
        }
    }

    fn new_game(&self) -> Option<Game> {
        match self {
            Self::Nothing => None,
            Self::Demo(level) => {
                let players = if level.kind.is_party_only {
                    MAX_SEATS
                } else {
                    1
                };
                let options = Options::default()
                    .with_seed(rand::random())
                    .with_players(players);
                Some(Game::new(level, options))
            }
            Self::Picture(level, options) => Some(Game::new(level, *options)),
        }
    }
}

/// Marks the staged game as a backdrop.
#[derive(Component)]
pub(super) struct BackdropGame {
    /// Whether the game is advancing. A demo stops for reduced motion or an unfocused window.
    pub is_playing: bool,
    is_demo: bool,
}

/// Spawns, replaces or despawns the backdrop game to match the [`Backdrop`] resource.
fn sync_backdrop(
    mut commands: Commands,
    backdrop: Res<Backdrop>,
    settings: Res<Settings>,
    input: Res<InputState>,
    current: Option<Single<(Entity, &StagedGame, &mut BackdropGame)>>,
) {
    let is_demo = matches!(*backdrop, Backdrop::Demo(_));
    let is_playing = is_demo && !settings.reduced_motion && !input.is_unfocused;
    if let Some(current) = current {
        let (entity, staged, mut shown) = current.into_inner();
        if backdrop.is_shown_by(staged, &shown) {
            shown.is_playing = is_playing;
            return;
        }
        commands.entity(entity).despawn();
    }
    if let Some(game) = backdrop.new_game() {
        commands.spawn((
            Name::new("Backdrop"),
            StagedGame::new(game),
            BackdropGame {
                is_playing,
                is_demo,
            },
            DespawnOnExit(Mode::Menus),
        ));
    }
}

fn step_demo(current: Single<(&mut StagedGame, &BackdropGame)>, board: Res<BoardViewport>) {
    let (mut staged, shown) = current.into_inner();
    if !shown.is_playing || !board.is_shown() {
        return;
    }
    // Nobody needs time to get ready for a demo.
    staged.feedback.skip_pause(PauseKind::Countdown);
    staged.feedback.skip_cutscene();
    if !is_tick_due(&staged) || staged.game.status() != Status::Playing {
        return;
    }
    let solution = &staged.game.level().data.solution;
    let keys = match solution.get(staged.game.tick()) {
        Some(&key) => vec![key],
        None => staged.game.autopilot_keys(),
    };
    staged.step_all(&keys);
}
