//! A list that grows at its end, and is as cheap to clone after a day of play as after a minute.

use std::sync::Arc;

const CHUNK: usize = 1024;

/// Full chunks are shared between clones, so a clone copies only the items since the last of them.
#[derive(Clone)]
pub(crate) struct SharedList<T> {
    full: Arc<Vec<Arc<[T]>>>,
    rest: Vec<T>,
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self {
            full: Arc::default(),
            rest: Vec::new(),
        }
    }
}

impl<T: Copy> SharedList<T> {
    pub(crate) fn len(&self) -> usize {
        self.full.len() * CHUNK + self.rest.len()
    }

    pub(crate) fn get(&self, index: usize) -> Option<T> {
        match self.full.get(index / CHUNK) {
            Some(chunk) => Some(chunk[index % CHUNK]),
            None => self.rest.get(index - self.full.len() * CHUNK).copied(),
        }
    }

    /// The items from `start` to the end.
    pub(crate) fn iter_from(&self, start: usize) -> impl DoubleEndedIterator<Item = T> {
        (start..self.len()).filter_map(|index| self.get(index))
    }

    pub(crate) fn push(&mut self, item: T) {
        self.rest.push(item);
        if self.rest.len() == CHUNK {
            Arc::make_mut(&mut self.full).push(self.rest.drain(..).collect());
        }
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        if let Some(cut) = self.full.get(length / CHUNK) {
            self.rest = cut.to_vec();
            Arc::make_mut(&mut self.full).truncate(length / CHUNK);
        }
        self.rest.truncate(length - self.full.len() * CHUNK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_a_list_anywhere_and_adding_to_it_leaves_its_clone_whole() {
        let mut whole = SharedList::default();
        (0..3000).for_each(|item| whole.push(item));
        for length in [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 2999, 3000] {
            let mut list = whole.clone();
            list.truncate(length);
            (0..CHUNK).for_each(|_| list.push(7));
            assert!(
                list.iter_from(0).eq((0..length).chain([7; CHUNK])),
                "{length}"
            );
            assert!(whole.iter_from(0).eq(0..3000));
        }
    }
}
