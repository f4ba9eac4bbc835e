//! Taking a creature over. The keys move it, with its things, while the hero's body stands helpless.

use bevy::prelude::*;

use super::{
    news::{Deed, Harm, News},
    outcome::{Cause, Outcome},
    run::Run,
};
use crate::games::eschaton::{
    actors::{
        actor::Control,
        cast::Cast,
        mind::{Mind, Mood},
    },
    content::{Effect, Traits},
};

/// How long a host takes to collect itself afterwards.
const DAZED_TURNS: u8 = 3;
const HAUNTING: Effect = Effect::Hurt(12);

pub(crate) fn begin(mut cast: Cast, mut outcome: Outcome, mut run: ResMut<Run>) {
    let ((tile, effect, cause), control) = (outcome.due(), *cast.control);
    let (Effect::Possess(turns), true) = (effect, cause.actor == Some(control.actor)) else {
        return;
    };
    let Some(target) = cast.at(tile) else {
        outcome.news.write(News::NobodyHome);
        return;
    };
    let host = target.entity;
    if target.has(Traits::MACHINE) {
        return outcome.announce(target.who(), Deed::HasNoMind);
    }
    if host == control.actor {
        return;
    }
    end(&mut cast, &mut outcome, &mut run);
    if host != control.hero {
        (cast.control.actor, run.trance) = (host, turns);
        *cast.mind(host) = Mind {
            is_met: true,
            ..default()
        };
        outcome.announce(cast.of(host).who(), Deed::WasPossessed);
    }
}

/// Gives the keys back to the hero. A host that lives remembers whose doing it was.
pub(super) fn end(cast: &mut Cast, outcome: &mut Outcome, run: &mut Run) {
    let Control { hero, actor: host } = *cast.control;
    if host == hero {
        return;
    }
    (cast.control.actor, run.trance) = (hero, 0);
    cast.body(host).stunned = DAZED_TURNS;
    *cast.mind(host) = Mind {
        mood: Mood::Searching,
        grudge: Some(hero),
        is_met: true,
        ..default()
    };
    let (hero, host) = (cast.of(hero), cast.of(host));
    if hero.body.hp > 0 {
        outcome.announce(hero.who(), Deed::Returned);
    }
    outcome.bring(
        host.at,
        Cause::by(hero.entity, Harm::Haunting),
        hero.has(Traits::HAUNTS).then_some(HAUNTING),
    );
}

pub(crate) fn let_go(mut cast: Cast, mut outcome: Outcome, mut run: ResMut<Run>) {
    end(&mut cast, &mut outcome, &mut run);
}

pub(crate) fn wear_off(mut cast: Cast, mut outcome: Outcome, mut run: ResMut<Run>) {
    run.trance = run.trance.saturating_sub(1);
    if run.trance == 0 {
        end(&mut cast, &mut outcome, &mut run);
    }
}
