//! A stable hash for stored files. The hashers in `std` may change between Rust versions.

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// An FNV-1a hash that takes whole numbers rather than bytes.
///
/// Replays, saves and score tables store its results, so it must never change.
pub(crate) struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(FNV_OFFSET_BASIS)
    }
}

impl Checksum {
    pub(crate) fn add(&mut self, number: impl Into<i128>) -> &mut Self {
        self.0 = (self.0 ^ number.into() as u64).wrapping_mul(FNV_PRIME);
        self
    }

    pub(crate) fn add_text(&mut self, text: &str) -> &mut Self {
        // Adding the length keeps "ab" then "c" apart from "a" then "bc".
        self.add(text.len() as u64);
        for byte in text.bytes() {
            self.add(byte);
        }
        self
    }

    pub(crate) fn finish(&self) -> u64 {
        // FNV's low bits ignore the high bits of its input, so mix the halves together.
        let mixed = (self.0 ^ (self.0 >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    }

    pub(crate) fn to_hex(&self) -> String {
        format!("{:016x}", self.finish())
    }
}
