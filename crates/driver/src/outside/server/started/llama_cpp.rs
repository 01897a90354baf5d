//! The file and the flags that `--engine llama.cpp` starts `llama-server` with.

use std::path::{Path, PathBuf};

use checkpoint::Checkpoint;
use plumbline::plan::Plan;
use plumbline::{Error, Numerics, Precision, Result};

/// llama.cpp rounds each slot's context up to a multiple of this.
const CONTEXT_STEP: usize = 256;
/// Room for the tokens that it keeps free.
const SPARE_CONTEXT: usize = 8;
/// Room for the chats of the checks, whose length the plan does not know.
const LEAST_CONTEXT: usize = 1024;

/// The GGUF that the user has named, the checkpoint itself, or else the only one in the checkpoint's folder.
pub(super) fn gguf(named: Option<&str>, checkpoint: &Checkpoint) -> Result<PathBuf> {
    if let Some(named) = named {
        if !Path::new(named).is_file() {
            return Err(Error::input(
                format!("--engine-model {named}: there is no such file"),
                "name a GGUF file",
            ));
        }
        return Ok(named.into());
    }
    if !checkpoint.is_folder() {
        return Ok(checkpoint.path().to_owned());
    }
    let folder = checkpoint.folder();
    let mut files = Vec::new();
    for entry in fs_err::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "gguf") {
            files.push(path);
        }
    }
    let folder = folder.display();
    match files.len() {
        1 => Ok(files.remove(0)),
        0 => Err(Error::input(
            format!("llama.cpp needs a GGUF file, and {folder} has none"),
            format!(
                "make one with llama.cpp's `convert_hf_to_gguf.py {folder} --outtype f32 --outfile model.gguf`, \
                 and pass --engine-model model.gguf"
            ),
        )),
        count => {
            Err(Error::input(format!("{folder} has {count} GGUF files"), "name one with --engine-model"))
        }
    }
}

/// Slots and context for all that the plan sends, and a cache that rounds as its numerics say.
pub(super) fn flags(plan: &Plan) -> Result<String> {
    let slots = plan.stream.as_ref().map_or(1, |stream| stream.slots);
    let longest = plan.longest_sequence();
    let context = (longest + SPARE_CONTEXT).max(LEAST_CONTEXT).next_multiple_of(CONTEXT_STEP);
    Ok(format!("-np {slots} -c {} {}", slots * context, cache_flags(plan.numerics())?))
}

fn cache_flags(numerics: Numerics) -> Result<String> {
    let flag = numerics.flag();
    let (inputs, named_cache) =
        flag.split_once(",kv=").map_or((&*flag, None), |(inputs, kv)| (inputs, Some(kv)));
    let is_wide = matches!(inputs, "f32" | "tf32");
    let cache = match named_cache {
        Some("fp8") => {
            let message = format!("--numerics is {flag}, but llama.cpp has no fp8 cache");
            return Err(Error::input(message, "use kv=f16, kv=bf16 or kv=q8_0"));
        }
        Some(cache) => cache,
        None if is_wide => "f32",
        None if numerics.precision() == Precision::Bf16 => "bf16",
        None => "f16",
    };
    let flash_attention = match cache {
        // It has a quantized cache of values only with flash attention.
        "q8_0" => " -fa on",
        // Flash attention rounds to f16, whatever the cache.
        _ if is_wide => " -fa off",
        _ => "",
    };
    Ok(format!("-ctk {cache} -ctv {cache}{flash_attention}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_rounds_as_the_numerics_say() {
        let flags = |numerics: &str| cache_flags(numerics.parse().unwrap()).map_err(|error| error.message);
        assert_eq!(flags("f32").unwrap(), "-ctk f32 -ctv f32 -fa off");
        assert_eq!(flags("f32,kv=f16").unwrap(), "-ctk f16 -ctv f16 -fa off");
        assert_eq!(flags("ggml").unwrap(), "-ctk f16 -ctv f16");
        assert_eq!(flags("bf16").unwrap(), "-ctk bf16 -ctv bf16");
        assert_eq!(flags("ggml,kv=q8_0").unwrap(), "-ctk q8_0 -ctv q8_0 -fa on");
        assert!(flags("bf16,kv=fp8").unwrap_err().contains("no fp8 cache"));
    }
}
