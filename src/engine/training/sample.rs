//! One example to learn from.

/// A position whose mover can reach a target, as the network sees it.
pub struct Sample {
    pub side: usize,
    pub features: Vec<u16>,
    pub moves: Vec<SampledMove>,
}

pub struct SampledMove {
    pub features: Vec<u16>,
    /// The nodes that it took to prove the move good enough. Negative if it fell short or was
    /// given up.
    pub cost: i32,
}

impl Sample {
    /// Nodes added to every cost, so that 1 against 2 does not count as much as 1,000 against 2,000.
    pub const OVERHEAD: f32 = 2.0;

    /// The cost of the cheapest good move.
    pub fn cheapest(&self) -> f32 {
        let costs = self.moves.iter().map(|each| each.cost).filter(|&cost| cost > 0);
        costs.min().unwrap_or(0) as f32 + Self::OVERHEAD
    }
}
