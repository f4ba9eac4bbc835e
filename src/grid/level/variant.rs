//! Rule variants: a game's rule that each level sets, and that the player may override.

use serde::{Deserialize, Serialize};

use crate::grid::sim::physics::Physics;

/// Describes a game's rule variant. The shell builds its flag, its link parameter, its menu row and
/// its score tables from this.
pub(crate) struct RuleVariant {
    /// The name of the command-line flag, and of the parameter in a browser link.
    pub option: &'static str,
    /// What the option chooses, for `--help`.
    pub help: &'static str,
    /// The values that it can take. The first is the standard one.
    pub values: &'static [VariantValue],
}

/// One value of a [`RuleVariant`].
pub(crate) struct VariantValue {
    pub id: VariantId,
    /// The value's name on the command line, in links and in stored files.
    pub name: &'static str,
    /// The value's name on screen.
    pub label: &'static str,
}

/// Identifies a [`VariantValue`] in options, levels and scores. Only the game looks inside it.
///
/// It wraps [`Physics`] because that type is public API and fixes how the value is stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct VariantId(pub Physics);

impl RuleVariant {
    pub(crate) fn value(&self, id: VariantId) -> Option<&'static VariantValue> {
        self.values.iter().find(|value| value.id == id)
    }

    /// Finds a value by its name, ignoring case.
    pub(crate) fn value_named(&self, name: &str) -> Option<&'static VariantValue> {
        self.values
            .iter()
            .find(|value| value.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn value_names(&self) -> Vec<&'static str> {
        self.values.iter().map(|value| value.name).collect()
    }
}
