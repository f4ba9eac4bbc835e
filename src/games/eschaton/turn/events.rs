//! What the rules announce, whether or not the player is there to see it.

use bevy::prelude::*;

use crate::games::eschaton::{actors::actor::ActorInfo, content::KindId, zone::object::GameObject};

#[derive(Message, Clone, Copy)]
pub(crate) enum TurnEvent {
    Of(ActorInfo, ActorEvent),
    /// Something went off in a cell, with this radius.
    Blast(IVec2, u8, DamageSource),
    Flash(IVec2, u8),
    /// A possession found an empty cell.
    NobodyHome,
}

/// What an actor did, or what became of it.
#[derive(Clone, Copy)]
pub(crate) enum ActorEvent {
    /// Only the player's steps are announced.
    Stepped,
    EnteredZone,
    ReachedGoal,
    Blinked,
    WasShoved,
    Cried,

    Took(GameObject, u8),
    /// The prizes that it did not take are gone.
    Chose,
    Dropped(GameObject),
    Ate(GameObject),
    TriedToEat(GameObject),
    Equipped(GameObject),
    PutAway(GameObject),
    Switched(GameObject),
    LampGutters(KindId),
    LampBurnsOut(KindId),
    Used(PowerSource),
    Threw {
        thing: GameObject,
        to: IVec2,
        shot: ThrowResult,
    },

    Missed(ActorInfo),
    Robbed(ActorInfo, GameObject),
    Smothered(ActorInfo),
    Wounded {
        amount: u8,
        harm: DamageSource,
    },
    /// Follows the wound that makes it so.
    IsBadlyHurt,
    Split,
    Died {
        harm: DamageSource,
        /// The points, if it was the player's doing.
        bounty: Option<u16>,
    },

    Became(StatusChange),
    Reeled,
    WasDoused,
    /// A dose, and whether it has passed a mark that is worth a warning.
    WasDosed(bool),
    /// A mutation waits to be chosen.
    Stirred,
    /// A place in the content's list.
    Mutated(u8),
    Charted,

    WasPossessed,
    HasNoMind,
    Returned,
}

#[derive(Clone, Copy)]
pub(crate) enum ThrowResult {
    Hit,
    Past(ActorInfo),
    AtNobody,
}

#[derive(Clone, Copy)]
pub(crate) enum StatusChange {
    Healed,
    Toughened,
    Poisoned,
    Hasted,
    Stunned,
    Alight,
    Hungry,
    Starving,
    Sick,
}

/// What a power belongs to.
#[derive(Clone, Copy)]
pub(crate) enum PowerSource {
    Item(GameObject),
    /// A place in the content's list.
    Mutation(u8),
}

/// How a wound came about.
#[derive(Clone, Copy)]
pub(crate) enum DamageSource {
    Blow {
        by: ActorInfo,
        is_armed: bool,
        is_ambush: bool,
    },
    Missile(ActorInfo, GameObject),
    /// What this kind does when it burns, breaks or dies.
    Ending(KindId),
    Power(PowerSource),
    Meal(GameObject),
    Collision,
    Haunting,
    Fire,
    Poison,
    Hunger,
    Sickness,
}
