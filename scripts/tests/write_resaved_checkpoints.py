"""Has transformers load checkpoints and save them again, in its own layout: `SOURCE COPY...`."""

import sys

import transformers

for source, copy in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
    transformers.AutoModelForCausalLM.from_pretrained(source).save_pretrained(copy)
