//! The actions that an agent chooses from.

use crate::grid::{sim::tick::Key, space::direction::Direction};

/// What an agent does on one step. `action as usize` is its number in an action space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Presses no key.
    None,
    /// Presses up.
    Up,
    /// Presses down.
    Down,
    /// Presses left.
    Left,
    /// Presses right.
    Right,
    /// Quacks, which only Overflow allows.
    Quack,
}

impl Action {
    /// Every action, in the order of their numbers.
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Quack,
    ];

    pub(crate) fn key(self) -> Key {
        Key(b".UDLRQ"[self as usize])
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        self.key().direction()
    }
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Left => Self::Left,
            Direction::Down => Self::Down,
            Direction::Right => Self::Right,
        }
    }
}

/// A set of actions, such as those that are legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActionSet(u8);

impl ActionSet {
    /// The set for an agent that has nothing to choose.
    pub(crate) const ONLY_NONE: Self = Self(1 << Action::None as u8);

    /// Returns the set of the directions that pass `test`.
    pub(crate) fn directions(test: impl Fn(Direction) -> bool) -> Self {
        let passing = Direction::ALL.into_iter().filter(|&it| test(it));
        passing.fold(Self::default(), |set, it| set.with(it.into()))
    }

    pub(crate) fn with(self, action: Action) -> Self {
        Self(self.0 | 1 << action as u8)
    }

    /// Returns whether the set has `action`.
    pub fn contains(self, action: Action) -> bool {
        self.with(action) == self
    }

    /// Returns the actions in the order of their numbers.
    pub fn iter(self) -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(move |&it| self.contains(it))
    }
}
