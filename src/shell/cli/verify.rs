//! Verifying a replay or a challenge on the command line, with its progress shown on a terminal.

use std::{
    io::{self, IsTerminal, Write},
    pin::pin,
};

use bevy::tasks::{block_on, futures::check_ready};

use crate::{
    grid::sim::replay::VerifyProgress,
    shell::storage::{content::unverified::UnverifiedRecording, recording::Recording},
};

/// Plays a recorded game to its end. Ctrl-C cancels that, by ending the program.
pub(super) fn run(recording: UnverifiedRecording) -> Result<Recording, String> {
    if io::stderr().is_terminal() {
        run_showing_progress(recording, &mut io::stderr())
    } else {
        block_on(recording.verify(VerifyProgress::default()))
    }
}

/// Keeps the progress on one line of the terminal, and erases that line at the end.
fn run_showing_progress(
    recording: UnverifiedRecording,
    terminal: &mut impl Write,
) -> Result<Recording, String> {
    let progress = VerifyProgress::default();
    let mut verifying = pin!(recording.verify(progress.clone()));
    let mut shown_thousandths = None;
    let mut line = String::new();
    // A terminal that cannot be written to must not stop the verification.
    loop {
        if let Some(result) = check_ready(&mut verifying) {
            let _ = write!(terminal, "\r{}\r", " ".repeat(line.len()));
            return result;
        }
        if shown_thousandths != Some(progress.thousandths()) {
            shown_thousandths = Some(progress.thousandths());
            line = format!("Verifying: {progress}");
            let _ = write!(terminal, "\r{line}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::storage::{content::LoadedContent, tests::sample};

    #[test]
    fn the_progress_rises_on_one_line_which_is_then_erased() {
        let recording = LoadedContent::from_replay_argument(&sample("codes/challenge.txt"))
            .and_then(LoadedContent::into_recording)
            .unwrap();
        let mut terminal = Vec::new();
        let recording = run_showing_progress(recording, &mut terminal).unwrap();
        assert_eq!(recording.result, Some(1710));
        let printed = String::from_utf8(terminal).unwrap();
        assert!(printed.starts_with("\rVerifying: 0.0%\rVerifying: 0.1%"));
        assert!(printed.ends_with("\rVerifying: 100.0%\r                 \r"));
    }
}
