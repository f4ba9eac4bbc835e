//! `duckman.com`, which runs the `duckman.exe` beside it and waits for it to finish.
//!
//! The game is a windowed program, so that it opens no console. A Windows terminal does not wait for
//! such a program, and so loses its exit code and prints the next prompt among its output. Typing
//! `duckman` finds this console program first, because `.com` comes before `.exe` in `PATHEXT`.

use std::{
    env, io,
    process::{self, Command, ExitStatus},
};

fn main() {
    match run_game() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("error: cannot run the duckman.exe beside this program: {error}");
            process::exit(1);
        }
    }
}

fn run_game() -> io::Result<ExitStatus> {
    Command::new(env::current_exe()?.with_extension("exe"))
        .args(env::args_os().skip(1))
        .status()
}
