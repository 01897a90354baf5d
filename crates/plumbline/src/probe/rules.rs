//! The contract of each kind of stage, from the reference's operands for it.

use checkpoint::Values;

use super::layer::Layer;
use super::operands::{Found, Given};
use super::{ROWS, sparse};
use crate::contracts::{Carrier, Contract, Estimate, Forms, Operands, operators};

const BF16: Carrier = Carrier::Bf16;

/// How a stage's contract is made. A module is named by its path, and an input by its tap.
pub(super) enum Rule {
    Bits,
    /// A quantized weight on the carrier: of an embedding, the rows that are looked up.
    Carrier {
        module: String,
        is_embedding: bool,
    },
    /// The first `rows` rows of a projection, whose result is on `carrier`.
    Linear {
        module: String,
        input: String,
        rows: usize,
        carrier: Carrier,
    },
    Norm {
        module: String,
        input: String,
    },
    Magnitude {
        input: String,
    },
    Tanh {
        input: String,
    },
    Predictions(Layer),
    Corrected(Layer),
    Rope {
        layer: Layer,
        input: String,
    },
    Scores(Layer),
    Probabilities(Layer),
    Context(Layer),
    Sparse(Layer, sparse::Step),
    GeluTopk(Layer),
    Gelu {
        input: String,
    },
    Drift(Layer),
}

impl Rule {
    pub fn contract(&self, given: &Given) -> Found<Contract> {
        let exact = |bound| Contract::Bounded(bound, Operands::Exact);
        Ok(match self {
            Self::Bits => Contract::Bits,
            Self::Carrier { module, is_embedding } => carrier(given, module, *is_embedding)?,
            Self::Linear { module, input, rows, carrier } => linear(given, module, input, *rows, *carrier)?,
            Self::Norm { module, input } => {
                let weight = match given.survey.weights.contains_key(&format!("{module}.weight")) {
                    true => given.weight(module)?.to_f32(),
                    false => vec![1.0; given.sizes::<1>(input)?[0]],
                };
                exact(operators::rms_norm(given.value(input)?, weight, given.scalar("model:eps")?, BF16))
            }
            Self::Magnitude { input } => {
                exact(operators::magnitude(given.value(input)?, given.sizes::<1>(input)?[0], BF16))
            }
            Self::Tanh { input } => exact(operators::tanh(given.value(input)?, Carrier::F32)),
            Self::Predictions(layer) => predictions(given, *layer)?,
            Self::Corrected(layer) => corrected(given, *layer)?,
            Self::Rope { layer, input } => {
                let theta = given.scalar(&layer.attention(":rope_theta"))?;
                Contract::Bounded(
                    operators::rope(given.value(input)?, given.sizes(input)?, theta, BF16),
                    given.arithmetic.rope,
                )
            }
            Self::Scores(layer) => scores(given, *layer)?,
            Self::Probabilities(layer) => probabilities(given, *layer)?,
            Self::Context(layer) => context(given, *layer)?,
            Self::Sparse(layer, step) => sparse::step(given, *layer, *step)?,
            Self::GeluTopk(layer) => sparse::whole(given, *layer)?,
            Self::Gelu { input } => sparse::gelu(given, input)?,
            Self::Drift(layer) => Contract::Drift(given.value(&layer.path(":f32"))?.to_vec()),
        })
    }
}

fn linear(given: &Given, module: &str, input: &str, rows: usize, carrier: Carrier) -> Found<Contract> {
    let weight = given.weight(module)?;
    let [width] = given.sizes(input)?;
    let x = &given.value(input)?[..rows * width];
    let operands = match (weight.values, carrier) {
        (Values::Affine(affine), BF16) if given.has_cuda_kernels => {
            return Ok(Contract::Bounded(operators::linear_on_cuda(x, &affine, width), Operands::Exact));
        }
        (Values::Affine(_), _) => given.arithmetic.quantized_matmul,
        (Values::Dense(_), Carrier::F32) => given.arithmetic.f32_matmul,
        (Values::Dense(_), Carrier::Bf16) => Operands::Exact,
    };
    Ok(Contract::Bounded(operators::linear(x, &weight.to_f32(), width, carrier), operands))
}

fn carrier(given: &Given, module: &str, is_embedding: bool) -> Found<Contract> {
    let weight = given.weight(module)?;
    let (Values::Affine(affine), &[height, width]) = (weight.values, weight.shape.as_slice()) else {
        return Err(format!("`{module}` is not a quantized matrix"));
    };
    let row = |&id: &f32| match id as usize {
        id if id < height => Ok(affine.row(id, width)),
        id => Err(format!("the reference looked up row {id} of the {height} in `{module}`")),
    };
    let parts = match is_embedding {
        true => given.value(&format!("{module}:ids"))?.iter().map(row).collect::<Found<_>>()?,
        false => vec![affine],
    };
    Ok(Contract::Form(Forms::dequantized(given.arithmetic.multiply_add, &parts)))
}

/// Every index of a tensor of this shape, in row-major order.
fn indices<const N: usize>(shape: [usize; N]) -> impl Iterator<Item = [usize; N]> {
    (0..shape.iter().product()).map(move |flat: usize| {
        std::array::from_fn(|axis| flat / shape[axis + 1..].iter().product::<usize>() % shape[axis])
    })
}

fn row(values: &[f32], index: usize, width: usize) -> &[f32] {
    &values[index * width..][..width]
}

fn column(values: &[f32], first: usize, stride: usize, count: usize) -> Vec<f32> {
    values[first..].iter().step_by(stride).take(count).copied().collect()
}

fn predictions(given: &Given, layer: Layer) -> Found<Contract> {
    let input = layer.path(":in");
    let (planes, shape @ [_, count, hidden]) = (given.value(&input)?, given.sizes(&input)?);
    let coefficients = given.value(&layer.altup(".prediction_coefs:out"))?;
    let estimates = indices(shape).map(|[token, plane, channel]| {
        let mixed = column(planes, token * count * hidden + channel, hidden, count);
        Estimate::dot(row(coefficients, token * count + plane, count), &mixed).plus(mixed[plane])
    });
    Ok(Contract::Bounded(operators::products(estimates.collect(), count, BF16), given.arithmetic.f32_matmul))
}

fn corrected(given: &Given, layer: Layer) -> Found<Contract> {
    let value = |point| given.value(&layer.altup(point));
    let (predictions, innovation, correction) =
        (value(":predictions")?, value(":innovation")?, value(":correction")?);
    let shape @ [_, count, hidden] = given.sizes(&layer.altup(":predictions"))?;
    let estimates = indices(shape).zip(predictions).map(|([token, plane, channel], &prediction)| {
        Estimate::dot(&[innovation[token * hidden + channel]], &[correction[token * count + plane]])
            .plus(prediction)
    });
    Ok(Contract::Bounded(operators::products(estimates.collect(), 1, BF16), Operands::Exact))
}

/// The key-value heads, the query heads that share each, and the width of a head.
fn heads(given: &Given, layer: Layer) -> Found<[usize; 3]> {
    let [heads, width] = given.sizes(&layer.attention(".q_rope:rotated"))?;
    let [kv_heads, _] = given.sizes(&layer.keys())?;
    Ok([kv_heads, heads / kv_heads, width])
}

fn scores(given: &Given, layer: Layer) -> Found<Contract> {
    let q = given.value(&layer.attention(".q_rope:rotated"))?;
    let k = given.value(&layer.keys())?;
    let [kv_heads, group, width] = heads(given, layer)?;
    let estimates = indices([kv_heads, ROWS, group, ROWS]).map(|[head, query, member, key]| {
        Estimate::dot(
            row(q, (query * kv_heads + head) * group + member, width),
            row(k, key * kv_heads + head, width),
        )
    });
    Ok(Contract::Bounded(operators::products(estimates.collect(), width, BF16), Operands::Exact))
}

fn probabilities(given: &Given, layer: Layer) -> Found<Contract> {
    let value = |point| given.value(&layer.attention(point));
    let (scores, visible, [kv_heads, group, _]) =
        (value(":scores")?, value(":visible")?, heads(given, layer)?);
    let masked = indices([kv_heads, ROWS, group, ROWS]).zip(scores).map(|([_, query, _, key], &score)| {
        if visible.get(query * ROWS + key) == Some(&1.0) { score } else { f32::NEG_INFINITY }
    });
    Ok(Contract::Bounded(operators::softmax(&masked.collect::<Vec<_>>(), ROWS, BF16), Operands::Exact))
}

fn context(given: &Given, layer: Layer) -> Found<Contract> {
    let probabilities = given.value(&layer.attention(":probabilities"))?;
    let (v, [kv_heads, group, width]) = (given.value(&layer.values())?, heads(given, layer)?);
    let estimates = indices([ROWS, kv_heads, group, width]).map(|[query, head, member, channel]| {
        let weights = row(probabilities, (head * ROWS + query) * group + member, ROWS);
        Estimate::dot(weights, &column(v, head * width + channel, kv_heads * width, ROWS))
    });
    Ok(Contract::Bounded(operators::products(estimates.collect(), ROWS, BF16), Operands::Exact))
}
