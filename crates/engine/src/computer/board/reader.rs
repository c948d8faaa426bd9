//! Reading a line under one set of rules: what lies around a free cell, and what a mark there would make.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

use bytemuck::try_zeroed_vec;
use tictactoe_domain::{Player, Rules};

use super::line::Line;
use super::pattern::{self, Pattern};
use super::shape::{Classifier, Shape};

/// The longest reach whose windows are cached. That takes 4 MiB, of which a third is ever touched.
const CACHED_REACH: usize = 5;

/// A pattern, and X's and O's shape in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading(u32);

impl Reading {
    /// Tells a reading from an empty place in a cache.
    const KNOWN: u32 = 1 << 16;

    fn new(pattern: Pattern, [x, o]: [Shape; 2]) -> Self {
        Self(u32::from(pattern) | Self::KNOWN | (x as u32) << 24 | (o as u32) << 28)
    }

    #[inline(always)]
    pub(super) fn pattern(self) -> Pattern {
        self.0 as Pattern
    }

    /// X's shape in the low four bits, and O's in the high ones.
    #[inline(always)]
    pub(super) fn shapes(self) -> u8 {
        (self.0 >> 24) as u8
    }

    #[inline(always)]
    pub(super) fn shape(self, player: Player) -> Shape {
        Shape::numbered(self.shapes() >> (4 * player as u8) & 15)
    }
}

/// Readings by [`Line::window`]. Each is worked out when it is first met.
type Cache = &'static [AtomicU32];

#[derive(Clone, Copy)]
pub(super) struct Reader {
    classifier: Classifier,
    /// Empty for long lines, and where the system has no memory for it.
    cache: Cache,
}

impl Reader {
    pub(super) fn new(rules: Rules) -> Self {
        // A reading depends only on the rules, so all boards and threads can share their caches.
        static CACHES: Mutex<Vec<Reader>> = Mutex::new(Vec::new());
        let classifier = Classifier::new(rules);
        if classifier.reach > CACHED_REACH {
            return Self { classifier, cache: &[] };
        }
        let mut readers = CACHES.lock().unwrap_or_else(PoisonError::into_inner);
        readers.iter().copied().find(|reader| reader.classifier == classifier).unwrap_or_else(
            || {
                let cache = try_zeroed_vec(1 << (4 * classifier.reach)).unwrap_or_default().leak();
                *readers.push_mut(Self { classifier, cache })
            },
        )
    }

    /// How far to each side a mark can matter.
    #[inline(always)]
    pub(super) fn reach(&self) -> usize {
        self.classifier.reach
    }

    /// The work of one call of [`read`](Self::read).
    pub(super) fn cost(&self) -> usize {
        if self.reach() > CACHED_REACH { self.reach() } else { 1 }
    }

    /// The free cell `place` of `line`.
    #[inline(always)]
    pub(super) fn read(&self, line: Line, place: usize) -> Reading {
        let cached = self.cache.get(line.window(place, self.reach().min(CACHED_REACH)));
        match cached.map(|cached| cached.load(Ordering::Relaxed)) {
            Some(known) if known != 0 => Reading(known),
            _ => work_out(self.classifier, line, place, cached),
        }
    }
}

#[cold]
fn work_out(
    classifier: Classifier,
    line: Line,
    place: usize,
    cache: Option<&AtomicU32>,
) -> Reading {
    let usable = line.usable();
    let shapes = classifier.shapes(usable, place);
    let reading = Reading::new(pattern::of(classifier, usable, place, shapes), shapes);
    cache.inspect(|cache| cache.store(reading.0, Ordering::Relaxed));
    reading
}
