//! The `duckman` command.

fn main() -> std::process::ExitCode {
    duckman::run()
}
