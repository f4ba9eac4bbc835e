//! The native module of the Python package: a thin layer over `duckman::agents`.
//!
//! `duckman/_native.pyi` has the types of everything here, and `docs/python.md` is the manual.

#[cfg(panic = "abort")]
compile_error!("a panic would abort the interpreter; build with `--profile python`");

mod batch;
mod convert;
mod environment;
mod scenario;
mod state;
mod vector;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        environment::NativeEnvironment, scenario::NativeScenario, state::State,
        vector::NativeVectorEnvironment,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Returns the name of every built-in level that agents can play.
    #[pyo3::pyfunction]
    fn levels() -> Vec<&'static str> {
        duckman::agents::built_in_levels().collect()
    }
}
