//! Retries the saves, scores and replays that could not be written.
