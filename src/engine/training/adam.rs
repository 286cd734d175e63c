//! Gradient descent with a step size for each weight (Kingma and Ba's Adam).

const WEIGHT_DECAY: f32 = 0.003;

/// Weights, and running averages of their gradients.
pub struct Adam {
    pub weights: Vec<f32>,
    means: Vec<f32>,
    mean_squares: Vec<f32>,
}

impl Adam {
    pub fn new(weights: Vec<f32>) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self { weights, means: zeros.clone(), mean_squares: zeros }
    }

    /// Moves each weight against its gradient, by about `rate` at most.
    pub fn step(&mut self, gradient: &[f32], rate: f32) {
        let averages = self.means.iter_mut().zip(&mut self.mean_squares);
        for ((weight, slope), (mean, mean_square)) in
            self.weights.iter_mut().zip(gradient).zip(averages)
        {
            // Keeps the averages of unused weights from fading into slow subnormal numbers.
            let slope = slope + 1e-9;
            *mean += 0.1 * (slope - *mean);
            *mean_square += 0.01 * (slope * slope - *mean_square);
            *weight -= rate * (*mean / (mean_square.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
        }
    }
}
