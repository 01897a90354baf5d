"""Runs a tiny model in a new oracle, to show that it works and to cache the byte code that it imports.

The engines never write byte code, and compiling all of torch and transformers would take far longer.
"""

import sys


def main() -> None:
    print("starting torch and transformers for the first time", flush=True)
    # Only from here on, so that nothing is written beside these scripts.
    sys.dont_write_bytecode = False
    import safetensors.numpy
    import safetensors.torch  # noqa: F401
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    config = transformers.CONFIG_MAPPING["llama"](
        vocab_size=8, hidden_size=8, intermediate_size=8, num_hidden_layers=1, num_attention_heads=1
    )
    model_class = transformers.MODEL_FOR_CAUSAL_LM_MAPPING[type(config)]
    model = model_class.from_pretrained(None, config=config, state_dict=model_class(config).state_dict())
    with torch.no_grad():
        model(torch.tensor([[1, 2]])).logits.numpy()


if __name__ == "__main__":
    main()
