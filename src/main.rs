//! The entry point of the `duckman` command. `shell/cli` parses and runs its arguments.

fn main() -> std::process::ExitCode {
    duckman::run()
}
