//! The errors that an agent's program can cause.

/// Why an environment or a state refused a call. Each message is ready to show.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum AgentError {
    /// A level, an option or an action is not valid.
    #[error("{0}")]
    Invalid(String),
    /// A file could not be written.
    #[error("{0}")]
    File(String),
    /// The environment has no episode yet.
    #[error("the environment has no episode yet; call reset() first")]
    NotStarted,
}
