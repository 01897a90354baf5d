"""A file for `--engine py:` that passes each call to the `sdpa_server` whose socket is beside it."""

from multiprocessing.connection import Client
from pathlib import Path


class Remote:
    def __init__(self):
        self.connection = Client(str(Path(__file__).with_name("socket")), "AF_UNIX")

    def ask(self, *call):
        self.connection.send(call)
        answer = self.connection.recv()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def __call__(self, ids, cache):
        return self.ask("feed", ids, cache)

    def new_cache(self):
        return self.ask("new_cache")

    def free_cache(self, cache):
        self.ask("free_cache", cache)

    def tokenize(self, text):
        return self.ask("tokenize", text)


def load(checkpoint):
    remote = Remote()
    remote.ask("load", checkpoint)
    return remote
