//! The `config_groups` of compressed-tensors: how each module's weight and inputs are rounded.

use std::collections::BTreeMap;

use regex_lite::Regex;

use crate::codecs::Section;
use crate::codecs::scaled::Block;
use crate::quantization::bare_path;
use crate::{Error, RoundedInputs};

const FORMATS: [&str; 9] = [
    "dense",
    "mixed-precision",
    "naive-quantized",
    "float-quantized",
    "int-quantized",
    "pack-quantized",
    "nvfp4-pack-quantized",
    "mxfp4-pack-quantized",
    "mxfp8-quantized",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Integer { bits: usize },
    Fp8,
    Fp4,
}

#[derive(Clone, Copy, Debug)]
pub struct Scheme {
    pub number: Number,
    pub block: Block,
    pub is_symmetric: bool,
    /// Whether `weight_g_idx` gives each column's group.
    pub is_reordered: bool,
    pub inputs: Option<RoundedInputs>,
    /// Whether a scale of the inputs is stored, and is all that places their grid.
    pub has_input_scale: bool,
}

#[derive(Debug)]
pub struct Schemes {
    /// The scheme of a config that has only one. Its targets are often spelled for an engine's own modules.
    only: Option<Scheme>,
    /// By a module's [`bare_path`] or class. `None` is a module that is ignored.
    by_name: BTreeMap<String, Option<Scheme>>,
    /// In the order of their text, which is the library's.
    by_pattern: BTreeMap<String, (Regex, Scheme)>,
    ignored_patterns: Vec<Regex>,
}

impl Schemes {
    pub fn read(settings: &Section) -> Result<Self, Error> {
        settings.choice("format", &FORMATS)?;
        if let Some(sparsity) = settings.section("sparsity_config")? {
            sparsity.choice("format", &["dense"])?;
        }
        settings.refuse_if_set("transform_config")?;
        settings.refuse_if_set("moe_sparsity_config")?;

        let mut schemes = Self {
            only: None,
            by_name: BTreeMap::new(),
            by_pattern: BTreeMap::new(),
            ignored_patterns: vec![],
        };
        match &settings.sections("config_groups")?[..] {
            [(_, group)] => schemes.only = Some(scheme(group)?),
            groups => groups.iter().try_for_each(|(_, group)| schemes.add(group))?,
        }
        for target in settings.strings("ignore")? {
            match target.strip_prefix("re:") {
                // These only confirm that a module is not packed, so one that looks around is passed over.
                Some(pattern) => schemes.ignored_patterns.extend(settings.pattern("ignore", pattern).ok()),
                None => _ = schemes.by_name.insert(bare_path(target).to_owned(), None),
            }
        }
        Ok(schemes)
    }

    fn add(&mut self, group: &Section) -> Result<(), Error> {
        let scheme = scheme(group)?;
        for target in group.strings("targets")? {
            if let Some(pattern) = target.strip_prefix("re:") {
                self.by_pattern.insert(pattern.to_owned(), (group.pattern("targets", pattern)?, scheme));
            } else {
                self.by_name.insert(bare_path(target).to_owned(), Some(scheme));
            }
        }
        Ok(())
    }

    /// As in the library, a module's name wins over a pattern, and a pattern over a class.
    pub fn of_module(&self, module: &str) -> Option<Scheme> {
        if self.ignored_patterns.iter().any(|pattern| pattern.is_match(module)) {
            return None;
        }
        if let Some(named) = self.by_name.get(bare_path(module)) {
            return *named;
        }
        if let Some((_, scheme)) = self.by_pattern.values().find(|(pattern, _)| pattern.is_match(module)) {
            return Some(*scheme);
        }
        let is_embedding = module.rsplit('.').next().is_some_and(|last| last.contains("embed"));
        self.only.or_else(|| *self.by_name.get(if is_embedding { "Embedding" } else { "Linear" })?)
    }
}

fn scheme(group: &Section) -> Result<Scheme, Error> {
    group.choice("format", &FORMATS)?;
    group.refuse_if_set("output_activations")?;
    let weights = group.section("weights")?.ok_or_else(|| group.refuse("weights", "an object"))?;
    let number = number(&weights)?;
    let block = block(&weights)?;
    let is_symmetric = weights.flag("symmetric")? != Some(false);
    if !is_symmetric && !matches!(number, Number::Integer { .. }) {
        return Err(weights.refuse("symmetric", "true, as floats must be"));
    }
    if number == Number::Fp4 && ![16, 32].map(|size| Block::group(Some(size))).contains(&block) {
        return Err(weights.refuse("group_size", "16 or 32, as 4-bit floats must have"));
    }
    let is_reordered =
        weights.get("actorder").is_some_and(|order| *order == true || order == "group" || order == "dynamic");

    let mut scheme =
        Scheme { number, block, is_symmetric, is_reordered, inputs: None, has_input_scale: false };
    if let Some(inputs) = group.section("input_activations")? {
        scheme.inputs = Some(rounded_inputs(&inputs)?);
        let is_dynamic = inputs.get("dynamic").is_some_and(|dynamic| *dynamic == true);
        scheme.has_input_scale = !is_dynamic && inputs.flag("symmetric")? != Some(false);
    }
    Ok(scheme)
}

fn number(arguments: &Section) -> Result<Number, Error> {
    if arguments.choice("type", &["int", "float"])? != Some("float") {
        return Ok(Number::Integer { bits: arguments.number("num_bits", &[2, 4, 8])?.unwrap_or(8) });
    }
    Ok(if arguments.number("num_bits", &[4, 8])? == Some(4) { Number::Fp4 } else { Number::Fp8 })
}

fn rounded_inputs(inputs: &Section) -> Result<RoundedInputs, Error> {
    match number(inputs)? {
        Number::Fp8 => Ok(RoundedInputs::Fp8),
        Number::Fp4 => Ok(RoundedInputs::Fp4),
        Number::Integer { bits: 8 } => Ok(RoundedInputs::Int8),
        Number::Integer { .. } => Err(inputs.refuse("num_bits", "8, as integer inputs must have")),
    }
}

fn block(weights: &Section) -> Result<Block, Error> {
    let implied = if weights.get("group_size").is_some() { "group" } else { "tensor" };
    let strategies = ["tensor", "channel", "group", "tensor_group", "block"];
    match weights.choice("strategy", &strategies)?.unwrap_or(implied) {
        "tensor" => Ok(Block::TENSOR),
        "channel" => Ok(Block::CHANNEL),
        "block" => (weights.two_sizes("block_structure")?.map(Block::of))
            .ok_or_else(|| weights.refuse("block_structure", "two positive numbers")),
        _ => Ok(Block::group(weights.group_size("group_size", None)?)),
    }
}
