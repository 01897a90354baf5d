//! A twin's quantization. Only MLX's can be applied to a twin, and that of any other method is left out.

use checkpoint::ConfigFile;
use serde_json::{Value, json};

use super::keys::{Keys, TEXT, nested, size, split_at_layer};

const SECTIONS: [&str; 3] = ["quantization", "quantization_config", "compression_config"];
/// Says that the experts are stored in a format of their own.
const EXPERTS_FORMAT: &str = "expert_dtype";
const USUAL_GROUP: usize = 64;

/// MLX's settings, wherever the config has them, with the defaults that MLX would take.
pub fn of_mlx(file: &ConfigFile) -> Option<Keys> {
    file.quantization.as_ref()?;
    let mut levels = [Some(&file.keys), nested(&file.keys)].into_iter().flatten();
    let found = levels.find_map(|level| SECTIONS.iter().find_map(|key| level.get(*key)?.as_object()))?;
    // The other modes each have one packing, which mlx-lm fills in.
    let is_affine = found.get("mode").and_then(Value::as_str).is_none_or(|mode| mode == "affine");
    let defaults = [("bits".into(), json!(4)), ("group_size".into(), json!(USUAL_GROUP))];
    let mut settings = Keys::from_iter(defaults.into_iter().filter(|_| is_affine));
    settings.extend(found.clone().into_iter().filter(|(_, value)| !value.is_null()));
    Some(settings)
}

/// `config` with no quantization.
pub fn left_out(mut config: Keys) -> Keys {
    for key in SECTIONS.into_iter().chain([EXPERTS_FORMAT]) {
        config.remove(key);
        config.get_mut(TEXT).and_then(|text| text.as_object_mut()?.remove(key));
    }
    config
}

pub fn put_in(mut config: Keys, settings: Option<Keys>) -> Keys {
    config.extend(settings.map(|settings| ("quantization".into(), settings.into())));
    config
}

/// What a twin's widths are multiples of. MLX leaves a matrix alone unless its rows are whole groups.
pub fn unit(settings: Option<&Keys>) -> usize {
    let overrides = settings.into_iter().flat_map(|settings| settings.values().filter_map(Value::as_object));
    let groups = overrides.chain(settings).filter_map(|packing| size(packing.get("group_size")?));
    groups.fold(USUAL_GROUP, usize::max)
}

/// The overrides for the modules of one layer.
pub fn of_layer(settings: Option<&Keys>, layer: usize) -> Vec<(&str, String)> {
    let own = settings.into_iter().flatten().filter_map(|(path, packing)| {
        let (_, index, rest) = split_at_layer(path)?;
        (index == layer).then(|| (rest, packing.to_string()))
    });
    own.collect()
}

/// The settings for a model that has only the `kept` layers.
pub fn renumbered(settings: &Keys, kept: &[usize]) -> Keys {
    let path = |path: &str| match split_at_layer(path) {
        Some((stack, layer, rest)) => Some(format!("{stack}.{}{rest}", kept.binary_search(&layer).ok()?)),
        None => Some(path.to_owned()),
    };
    settings.iter().filter_map(|(key, value)| Some((path(key)?, value.clone()))).collect()
}
