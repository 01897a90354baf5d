//! Attaches candle-transformers' own Llama to Plumbline.

use candle_core::{Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::llama::{Cache, Config, Llama, LlamaConfig};
use plumbline_engine::{Description, Engine, Result, Setup, Text};

pub struct CandleLlama {
    model: Llama,
    empty_cache: Cache,
    device: Device,
}

impl Engine for CandleLlama {
    type State = Cache;

    fn load(setup: &Setup) -> Result<Self> {
        let config = read_config(setup)?;
        let dtype = setup.precision.parse()?;
        let device = if setup.device == "cuda" { Device::new_cuda(0)? } else { Device::Cpu };
        let mut shards = Vec::new();
        for entry in fs_err::read_dir(&setup.checkpoint)? {
            shards.push(entry?.path());
        }
        shards.retain(|file| file.extension().is_some_and(|extension| extension == "safetensors"));
        // SAFETY: the files are mapped, and nothing writes to a checkpoint while it is being checked.
        let weights = unsafe { VarBuilder::from_mmaped_safetensors(&shards, dtype, &device)? };
        let model = Llama::load(weights, &config)?;
        Ok(Self { model, empty_cache: Cache::new(true, dtype, &config, &device)?, device })
    }

    fn prefill(&mut self, prompt: &[u32]) -> Result<(Cache, Vec<f32>)> {
        let mut cache = self.empty_cache.clone();
        let logits = self.forward(prompt, 0, &mut cache)?;
        Ok((cache, logits))
    }

    fn decode(&mut self, cache: &mut Cache, token: u32, position: usize) -> Result<Vec<f32>> {
        self.forward(&[token], position, cache)
    }

    // The rest is optional.

    fn describe(setup: &Setup, description: &mut Description) -> Result<()> {
        description.context = Some(read_config(setup)?.max_position_embeddings);
        Ok(())
    }

    fn text(setup: &Setup) -> Result<Option<Box<dyn Text>>> {
        crate::text::open(&setup.checkpoint)
    }
}

impl CandleLlama {
    pub fn forward(&self, tokens: &[u32], position: usize, cache: &mut Cache) -> Result<Vec<f32>> {
        let batch = Tensor::new(tokens, &self.device)?.unsqueeze(0)?;
        Ok(self.model.forward(&batch, position, cache)?.squeeze(0)?.to_vec1()?)
    }
}

fn read_config(setup: &Setup) -> Result<Config> {
    let json = fs_err::read(setup.checkpoint.join("config.json"))?;
    let config: LlamaConfig = serde_json::from_slice(&json)
        .map_err(|error| format!("candle cannot read config.json: {error}; try a plain Llama"))?;
    Ok(config.into_config(false))
}
