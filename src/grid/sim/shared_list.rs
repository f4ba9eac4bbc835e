//! A list that grows at its end, and stays cheap to clone however long it gets.

use std::sync::Arc;

const CHUNK_LENGTH: usize = 1024;

/// A list whose clones share their full chunks, so that a clone copies only the last partial chunk.
#[derive(Clone)]
pub(crate) struct SharedList<T> {
    full_chunks: Arc<Vec<Arc<[T]>>>,
    /// The items after the last full chunk.
    tail: Vec<T>,
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self {
            full_chunks: Arc::default(),
            tail: Vec::new(),
        }
    }
}

impl<T: Copy> SharedList<T> {
    pub(crate) fn len(&self) -> usize {
        self.tail_start() + self.tail.len()
    }

    pub(crate) fn get(&self, index: usize) -> Option<T> {
        match self.full_chunks.get(index / CHUNK_LENGTH) {
            Some(chunk) => Some(chunk[index % CHUNK_LENGTH]),
            None => self.tail.get(index - self.tail_start()).copied(),
        }
    }

    /// Returns the items from the index `start` to the end.
    pub(crate) fn iter_from(&self, start: usize) -> impl DoubleEndedIterator<Item = T> {
        (start..self.len()).filter_map(|index| self.get(index))
    }

    pub(super) fn push(&mut self, item: T) {
        self.tail.push(item);
        if self.tail.len() == CHUNK_LENGTH {
            Arc::make_mut(&mut self.full_chunks).push(self.tail.drain(..).collect());
        }
    }

    pub(super) fn truncate(&mut self, length: usize) {
        // If the cut falls inside a full chunk, a copy of that chunk becomes the tail.
        let chunk_index = length / CHUNK_LENGTH;
        if let Some(chunk) = self.full_chunks.get(chunk_index) {
            self.tail = chunk.to_vec();
            Arc::make_mut(&mut self.full_chunks).truncate(chunk_index);
        }
        self.tail.truncate(length - self.tail_start());
    }

    fn tail_start(&self) -> usize {
        self.full_chunks.len() * CHUNK_LENGTH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn truncating_and_extending_a_clone_leaves_the_original_unchanged() {
        let mut original = SharedList::default();
        for item in 0..3000 {
            original.push(item);
        }
        let around_chunk_ends = [
            CHUNK_LENGTH - 1,
            CHUNK_LENGTH,
            CHUNK_LENGTH + 1,
            2 * CHUNK_LENGTH,
        ];
        for length in [0, 1, 2999, 3000].into_iter().chain(around_chunk_ends) {
            let mut clone = original.clone();
            clone.truncate(length);
            for _ in 0..CHUNK_LENGTH {
                clone.push(7);
            }
            let expected = (0..length).chain([7; CHUNK_LENGTH]);
            assert!(clone.iter_from(0).eq(expected), "{length}");
            assert!(original.iter_from(0).eq(0..3000));
        }
    }
}
