//! Taking a creature over. The keys move it, with its things, while the hero's body stands helpless.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource, TurnEvent},
    run_state::RunState,
};
use crate::games::eschaton::{
    actors::{
        actor::PlayerControl,
        actors_param::Actors,
        ai_state::{AiMode, AiState},
    },
    content::{CellEffect, Traits},
};

/// How long a host takes to collect itself afterwards.
const DAZED_TURNS: u8 = 3;
const HAUNTING: CellEffect = CellEffect::Hurt(12);

pub(crate) fn begin(mut cast: Actors, mut outcome: RuleOutput, mut run: ResMut<RunState>) {
    let ((tile, effect, cause), control) = (outcome.pop_effect(), *cast.control);
    let (CellEffect::Possess(turns), true) = (effect, cause.actor == Some(control.actor)) else {
        return;
    };
    let Some(target) = cast.at(tile) else {
        outcome.news.write(TurnEvent::NobodyHome);
        return;
    };
    let host = target.entity;
    if target.has(Traits::MACHINE) {
        return outcome.announce(target.info(), ActorEvent::HasNoMind);
    }
    if host == control.actor {
        return;
    }
    end(&mut cast, &mut outcome, &mut run);
    if host != control.hero {
        (cast.control.actor, run.trance) = (host, turns);
        *cast.ai(host) = AiState {
            is_met: true,
            ..default()
        };
        outcome.announce(cast.of(host).info(), ActorEvent::WasPossessed);
    }
}

/// Gives the keys back to the hero. A host that lives remembers whose doing it was.
pub(super) fn end(cast: &mut Actors, outcome: &mut RuleOutput, run: &mut RunState) {
    let PlayerControl { hero, actor: host } = *cast.control;
    if host == hero {
        return;
    }
    (cast.control.actor, run.trance) = (hero, 0);
    cast.body(host).stunned = DAZED_TURNS;
    *cast.ai(host) = AiState {
        mood: AiMode::Searching,
        grudge: Some(hero),
        is_met: true,
        ..default()
    };
    let (hero, host) = (cast.of(hero), cast.of(host));
    if hero.body.hp > 0 {
        outcome.announce(hero.info(), ActorEvent::Returned);
    }
    outcome.queue_effects(
        host.at,
        EffectCause::by(hero.entity, DamageSource::Haunting),
        hero.has(Traits::HAUNTS).then_some(HAUNTING),
    );
}

pub(crate) fn let_go(mut cast: Actors, mut outcome: RuleOutput, mut run: ResMut<RunState>) {
    end(&mut cast, &mut outcome, &mut run);
}

pub(crate) fn wear_off(mut cast: Actors, mut outcome: RuleOutput, mut run: ResMut<RunState>) {
    run.trance = run.trance.saturating_sub(1);
    if run.trance == 0 {
        end(&mut cast, &mut outcome, &mut run);
    }
}
