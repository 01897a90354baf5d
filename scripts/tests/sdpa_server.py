"""Runs transformers as people do, with SDPA and its cache, for one `sdpa_engine` after another.

That saves each of them the import of torch. It listens on the socket that it is given, until it is killed.
"""

import sys
from multiprocessing.connection import Listener

import transformers

from plumbline.torch_engine import TorchEngine
from plumbline_engines.outline import vocabulary


class Served:
    """One checkpoint, and the sequences that are being generated."""

    def load(self, checkpoint):
        config = transformers.AutoConfig.from_pretrained(checkpoint)
        multimodal = transformers.MODEL_FOR_MULTIMODAL_LM_MAPPING
        is_whole = hasattr(config, "text_config") and type(config) in multimodal
        auto = transformers.AutoModelForMultimodalLM if is_whole else transformers.AutoModelForCausalLM
        # transformers takes SDPA for each model that has it.
        model, loading = auto.from_pretrained(checkpoint, dtype="float32", output_loading_info=True)
        if missing := sorted(loading["missing_keys"]):
            raise ValueError(f"the checkpoint lacks {len(missing)} tensors, such as {missing[0]}")
        self.engine = TorchEngine(model, vocabulary(model.config.get_text_config()))
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint)
        self.states = []

    def new_cache(self):
        self.states.append(self.engine.start())
        return len(self.states) - 1

    def free_cache(self, cache):
        self.states[cache] = None

    def feed(self, ids, cache):
        state = self.states[cache]
        return self.engine.feed(state, ids, range(len(state.ids), len(state.ids) + len(ids)), None)

    def tokenize(self, text):
        return self.tokenizer(text).input_ids


def serve(connection):
    served = Served()
    while True:
        method, *arguments = connection.recv()
        try:
            answer = getattr(served, method)(*arguments)
        except Exception as error:
            answer = RuntimeError(f"{type(error).__name__}: {error}")
        connection.send(answer)


def main(address):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with Listener(address, "AF_UNIX") as listener:
        print("listening", flush=True)
        while True:
            with listener.accept() as connection:
                try:
                    serve(connection)
                except (EOFError, ConnectionError):
                    continue


if __name__ == "__main__":
    main(sys.argv[1])
