//! A config's small twin, from which `--synthetic` has a checkpoint written.
//!
//! Only sizes change. Keys are known by what they mean in transformers, never by family, and one that
//! is not known keeps its value: that can make a twin large, but not wrong. All that must be known of
//! the model itself comes from a [`Description`], which our port or the oracle gives.

mod depth;
mod description;
mod heads;
mod keys;
mod lengths;
mod places;
mod quantization;
mod towers;
mod vocabulary;
mod width;

use std::path::Path;

use checkpoint::ConfigFile;
use serde_json::{Map, Value};

#[doc(hidden)]
pub use self::description::{Describer, Description};
use self::keys::{Keys, with_text};
use self::width::Narrowing;
use crate::{Error, Result};

/// A config with no more parameters than this is its own twin.
const TINY: usize = 2_000_000;
/// A twin with more parameters than this takes gigabytes to write, and is refused.
const TOO_LARGE: usize = 400_000_000;
/// The most times the least width that a twin has, where a model cannot do with less.
const MOST_WIDENING: usize = 8;

/// The keys of a small config with the features of the one at `path`, which is of a built-in family.
pub fn twin(path: &Path) -> Result<Map<String, Value>> {
    twin_by(path, &|config| Description::of_port(config, path))
}

/// The same for any model that `describe` knows.
#[doc(hidden)]
pub fn twin_by(path: &Path, describe: Describer) -> Result<Map<String, Value>> {
    let file = ConfigFile::read(path)?;
    let packing = quantization::of_mlx(&file);
    let mut config = quantization::left_out(file.keys);
    // A twin comes without the code that this names.
    config.remove("auto_map");
    let original = describe(&config)?;
    if original.parameters <= TINY {
        return Ok(quantization::put_in(config, packing));
    }

    let (narrow, description) = narrow(&config, &original, quantization::unit(packing.as_ref()), describe)?;
    let short = depth::shorten(narrow, description, packing.as_ref(), describe)?;
    if short.parameters > TOO_LARGE {
        return Err(Error::input(
            format!(
                "{}: with every size that Plumbline knows made small, the model still has {} million parameters",
                path.display(),
                short.parameters / 1_000_000
            ),
            "in a copy of the config, write out the model's other sizes and make them small",
        ));
    }
    let packing = packing.map(|settings| quantization::renumbered(&settings, &short.kept));
    Ok(quantization::put_in(short.config, packing))
}

/// The config with every width and length made small. Widths are multiples of `least_unit`.
fn narrow(
    config: &Keys,
    original: &Description,
    least_unit: usize,
    describe: Describer,
) -> Result<(Keys, Description)> {
    let text = original.text_keys(config);
    let units = (1..=MOST_WIDENING).map(|times| times * least_unit);
    let narrowings = units.map(|unit| Narrowing::new(&text, unit));
    for narrowing in narrowings.filter(|narrowing| narrowing.heads.rotate_whole_pairs()) {
        let narrow = narrowed(config, original, &narrowing);
        if let Some(description) = description::if_valid(describe(&narrow))? {
            return Ok((narrow, description));
        }
    }
    let narrow = narrowed(config, original, &Narrowing::new(&text, least_unit));
    let description = describe(&narrow).map_err(|error| Error {
        message: format!("{}, once its sizes are made small", error.message.trim_end_matches('.')),
        hint:
            "make them small in a copy of the config. One with at most 2 million parameters is used as it is"
                .into(),
        ..error
    })?;
    Ok((narrow, description))
}

fn narrowed(config: &Keys, original: &Description, narrowing: &Narrowing) -> Keys {
    let text = original.text_keys(config);
    let mut small = narrowing.apply(&text);
    lengths::shorten(&mut small, original.max_positions);
    vocabulary::shrink(&mut small);
    let mut narrow = with_text(config, &text, small);
    towers::shrink(&mut narrow, narrowing);
    narrow
}
