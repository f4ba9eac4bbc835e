//! Possession: the player controls a creature and its inventory while the hero stands helpless.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, QueuedEffect, RuleOutput},
    events::{ActorEvent, DamageSource, TurnEvent},
    run_state::RunState,
    schedules::RuleSchedule,
};
use crate::games::eschaton::{
    actors::{
        actor::PlayerControl,
        actors_param::Actors,
        ai_state::{AiMode, AiState},
    },
    content::{CellEffect, Traits},
};

/// The number of turns that a host is stunned for when the player leaves it.
const HOST_STUN_TURNS: u8 = 3;
const HAUNTING_DAMAGE: CellEffect = CellEffect::Hurt(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Possess, start_possession)
        .add_systems(RuleSchedule::EndPossession, release_host)
        .add_systems(RuleSchedule::AfterClock, count_down_possession);
}

fn start_possession(mut run: ResMut<RunState>, mut actors: Actors, mut output: RuleOutput) {
    let QueuedEffect {
        tile,
        effect,
        cause,
    } = output.pop_effect();
    let CellEffect::Possess(turns) = effect else {
        return;
    };
    let control = *actors.control;
    // Only the player can possess.
    if cause.actor != Some(control.actor) {
        return;
    }
    let Some(target) = actors.at(tile) else {
        output.events.write(TurnEvent::PossessionMissed);
        return;
    };
    if target.has(Traits::MACHINE) {
        output.announce(target.info(), ActorEvent::ResistedPossession);
        return;
    }
    let host = target.entity;
    if host == control.actor {
        return;
    }
    // The player may jump from one host to another, or back to the hero.
    end_possession(&mut actors, &mut output, &mut run);
    if host != control.hero {
        actors.control.actor = host;
        run.possession_turns = turns;
        *actors.ai_mut(host) = AiState {
            has_been_seen: true,
            ..default()
        };
        output.announce(actors.get(host).info(), ActorEvent::WasPossessed);
    }
}

/// Returns control to the hero, if the player is in a host. The host holds a grudge afterwards.
pub(super) fn end_possession(actors: &mut Actors, output: &mut RuleOutput, run: &mut RunState) {
    let PlayerControl { hero, actor: host } = *actors.control;
    if host == hero {
        return;
    }
    actors.control.actor = hero;
    run.possession_turns = 0;
    actors.body_mut(host).stunned = HOST_STUN_TURNS;
    *actors.ai_mut(host) = AiState {
        mode: AiMode::Searching,
        grudge: Some(hero),
        has_been_seen: true,
        ..default()
    };
    let hero = actors.get(hero);
    if hero.body.hp > 0 {
        output.announce(hero.info(), ActorEvent::ReturnedToBody);
    }
    if hero.has(Traits::HAUNTS) {
        let cause = EffectCause::by(&hero, DamageSource::Haunting);
        output.queue_effect(actors.get(host).at, cause, HAUNTING_DAMAGE);
    }
}

fn release_host(mut run: ResMut<RunState>, mut actors: Actors, mut output: RuleOutput) {
    end_possession(&mut actors, &mut output, &mut run);
}

fn count_down_possession(mut run: ResMut<RunState>, mut actors: Actors, mut output: RuleOutput) {
    run.possession_turns = run.possession_turns.saturating_sub(1);
    if run.possession_turns == 0 {
        end_possession(&mut actors, &mut output, &mut run);
    }
}
