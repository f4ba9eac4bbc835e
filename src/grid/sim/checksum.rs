//! A hash that stored files can rely on. Those in `std` may change between Rust versions.

/// FNV-1a over whole words, with a final mix so that every bit depends on every input.
pub(crate) struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    pub(crate) fn add(&mut self, number: impl Into<i128>) -> &mut Self {
        self.0 = (self.0 ^ number.into() as u64).wrapping_mul(0x0100_0000_01b3);
        self
    }

    pub(crate) fn add_text(&mut self, text: &str) -> &mut Self {
        text.bytes().fold(self.add(text.len() as u64), Self::add)
    }

    pub(crate) fn finish(&self) -> u64 {
        let mixed = (self.0 ^ (self.0 >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    }

    pub(crate) fn to_hex(&self) -> String {
        format!("{:016x}", self.finish())
    }
}
