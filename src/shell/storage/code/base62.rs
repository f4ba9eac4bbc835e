//! Bytes as letters and digits, which no chat program or Markdown renderer changes.
//!
//! Each block of 14 bytes is a little-endian number, written in 19 digits with the lowest first.
//! A shorter last block takes fewer digits.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u128 = DIGITS.len() as u128;

/// Of the block sizes that fit in a `u128`, this one wastes the least of its digits.
pub(super) const BLOCK_BYTES: usize = 14;
const BLOCK_DIGITS: usize = 19;

/// Returns how many digits hold this many bytes.
pub(super) fn digit_count(byte_count: u64) -> u64 {
    (byte_count * BLOCK_DIGITS as u64).div_ceil(BLOCK_BYTES as u64)
}

pub(super) fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for block in bytes.chunks(BLOCK_BYTES) {
        let mut padded = [0; 16];
        padded[..block.len()].copy_from_slice(block);
        let mut number = u128::from_le_bytes(padded);
        for _ in 0..digit_count(block.len() as u64) {
            text.push(char::from(DIGITS[(number % BASE) as usize]));
            number /= BASE;
        }
    }
    text
}

/// Reverses [`encode`]. Returns `None` if a digit is invalid, or a block's number is too large.
pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in text.as_bytes().chunks(BLOCK_DIGITS) {
        let mut number = 0;
        for digit in block.iter().rev() {
            number = number * BASE + DIGITS.iter().position(|known| known == digit)? as u128;
        }
        let byte_count = block.len() * BLOCK_BYTES / BLOCK_DIGITS;
        if number >> (8 * byte_count) != 0 {
            return None;
        }
        bytes.extend(&number.to_le_bytes()[..byte_count]);
    }
    Some(bytes)
}
