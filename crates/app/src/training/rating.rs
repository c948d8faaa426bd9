//! A player's rating against opponents whose own are fixed, by Glicko-2.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// People get better, so it never settles further than this.
const LEAST_DEVIATION: f64 = 90.0;
const OPPONENTS_DEVIATION: f64 = 50.0;
const LEAST: f64 = 100.0;

pub(super) struct Rating {
    now: Glicko2Rating,
    /// After each result.
    pub(super) history: Vec<u32>,
}

impl Rating {
    /// The true rating is likely within `deviation` of it, so the first results move it about that far.
    pub(super) fn starting_at(rating: u32, deviation: u32) -> Self {
        let now = Glicko2Rating {
            rating: rating.into(),
            deviation: deviation.into(),
            ..Glicko2Rating::new()
        };
        Self { now, history: Vec::new() }
    }

    pub(super) fn value(&self) -> u32 {
        self.now.rating.round() as u32
    }

    pub(super) fn add(&mut self, opponent: u32, outcome: Outcomes) {
        let opponent = Glicko2Rating {
            rating: opponent.into(),
            deviation: OPPONENTS_DEVIATION,
            ..Glicko2Rating::new()
        };
        let (new, _) = glicko2(&self.now, &opponent, &outcome, &Glicko2Config::new());
        // A result against all odds would throw an unsettled rating far past its opponent.
        let step = (new.rating - self.now.rating).clamp(-self.now.deviation, self.now.deviation);
        self.now.rating = (self.now.rating + step).max(LEAST);
        self.now.deviation = new.deviation.max(LEAST_DEVIATION);
        self.history.push(self.value());
    }
}
