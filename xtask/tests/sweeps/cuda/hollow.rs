//! Checkpoints of any size that take no time to write and no room on disk: their tensors are a hole in a file.

use std::io::Write;

use plumbline::{Graph, Port, Precision, Shapes};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

/// A checkpoint of zeros in bf16. If the config has a `quantization`, each matrix that MLX would pack is packed.
pub fn checkpoint(config: &Value) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let config_file = folder.path().join("config.json");
    std::fs::write(&config_file, config.to_string()).unwrap();
    let options = Shapes::GOLDEN.options(Graph::Decode, Precision::F32);
    let signature = Port::of_config(&config_file).unwrap().emit(&options).unwrap().signature;

    let mut header = Header::default();
    for models::Argument { ty, source, .. } in &signature.arguments {
        let models::Source::Weight(names) = source else { continue };
        // Experts are one argument, and are stored one by one.
        let shape = if names.len() > 1 { &ty.shape[1..] } else { &ty.shape[..] };
        for name in names {
            header.add_weight(name, shape, &config["quantization"]);
        }
    }

    let text = Value::from(header.tensors).to_string();
    let mut file = std::fs::File::create(folder.path().join("model.safetensors")).unwrap();
    file.write_all(&(text.len() as u64).to_le_bytes()).unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file.set_len((8 + text.len() + header.bytes) as u64).unwrap();
    folder
}

/// That of a safetensors file.
#[derive(Default)]
struct Header {
    tensors: Map<String, Value>,
    bytes: usize,
}

impl Header {
    fn add_weight(&mut self, name: &str, shape: &[usize], quantization: &Value) {
        let setting = |key: &str| quantization[key].as_u64().map(|number| number as usize);
        match (shape, setting("bits"), setting("group_size")) {
            (&[rows, width], Some(bits), Some(group_size)) if width.is_multiple_of(group_size) => {
                let module = name.strip_suffix(".weight").unwrap();
                self.add(name, "U32", 4, &[rows, width * bits / 32]);
                self.add(&format!("{module}.scales"), "BF16", 2, &[rows, width / group_size]);
                self.add(&format!("{module}.biases"), "BF16", 2, &[rows, width / group_size]);
            }
            _ => self.add(name, "BF16", 2, shape),
        }
    }

    fn add(&mut self, name: &str, dtype: &str, element_bytes: usize, shape: &[usize]) {
        let start = self.bytes;
        self.bytes += element_bytes * shape.iter().product::<usize>();
        let entry = json!({"dtype": dtype, "shape": shape, "data_offsets": [start, self.bytes]});
        self.tensors.insert(name.to_owned(), entry);
    }
}
