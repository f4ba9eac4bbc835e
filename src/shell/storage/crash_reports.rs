//! The short report that a panic leaves among the player's files.

use std::{
    io,
    panic::{self, PanicHookInfo},
    path::PathBuf,
    sync::Once,
};

use chrono::Utc;

use super::{Store, files::printable_path};
use crate::shell::platform;

/// A panic's message can quote a whole level, so only this many of its characters are kept.
const MAX_MESSAGE_CHARACTERS: usize = 2000;
/// This file holds the name of the latest report until the window has told the player of it.
const UNSEEN_FILE: &str = "unseen";

/// Installs a panic hook that writes a report, and says where it is.
pub(crate) fn report_panics(store: Store) {
    let default_hook = panic::take_hook();
    // One panic often causes others, and only the first shows the cause.
    let first_panic = Once::new();
    panic::set_hook(Box::new(move |panic| {
        default_hook(panic);
        first_panic.call_once(|| {
            let report = describe(panic);
            platform::show_crash(&report, || match store.write_crash_report(&report) {
                Ok(path) => format!("A report is in {}", printable_path(&path)),
                Err(error) => format!("A report could not be written: {error}.\n\n{report}"),
            });
        });
    }));
}

/// Returns the text of a report. It leaves out the command's arguments, which can be private.
fn describe(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().unwrap_or("(no message)");
    format!(
        "Duck-Man {version} stopped because of an error.\n\
         Time: {time}\n\
         System: {system} {processor}\n\
         Place: {place}\n\
         Message: {message:.MAX_MESSAGE_CHARACTERS$}\n",
        version = env!("CARGO_PKG_VERSION"),
        time = Utc::now().format("%Y-%m-%d %H:%M:%S UTC"),
        system = std::env::consts::OS,
        processor = std::env::consts::ARCH,
        place = panic
            .location()
            .map(ToString::to_string)
            .unwrap_or_default(),
    )
}

impl Store {
    fn write_crash_report(&self, report: &str) -> io::Result<PathBuf> {
        let name = format!("crash-{}.txt", Utc::now().format("%Y-%m-%d-%H%M%S-%3f"));
        let path = self.crashes_folder().join(&name);
        let _lock = platform::lock_folder_of(&path)?;
        platform::write(&path, report)?;
        // The report is there even if the reminder cannot be written.
        let _ = platform::write(&path.with_file_name(UNSEEN_FILE), &name);
        Ok(path)
    }

    /// Says once where the latest report is. A game that is started from an icon has no terminal
    /// in which the player could have read that.
    #[cfg(any(feature = "window", test))]
    pub(super) fn notify_of_last_crash(&self) {
        let reminder = self.crashes_folder().join(UNSEEN_FILE);
        if let Ok(name) = platform::read(&reminder, 100) {
            let report = reminder.with_file_name(&*String::from_utf8_lossy(&name));
            self.notify(format!(
                "Duck-Man crashed last time. A report is in {}",
                printable_path(&report)
            ));
            self.remove(&reminder);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs, path::Path, process::Command};

    use super::*;
    use crate::shell::storage::files::files_with_extension;

    /// Runs the calling test again in another process, where it panics twice. A panic hook is
    /// global, so it cannot be installed beside other tests. Returns what that process printed.
    fn crash_in_another_process(home: &Path) -> String {
        if let Some(home) = env::var_os("DUCKMAN_TEST_CRASH_HOME") {
            report_panics(Store::at(home.as_ref()));
            let _ = panic::catch_unwind(|| panic!("the first cause {}", "é".repeat(50_000)));
            panic!("a later panic");
        }
        let output = Command::new(env::current_exe().unwrap())
            .args([
                std::thread::current().name().unwrap(),
                "--exact",
                "--nocapture",
            ])
            .env("DUCKMAN_TEST_CRASH_HOME", home)
            .env("RUST_BACKTRACE", "0")
            .output()
            .unwrap();
        String::from_utf8(output.stderr).unwrap()
    }

    #[test]
    fn a_panic_writes_one_short_report_and_the_next_start_says_once_where_it_is() {
        let home = tempfile::tempdir().unwrap();
        let printed = crash_in_another_process(home.path());

        let store = Store::at(home.path());
        let reports: Vec<_> = files_with_extension(&store.crashes_folder(), "txt").collect();
        assert_eq!(reports.len(), 1);
        let report = fs::read_to_string(&reports[0]).unwrap();
        assert!(report.contains("Message: the first cause é"), "{report}");
        assert!(report.contains(file!()), "{report}");
        assert!(report.chars().count() < 2500);
        let sentence = format!("A report is in {}", reports[0].display());
        assert!(printed.contains(&sentence));

        store.notify_of_last_crash();
        store.notify_of_last_crash();
        let notices = store.take_notices();
        assert_eq!(notices.len(), 1);
        assert!(notices[0].message.ends_with(&sentence));
    }

    #[test]
    fn a_report_that_cannot_be_written_is_printed() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let printed = crash_in_another_process(not_a_folder.path());
        assert!(printed.contains("A report could not be written"));
        assert!(printed.contains("Message: the first cause"));
    }
}
