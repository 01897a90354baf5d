//! Faults that are a misread weight, as new bytes for stored tensors.

use checkpoint::{Affine, Float, Floats, Packing, Values};
use half::{bf16, f16};
use models::Source;

use super::{Change, Planted, Survey};
use crate::locate::taps::layer_of;

/// A tensor of the checkpoint.
struct Found<'c> {
    stored: String,
    /// The path of its module in the graph.
    module: String,
    values: Values<'c>,
    width: usize,
}

impl Found<'_> {
    fn part(&self, part: &str) -> String {
        format!("{}.{part}", self.stored.rsplit_once('.').map_or("", |(module, _)| module))
    }

    fn replace(&self, parts: impl IntoIterator<Item = (&'static str, Vec<u8>)>) -> Option<Planted> {
        Change::Weights(parts.into_iter().map(|(part, bytes)| (self.part(part), bytes)).collect())
            .at(&self.module)
    }
}

/// The tensors of modules whose output is tapped, those nearest to the middle layer first.
fn tensors<'c>(survey: &Survey<'c>, ending: &str) -> Vec<Found<'c>> {
    let checkpoint = &survey.subject.checkpoint;
    let found = |argument: &models::Argument| {
        let Source::Weight(parts) = &argument.source else { return None };
        let (module, _) = argument.name.rsplit_once('.').filter(|_| argument.name.ends_with(ending))?;
        let output = format!("{module}:out");
        let place = survey.taps.iter().position(|tap| tap.name == output)?;
        let stored = parts.first()?.clone();
        let tensor = checkpoint.tensor(&stored).ok()?;
        let distance =
            layer_of(module).map_or(usize::MAX, |layer| layer.abs_diff(survey.port.decoder().layers / 2));
        let width = *tensor.shape.last()?;
        Some(((distance, place), Found { stored, module: module.to_owned(), values: tensor.values, width }))
    };
    let mut all: Vec<_> = survey.emitted.signature.arguments.iter().filter_map(found).collect();
    all.sort_by_key(|&(order, _)| order);
    all.into_iter().map(|(_, found)| found).collect()
}

fn dense<'c>(found: &Found<'c>) -> Option<Floats<'c>> {
    if let Values::Dense(floats) = found.values { Some(floats) } else { None }
}

fn packed<'c>(found: &Found<'c>) -> Option<Affine<'c>> {
    if let Values::Affine(affine) = found.values { Some(affine) } else { None }
}

/// The first quantized projection of the middle layer for which `suits` holds.
fn quantized<'c>(
    survey: &Survey<'c>,
    suits: impl Fn(&Found, Packing) -> bool,
) -> Option<(Affine<'c>, Found<'c>)> {
    let mut all = tensors(survey, ".weight").into_iter().filter_map(|found| Some((packed(&found)?, found)));
    all.find(|(affine, found)| suits(found, affine.packing))
}

/// The floats with `change` applied to each index and value, stored as they were.
fn mapped(floats: Floats, change: impl Fn(usize, f32) -> f32) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(floats.bytes.len());
    for value in (0..floats.count()).map(|index| change(index, floats.get(index))) {
        match floats.float {
            Float::Bf16 => bytes.extend(bf16::from_f32(value).to_le_bytes()),
            Float::F16 => bytes.extend(f16::from_f32(value).to_le_bytes()),
            Float::F32 => bytes.extend(value.to_le_bytes()),
        }
    }
    bytes
}

/// The norms of the residual stream, in the order that they run.
fn norms<'c>(survey: &Survey<'c>) -> impl Iterator<Item = (Floats<'c>, Found<'c>)> {
    let hidden = survey.port.decoder().hidden;
    let all = tensors(survey, ".weight").into_iter().filter_map(|found| Some((dense(&found)?, found)));
    all.filter(move |(floats, found)| floats.count() == hidden && found.width == hidden)
}

pub(super) fn missing_bias(survey: &Survey) -> Option<Planted> {
    let found = ["v_proj.bias", "c_attn.bias"]
        .into_iter()
        .find_map(|ending| tensors(survey, ending).into_iter().next())?;
    found.replace([("bias", mapped(dense(&found)?, |_, _| 0.0))])
}

pub(super) fn extra_one(survey: &Survey) -> Option<Planted> {
    let (floats, found) = norms(survey).next()?;
    found.replace([("weight", mapped(floats, |_, weight| weight + 1.0))])
}

pub(super) fn swapped_norms(survey: &Survey) -> Option<Planted> {
    let mut norms = norms(survey);
    let ((a, first), (b, second)) = (norms.next()?, norms.next()?);
    let swapped =
        [(&first, mapped(a, |index, _| b.get(index))), (&second, mapped(b, |index, _| a.get(index)))];
    let earlier =
        [&first, &second].into_iter().min_by_key(|found| layer_of(&found.module).unwrap_or(usize::MAX))?;
    Change::Weights(swapped.map(|(found, bytes)| (found.stored.clone(), bytes)).into()).at(&earlier.module)
}

pub(super) fn embedding_as_head(survey: &Survey) -> Option<Planted> {
    let head = tensors(survey, "lm_head.weight").pop().filter(|_| !survey.port.decoder().tied)?;
    let embedding = tensors(survey, ".weight")
        .into_iter()
        .find(|found| survey.taps[0].name == format!("{}:out", found.module))?;
    let copy = |to: Floats, from: Floats| mapped(to, |index, _| from.get(index));
    match (head.values, embedding.values) {
        (Values::Dense(to), Values::Dense(from)) => head.replace([("weight", copy(to, from))]),
        (Values::Affine(to), Values::Affine(from)) if to.packing == from.packing => head.replace([
            ("weight", from.codes.to_vec()),
            ("scales", copy(to.scales, from.scales)),
            ("biases", copy(to.biases, from.biases)),
        ]),
        _ => None,
    }
}

pub(super) fn nibble_order(survey: &Survey) -> Option<Planted> {
    let (affine, found) = quantized(survey, |_, _| true)?;
    found.replace([("weight", affine.codes.iter().map(|byte| byte.rotate_left(4)).collect())])
}

pub(super) fn zero_point(survey: &Survey) -> Option<Planted> {
    let (affine, found) = quantized(survey, |_, _| true)?;
    found.replace([("biases", mapped(affine.biases, |group, bias| bias - affine.scales.get(group)))])
}

pub(super) fn group_size(survey: &Survey) -> Option<Planted> {
    let (Affine { scales, biases, .. }, found) = quantized(survey, |_, _| true)?;
    found.replace(
        [("scales", scales), ("biases", biases)]
            .map(|(part, floats)| (part, mapped(floats, |group, _| floats.get(group / 2)))),
    )
}

/// Reads an overridden tensor's stream at the default width.
pub(super) fn ignored_override(survey: &Survey) -> Option<Planted> {
    let usual = survey.subject.checkpoint.config().quantization.as_ref()?.packing("")?.bits;
    let (Affine { codes, packing: Packing { bits, .. }, .. }, found) =
        quantized(survey, |_, packing| packing.bits != usual)?;
    let mut misread = vec![0; codes.len()];
    for (code, place) in
        (0..codes.len() * 8 / bits).flat_map(|code| (0..bits.min(usual)).map(move |place| (code, place)))
    {
        let (from, to) = (code * usual + place, code * bits + place);
        misread[to / 8] |= (codes.get(from / 8).unwrap_or(&0) >> (from % 8) & 1) << (to % 8);
    }
    found.replace([("weight", misread)])
}

/// One group of a quantized tensor, or 64 neighbouring weights of a dense one.
pub(super) fn negated_group(survey: &Survey) -> Option<Planted> {
    let endings = ["down_proj.weight", "c_proj.weight", "o_proj.weight", "out_proj.weight"];
    let found = endings.into_iter().find_map(|ending| tensors(survey, ending).into_iter().next())?;
    let negate = |floats, count| mapped(floats, |index, value| if index < count { -value } else { value });
    match found.values {
        Values::Dense(floats) => found.replace([("weight", negate(floats, 64))]),
        Values::Affine(affine) => {
            found.replace([("scales", negate(affine.scales, 1)), ("biases", negate(affine.biases, 1))])
        }
    }
}
