"""Trains a tokenizer of Llama 2's kind on the manual, and writes it to the given file."""

import json
import sys
from pathlib import Path

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

SPECIAL = ["<unk>", "<s>", "</s>"]
BYTES = [f"<0x{byte:02X}>" for byte in range(256)]

tokenizer = Tokenizer(models.BPE(byte_fallback=True))
tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
tokenizer.pre_tokenizer = pre_tokenizers.Split("▁", "merged_with_next")
tokenizer.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 1)])
trainer = trainers.BpeTrainer(vocab_size=2000, special_tokens=SPECIAL + BYTES, show_progress=False)
tokenizer.train([str(page) for page in sorted(Path(__file__).parents[2].glob("docs/*.md"))], trainer)

saved = json.loads(tokenizer.to_str())
# The bytes were special only to get into the vocabulary, and text is split into words only for training.
saved |= {"added_tokens": saved["added_tokens"][: len(SPECIAL)], "pre_tokenizer": None}
Path(sys.argv[1]).write_text(json.dumps(saved), encoding="utf-8")
