//! GPTQ: codes packed along the inputs, zero points packed along the outputs, and a group for each input.

use std::sync::LazyLock;

use regex_lite::Regex;
use safetensors::Dtype;

use super::numbers::{FLOATS, field, fields, transposed_words};
use super::scaled::{Block, Place, Tiling};
use super::{Codec, Parts, Section, with_suffix};
use crate::{Error, Weight};

const BITS: [usize; 4] = [2, 3, 4, 8];
const LAYOUTS: [&str; 2] = ["gptq", "gptq_v2"];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Packing {
    bits: usize,
    block: Block,
    is_reordered: Option<bool>,
}

#[derive(Debug)]
struct Gptq {
    usual: Packing,
    /// GPTQModel's `dynamic`: the packings of the modules that a pattern matches.
    overrides: Vec<(Regex, Packing)>,
    /// The first layout stores one less than each zero point, so that 0 becomes the largest field.
    zero_offset: usize,
}

pub fn read(settings: &Section) -> Result<Box<dyn Codec>, Error> {
    for key in ["is_marlin_format", "rotation", "adapter"] {
        settings.refuse_if_set(key)?;
    }
    let layout = settings.choice("checkpoint_format", &LAYOUTS)?.or(settings.choice("format", &LAYOUTS)?);
    let bits = settings.number("bits", &BITS)?;
    let bits = bits.ok_or_else(|| settings.refuse("bits", &format!("one of {BITS:?}")))?;
    let usual = Packing { bits, block: Block::CHANNEL, is_reordered: None }.changed_by(settings)?;

    let mut overrides = Vec::new();
    if let Some(dynamic) = settings.section("dynamic")? {
        // A pattern that begins with `-:` is of modules that are not packed.
        for key in dynamic.keys().filter(|key| !key.starts_with("-:")) {
            let changes = dynamic.section(key)?.ok_or_else(|| dynamic.refuse(key, "an object"))?;
            let pattern = settings.pattern("dynamic", key.strip_prefix("+:").unwrap_or(key))?;
            overrides.push((pattern, usual.changed_by(&changes)?));
        }
    }
    Ok(Box::new(Gptq { usual, overrides, zero_offset: usize::from(layout != Some("gptq_v2")) }))
}

impl Packing {
    fn changed_by(self, settings: &Section) -> Result<Self, Error> {
        Ok(Self {
            bits: settings.number("bits", &BITS)?.unwrap_or(self.bits),
            block: Block::group(settings.group_size("group_size", self.block.width)?),
            is_reordered: settings.flag("desc_act")?.or(self.is_reordered),
        })
    }
}

impl Gptq {
    /// The first pattern in the file counts, but the keys' order is not kept. So those that match must agree.
    fn packing(&self, parts: &Parts) -> Result<Packing, Error> {
        let module = parts.module();
        let mut matching = self.overrides.iter().filter(|(pattern, _)| pattern.is_match(module));
        let packing = matching.next().map_or(self.usual, |(_, packing)| *packing);
        if matching.any(|(_, other)| *other != packing) {
            let cause = format!("the config's `dynamic` gives `{module}` two packings");
            return Err(Error { hint: "make only one of them match it".into(), ..parts.error(cause) });
        }
        Ok(packing)
    }
}

impl Codec for Gptq {
    fn parts(&self) -> &'static [&'static str] {
        &["qweight", "qzeros", "scales", "g_idx"]
    }

    fn weight_in(&self, stored_name: &str, _dtype: Dtype) -> Option<String> {
        with_suffix(stored_name, "qweight")
    }

    fn decode<'a>(&self, parts: &Parts<'a>) -> Result<Weight<'a>, Error> {
        let Packing { bits, block, is_reordered } = self.packing(parts)?;
        let (stored, [words, height]) = parts.matrix("qweight", Dtype::I32)?;
        if !(32 * words).is_multiple_of(bits) {
            return Err(parts.misshapen("qweight", stored, &format!("which is not whole {bits}-bit codes")));
        }
        let tiling = Tiling::new(&[height, 32 * words / bits], block);
        let [_, groups] = tiling.counts();
        let zero_words = (height * bits).div_ceil(32);
        let scales = parts.shaped("scales", &FLOATS, &[groups, height])?;
        let zeros = parts.shaped("qzeros", &[Dtype::I32], &[groups, zero_words])?;
        let tiling = tiling.reordered_by(parts, "g_idx", is_reordered)?;

        let transposed = LazyLock::new(move || transposed_words(stored.bytes, [words, height]));
        let codes = move |row: usize, out: &mut [f32]| fields(&transposed[4 * row * words..], bits, out);
        let zero_offset = self.zero_offset;
        let scale_and_zero = move |Place { down, across, .. }| {
            let stored = usize::from(field(&zeros.bytes[4 * across * zero_words..], bits, down));
            (scales.number(across * height + down), ((stored + zero_offset) % (1 << bits)) as f32)
        };
        Ok(tiling.weight(format!("GPTQ {bits}-bit{block}"), codes, scale_and_zero))
    }

    fn fills_biases(&self) -> bool {
        true
    }
}
