//! Products with a few matrices of a stack, which are picked as the graph runs.

use hlo::{Elem, Tensor};

use crate::packed::sum_in_one_kernel;

/// A row is summed in this many interleaved parts.
const LANES: usize = 16;

/// How each matrix of a stack is stored.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    OutIn,
    InOut,
}

impl Order {
    /// The product of `[n, in]` and `n` such matrices, for [`hlo::einsum`].
    pub fn spec(self) -> &'static str {
        match self {
            Self::OutIn => "ni,noi->no",
            Self::InOut => "ni,nio->no",
        }
    }
}

/// Row `n` of `x` times matrix `indices[n]` of a stack of floats, which is read where it lies. With a
/// `dot_general`, IREE would first copy each matrix once for every token that picked it. `None` if the
/// matrices' rows do not fill the lanes.
pub(crate) fn product_in_place(stack: &Tensor, order: Order, indices: &Tensor, x: &Tensor) -> Option<Tensor> {
    let row = stack.size(-1);
    if !row.is_multiple_of(LANES) {
        return None;
    }
    let picked = |stack: &Tensor| stack.take_rows(indices).convert(Elem::F32);
    let x = x.convert(Elem::F32);
    let product = match order {
        Order::OutIn => {
            let in_lanes = |values: &Tensor| values.unflatten(-1, &[row / LANES, LANES]);
            sum_in_one_kernel(&(in_lanes(&x).unsqueeze(1) * picked(&in_lanes(stack))), -2)
        }
        Order::InOut => sum_in_one_kernel(&(x.unsqueeze(1) * picked(stack).transpose(&[0, 2, 1])), -1),
    };
    // IREE cannot compile every step that could follow into a kernel that is tuned for this.
    Some(product.kept_apart())
}
