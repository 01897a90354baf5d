"""Writes a bf16 Llama with a byte-level BPE tokenizer as a GGUF, and its rounded weights for the oracle."""

import argparse
import json
import shutil
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import safetensors
from safetensors.numpy import save_file

Type = gguf.GGMLQuantizationType


def read_json(file: Path) -> Any:
    return json.loads(file.read_text(encoding="utf-8"))


def read_weights(folder: Path) -> dict[str, np.ndarray]:
    weights = {}
    for name, stored in safetensors.deserialize((folder / "model.safetensors").read_bytes()):
        assert stored["dtype"] == "BF16"
        bits = np.frombuffer(stored["data"], "<u2").astype("<u4") << 16
        weights[name] = bits.view("<f4").reshape(stored["shape"])
    return weights


def add_config(writer: gguf.GGUFWriter, config: Any) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])


def add_tokenizer(writer: gguf.GGUFWriter, tokenizer: Any) -> None:
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges(merges)


def chat_template(folder: Path) -> str | None:
    file = folder / "chat_template.jinja"
    if file.exists():
        return file.read_text(encoding="utf-8")
    template: str | None = read_json(folder / "tokenizer_config.json").get("chat_template")
    return template


def stored_type(name: str, weight: np.ndarray, wanted: Type) -> Type:
    """Norms stay in f32, and an embedding that is also the head keeps at least 8 bits."""
    if weight.ndim == 1:
        return Type.F32
    return Type.Q8_0 if wanted == Type.Q4_0 and "embed_tokens" in name else wanted


def with_paired_rows(name: str, rows: np.ndarray, config: Any) -> np.ndarray:
    """transformers rotates the two halves of a head, and llama.cpp neighbouring pairs."""
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    if count := heads.get(name.split(".")[-2]):
        return rows.reshape(count, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
    return rows


def write_checkpoint(source: Path, weights: dict[str, np.ndarray], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in source.glob("*.json"):
        shutil.copyfile(file, folder / file.name)
    config = read_json(source / "config.json") | {"torch_dtype": "float32"}
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    save_file(weights, folder / "model.safetensors", metadata={"format": "pt"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("file", type=Path)
    parser.add_argument("--type", choices=["F32", "F16", "Q8_0", "Q4_0"], default="F32")
    parser.add_argument(
        "--dequantized", type=Path, help="a folder for an f32 checkpoint of the GGUF's values"
    )
    parser.add_argument("--pre-tokenizer", default="smollm", help="llama.cpp's name for how text is split")
    parser.add_argument("--add-bos", action="store_true", help="have a BOS put before every prompt")
    parser.add_argument("--chat-template", help="a Jinja template in place of the checkpoint's")
    arguments = parser.parse_args()

    config = read_json(arguments.checkpoint / "config.json")
    writer = gguf.GGUFWriter(arguments.file, "llama")
    add_config(writer, config)
    add_tokenizer(writer, read_json(arguments.checkpoint / "tokenizer.json"))
    writer.add_tokenizer_pre(arguments.pre_tokenizer)
    writer.add_add_bos_token(arguments.add_bos)
    if template := arguments.chat_template or chat_template(arguments.checkpoint):
        writer.add_chat_template(template)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    dequantized = {}
    for name, weight in read_weights(arguments.checkpoint).items():
        kind = stored_type(name, weight, Type[arguments.type])
        # Each row is quantized alone, so the rows can be reordered afterwards.
        stored = gguf.quantize(weight, kind)
        gguf_name = names.get_name(name, try_suffixes=[".weight"])
        writer.add_tensor(gguf_name, with_paired_rows(name, stored, config), raw_dtype=kind)
        if arguments.dequantized:
            dequantized[name] = gguf.dequantize(stored, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    if arguments.dequantized:
        write_checkpoint(arguments.checkpoint, dequantized, arguments.dequantized)


if __name__ == "__main__":
    main()
