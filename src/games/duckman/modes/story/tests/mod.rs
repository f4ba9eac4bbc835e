//! Tests of the story's own rules, and the proofs of its thirty levels.

mod levels;
mod rooms;
