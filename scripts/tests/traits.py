"""The words that say how the test engine behaves: a list of `NAME[=VALUE][@LAYER]`, with commas between."""

import re
from collections.abc import Container
from dataclasses import dataclass

WORD = re.compile(r"(?P<name>[a-z0-9-]+)(=(?P<value>.*?))?(@(?P<layer>\d+))?")


@dataclass(frozen=True)
class Trait:
    name: str
    value: str
    # The only layer that it applies to, or None for all of them.
    layer: int | None


@dataclass(frozen=True)
class Traits:
    each: tuple[Trait, ...]

    @staticmethod
    def parse(words: str) -> "Traits":
        each = []
        for word in filter(None, words.split(",")):
            parts = WORD.fullmatch(word)
            if parts is None:
                raise ValueError(f"the trait {word!r} is not NAME[=VALUE][@LAYER]")
            layer = None if parts["layer"] is None else int(parts["layer"])
            each.append(Trait(parts["name"], parts["value"] or "", layer))
        return Traits(tuple(each))

    def __contains__(self, name: str) -> bool:
        return any(trait.name == name for trait in self.each)

    def value(self, name: str, default: str = "") -> str:
        return next((trait.value for trait in self.each if trait.name == name), default)

    def among(self, names: Container[str]) -> "Traits":
        return Traits(tuple(trait for trait in self.each if trait.name in names))

    def without(self, names: Container[str]) -> "Traits":
        return Traits(tuple(trait for trait in self.each if trait.name not in names))
