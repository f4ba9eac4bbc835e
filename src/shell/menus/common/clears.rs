//! Checks the winning runs of received levels in the background, and words what they show.

use bevy::prelude::*;

use crate::{
    grid::{
        level::{loaded::Level, medals::Measure, text::printable},
        sim::{
            clear::{Clear, ClearTarget},
            game::Game,
            tick::Status,
        },
    },
    shell::{
        mode::FrameSystems,
        platform::BackgroundTask,
        play::GameSetup,
        storage::{
            clear_proof::{ClearProof, ProofState},
            scores::clean_name,
        },
    },
    view::{
        formatting::{format_clock, format_result},
        schedule::RedrawNeeded,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_checking).add_systems(
        Update,
        poll_checks
            .run_if(resource_exists::<ProofChecks>)
            .before(FrameSystems::Menus),
    );
}

/// Checks these proofs in order, in place of any that are still being checked.
#[derive(Event)]
pub(crate) struct CheckProofs(pub Vec<ClearProof>);

/// The checks that are running. Each proof holds its own verdict, which screens read.
#[derive(Resource)]
pub(crate) struct ProofChecks(BackgroundTask<()>);

fn start_checking(request: On<CheckProofs>, mut commands: Commands) {
    let proofs = request.0.clone();
    commands.insert_resource(ProofChecks(BackgroundTask::start(async move {
        for proof in proofs {
            proof.verify().await;
        }
    })));
}

fn poll_checks(
    mut commands: Commands,
    mut checks: ResMut<ProofChecks>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    // A browser does the work during frames, so the window must not sleep.
    redraw.write(RedrawNeeded);
    if checks.0.poll().is_some() {
        commands.remove_resource::<ProofChecks>();
    }
}

/// Says whether a received level is known to be winnable.
pub(crate) fn describe_proof(proof: &ClearProof, level: &Level) -> String {
    match proof.state() {
        ProofState::Checking => "Checking its winning run…".to_owned(),
        ProofState::Cleared(clear) => describe_clear(clear, level),
        ProofState::NotCleared if proof.run().is_some() => {
            "Not cleared: the run that it comes with does not win.".to_owned()
        }
        ProofState::NotCleared => "Not cleared: it comes with no winning run.".to_owned(),
    }
}

/// Returns two sentences, as in "Cleared by Ann. Time to beat: 0:42.1."
pub(super) fn describe_clear(clear: &Clear, level: &Level) -> String {
    let cleared = match printable(clean_name(&clear.name).trim()).as_str() {
        "" => "Cleared".to_owned(),
        name => format!("Cleared by {name}"),
    };
    let label = match clear.target {
        ClearTarget::Time(_) => "Time to beat",
        ClearTarget::Result(_) => "To beat",
    };
    let target = format_target(clear.target, level.kind.measure);
    match clear.difficulty {
        Some(difficulty) => format!("{cleared}. {label}: {target}, at difficulty {difficulty}."),
        None => format!("{cleared}. {label}: {target}."),
    }
}

/// Compares a finished game with the run that its level came with, if both have cleared it.
pub(crate) fn compare_with_proof(setup: &GameSetup, game: &Game) -> Option<String> {
    let ProofState::Cleared(clear) = setup.proof()?.state() else {
        return None;
    };
    let measure = game.level().kind.measure;
    let own = ClearTarget::of(game);
    // An endless game goes on after it is cleared, so its length is no time to compare.
    let is_comparable = matches!(own, ClearTarget::Result(_)) || game.status() == Status::Won;
    let (own_text, target) = (
        format_target(own, measure),
        format_target(clear.target, measure),
    );
    (game.has_cleared_level() && is_comparable).then(|| match own.beats(clear.target, measure) {
        true => format!("You beat the shared run: {own_text} against {target}."),
        false => format!("You got {own_text}. The run to beat is {target}."),
    })
}

fn format_target(target: ClearTarget, measure: Measure) -> String {
    match target {
        ClearTarget::Time(ticks) => format_clock(ticks),
        ClearTarget::Result(result) => format_result(measure, result),
    }
}
