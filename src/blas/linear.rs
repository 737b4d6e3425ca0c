//! A neural network's linear layer.
#![allow(unsafe_code)]

use super::fused::Layer;
use super::handle::Call;
use super::product::Product;
use super::{Activation, Blas, Element, Layout};
use crate::Result;
use crate::gpu::{Stream, View, ViewMut, require};

impl Blas {
    /// Queues `y = activation(x * weights + bias)`, where `bias` has an element for each column of `y`.
    ///
    /// `x` is `[batch, inputs]` and `weights` is `[inputs, outputs]`. PyTorch stores them as `[outputs, inputs]`, which
    /// is `Layout::row_major([outputs, inputs]).transposed()`.
    ///
    /// As a rule it is one kernel of cuBLASLt's if `y` is row-major and every operand starts at a multiple of 16 bytes.
    /// Otherwise it is up to three, and `y` is rounded before the activation too.
    #[doc(alias = "cublasLtMatmul", alias = "addmm")]
    pub fn linear<'a, 'b, 'c, T: Element>(
        &self,
        stream: &Stream,
        x: (impl Into<View<'a, T>>, Layout),
        weights: (impl Into<View<'b, T>>, Layout),
        bias: Option<View<T>>,
        activation: Activation,
        y: (impl Into<ViewMut<'c, T>>, Layout),
    ) -> Result<()> {
        let (x_view, weights_view, y_view) = (x.0.into(), weights.0.into(), y.0.into());
        self.admit(stream)?;
        let addresses = [stream.admit(&x_view)?, stream.admit(&weights_view)?, stream.admit(&y_view.view())?];
        let (layouts, lens) = ([x.1, weights.1, y.1], [x_view.len(), weights_view.len(), y_view.len()]);
        let (len, outputs) = (bias.map(|bias| bias.len()), y.1.shape[1]);
        let (bias, is_bias_right) =
            (bias.map_or(Ok(0), |bias| stream.admit(&bias))?, len.is_none_or(|len| len == outputs));

        if is_bias_right
            && let Some(layer) = Layer::new::<T>(layouts, addresses, lens, bias, activation, self.precision)
        {
            let workspace = &self.shared.workspace;
            // SAFETY: the views were admitted, the bias has been checked, and only this stream uses the workspace.
            if self.call(stream, Call::Fused, |handle, plans| unsafe {
                plans.run::<T>(handle, stream, &layer, workspace)
            })? {
                return Ok(());
            }
        }
        let operands = [0, 1, 2].map(|at| (layouts[at], 0, lens[at]));
        let product = Product::checked(1, ["x", "weights", "y"], operands)?;
        require!(is_bias_right, "bias has {} elements, and y has {outputs} columns", len.unwrap_or(0));
        let Some(product) = product else { return Ok(()) };
        let (results, [zero, one]) = ((addresses[2], &product), [0.0, 1.0].map(T::Factor::from));
        // SAFETY: the views were admitted, and hold the product's operands and the bias.
        unsafe {
            // The bias goes first, so that it is added before the sum is rounded.
            if bias != 0 {
                self.shared.kernels.finish::<T>(stream, results, zero, bias, Activation::None)?;
            }
            self.multiply::<T>(stream, &product, addresses, [one, if bias == 0 { zero } else { one }])?;
            if activation != Activation::None {
                self.shared.kernels.finish::<T>(stream, results, one, 0, activation)?;
            }
        }
        Ok(())
    }
}
