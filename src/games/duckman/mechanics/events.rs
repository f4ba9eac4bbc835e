//! The message through which devices, enemies and bosses report what they did.

use bevy::prelude::*;

use crate::grid::space::position::Position;

/// Something has happened to one of a maze's parts. Goals, challenges and the skin read these.
///
/// All parts share one message type, because every type costs time on each tick, even in Classic.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PartEvent {
    pub kind: PartEventKind,
    pub position: Position,
}

/// What a [`PartEvent`] reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PartEventKind {
    TurnstileTurned,
    /// A duck has entered a one-way gate.
    GatePassed,
    /// A duck has entered a current from dry land.
    CurrentEntered,
    EnemySunk,
    DashStarted,
    /// A dashing duck has knocked an enemy out.
    EnemyRammed,
    BlockPushed,
    BlockShattered,
    BlockRegrown,
    EnemyFlattened,
    HoleFilled,
    DucklingJoined,
    /// A duckling has fled from this position, back to where it began.
    DucklingScared,
    /// One duckling has reached the nest at this position.
    DucklingHome,
    SwitchPressed,
    DoorOpened,
    DoorShut,
    KeyCollected,
    FeatherCollected,
    ExitOpened,
    /// One of the last dots has flown from this position to the nearest duck.
    DotPulled,
    ChargerWoundUp,
    /// A charger has hit a wall, or a device that knocks it out.
    ChargerCrashed,
    SleeperWoken,
    /// A mirror has set off, or has turned.
    MirrorMoved,
    LootStolen,
    /// A thief has brought its loot to its den.
    LootStashed,
    ThiefCaught,
    /// An enemy that was knocked out is back.
    EnemyReturned,
    /// One more second of a survival goal has passed.
    SecondSurvived,
    BossLanded,
    /// The boss has shown its next attack.
    BossWarned,
    /// A strike has become harmful, or a ball has started to roll.
    BossStruck,
    BallBounced,
    BossHit,
}

impl PartEventKind {
    pub(crate) fn at(self, position: Position) -> PartEvent {
        PartEvent {
            kind: self,
            position,
        }
    }

    pub(crate) fn on_tile(self, tile: IVec2) -> PartEvent {
        self.at(Position::centre_of(tile))
    }
}
