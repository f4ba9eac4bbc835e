//! Help for a player who keeps failing a level that has marks: skipping it, or slowing it down.

use bevy::prelude::*;

use super::{
    records::GameRecords,
    session::{PlaySession, is_over},
    setup::{Assist, GameSetup},
    start::StartGame,
};
use crate::{
    shell::{
        mode::{EnterState, FrameSystems, GoToMainMenu, PlayState},
        storage::settings::Settings,
    },
    view::stage::StagedGame,
};

const FAILURES_BEFORE_HELP: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore_assist)
        .add_observer(set_slowed)
        .add_observer(skip_level)
        .add_systems(
            Update,
            offer_help
                .run_if(in_state(PlayState::Running))
                .in_set(FrameSystems::Play),
        );
}

/// Reports that the game has entered [`PlayState::Dialog`] to offer help.
#[derive(Event)]
pub(crate) struct HelpOffered;

/// Slows the current level down, or returns it to the usual speed.
#[derive(Event)]
pub(crate) struct SetSlowed(pub bool);

/// Gives the current level up, unlocks the next, and starts a game with this setup.
#[derive(Event)]
pub(crate) struct SkipLevel(pub GameSetup);

fn needs_help(session: &PlaySession, staged: &StagedGame) -> bool {
    let setup = &session.setup;
    let progress = staged.game.mark_progress();
    progress.is_some_and(|progress| progress.failures >= FAILURES_BEFORE_HELP)
        && setup.assist == Assist::NotOffered
        && setup.rival.is_none()
        && setup.online.is_none()
        && !setup.is_unrecorded()
        && !setup.party.is_all_bots()
}

/// Offers help once, after the effects of the failure have played.
fn offer_help(mut commands: Commands, current: Single<(&mut PlaySession, &StagedGame)>) {
    let (mut session, staged) = current.into_inner();
    let is_ready = staged.feedback.current_pause().is_none() && !is_over(&staged.game);
    if is_ready && needs_help(&session, staged) {
        session.setup.assist = Assist::Offered;
        commands.enter(PlayState::Dialog);
        commands.trigger(HelpOffered);
    }
}

/// Works out from a continued game's failures and speed what help it had when it was saved.
fn restore_assist(
    added: On<Add, PlaySession>,
    mut games: Query<(&mut PlaySession, &StagedGame)>,
    settings: Res<Settings>,
) {
    let Ok((mut session, staged)) = games.get_mut(added.entity) else {
        return;
    };
    if staged.game.mark_progress().is_some()
        && session.speed <= Assist::Slowed.speed(settings.speed)
    {
        session.setup.assist = Assist::Slowed;
    } else if needs_help(&session, staged) {
        session.setup.assist = Assist::Offered;
    }
}

fn set_slowed(request: On<SetSlowed>, mut session: Single<&mut PlaySession>) {
    session.setup.assist = match request.0 {
        true => Assist::Slowed,
        false => Assist::Offered,
    };
}

fn skip_level(
    request: On<SkipLevel>,
    mut commands: Commands,
    mut records: GameRecords,
    current: Single<(&mut PlaySession, &StagedGame)>,
) {
    let (mut session, staged) = current.into_inner();
    records.skip(&mut session, &staged.game);
    // The next level may have a save, and the question about it needs a menu to go back to.
    commands.trigger(GoToMainMenu);
    commands.trigger(StartGame(request.0.clone()));
}
