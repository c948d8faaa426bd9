//! The parts that the network's weights are sums of, and the Adam optimizer that fits them.

use fastrand::Rng;
use tictactoe_engine::tuning::{HEAD_UNIT, HEADS, PATTERN_UNIT, WIDTH};

use crate::head::Head;
use crate::network::Network;
use crate::samples::{PATTERNS, Sample};
use crate::vector::{Vector, add};

/// How strongly a part that only few samples fit is pulled toward zero.
const DECAY: f32 = 0.1;

/// What is rare learns from what is common. A pattern's vector is its own part and that of its shapes
/// together, and a head is its own part and the first head together.
#[derive(Clone)]
struct Parts {
    patterns: Vec<Vector>,
    heads: Vec<Head>,
}

/// The parts of a pattern's vector. No mark in reach has none.
fn sources(pattern: usize) -> impl Iterator<Item = usize> {
    let shapes = usize::from(PATTERNS[pattern][1]);
    [pattern, if shapes == pattern { 0 } else { shapes }].into_iter().filter(|&source| source != 0)
}

impl Parts {
    fn zero() -> Self {
        Self { patterns: vec![[0.0; WIDTH]; PATTERNS.len()], heads: vec![Head::ZERO; HEADS] }
    }

    fn rows(&mut self) -> impl Iterator<Item = &mut Vector> {
        self.patterns.iter_mut().chain(self.heads.iter_mut().flat_map(Head::rows))
    }

    fn network(&self) -> Network {
        let mut network = Network { heads: self.heads.clone(), ..Network::zero() };
        network.heads[1..].iter_mut().for_each(|head| head.add(self.heads[0].clone()));
        for (pattern, &[swapped, _]) in PATTERNS.iter().enumerate() {
            for source in sources(pattern) {
                add(&mut network.rows[pattern].0[0], &self.patterns[source]);
                add(&mut network.rows[usize::from(swapped)].0[1], &self.patterns[source]);
            }
        }
        network
    }

    /// The gradient by the parts, from that by the weights.
    fn of_gradient(gradient: &Network) -> Self {
        let mut parts = Self { heads: gradient.heads.clone(), ..Self::zero() };
        gradient.heads[1..].iter().for_each(|head| parts.heads[0].add(head.clone()));
        for (pattern, &[swapped, _]) in PATTERNS.iter().enumerate() {
            for source in sources(pattern) {
                add(&mut parts.patterns[source], &gradient.rows[pattern].0[0]);
                add(&mut parts.patterns[source], &gradient.rows[usize::from(swapped)].0[1]);
            }
        }
        parts
    }
}

pub(crate) struct Model {
    parts: Parts,
    /// Adam's running means of the gradient and of its square.
    means: [Parts; 2],
}

impl Model {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        let (mut parts, mut weight) = (Parts::zero(), || 0.4 * (rng.f32() - 0.5));
        for pattern in (0..PATTERNS.len()).filter(|&pattern| sources(pattern).count() == 1) {
            parts.patterns[pattern].fill_with(&mut weight);
        }
        parts.heads[0] = Head::random(weight);
        Self { parts, means: [Parts::zero(), Parts::zero()] }
    }

    /// The mean losses of the score and of the move.
    pub(crate) fn losses(&self, samples: &[Sample]) -> [f32; 2] {
        self.parts.network().gradient(samples).1
    }

    pub(crate) fn learn(&mut self, batch: &[Sample], rate: f32) {
        let mut gradient = Parts::of_gradient(&self.parts.network().gradient(batch).0);
        let [means, squares] = &mut self.means;
        for (((weights, slopes), means), squares) in
            self.parts.rows().zip(gradient.rows()).zip(means.rows()).zip(squares.rows())
        {
            for at in 0..WIDTH {
                // The small constants keep the means clear of the slow numbers next to zero.
                means[at] += 0.1 * (slopes[at] + 1e-12 - means[at]);
                squares[at] += 0.005 * (slopes[at] * slopes[at] + 1e-12 - squares[at]);
                weights[at] -= rate * means[at] / (squares[at].sqrt() + 1e-3);
            }
        }
        let Parts { patterns, heads } = &mut self.parts;
        let rare = (0..).zip(patterns).filter(|&(pattern, _)| sources(pattern).count() == 2);
        let rare = rare.map(|(_, own)| own).chain(heads[1..].iter_mut().flat_map(Head::rows));
        rare.flatten().for_each(|weight| *weight *= 1.0 - DECAY * rate);
    }

    pub(crate) fn file(&self) -> Vec<u8> {
        let Network { rows, mut heads } = self.parts.network();
        let patterns = rows.iter().flat_map(|row| row.0[0]).map(|weight| weight * PATTERN_UNIT);
        let heads =
            heads.iter_mut().flat_map(Head::rows).flatten().map(|weight| *weight * HEAD_UNIT);
        patterns.chain(heads).flat_map(|number| (number.round() as i16).to_le_bytes()).collect()
    }
}
