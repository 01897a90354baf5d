"""Pairs the tensors of two checkpoints by the parameter of the source's model that each one fills."""

from dataclasses import dataclass
from pathlib import Path

from .. import fit
from ..files import read_json
from ..hf_model import empty_model, text_config
from ..names import OLD_BUFFER, Weight, may_go_unused, text_weights
from ..protocol import Json, TaskError
from ..weights import Unreadable
from .matrix import Matrix
from .pieces import Pieces, Slot, slots_of


@dataclass(frozen=True)
class Pair:
    """One piece on both sides, in the same shape."""

    name: str
    layer: int | None
    converted: Matrix
    source: Matrix


class Pairing:
    def __init__(self, converted: Path, source: Path) -> None:
        self.keys = read_json(source / "config.json")
        self.model = empty_model(self.keys)
        self.slots = slots_of(self.model)
        self.pairs: list[Pair] = []
        # The tensors that are missing, extra or misshapen, as the answer has them.
        self.misfits: list[Json] = []
        # The tables whose sides differ only in rows that no token has.
        self.padded: list[Json] = []
        # The converted checkpoint's tensors that the language model has no use for.
        self.unused: list[str] = []

        converted_keys = read_json(converted / "config.json")
        self.source = Pieces(self.model, self.slots, text_weights(source, self.keys))
        self.converted = Pieces(self.model, self.slots, text_weights(converted, converted_keys))
        self.source_folder = source
        in_source = self.fill_tied(self.source, self.keys)
        in_converted = self.fill_tied(self.converted, converted_keys)
        # The parameters that are another on both sides, and so need no comparison of their own.
        self.tied = dict(in_source.items() & in_converted.items())
        for slot in self.slots:
            if slot.name not in self.tied:
                self.pair(slot)
        for name, weight in self.converted.unplaced.items():
            self.account_for(name, weight, converted_keys)

    def fill_tied(self, side: Pieces, keys: Json) -> dict[str, str]:
        """Gives each tied parameter that is not stored the values of the one that is. Returns those pairs."""
        head = self.path_of(self.model.get_output_embeddings())
        tied = {copy: owner for copy, owner in self.model.all_tied_weights_keys.items() if copy != head}
        # Whether the head is tied is for each checkpoint's own config to say.
        if getattr(text_config(keys), "tie_word_embeddings", False):
            tied[head] = self.path_of(self.model.get_input_embeddings())
        copies = {}
        for copy, owner in tied.items():
            if copy in side.found and owner not in side.found:
                side.found[owner] = side.found[copy]
                copies[copy] = owner
            elif owner in side.found and copy not in side.found:
                side.found[copy] = side.found[owner]
                copies[copy] = owner
        return copies

    def path_of(self, wanted: object) -> str:
        return next((f"{path}.weight" for path, module in self.model.named_modules() if module is wanted), "")

    def pair(self, slot: Slot) -> None:
        if slot.name in self.source.misshapen:
            raise TaskError(f"the source's `{slot.name}` does not have the shape that its config gives it")
        if slot.name in self.converted.misshapen:
            self.add_misfit(
                "misshapen", slot.name, slot.layer, self.converted.misshapen[slot.name], slot.shape
            )
            return
        for name in slot.pieces:
            converted, source = self.converted.found.get(name), self.source.found.get(name)
            if source is None and converted is None:
                self.check_source()
            elif source is None:
                self.check_source()
                self.add_misfit("extra", name, slot.layer)
            elif converted is None:
                self.add_misfit("missing", name, slot.layer)
            else:
                self.pair_shapes(Pair(name, slot.layer, converted, source))

    def check_source(self) -> None:
        """A parameter that the source lacks must be one that the model can do without."""
        try:
            fit.check(self.source_folder)
        except TaskError as error:
            raise TaskError(f"the source does not fit its own config: {error}") from error

    def pair_shapes(self, pair: Pair) -> None:
        converted, source = pair.converted, pair.source
        if squeezed(converted.shape) == squeezed(source.shape):
            if (converted.height, converted.width) != (source.height, source.width):
                converted = Matrix(source.shape, converted.read, converted.encoding).holding(
                    converted.whole()
                )
            self.pairs.append(Pair(pair.name, pair.layer, converted, source))
        elif self.is_padded(pair):
            rows = min(converted.height, source.height)
            self.pairs.append(Pair(pair.name, pair.layer, converted.part(0, rows), source.part(0, rows)))
            self.padded.append({"name": pair.name, "converted": converted.height, "source": source.height})
        else:
            self.add_misfit("misshapen", pair.name, pair.layer, converted.shape, source.shape)

    def is_padded(self, pair: Pair) -> bool:
        """Whether the sides are tables of tokens that both have a row for every token."""
        converted, source = pair.converted, pair.source
        is_table = pair.layer is None and source.height == self.model.config.vocab_size
        if not is_table or converted.shape[1:] != source.shape[1:]:
            return False
        return converted.height >= min(source.height, count_tokens(self.source_folder) or source.height)

    def account_for(self, name: str, weight: Weight, keys: Json) -> None:
        """A tensor that fills no parameter is a finding, unless it is known to have no part in the logits."""
        if OLD_BUFFER.search(name) or is_zero_bias(name, weight):
            return
        if may_go_unused(name, self.model, keys) or may_go_unused(name, self.model, self.keys):
            self.unused.append(weight.stored_name)
            return
        if name in self.source.unplaced:
            self.check_source()
        numbers = [part for part in name.split(".") if part.isdecimal()]
        self.add_misfit("extra", weight.stored_name, int(numbers[0]) if numbers else None)

    def add_misfit(
        self,
        kind: str,
        name: str,
        layer: int | None,
        shape: tuple[int, ...] = (),
        expected: tuple[int, ...] = (),
    ) -> None:
        self.misfits.append(
            {"kind": kind, "name": name, "layer": layer, "shape": list(shape), "expected": list(expected)}
        )


def squeezed(shape: tuple[int, ...]) -> list[int]:
    """Formats differ in where they put an axis of length 1, as in a convolution's kernel."""
    return [length for length in shape if length != 1]


def is_zero_bias(name: str, weight: Weight) -> bool:
    """Some quantizers give every product a bias, of zeros if it had none."""
    if not name.endswith(".bias") or isinstance(weight.values, Unreadable):
        return False
    return not weight.values.read(slice(None)).any()


def count_tokens(folder: Path) -> int | None:
    """One more than the tokenizer's largest id, if the checkpoint has one that can be read here."""
    file = folder / "tokenizer.json"
    if not file.exists():
        return None
    tokenizer = read_json(file)
    vocabulary = tokenizer["model"]["vocab"]
    ids = list(vocabulary.values()) if isinstance(vocabulary, dict) else [len(vocabulary) - 1]
    ids += [token["id"] for token in tokenizer.get("added_tokens") or []]
    return int(max(ids)) + 1
