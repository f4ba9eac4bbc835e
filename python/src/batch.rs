//! Stepping many environments on several threads. Nothing here touches Python.

use std::{
    num::NonZeroUsize,
    process,
    sync::mpsc::{self, TryRecvError},
    thread,
};

use crossbeam_utils::CachePadded;
use duckman::agents::{Action, AgentError, AgentOutcome, Environment, EnvironmentGroup, Scenario};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// When an environment whose episode has ended starts another, as Gymnasium defines it.
#[derive(Clone, Copy, PartialEq)]
pub enum Autoreset {
    NextStep,
    SameStep,
    Disabled,
}

/// How far one environment of a batch is, and the result of its latest step.
#[derive(Clone, Default)]
pub struct Slot {
    steps: usize,
    /// How the agent stands now. It is `None` until the first reset.
    pub outcome: Option<AgentOutcome>,
    pub is_truncated: bool,
    /// The last outcome and observation of an episode that the latest step has also replaced.
    pub ending: Option<Box<(AgentOutcome, Vec<u8>)>>,
}

impl Slot {
    pub fn reset(&mut self, environment: &mut Environment, seed: Option<u64>) {
        environment.reset(seed);
        self.steps = 0;
        self.outcome = Some(environment.outcome(0));
    }

    /// Plays a step, or starts an episode if `autoreset` says so, and writes the observation.
    pub fn step(
        &mut self,
        environment: &mut Environment,
        action: Action,
        autoreset: Autoreset,
        max_steps: usize,
        planes: &mut [u8],
    ) {
        self.ending = None;
        if self.has_ended(max_steps) {
            self.reset(environment, None);
        } else {
            let stepped = environment.step(&[action]);
            stepped.expect("the batch has been reset, and has one agent for each environment");
            self.steps += 1;
            self.outcome = Some(environment.outcome(0));
        }
        self.is_truncated = self.steps >= max_steps;
        environment.observe(0, planes);

        if autoreset == Autoreset::SameStep && self.has_ended(max_steps) {
            self.ending = self
                .outcome
                .map(|outcome| Box::new((outcome, planes.to_vec())));
            self.reset(environment, None);
            environment.observe(0, planes);
        }
    }

    pub fn has_ended(&self, max_steps: usize) -> bool {
        self.steps >= max_steps || self.outcome.is_some_and(|outcome| outcome.is_terminated)
    }
}

/// Many environments, in one group for each thread.
pub struct Batch {
    pub slots: Vec<Slot>,
    /// Threads that write to the same cache line slow each other down, so the groups are padded.
    groups: Vec<CachePadded<EnvironmentGroup>>,
    /// The number of environments in each group but the last.
    group_size: usize,
    /// The threads for the groups after the first, which the caller's own thread steps.
    pool: Option<ThreadPool>,
    /// The process that has those threads. A fork has none of its parent's.
    process_id: u32,
}

impl Batch {
    /// Creates `count` environments. The threads of `pool` and the caller's share them evenly.
    pub fn new(
        scenario: &Scenario,
        repeat_probability: f64,
        count: NonZeroUsize,
        pool: Option<ThreadPool>,
    ) -> Result<Self, AgentError> {
        let count = count.get();
        let workers = pool.as_ref().map_or(0, ThreadPool::current_num_threads);
        let group_size = count.div_ceil(workers + 1);
        let new_group = |number: usize| {
            let size = count.saturating_sub(number * group_size).min(group_size);
            EnvironmentGroup::new(scenario, repeat_probability, size).map(CachePadded::new)
        };
        // Each thread allocates its own group, so that the groups' memory is not interleaved.
        let mut groups = vec![new_group(0)];
        if let Some(pool) = &pool {
            groups.extend(pool.broadcast(|thread| new_group(thread.index() + 1)));
        }
        Ok(Self {
            groups: groups.into_iter().collect::<Result<_, _>>()?,
            slots: vec![Slot::default(); count],
            group_size,
            pool,
            process_id: process::id(),
        })
    }

    /// Starts the threads that help the caller's to step `count` environments, if any are needed.
    pub fn start_workers(
        count: NonZeroUsize,
        thread_count: NonZeroUsize,
    ) -> Result<Option<ThreadPool>, ThreadPoolBuildError> {
        let group_size = count.get().div_ceil(thread_count.get());
        let workers = count.get().div_ceil(group_size) - 1;
        let build = || ThreadPoolBuilder::new().num_threads(workers).build();
        (workers > 0).then(build).transpose()
    }

    /// Returns the environment of the slot with this index, if there is one.
    pub fn environment(&mut self, index: usize) -> Option<&mut Environment> {
        self.slots.get(index)?;
        Some(self.groups[index / self.group_size].get_mut(index % self.group_size))
    }

    /// Calls `work` with each environment, its index, its slot and its own part of `planes`.
    pub fn for_each(
        &mut self,
        planes: &mut [u8],
        work: impl Fn(&mut Environment, usize, &mut Slot, &mut [u8]) + Sync,
    ) {
        let (group_size, length) = (self.group_size, planes.len() / self.slots.len());
        let shares = self
            .slots
            .chunks_mut(group_size)
            .zip(planes.chunks_mut(group_size * length));
        let work = &work;
        let mut jobs = self.groups.iter_mut().zip(shares).enumerate().map(
            |(number, (group, (slots, planes)))| {
                move || {
                    for (index, (slot, planes)) in
                        slots.iter_mut().zip(planes.chunks_mut(length)).enumerate()
                    {
                        work(
                            group.get_mut(index),
                            number * group_size + index,
                            slot,
                            planes,
                        );
                    }
                }
            },
        );
        let Some(pool) = self
            .pool
            .as_ref()
            .filter(|_| self.process_id == process::id())
        else {
            jobs.for_each(|mut job| job());
            return;
        };
        pool.in_place_scope(|scope| {
            let own_job = jobs.next();
            // Nothing is sent. The channel closes when the last job ends, even by a panic.
            let (running, all_done) = mpsc::channel::<()>();
            for mut job in jobs {
                let running = running.clone();
                scope.spawn(move |_| {
                    job();
                    drop(running);
                });
            }
            drop(running);
            own_job.into_iter().for_each(|mut job| job());
            // The other jobs are about as long, so they end sooner than a sleeping thread wakes.
            while all_done.try_recv() == Err(TryRecvError::Empty) {
                thread::yield_now();
            }
        });
    }
}
