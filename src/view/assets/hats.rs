//! The hats that the story's marks unlock. A hat is only drawn, and changes no rule.

/// A hat for the player's duck. The variants are in the order of the cells of the `hats` sheet,
/// which is also the order in which they are unlocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hat {
    Paper,
    Propeller,
    Jester,
    Frog,
    Pirate,
    Bobble,
    Straw,
    Poet,
    Wizard,
    Crown,
}

impl Hat {
    pub(crate) const ALL: [Self; 10] = [
        Self::Paper,
        Self::Propeller,
        Self::Jester,
        Self::Frog,
        Self::Pirate,
        Self::Bobble,
        Self::Straw,
        Self::Poet,
        Self::Wizard,
        Self::Crown,
    ];

    /// Returns the hat's id, its name and the marks that it needs.
    fn details(self) -> (&'static str, &'static str, usize) {
        match self {
            Self::Paper => ("paper", "Paper hat", 3),
            Self::Propeller => ("propeller", "Propeller", 8),
            Self::Jester => ("jester", "Jester cap", 15),
            Self::Frog => ("frog", "Frog hat", 23),
            Self::Pirate => ("pirate", "Pirate hat", 32),
            Self::Bobble => ("bobble", "Bobble hat", 42),
            Self::Straw => ("straw", "Straw hat", 53),
            Self::Poet => ("poet", "Poet's cap", 65),
            Self::Wizard => ("wizard", "Wizard hat", 78),
            Self::Crown => ("crown", "Crown", 90),
        }
    }

    /// Returns the word that stands for the hat in the settings file. It must never change.
    pub(crate) fn id(self) -> &'static str {
        self.details().0
    }

    pub(crate) fn name(self) -> &'static str {
        self.details().1
    }

    /// Returns the total of marks at which the hat is unlocked.
    pub(crate) fn marks_needed(self) -> usize {
        self.details().2
    }

    /// Returns the hats that this total of marks has unlocked, from the first to the latest.
    pub(crate) fn unlocked_by(marks: usize) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |hat| hat.marks_needed() <= marks)
    }
}
