"""How many rows of a projection belong to one attention head."""

from typing import Any


def head_size(config: Any) -> int | None:
    size, heads = getattr(config, "head_dim", None), getattr(config, "num_attention_heads", None)
    if isinstance(size, int):
        return size
    return config.hidden_size // heads if isinstance(heads, int) and heads > 0 else None


def head_sizes(config: Any) -> list[int]:
    """The true size, and those that a converter gets if it takes one count of heads for the other."""
    size = head_size(config)
    if size is None:
        return []
    heads, shared = getattr(config, "num_attention_heads", None), getattr(config, "num_key_value_heads", None)
    repeats = (
        heads // shared if isinstance(heads, int) and isinstance(shared, int) and 0 < shared <= heads else 1
    )
    sizes = dict.fromkeys([size, size // repeats, size * repeats])
    return [each for each in sizes if each >= 4 and each % 2 == 0]
