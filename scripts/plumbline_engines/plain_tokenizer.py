"""A tokenizer for a synthetic checkpoint: byte-level BPE with a token for each byte and some letters.

No merge joins two characters, so the text that a model generates is read back as the same tokens. For some
model types transformers rebuilds a byte-level tokenizer from the vocabulary and the merges, whatever the
files say. It then gives the same ids.
"""

import itertools
import json
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

from .outline import vocabulary
from .protocol import Json

BYTES = 256
# Latin letters of two bytes, which Unicode's composed form leaves as they are.
LETTERS = [chr(code) for code in range(0xC0, 0x250)]
TEMPLATE = (
    "{{ bos_token or '' }}"
    "{% for turn in messages %}{{ turn.role }}: {{ turn.content }}{{ eos_token or '' }}\n\n{% endfor %}"
    "{% if add_generation_prompt %}assistant:{% endif %}"
)


def write(keys: Json, config: Any, out: Path) -> list[int]:
    """Writes the files, unless the vocabulary has no room for every byte.

    `config` is the text model's. Returns the tokens that are no text, which a real model seldom generates.
    """
    size = vocabulary(config)
    roles = special_ids(keys, config)
    specials = {token: f"<|{role}_{token}|>" for role, tokens in roles.items() for token in tokens}
    if size < len(specials) + BYTES:
        return []

    splitter = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    printable = [chr(code) for code in range(0x80) if chr(code).isprintable()]
    texts = [splitter.pre_tokenize_str(character)[0][0] for character in printable + LETTERS]
    other_bytes = sorted(set(pre_tokenizers.ByteLevel.alphabet()) - set(texts))
    # Prompts take tokens from the middle of a vocabulary, so the bytes that are no text go at its ends.
    start = max(size - len(other_bytes) * 3 // 4, 0)
    ids = itertools.chain(range(start, size), range(start))
    ordinary = [token for token in ids if token not in specials]
    pieces = dict(zip(other_bytes + texts, ordinary, strict=False))
    merges = [(piece[0], piece[1]) for piece in pieces if len(piece) == 2]
    pieces |= {piece: token for token, piece in specials.items()}

    tokenizer = Tokenizer(models.BPE(pieces, merges))
    tokenizer.pre_tokenizer = splitter
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(list(specials.values()))
    named = {f"{role}_token": specials[roles[role][0]] for role in ("bos", "eos", "pad") if role in roles}
    if bos := named.get("bos_token"):
        opening = [(bos, pieces[bos])]
        tokenizer.post_processor = processors.TemplateProcessing(f"{bos} $A", special_tokens=opening)
    tokenizer.save(str(out / "tokenizer.json"))

    settings = {
        "tokenizer_class": "PreTrainedTokenizerFast",
        "add_prefix_space": False,
        "clean_up_tokenization_spaces": False,
        "chat_template": TEMPLATE,
    }
    (out / "tokenizer_config.json").write_text(json.dumps(settings | named, indent=2), encoding="utf-8")
    spoken = {pieces[piece] for piece in texts if piece in pieces}
    return [token for token in range(size) if token not in spoken]


def special_ids(keys: Json, config: Any) -> dict[str, list[int]]:
    """The tokens that the config names, by their role, such as `eos`."""
    roles: dict[str, list[int]] = {}
    for key, value in [*keys.items(), *vars(config).items()]:
        role, _, ending = key.rpartition("_token_")
        if ending not in ("id", "index"):
            continue
        for token in value if isinstance(value, list) else [value]:
            if token in range(vocabulary(config)):
                roles.setdefault(role, []).append(token)
    return roles
