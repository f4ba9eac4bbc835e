//! The small schedules that a turn is made of, and which of them each action and effect runs.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::{
    games::eschaton::{
        actors::action::{Ability, ActorAction},
        content::CellEffect,
    },
    grid::sim::game::configure_rules_schedule,
};

pub(super) fn plugin(app: &mut App) {
    for label in RuleSchedule::ALL {
        app.edit_schedule(label, configure_rules_schedule);
    }
    app.configure_sets(
        RuleSchedule::Clock,
        (
            ClockSystems::Fire,
            ClockSystems::Lamps,
            ClockSystems::Metabolism,
        )
            .chain(),
    );
}

/// The label of a schedule that carries out one action, one effect or one turn of the clock.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum RuleSchedule {
    // These carry out the action in `CurrentAction`.
    Step,
    Attack,
    Item,
    Throw,
    UsePower,
    RaiseAlarm,
    Descend,
    EndPossession,
    ChooseMutation,
    // These apply the first effect in `EffectQueue`, and must remove it from the queue.
    Damage,
    StatusEffect,
    Irradiate,
    Ignite,
    AreaEffect,
    Displace,
    Possess,
    /// Runs once per turn, whatever the speed of the actors.
    Clock,
    /// Runs once per turn, after the effects that `Clock` queued have been applied.
    AfterClock,
}

/// The parts of [`RuleSchedule::Clock`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum ClockSystems {
    Fire,
    Lamps,
    Metabolism,
}

impl RuleSchedule {
    const ALL: [Self; 18] = [
        Self::Step,
        Self::Attack,
        Self::Item,
        Self::Throw,
        Self::UsePower,
        Self::RaiseAlarm,
        Self::Descend,
        Self::EndPossession,
        Self::ChooseMutation,
        Self::Damage,
        Self::StatusEffect,
        Self::Irradiate,
        Self::Ignite,
        Self::AreaEffect,
        Self::Displace,
        Self::Possess,
        Self::Clock,
        Self::AfterClock,
    ];

    /// Returns the schedule that carries out an action. Waiting needs none.
    pub(super) fn for_action(action: ActorAction) -> Option<Self> {
        Some(match action {
            ActorAction::Wait => return None,
            ActorAction::Step(_) => Self::Step,
            ActorAction::Attack(_) => Self::Attack,
            ActorAction::Item(_) => Self::Item,
            ActorAction::UseAbility(Ability::Throw(_), _) => Self::Throw,
            ActorAction::UseAbility(..) => Self::UsePower,
            ActorAction::RaiseAlarm => Self::RaiseAlarm,
            ActorAction::Descend { .. } => Self::Descend,
            ActorAction::EndPossession => Self::EndPossession,
            ActorAction::Mutate(_) => Self::ChooseMutation,
        })
    }

    /// Returns the schedule that applies an effect.
    pub(super) fn for_effect(effect: CellEffect) -> Self {
        use CellEffect::*;
        match effect {
            Hurt(_) => Self::Damage,
            Heal(_) | Toughen(_) | Poison(_) | Haste(_) | Stun(_) | Chart => Self::StatusEffect,
            Dose(_) | Mutate => Self::Irradiate,
            Kindle => Self::Ignite,
            Blast(..) | Flash(..) | Noise(_) => Self::AreaEffect,
            Blink | Shove => Self::Displace,
            Possess(_) => Self::Possess,
        }
    }
}
