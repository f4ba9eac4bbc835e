//! What the rules announce, whether or not the player is there to see it.

use bevy::prelude::*;

use crate::games::eschaton::{actors::actor::Who, content::Id, zone::thing::Thing};

#[derive(Message, Clone, Copy)]
pub(crate) enum News {
    Of(Who, Deed),
    /// Something went off in a cell, with this radius.
    Blast(IVec2, u8, Harm),
    Flash(IVec2, u8),
    /// A possession found an empty cell.
    NobodyHome,
}

/// What an actor did, or what became of it.
#[derive(Clone, Copy)]
pub(crate) enum Deed {
    /// Only the player's steps are announced.
    Stepped,
    EnteredZone,
    ReachedGoal,
    Blinked,
    WasShoved,
    Cried,

    Took(Thing, u8),
    /// The prizes that it did not take are gone.
    Chose,
    Dropped(Thing),
    Ate(Thing),
    TriedToEat(Thing),
    Equipped(Thing),
    PutAway(Thing),
    Switched(Thing),
    LampGutters(Id),
    LampBurnsOut(Id),
    Used(Source),
    Threw {
        thing: Thing,
        to: IVec2,
        shot: Shot,
    },

    Missed(Who),
    Robbed(Who, Thing),
    Smothered(Who),
    Wounded {
        amount: u8,
        harm: Harm,
    },
    /// Follows the wound that makes it so.
    IsBadlyHurt,
    Split,
    Died {
        harm: Harm,
        /// The points, if it was the player's doing.
        bounty: Option<u16>,
    },

    Became(Condition),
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
pub(crate) enum Shot {
    Hit,
    Past(Who),
    AtNobody,
}

#[derive(Clone, Copy)]
pub(crate) enum Condition {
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
pub(crate) enum Source {
    Item(Thing),
    /// A place in the content's list.
    Mutation(u8),
}

/// How a wound came about.
#[derive(Clone, Copy)]
pub(crate) enum Harm {
    Blow {
        by: Who,
        is_armed: bool,
        is_ambush: bool,
    },
    Missile(Who, Thing),
    /// What this kind does when it burns, breaks or dies.
    Ending(Id),
    Power(Source),
    Meal(Thing),
    Collision,
    Haunting,
    Fire,
    Poison,
    Hunger,
    Sickness,
}
