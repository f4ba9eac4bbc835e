//! The events that the rules write, whether or not the player can see them happen.

use bevy::prelude::*;

use crate::games::eschaton::{
    actors::{action::PowerSource, actor::ActorInfo},
    content::KindId,
    zone::object::{GameObject, HarmOrigin},
};

/// Something that happened during the current tick.
#[derive(Message, Clone, Copy)]
pub(crate) enum TurnEvent {
    Actor(ActorInfo, ActorEvent),
    Blast {
        centre: IVec2,
        radius: u8,
        source: DamageSource,
    },
    Flash {
        centre: IVec2,
        radius: u8,
    },
    /// The player tried to possess an empty cell.
    PossessionMissed,
}

/// Something that an actor did, or that happened to an actor.
#[derive(Clone, Copy)]
pub(crate) enum ActorEvent {
    /// The player moved. The steps of other actors are not announced.
    Stepped,
    EnteredZone,
    /// The player stepped onto the exit of the last zone.
    ReachedGoal,
    Teleported,
    WasShoved,
    RaisedAlarm,

    /// The actor picked up this many of an item.
    PickedUp(GameObject, u8),
    /// The actor took one prize, and the others disappeared.
    ChosePrize,
    /// The actor dropped this many of an item.
    Dropped(GameObject, u8),
    Ate(GameObject),
    TriedToEat(GameObject),
    Equipped(GameObject),
    Unequipped(GameObject),
    ToggledLamp(GameObject),
    LampRanLow(KindId),
    LampBurnedOut(KindId),
    UsedPower(PowerSource),
    Threw {
        object: GameObject,
        to: IVec2,
        result: ThrowResult,
    },

    Missed(ActorInfo),
    /// The actor stole an item from this victim.
    Stole(ActorInfo, GameObject),
    /// The actor put out the lamps of this victim.
    PutOutLight(ActorInfo),
    Damaged {
        amount: u8,
        source: DamageSource,
    },
    /// This follows the `Damaged` event that took the actor below the threshold.
    BecameBadlyHurt,
    Split,
    Died {
        source: DamageSource,
        origin: HarmOrigin,
        /// The points for the kill, if the player caused it.
        points: Option<u16>,
    },

    StatusChanged(StatusChange),
    /// The player was stunned and could not act.
    LostTurn,
    /// Water put out the flames on the actor.
    WasExtinguished,
    /// The player absorbed radiation. Only some doses get a warning in the log.
    WasIrradiated {
        should_warn: bool,
    },
    /// The hero may now choose a mutation.
    MutationPending,
    /// The actor gained the mutation with this index in `Content::mutations`.
    Mutated(u8),
    RevealedMap,

    WasPossessed,
    ResistedPossession,
    /// Control returned to the hero after a possession.
    ReturnedToBody,
}

/// What a thrown item did where it landed.
#[derive(Clone, Copy)]
pub(crate) enum ThrowResult {
    Hit,
    Missed(ActorInfo),
    NoTarget,
}

/// A change in an actor's condition.
#[derive(Clone, Copy)]
pub(crate) enum StatusChange {
    Healed,
    Toughened,
    Poisoned,
    Hasted,
    Stunned,
    Burning,
    Hungry,
    Starving,
    RadiationSick,
}

/// The source of some damage, for the log and for the cause of death.
#[derive(Clone, Copy)]
pub(crate) enum DamageSource {
    Melee {
        attacker: ActorInfo,
        is_armed: bool,
        is_ambush: bool,
    },
    /// An item that this actor threw.
    Missile(ActorInfo, GameObject),
    /// The `on_destroyed` effects of this kind.
    Destroyed(KindId),
    Power(PowerSource),
    Eaten(GameObject),
    /// Being shoved into a wall or another actor.
    Collision,
    /// The end of a possession by a hero with `Traits::HAUNTS`.
    Haunting,
    Fire,
    Poison,
    Hunger,
    Radiation,
}
