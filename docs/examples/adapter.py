from transformers import AutoModelForCausalLM


def load(checkpoint):
    return AutoModelForCausalLM.from_pretrained(checkpoint, dtype="float32", attn_implementation="eager")
