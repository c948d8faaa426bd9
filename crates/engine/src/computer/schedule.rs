//! How the budget for a position is shared between proving and searching. Each fraction is a share of
//! what is left by then, and the search has the rest.

pub(super) struct Schedule {
    /// For a win by continuous fours, which mostly takes next to none of it.
    pub(super) fours: f64,
    /// For a proof where few enough cells matter for the solver.
    pub(super) solver: f64,
    /// For a proof by threats elsewhere.
    pub(super) threats: f64,
    pub(super) retry: Option<Retry>,
    /// The most work for the fours, and for the other proofs. With these a level plays alike everywhere.
    pub(super) fours_work: u64,
    pub(super) other_work: u64,
}

/// A second try at a proof by threats, after a short search has said whether one is likely, and with
/// which moves.
pub(super) struct Retry {
    pub(super) search: f64,
    pub(super) if_likely: f64,
    pub(super) otherwise: f64,
}

/// More than any proof on 3x3 takes.
const SMALL_PROOF_WORK: u64 = 280_000;
const LEVEL_FOURS_WORK: u64 = 20_000_000;

impl Schedule {
    pub(super) const SOLVER: Self = Self {
        fours: 0.0,
        solver: 1.0,
        threats: 0.0,
        retry: None,
        fours_work: 0,
        other_work: SMALL_PROOF_WORK,
    };
    pub(super) const SOLVER_AND_FOURS: Self =
        Self { fours: 0.5, fours_work: LEVEL_FOURS_WORK, ..Self::SOLVER };
    pub(super) const BEST_MOVE: Self = Self::timed(0.7, 0.03);
    pub(super) const ANALYSIS: Self = Self::analysis(0.88);
    /// It leaves time for the values of the other moves.
    pub(super) const EACH_MOVE: Self = Self::analysis(0.5);
    pub(super) const REVIEW: Self = Self::timed(0.9, 0.15);
    /// Proofs are likely next to one that has been found.
    pub(super) const REVIEW_NEAR_PROOF: Self = Self::timed(0.9, 0.4);
    /// The value is known, and only a quicker win is looked for.
    pub(super) const REVIEW_PROVED: Self = Self::timed(0.9, 0.9);

    const fn timed(solver: f64, threats: f64) -> Self {
        Self {
            fours: 0.3,
            solver,
            threats,
            retry: None,
            fours_work: u64::MAX,
            other_work: u64::MAX,
        }
    }

    const fn analysis(if_likely: f64) -> Self {
        Self {
            retry: Some(Retry { search: 0.12, if_likely, otherwise: 0.2 }),
            ..Self::timed(0.9, 0.1)
        }
    }
}
