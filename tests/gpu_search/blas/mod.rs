//! Every dense product. All numbers are small integers, so a result is exact until it is rounded to its type.

mod case;
mod dense;
mod spots;

use std::time::Duration;

use cushim::blas::{Activation, Blas, Element};
use cushim::gpu::{Buffer, Stream};
use half::{bf16, f16};

use crate::watchdog::{self, Search};
use crate::{Checked, ensure};
use case::{Case, Operation};

#[test]
#[ignore = "needs a GPU"]
fn huge_number_of_cases_agree_with_the_cpu() {
    Search { case: case::usual, count: 20_000, threads: 6, patience: Duration::from_secs(15) }.run();
}

#[test]
#[ignore = "needs a GPU"]
fn huge_sizes_agree_with_the_cpu() {
    Search { case: case::huge, count: 160, threads: 1, patience: Duration::from_secs(20) }.run();
}

trait Number: Element {
    /// Half the distance between neighbouring numbers, over their size.
    const ROUNDING: f64;

    fn of(value: f64) -> Self;
    fn wide(self) -> f64;
}

macro_rules! numbers {
    ($($ty:ty, $bits:literal, $of:expr;)*) => {$(
        impl Number for $ty {
            const ROUNDING: f64 = 1.0 / (1u64 << $bits) as f64;

            fn of(value: f64) -> Self {
                $of(value)
            }

            fn wide(self) -> f64 {
                self.into()
            }
        }
    )*};
}

numbers! {
    f16, 11, f16::from_f64;
    bf16, 8, bf16::from_f64;
    f32, 24, |value| value as f32;
    f64, 53, |value| value;
}

impl watchdog::Case for Case {
    const MODULE_LOADING: &str = "LAZY";

    type Worker = Blas;

    fn worker(stream: &Stream) -> Checked<Blas> {
        Ok(Blas::new(stream)?)
    }

    fn kind(&self) -> String {
        format!(
            "{} of {}",
            if matches!(self.operation, Operation::Gemm { .. }) { "gemm" } else { "linear" },
            self.element
        )
    }

    fn run(&self, stream: &Stream, blas: &mut Blas) -> Checked {
        fn run<T: Number>(case: &Case, stream: &Stream, blas: &Blas) -> Checked {
            if case.is_huge { spots::check::<T>(case, stream, blas) } else { dense::check::<T>(case, stream, blas) }
        }
        let blas = &blas.with_precision(self.precision);
        match self.element {
            "f16" => run::<f16>(self, stream, blas),
            "bf16" => run::<bf16>(self, stream, blas),
            "f32" => run::<f32>(self, stream, blas),
            _ => run::<f64>(self, stream, blas),
        }
    }
}

impl Case {
    fn queue<T: Number>(
        &self,
        stream: &Stream,
        blas: &Blas,
        [a, b, bias]: [&Buffer<T>; 3],
        c: &mut Buffer<T>,
    ) -> Checked {
        let [of_a, of_b, of_c] = self.operands;
        let (a, b, c) = (a.slice(of_a.offset..)?, b.slice(of_b.offset..)?, c.slice_mut(of_c.offset..)?);
        let [a_layout, b_layout, c_layout] = self.operands.map(|operand| operand.layout());
        Ok(match self.operation {
            Operation::Gemm { alpha, beta } if self.count == 1 => {
                blas.gemm(stream, alpha.into(), (a, a_layout), (b, b_layout), beta.into(), (c, c_layout))
            }
            Operation::Gemm { alpha, beta } => {
                let (a, b, c) = ((a, a_layout, of_a.stride), (b, b_layout, of_b.stride), (c, c_layout, of_c.stride));
                blas.gemm_batched(stream, self.count, alpha.into(), a, b, beta.into(), c)
            }
            Operation::Linear { bias_offset, activation } => {
                let bias = bias_offset.map(|offset| bias.slice(offset..)).transpose()?;
                blas.linear(stream, (a, a_layout), (b, b_layout), bias, activation, (c, c_layout))
            }
        }?)
    }

    /// What an element becomes, from its sum of products, its bias and what it was.
    fn expected(&self, sum: f64, bias: f64, before: f64) -> f64 {
        match self.operation {
            Operation::Gemm { alpha, beta: 0.0 } => f64::from(alpha) * sum,
            Operation::Gemm { alpha, beta } => f64::from(alpha) * sum + f64::from(beta) * before,
            Operation::Linear { bias_offset, activation } => {
                let x = sum + bias_offset.map_or(0.0, |_| bias);
                match activation {
                    Activation::Relu => x.max(0.0),
                    Activation::Gelu => {
                        x / 2.0 * (1.0 + ((2.0 / std::f64::consts::PI).sqrt() * (x + 0.044715 * x.powi(3))).tanh())
                    }
                    _ => x,
                }
            }
        }
    }

    fn compare<T: Number>(&self, at: usize, actual: T, expected: f64) -> Checked {
        let (actual, is_gelu) =
            (actual.wide(), matches!(self.operation, Operation::Linear { activation: Activation::Gelu, .. }));
        // cuBLASLt's `tanh` is the GPU's quick one.
        let slack = if T::ROUNDING < 1e-9 { 1e-12 } else { 2e-3 };
        let is_right = match is_gelu {
            true => (actual - expected).abs() <= slack + expected.abs() * (2.0 * T::ROUNDING + slack),
            false => actual == T::of(expected).wide(),
        };
        ensure!(is_right || actual.is_nan() && expected.is_nan(), "a wrong element: {at} is {actual}, not {expected}");
        Ok(())
    }
}
