//! Who survives when two heads meet.

use crate::grid::sim::options::Options;

/// Returns whether a snake of `length` survives meeting the head of a snake of `other_length`.
///
/// The longer snake does. Under the first party rules, which stored games may have, neither did.
pub(super) fn survives_head_on(length: usize, other_length: usize, options: Options) -> bool {
    options.party_rules() > 1 && length > other_length
}
