//! The winning run that a shared level comes with: checking a received one, and finding one to send.

use std::sync::{Arc, OnceLock};

use super::{library::is_built_in, scores::Scores};
use crate::grid::{
    level::loaded::Level,
    sim::clear::{Clear, ClearRun},
};

/// What a received level offers to show that it can be cleared. Clones share the verdict.
#[derive(Clone)]
pub(crate) struct ClearProof(Arc<ProofData>);

struct ProofData {
    level: Level,
    run: Option<ClearRun>,
    verdict: OnceLock<Option<Clear>>,
}

/// How far checking a [`ClearProof`] has got.
pub(crate) enum ProofState<'a> {
    Checking,
    Cleared(&'a Clear),
    /// The level came with no run, or with one that does not clear it.
    NotCleared,
}

/// Whether a level that is shared alone gets a winning run. Every built-in level can be cleared.
pub(crate) fn needs_proof(level: &Level) -> bool {
    level.can_have_clear_run() && !is_built_in(level)
}

impl ClearProof {
    /// Returns `None` unless the level [`needs_proof`]. A puzzle's own solution counts as a run.
    pub(crate) fn new(level: &Level, run: Option<ClearRun>) -> Option<Self> {
        let proof = ProofData {
            level: level.clone(),
            run: run.or_else(|| ClearRun::from_solution(level)),
            verdict: OnceLock::new(),
        };
        needs_proof(level).then(|| Self(Arc::new(proof)))
    }

    pub(crate) fn run(&self) -> Option<&ClearRun> {
        self.0.run.as_ref()
    }

    pub(crate) fn is_for(&self, level: &Level) -> bool {
        self.0.level.id == level.id
    }

    pub(crate) fn state(&self) -> ProofState<'_> {
        match self.0.verdict.get() {
            Some(Some(clear)) => ProofState::Cleared(clear),
            None if self.0.run.is_some() => ProofState::Checking,
            _ => ProofState::NotCleared,
        }
    }

    /// Whether the run has been played, and clears the level.
    pub(crate) fn is_cleared(&self) -> bool {
        matches!(self.state(), ProofState::Cleared(_))
    }

    /// Plays the run, unless that has been done.
    pub(crate) async fn verify(&self) {
        if let (ProofState::Checking, Some(run)) = (self.state(), self.run()) {
            let verdict = run.verify(&self.0.level).await;
            self.0.verdict.get_or_init(|| verdict);
        }
    }
}

/// The search for the run to attach to a level that is being shared.
pub(crate) struct RunSearch {
    pub level: Level,
    /// The runs that are known already, best first. Any of them may be out of date.
    candidates: Vec<ClearRun>,
}

/// A run that has just been verified.
#[derive(Clone)]
pub(crate) struct FoundRun {
    pub run: ClearRun,
    pub clear: Clear,
}

impl RunSearch {
    pub(crate) fn new(level: &Level, proof: Option<&ClearProof>, scores: &Scores) -> Self {
        let known = [
            ClearRun::from_solution(level),
            scores.clear_run(level).cloned(),
            proof.and_then(ClearProof::run).cloned(),
        ];
        Self {
            level: level.clone(),
            candidates: known.into_iter().flatten().collect(),
        }
    }

    /// Returns the first known run that clears the level, or else the autopilot's if it can.
    pub(crate) async fn find(&self) -> Option<FoundRun> {
        if !self.level.can_have_clear_run() {
            return None;
        }
        for run in &self.candidates {
            if let Some(found) = self.verified(run.clone()).await {
                return Some(found);
            }
        }
        let run = ClearRun::from_autopilot(&self.level).await?;
        self.verified(run).await
    }

    async fn verified(&self, run: ClearRun) -> Option<FoundRun> {
        let clear = run.verify(&self.level).await?;
        Some(FoundRun { run, clear })
    }
}

impl FoundRun {
    /// Returns the run that a code must carry. A level's own solution is in its text already.
    pub(crate) fn to_attach(&self, level: &Level) -> Option<ClearRun> {
        Some(self.run.clone()).filter(|run| Some(run) != ClearRun::from_solution(level).as_ref())
    }
}
