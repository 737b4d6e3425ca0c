//! A batch of products whose shapes have been checked, and its division into pieces that cuBLAS is known to take.

use super::Layout;
use crate::Result;
use crate::gpu::require;

/// What one call is given at most. cuBLAS counts in 32 bits, and its kernels' grids have 65,535 blocks a side.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The elements from an operand's first to its last.
    pub span: usize,
    /// The rows, and the columns, of the result.
    pub side: usize,
    pub count: usize,
}

/// The span leaves room for a tile that reaches past the last element.
pub const LIMITS: Limits = Limits { span: (1 << 31) - (1 << 20), side: 1 << 19, count: 65_535 };

/// One matrix of each product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// Where the first starts, in elements from the start of its view.
    pub offset: usize,
    pub layout: Layout,
    /// The elements from each one's start to the next one's.
    pub stride: usize,
}

/// `c = a * b`, `count` times. `c` is column-major, as cuBLAS wants it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Product {
    pub a: Operand,
    pub b: Operand,
    pub c: Operand,
    pub count: usize,
    /// `a` and `b` are the caller's `b` and `a`, and all three are transposed.
    pub is_swapped: bool,
    /// An earlier piece has already put a part of the sum into `c`.
    pub continues: bool,
}

impl Product {
    /// Each operand has its layout, its stride and the length of its view. It is `None` if there is nothing to write.
    #[inline]
    pub fn checked(count: usize, names: [&str; 3], operands: [(Layout, usize, usize); 3]) -> Result<Option<Self>> {
        let [a, b, c] = operands.map(|(layout, ..)| layout.shape);
        require!(a[1] == b[0] && c == [a[0], b[1]], "{a:?} times {b:?} isn't {c:?}");
        for (name, (layout, stride, len)) in names.into_iter().zip(operands) {
            let (one, later) = (layout.span()? as u128, count.saturating_sub(1) as u128);
            let span = if one == 0 || count == 0 { 0 } else { one + later * stride as u128 };
            require!(len as u128 >= span, "{name} has {len} elements, and its layout needs {span}");
        }
        if count == 0 || c.contains(&0) {
            return Ok(None);
        }
        let [a, b, c] = operands.map(|(layout, stride, _)| Operand { offset: 0, layout, stride });
        require!(
            count == 1 || c.are_apart(count),
            "the results overlap: {} is too small a stride for {:?}",
            c.stride,
            c.layout
        );
        let is_swapped = c.layout.is_row_major;
        let [a, b, c] = if is_swapped { [b, a, c].map(Operand::transposed) } else { [a, b, c] };
        Ok(Some(Self { a, b, c, count, is_swapped, continues: false }.tidied()))
    }

    /// As `checked` in the usual case, at a fraction of the cost: one product that is right, not empty and within the limits.
    #[inline(always)]
    pub fn usual(limits: Limits, [a, b, c]: [Layout; 3], lens: [usize; 3]) -> Option<Self> {
        let fits = |layout: Layout, view: usize| {
            let ((lines, len), step) = (layout.lines(), layout.leading_dimension);
            (1..=limits.side).contains(&lines)
                && (1..=limits.side).contains(&len)
                && (len..=limits.span).contains(&step)
                && (lines > 1 || step == len)
                && (lines - 1) as u64 * step as u64 + len as u64 <= view.min(limits.span) as u64
        };
        let is_product = a.shape[1] == b.shape[0] && c.shape[0] == a.shape[0] && c.shape[1] == b.shape[1];
        if !(is_product && fits(a, lens[0]) && fits(b, lens[1]) && fits(c, lens[2])) {
            return None;
        }
        let (is_swapped, operand) = (c.is_row_major, |layout| Operand { offset: 0, layout, stride: 0 });
        let (a, b, c) = if is_swapped { (b.transposed(), a.transposed(), c.transposed()) } else { (a, b, c) };
        Some(Self { a: operand(a), b: operand(b), c: operand(c), count: 1, is_swapped, continues: false })
    }

    /// The result's rows and columns, and the length of each sum.
    #[inline]
    pub fn sizes(&self) -> [usize; 3] {
        [self.c.layout.shape[0], self.c.layout.shape[1], self.a.layout.shape[1]]
    }

    #[inline]
    pub fn is_within(&self, limits: Limits) -> bool {
        self.too_long(limits).is_none()
    }

    /// Calls `run` for pieces within the limits, which together make the product. The sums mustn't be empty.
    pub fn each_piece(&self, limits: Limits, run: &mut dyn FnMut(&Self) -> Result<()>) -> Result<()> {
        match self.too_long(limits) {
            None => run(self),
            Some(axis) => self.halves(axis).iter().try_for_each(|half| half.each_piece(limits, run)),
        }
    }

    #[inline]
    fn too_long(&self, limits: Limits) -> Option<Axis> {
        let [rows, columns, _] = self.sizes();
        // An operand is cut between its lines, or along its only one. Cutting a sum rounds it, so that comes last.
        let across = |operand: &Operand, axes: [Axis; 2]| {
            let (Layout { is_row_major, .. }, (lines, _)) = (operand.layout, operand.layout.lines());
            (operand.span(1) > limits.span).then(|| axes[usize::from(is_row_major == (lines == 1))])
        };
        let is_batch_too_long = |operand: &Operand| operand.span(self.count) > limits.span;
        if self.count > limits.count || self.count > 1 && [&self.a, &self.b, &self.c].into_iter().any(is_batch_too_long)
        {
            return Some(Axis::Batch);
        }
        let cuts = [
            (rows > limits.side).then_some(Axis::Rows),
            (columns > limits.side).then_some(Axis::Columns),
            across(&self.c, [Axis::Rows, Axis::Columns]),
            across(&self.a, [Axis::Rows, Axis::Sum]),
            across(&self.b, [Axis::Sum, Axis::Columns]),
        ];
        cuts.into_iter().flatten().min()
    }

    fn halves(&self, axis: Axis) -> [Self; 2] {
        let [rows, columns, sum] = self.sizes();
        let len = [self.count, rows, columns, sum][axis as usize];
        // A multiple of 256 keeps the second half as well aligned as the first.
        let middle = if len > 512 { (len / 2).next_multiple_of(256) } else { len / 2 };
        [(0, middle), (middle, len - middle)].map(|(start, len)| {
            let Self { mut a, mut b, mut c, mut count, mut continues, .. } = *self;
            match axis {
                Axis::Batch => {
                    [&mut a, &mut b, &mut c].into_iter().for_each(|operand| operand.offset += start * operand.stride);
                    count = len;
                }
                Axis::Rows => (a, c) = (a.part(0, start, len), c.part(0, start, len)),
                Axis::Columns => (b, c) = (b.part(1, start, len), c.part(1, start, len)),
                Axis::Sum => (a, b, continues) = (a.part(1, start, len), b.part(0, start, len), continues || start > 0),
            }
            Self { a, b, c, count, continues, ..*self }.tidied()
        })
    }

    /// Steps that are never taken may be of any size, which cuBLAS would have to be given.
    #[inline]
    fn tidied(mut self) -> Self {
        for operand in [&mut self.a, &mut self.b, &mut self.c] {
            if let (0 | 1, len) | (_, len @ 0) = operand.layout.lines() {
                operand.layout.leading_dimension = len;
            }
            if self.count == 1 {
                operand.stride = 0;
            }
        }
        self
    }
}

/// In the order in which they are cut.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Axis {
    Batch,
    Rows,
    Columns,
    Sum,
}

impl Operand {
    #[inline]
    fn transposed(self) -> Self {
        Self { layout: self.layout.transposed(), ..self }
    }

    /// It has been checked against its view, so this doesn't overflow.
    #[inline]
    pub fn span(&self, count: usize) -> usize {
        match self.layout.lines() {
            (0, _) | (_, 0) => 0,
            (lines, len) => (count - 1) * self.stride + (lines - 1) * self.layout.leading_dimension + len,
        }
    }

    /// They follow one another, or lie side by side as the heads of an attention layer do.
    fn are_apart(&self, count: usize) -> bool {
        let (_, len) = self.layout.lines();
        self.stride >= self.span(1)
            || self.stride >= len && (count - 1) * self.stride + len <= self.layout.leading_dimension
    }

    /// Some of its rows if `dimension` is 0, and of its columns if it is 1.
    fn part(mut self, dimension: usize, start: usize, len: usize) -> Self {
        let is_across_lines = self.layout.is_row_major == (dimension == 0);
        self.offset += start * if is_across_lines { self.layout.leading_dimension } else { 1 };
        self.layout.shape[dimension] = len;
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 3] = ["a", "b", "c"];

    fn place(operand: &Operand, index: usize, row: usize, column: usize) -> usize {
        let (line, along) = if operand.layout.is_row_major { (row, column) } else { (column, row) };
        operand.offset + index * operand.stride + line * operand.layout.leading_dimension + along
    }

    fn multiply(product: &Product, [a, b]: [&[i64]; 2], c: &mut [i64]) {
        let ([rows, columns, sum], [a, b]) = (product.sizes(), if product.is_swapped { [b, a] } else { [a, b] });
        for (index, row, column) in
            (0..product.count * rows * columns).map(|at| (at / columns / rows, at / columns % rows, at % columns))
        {
            let terms =
                (0..sum).map(|at| a[place(&product.a, index, row, at)] * b[place(&product.b, index, at, column)]);
            let result = &mut c[place(&product.c, index, row, column)];
            *result = terms.sum::<i64>() + if product.continues { *result } else { 0 };
        }
    }

    #[test]
    fn pieces_are_within_the_limits_and_make_the_whole_product() {
        let mut random = fastrand::Rng::with_seed(15);
        for _ in 0..500 {
            let ([rows, columns, sum], count) = ([(); 3].map(|()| random.usize(1..12)), random.usize(1..5));
            let operands = [[rows, sum], [sum, columns], [rows, columns]].map(|shape| {
                let layout = if random.bool() { Layout::row_major(shape) } else { Layout::column_major(shape) };
                let layout = layout.with_leading_dimension(layout.leading_dimension + random.usize(..30));
                let stride = layout.span().unwrap() + random.usize(..3);
                (layout, stride, count * stride)
            });
            let [a, b, before] = operands.map(|(.., len)| Vec::from_iter((0..len).map(|_| random.i64(-9..9))));
            let [whole_a, whole_b, whole_c] = operands.map(|(layout, stride, _)| Operand { offset: 0, layout, stride });
            let whole = Product { a: whole_a, b: whole_b, c: whole_c, count, is_swapped: false, continues: false };
            let (mut expected, mut actual) = (before.clone(), before);
            multiply(&whole, [&a, &b], &mut expected);

            let limits = Limits { span: random.usize(1..400), side: random.usize(1..14), count: random.usize(1..5) };
            let mut run = |piece: &Product| {
                let (sizes, count) = (piece.sizes(), piece.count);
                assert!(sizes[0].max(sizes[1]) <= limits.side && count <= limits.count && !piece.c.layout.is_row_major);
                for Operand { layout, stride, .. } in [piece.a, piece.b, piece.c] {
                    assert!(
                        (layout.span().unwrap() + (count - 1) * stride).max(layout.leading_dimension).max(stride)
                            <= limits.span
                    );
                }
                multiply(piece, [&a, &b], &mut actual);
                Ok(())
            };
            Product::checked(count, NAMES, operands).unwrap().unwrap().each_piece(limits, &mut run).unwrap();
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn usual_product_is_the_checked_one_and_within_the_limits() {
        let (mut random, mut usual) = (fastrand::Rng::with_seed(15), 0);
        for _ in 0..20_000 {
            let [rows, columns, sum] = [(); 3].map(|()| random.usize(..6));
            let mut near = |size: usize| if random.u8(..16) == 0 { size ^ 1 } else { size };
            let shapes = [[rows, sum], [sum, columns], [rows, columns]].map(|shape| shape.map(&mut near));
            let layouts = shapes.map(|shape| {
                let layout = if random.bool() { Layout::row_major(shape) } else { Layout::column_major(shape) };
                let step = layout.leading_dimension;
                layout.with_leading_dimension([step, step, step + 2, step / 2, usize::MAX][random.usize(..5)])
            });
            let lens = layouts.map(|layout| layout.span().unwrap_or(99).saturating_sub(random.usize(..8) / 7));
            let limits = Limits { span: random.usize(1..40), side: random.usize(1..8), count: 1 };
            if let Some(product) = Product::usual(limits, layouts, lens) {
                let checked = Product::checked(1, NAMES, [0, 1, 2].map(|at| (layouts[at], 0, lens[at]))).unwrap();
                assert!(checked == Some(product) && product.is_within(limits) && product.sizes()[2] > 0, "{product:?}");
                usual += 1;
            }
        }
        assert!(usual > 100, "{usual}");
    }

    #[test]
    fn wrong_shape_short_view_and_overlapping_results_are_refused() {
        let (square, most) = (Layout::row_major([4, 4]), usize::MAX);
        let side_by_side = square.with_leading_dimension(8);
        for (count, c, cause) in [
            (1, (Layout::row_major([4, 5]), 0, most), Some("isn't [4, 5]")),
            (1, (square, 0, 15), Some("c has 15 elements, and its layout needs 16")),
            (1, (square.with_leading_dimension(3), 0, most), Some("leading dimension")),
            (2, (square, 16, 31), Some("needs 32")),
            (most, (square, most, most), Some("needs 3402823669")),
            (2, (square, 15, most), Some("overlap")),
            (3, (side_by_side, 4, most), Some("overlap")),
            (2, (side_by_side, 4, 32), None),
            (0, (square, 0, 0), None),
        ] {
            let refusal =
                Product::checked(count, NAMES, [(square, 0, 16), (square, 0, 16), c]).err().map(|why| why.to_string());
            assert!(
                refusal.is_some() == cause.is_some() && refusal.iter().all(|why| why.contains(cause.unwrap())),
                "{refusal:?}"
            );
        }
    }
}
