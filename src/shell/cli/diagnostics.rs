//! The command line's errors and warnings.

use std::{io, path::Path, process::ExitCode};

use crate::{
    grid::level::{
        loaded::Level,
        source::{LineColumn, NOT_UTF8, Problem},
        text::printable,
    },
    shell::{
        platform,
        storage::{code::is_code_argument, files::printable_path},
    },
};

/// The exit code for wrong arguments. clap uses the same one.
pub(super) const USAGE_EXIT_CODE: u8 = 2;

/// The reasons why a command can fail.
#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    /// A file or a code is invalid, a replay failed its verification, or a connection failed.
    #[error("{0}")]
    File(String),
    /// The arguments do not suit the level, or each other.
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for CliError {
    fn from(message: String) -> Self {
        Self::File(message)
    }
}

impl CliError {
    pub(super) fn exit_code(&self) -> ExitCode {
        match self {
            Self::Usage(_) => USAGE_EXIT_CODE.into(),
            Self::File(_) | Self::Output(_) => ExitCode::FAILURE,
        }
    }
}

/// Returns what a message calls an argument. A code is too long to repeat.
pub(super) fn argument_label(argument: &Path) -> String {
    if is_code_argument(argument) {
        "this code".to_owned()
    } else {
        printable_path(argument)
    }
}

/// Prints a warning about the level that `argument` names, on standard error.
pub(super) fn print_warning(argument: &Path, warning: &Problem) {
    let LineColumn { line, column } = warning.location;
    let name = argument_label(argument);
    platform::print_error(format_args!(
        "warning: {name}:{line}:{column}: {}",
        printable(&warning.message)
    ));
}

/// Prints the level's encoding warning, if it has one. Only `check` prints the other warnings.
pub(super) fn warn_if_not_utf8(argument: &Path, level: &Level) {
    let warnings = &level.data.warnings;
    if let Some(warning) = warnings.iter().find(|warning| warning.message == NOT_UTF8) {
        print_warning(argument, warning);
    }
}
