//! Stepping many environments on several threads. Nothing here touches Python.

use duckman::agents::{Action, AgentOutcome, Environment};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// When an environment whose episode has ended starts another, as Gymnasium defines it.
#[derive(Clone, Copy, PartialEq)]
pub enum Autoreset {
    NextStep,
    SameStep,
    Disabled,
}

/// One environment of a batch, with the result of its latest step.
pub struct Slot {
    pub environment: Environment,
    steps: usize,
    /// How the agent stands now. It is `None` until the first reset.
    pub outcome: Option<AgentOutcome>,
    pub is_truncated: bool,
    /// The last outcome and observation of an episode that the latest step has also replaced.
    pub ending: Option<(AgentOutcome, Vec<u8>)>,
}

impl Slot {
    pub fn new(environment: Environment) -> Self {
        Self {
            environment,
            steps: 0,
            outcome: None,
            is_truncated: false,
            ending: None,
        }
    }

    pub fn reset(&mut self, seed: Option<u64>) {
        self.environment.reset(seed);
        self.steps = 0;
        self.outcome = Some(self.environment.outcome(0));
    }

    /// Plays a step, or starts an episode if `autoreset` says so, and writes the observation.
    pub fn step(
        &mut self,
        action: Action,
        autoreset: Autoreset,
        max_steps: usize,
        planes: &mut [u8],
    ) {
        self.ending = None;
        if self.has_ended(max_steps) {
            self.reset(None);
        } else {
            let stepped = self.environment.step(&[action]);
            stepped.expect("the batch has been reset, and has one agent for each environment");
            self.steps += 1;
            self.outcome = Some(self.environment.outcome(0));
        }
        self.is_truncated = self.steps >= max_steps;
        self.environment.observe(0, planes);

        if autoreset == Autoreset::SameStep && self.has_ended(max_steps) {
            self.ending = self.outcome.map(|outcome| (outcome, planes.to_vec()));
            self.reset(None);
            self.environment.observe(0, planes);
        }
    }

    pub fn has_ended(&self, max_steps: usize) -> bool {
        self.steps >= max_steps || self.outcome.is_some_and(|outcome| outcome.is_terminated)
    }
}

/// The threads that work beside the caller's.
pub struct Workers(Option<ThreadPool>);

impl Workers {
    /// Starts all but one of `thread_count` threads.
    pub fn new(thread_count: usize) -> Result<Self, ThreadPoolBuildError> {
        let build = || {
            ThreadPoolBuilder::new()
                .num_threads(thread_count - 1)
                .build()
        };
        (thread_count > 1).then(build).transpose().map(Self)
    }

    /// Calls `work` with each slot, its index and its own part of `planes`.
    pub fn for_each(
        &self,
        slots: &mut [Slot],
        planes: &mut [u8],
        work: impl Fn(usize, &mut Slot, &mut [u8]) + Sync,
    ) {
        let thread_count = 1 + self.0.as_ref().map_or(0, ThreadPool::current_num_threads);
        let slots_per_thread = slots.len().div_ceil(thread_count);
        let bytes_per_slot = planes.len() / slots.len();
        // Giving a thread the same slots on every step keeps their worlds in its processor's cache.
        let mut shares = slots
            .chunks_mut(slots_per_thread)
            .zip(planes.chunks_mut(slots_per_thread * bytes_per_slot))
            .enumerate();
        let run_share = |(share, (slots, planes)): (usize, (&mut [Slot], &mut [u8]))| {
            let pairs = slots.iter_mut().zip(planes.chunks_mut(bytes_per_slot));
            for (offset, (slot, planes)) in pairs.enumerate() {
                work(share * slots_per_thread + offset, slot, planes);
            }
        };

        let own_share = shares.next();
        match &self.0 {
            None => own_share.into_iter().for_each(run_share),
            Some(pool) => pool.in_place_scope(|scope| {
                for share in shares {
                    scope.spawn(|_| run_share(share));
                }
                own_share.into_iter().for_each(run_share);
            }),
        }
    }
}
