"""Runs llama.cpp's converter on a tiny checkpoint: `python convert.py LLAMA_CPP FOLDER --outfile FILE ...`.

That converter knows only the tokenizers of published models, so it is told to take any as byte-level BPE.
"""

import importlib
import sys

sys.path.insert(0, sys.argv.pop(1))
converter = importlib.import_module("convert_hf_to_gguf")
text_model = importlib.import_module("conversion.base").TextModel
text_model.get_vocab_base_pre = lambda *_: "gpt-2"
text_model._set_vocab_sentencepiece = lambda model, *_, **__: model._set_vocab_gpt2()
converter.main()
