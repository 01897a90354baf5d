//! Making checkpoints: seeded ones by transformers, and quantized ones by mlx-lm.

use std::path::{Path, PathBuf};

use checkpoint::Checkpoint;
use plumbline::Result;
use serde_json::{Map, Value, json};

use crate::{Driver, PythonEnv};

impl Driver {
    /// The folder of a checkpoint that transformers wrote for this config, with every parameter drawn
    /// from `seed`. If the config has a `quantization`, mlx-lm then applies it.
    pub fn synthesize(&self, config: &Map<String, Value>, seed: u64) -> Result<PathBuf> {
        self.write_synthetic(config, json!({"seed": seed}))
    }

    /// The same with a tokenizer, which another's engine may need to load the checkpoint.
    pub(crate) fn synthesize_with_tokenizer(
        &self,
        config: &Map<String, Value>,
        seed: u64,
    ) -> Result<PathBuf> {
        self.write_synthetic(config, json!({"seed": seed, "tokenizer": true}))
    }

    /// `order` is all that the writer is told beside the config.
    fn write_synthetic(&self, config: &Map<String, Value>, mut order: Value) -> Result<PathBuf> {
        let mut config = config.clone();
        let quantization = config.remove("quantization").filter(|settings| !settings.is_null());
        config.remove("quantization_config");
        order["config"] = config.into();
        let plain =
            self.make(PythonEnv::Oracle, "synthetic", "writing a synthetic checkpoint", &order, None)?;
        quantization.map_or(Ok(plain.clone()), |settings| self.quantize(&plain, &settings))
    }

    /// The folder of mlx-lm's conversion of a checkpoint. `settings` is as a config's `quantization`.
    pub fn quantize(&self, source: &Path, settings: &Value) -> Result<PathBuf> {
        let source = Checkpoint::open(source)?;
        let order = json!({"source": source.folder().to_string_lossy(), "quantization": settings});
        self.make(PythonEnv::Mlx, "mlx_convert", "quantizing with mlx-lm", &order, Some(&source))
    }

    /// The cached folder that a Python task fills for `order`.
    pub(crate) fn make(
        &self,
        env: PythonEnv,
        task: &str,
        label: &str,
        order: &Value,
        source: Option<&Checkpoint>,
    ) -> Result<PathBuf> {
        let source_hash = source.map(Checkpoint::digest);
        let entry = self.entry_by_python(env, "checkpoints", &(task, order, source_hash))?;
        if !entry.is_whole() {
            let (job, out) = (self.cache.scratch()?, self.cache.scratch()?);
            fs_err::write(job.path().join("order.json"), order.to_string())?;
            self.python(env, task, label, job.path(), out.path())?;
            source.map(Checkpoint::check_unchanged).transpose()?;
            entry.publish(out)?;
        }
        Ok(entry.folder)
    }
}
