//! How the budget for a position is shared between proving and searching. Each figure is a share of
//! what is left by then, and the search has the rest.

pub(super) struct Schedule {
    /// For a proof where few enough cells matter for the solver.
    pub(super) solver: f64,
    /// For a proof by threats elsewhere.
    pub(super) threats: f64,
    pub(super) retry: Option<Retry>,
}

/// A second try at a proof by threats, after a short search has said whether one is likely, and with
/// which moves.
pub(super) struct Retry {
    pub(super) search: f64,
    pub(super) if_likely: f64,
    pub(super) otherwise: f64,
}

impl Schedule {
    /// The levels below the best have a budget for proving alone.
    pub(super) const SOLVER_ONLY: Self = Self { solver: 1.0, threats: 0.0, retry: None };
    pub(super) const BEST_MOVE: Self = Self { solver: 0.7, threats: 0.08, retry: None };
    pub(super) const ANALYSIS: Self = Self::analysis(0.88);
    /// It leaves time for the values of the other moves.
    pub(super) const EACH_MOVE: Self = Self::analysis(0.5);
    pub(super) const REVIEW: Self = Self { solver: 0.9, threats: 0.15, retry: None };
    /// Proofs are likely next to one that has been found.
    pub(super) const REVIEW_NEAR_PROOF: Self = Self { threats: 0.4, ..Self::REVIEW };

    const fn analysis(if_likely: f64) -> Self {
        let retry = Retry { search: 0.12, if_likely, otherwise: 0.2 };
        Self { solver: 0.9, threats: 0.1, retry: Some(retry) }
    }
}
