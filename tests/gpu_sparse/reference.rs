//! Dense matrices on the CPU. Their elements are small sixteenths, which every element type holds exactly.

use cushim::sparse::{Format, Layout};
use fastrand::Rng;
pub use num_complex::Complex64 as C;

pub const ZERO: C = C::new(0.0, 0.0);
const PADDING: C = C::new(77.0, 0.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Plain,
    Transposed,
    Adjoint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    ByRow,
    ByColumn,
}

#[derive(Clone)]
pub struct Dense {
    pub shape: [usize; 2],
    /// Row after row.
    pub elements: Vec<C>,
}

impl Dense {
    pub fn new(shape: [usize; 2], mut element: impl FnMut(usize, usize) -> C) -> Self {
        Self { shape, elements: (0..shape[0] * shape[1]).map(|at| element(at / shape[1], at % shape[1])).collect() }
    }

    /// It is zero exactly where `is_stored` is false.
    pub fn random(shape: [usize; 2], is_complex: bool, seed: u64, is_stored: fn(usize, usize, f32) -> bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self::new(shape, |row, column| {
            let [re, im] = [(); 2].map(|()| f64::from(rng.i8(1..5)) / if rng.bool() { 16.0 } else { -16.0 });
            if is_stored(row, column, rng.f32()) { C::new(re, if is_complex { im } else { 0.0 }) } else { ZERO }
        })
    }

    pub fn at(&self, row: usize, column: usize) -> C {
        self.elements[row * self.shape[1] + column]
    }

    pub fn map(&self, change: impl Fn(usize, usize, C) -> C) -> Self {
        Self::new(self.shape, |row, column| change(row, column, self.at(row, column)))
    }

    pub fn after(&self, operation: Operation) -> Self {
        let flipped = [self.shape[1], self.shape[0]];
        match operation {
            Operation::Plain => self.clone(),
            Operation::Transposed => Self::new(flipped, |row, column| self.at(column, row)),
            Operation::Adjoint => Self::new(flipped, |row, column| self.at(column, row).conj()),
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::new([self.shape[0], other.shape[1]], |_, _| ZERO);
        for (row, inner, value) in self.entries() {
            for column in 0..other.shape[1] {
                product.elements[row * other.shape[1] + column] += value * other.at(inner, column);
            }
        }
        product
    }

    fn entries(&self) -> impl Iterator<Item = (usize, usize, C)> {
        let stored = self.elements.iter().enumerate().filter(|(_, value)| **value != ZERO);
        stored.map(|(at, &value)| (at / self.shape[1], at % self.shape[1], value))
    }

    /// The two arrays and the values.
    pub fn stored_as(&self, format: Format) -> ([Vec<usize>; 2], Vec<C>) {
        if format == Format::Csc {
            return self.after(Operation::Transposed).stored_as(Format::Csr);
        }
        let (mut first, columns, values): (Vec<_>, Vec<_>, Vec<_>) = self.entries().collect();
        if format == Format::Csr {
            first = (0..=self.shape[0]).map(|row| first.partition_point(|&other| other < row)).collect();
        }
        ([first, columns], values)
    }

    /// The reverse of [`stored_as`](Self::stored_as), for valid arrays.
    pub fn from_stored(format: Format, shape: [usize; 2], [first, second]: [Vec<usize>; 2], values: &[C]) -> Self {
        let mut dense = Self::new(shape, |_, _| ZERO);
        for (at, &value) in values.iter().enumerate() {
            let line = if format == Format::Coo { first[at] } else { first.partition_point(|&start| start <= at) - 1 };
            let (row, column) = if format == Format::Csc { (second[at], line) } else { (line, second[at]) };
            dense.elements[row * shape[1] + column] = value;
        }
        dense
    }

    /// Its memory, with three elements of padding after each line.
    pub fn padded(&self, order: Order) -> (Vec<C>, Layout) {
        if order == Order::ByColumn {
            let (memory, layout) = self.after(Operation::Transposed).padded(Order::ByRow);
            return (memory, layout.transposed());
        }
        let [rows, columns] = self.shape;
        let wide = Self::new([rows, columns + 3], |row, at| if at < columns { self.at(row, at) } else { PADDING });
        (wide.elements, Layout::row_major(self.shape).with_leading_dimension(columns + 3))
    }
}
