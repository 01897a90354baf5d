"""Proposes places for a fault that is in one head, one layer or one tensor.

There are too many places to run the model for each. One backward pass gives, for every value in the model,
how much of the candidate's error a small change in it would explain. A place's score is the sum of that
over all tokens, in units of the size that the sum would have by chance. The judge confirms the best with
a real run, so a wrong proposal costs only time.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import torch
from torch.utils.checkpoint import checkpoint
from transformers import Cache
from transformers.modeling_layers import GradientCheckpointingLayer

from .faults import Anatomy, Fault, Form, weights
from .faults.anatomy import ATTENTION_CORE, NO_LAYER
from .faults.changes import setting, together, with_output, wrapping
from .faults.form import Change
from .step_limit import unlimited_in_last
from .stored import Stored, whole
from .tallies import SpanTally, Tally
from .tracks import Batch, Reader


class Search:
    """`is_wide` scores every form in every layer, and not only the routine ones, and suits gross faults."""

    def __init__(self, anatomy: Anatomy, forms: dict[str, Form], is_wide: bool) -> None:
        self.anatomy = anatomy
        self.forms = forms
        self.is_wide = is_wide
        self.places: dict[Fault, Tally] = defaultdict(Tally)
        self.heads: dict[int, Tally] = defaultdict(Tally)
        self.spans: dict[str, SpanTally] = defaultdict(SpanTally)
        # The best span of each matrix, and its exact tally.
        self.best_spans: dict[str, tuple[Fault, Tally]] = {}
        self.prompt_length = 0

    def run(self, reader: Reader, batches: list[Batch], tokens: torch.Tensor, error: torch.Tensor) -> None:
        """`error` has the candidate's weighted error for each of `tokens`."""

        def go_back(watches: Callable[[], Iterator[Change]], error: torch.Tensor) -> None:
            for batch in batches:
                self.prompt_length = batch.prompt_length
                # Parts of the model run again on the way back, and must do so as they did at first.
                as_decoded = unlimited_in_last(self.anatomy.model, batch.decoded)
                with torch.enable_grad(), as_decoded, together(self.for_the_way_back()), together(watches()):
                    (reader.logits(batch, tokens) * error[batch.rows]).sum().backward()

        go_back(self.watches, error)
        if self.is_wide:
            # A gross fault swells the gradient in its own rows, so chance is measured with another error.
            go_back(lambda: self.on_products(self.watch_chance), scrambled(error))
        else:
            # Of millions of estimated scores some are far too high, and would crowd out a small fault.
            self.best_spans = {name: (self.best_span(name)[0], Tally()) for name in self.spans}
            go_back(lambda: self.on_products(self.watch_best_span), error)

    def proposals(self) -> list[tuple[Fault, float]]:
        """Places, the best first. Each score is counted from the best that chance gives among its like."""
        places = []
        for fault, tally in self.places.items():
            # A form that has a value can be wrong in either direction.
            score = float(tally.scores())
            places.append((fault, score if self.forms[fault.form].scale == "fixed" else abs(score)))
        for layer, tally in self.heads.items():
            for head, score in enumerate(tally.scores().tolist()):
                places.append((Fault("attention.head", layer=layer, head=head), score))
        proposals = [(fault, score - by_chance(len(places))) for fault, score in places]

        groups = sum(spans.groups() for spans in self.spans.values())
        if self.is_wide:
            spans = [self.best_span(name) for name in self.spans]
        else:
            spans = [(fault, abs(float(tally.scores()))) for fault, tally in self.best_spans.values()]
        proposals += [(fault, score - by_chance(groups)) for fault, score in spans]
        return sorted(proposals, key=lambda proposal: -proposal[1])

    def best_span(self, name: str) -> tuple[Fault, float]:
        """With its estimated score."""
        span, score = self.spans[name].best(whole(self.anatomy.products[name][1].weight))
        return replace(self.in_tensor(weights.SPAN_SCALED, name), span=span), score

    def trial(self, form: str, layer: int) -> Fault:
        return Fault(form, next(iter(self.forms[form].trials), 0.0), layer)

    def in_tensor(self, form: str, name: str) -> Fault:
        return replace(self.trial(form, self.anatomy.products[name][0]), tensor=name)

    def for_the_way_back(self) -> Iterator[Change]:
        anatomy = self.anatomy
        yield with_output(anatomy.embedding, lambda embedded: embedded.clone().requires_grad_())
        # A large model's weights are widened as they are used. Only one layer's may be kept for the way back.
        if any(isinstance(parameter, Stored) for parameter in anatomy.model.parameters()):
            for _, module in anatomy.find(lambda module: isinstance(module, GradientCheckpointingLayer)):
                yield setting(module, "forward", functools.partial(recomputed, module.forward))

    def on_products(self, watch: Any) -> Iterator[Change]:
        for name, (_, module) in self.anatomy.products.items():
            yield module.register_forward_hook(functools.partial(watch, name))

    def watches(self) -> Iterator[Change]:
        for layer, module in self.anatomy.attentions:
            yield wrapping(module, ATTENTION_CORE, functools.partial(self.watch_heads, layer))
        yield from self.on_products(self.watch_product)

        in_module = defaultdict(list)
        for form in self.forms.values():
            for layer, module in form.parts if self.is_wide or form.routine_in_layers else ():
                if layer != NO_LAYER:
                    in_module[module].append(self.trial(form.name, layer))
        for module, faults in in_module.items():
            yield module.register_forward_hook(functools.partial(self.watch_part, faults), with_kwargs=True)

    def watch_heads(self, layer: int, attend: Any, *args: Any, **kwargs: Any) -> Any:
        output = attend(*args, **kwargs)
        heads = output[0]
        if heads.requires_grad:
            values = heads.detach()
            heads.register_hook(lambda gradient: self.heads[layer].add(-(gradient * values).sum(-1)))
        return output

    def watch_product(self, name: str, module: Any, args: Any, output: torch.Tensor) -> None:
        if not output.requires_grad:
            return
        inputs, outputs = args[0].detach(), output.detach()
        is_linear = isinstance(module, torch.nn.Linear)

        def tally(gradient: torch.Tensor) -> None:
            weight = whole(module.weight)
            product = outputs if module.bias is None else outputs - module.bias
            self.add_change(self.in_tensor(weights.SCALED, name), gradient, product)
            self.spans[name].add(weight, *factors(module, gradient, inputs))
            if not self.is_wide:
                self.spans[name].add_chance(*factors(module, gradient, inputs))
            elif weights.can_be_misread(weight):
                for form in weights.MISREADINGS.keys() & self.forms.keys():
                    change = weights.MISREADINGS[form][1](weight) - weight
                    self.add_change(
                        self.in_tensor(form, name), gradient, inputs @ (change.T if is_linear else change)
                    )

        output.register_hook(tally)

    def watch_chance(self, name: str, module: Any, args: Any, output: torch.Tensor) -> None:
        if output.requires_grad:
            spans, inputs = self.spans[name], args[0].detach()
            output.register_hook(lambda gradient: spans.add_chance(*factors(module, gradient, inputs)))

    def watch_best_span(self, name: str, module: Any, args: Any, output: torch.Tensor) -> None:
        if not output.requires_grad:
            return
        (fault, tally), inputs, weight = self.best_spans[name], args[0].detach(), whole(module.weight)
        first, count = fault.span or (0, 0)
        row, column = torch.unravel_index(torch.arange(first, first + count), weight.shape)
        written, read = (row, column) if isinstance(module, torch.nn.Linear) else (column, row)
        change = inputs[..., read] * weight[row, column]
        output.register_hook(lambda gradient: tally.add(by_token(gradient[..., written], change)))

    def add_change(self, fault: Fault, gradient: torch.Tensor, change: torch.Tensor) -> None:
        """Tallies the change that a fault makes in one module's output."""
        self.places[fault].add(by_token(gradient, change))

    def watch_part(self, faults: list[Fault], module: Any, args: Any, kwargs: Any, output: Any) -> None:
        """On the way back, runs a module again with each fault, on the same input and with no cache."""
        clean = first_of(output)
        if not clean.requires_grad:
            return
        # The cache leads back to this output, and a cycle through the graph is never freed.
        values, kwargs = clean.detach(), without_cache(kwargs)

        def tally(gradient: torch.Tensor) -> None:
            for fault in faults:
                with self.forms[fault.form].plant(replace(fault, prompt_length=self.prompt_length)):
                    change = first_of(module(*args, **kwargs)) - values
                self.add_change(fault, gradient, change)

        clean.register_hook(tally)


def by_token(gradient: torch.Tensor, change: torch.Tensor) -> torch.Tensor:
    """What a change explains of the error, as `[sequence, token]`."""
    explained = (gradient * change).sum(-1)
    # An expert is given only its own tokens, in one list.
    return explained.reshape(len(explained) if explained.ndim > 1 else 1, -1)


def factors(module: Any, gradient: torch.Tensor, inputs: torch.Tensor) -> list[torch.Tensor]:
    """For each token, the factors of the rows and of the columns of a weight's gradient."""
    # The first token has a few huge activations, whose rounding looks like a fault there.
    both = [(each[:, 1:] if each.ndim == 3 else each).flatten(0, -2) for each in (gradient, inputs)]
    return both if isinstance(module, torch.nn.Linear) else both[::-1]


def scrambled(error: torch.Tensor) -> torch.Tensor:
    """An error of the same size with no direction."""
    signs = torch.randint(2, error.shape, generator=torch.Generator().manual_seed(0)) * 2 - 1
    return error * signs


def first_of(output: Any) -> Any:
    return output[0] if isinstance(output, tuple) else output


def without_cache(kwargs: dict[str, Any]) -> dict[str, Any]:
    return {name: None if name == "cache" else value for name, value in kwargs.items()}


def recomputed(forward: Any, hidden: torch.Tensor, *args: Any, **kwargs: Any) -> Any:
    rest = [None if isinstance(value, Cache) else value for value in args]
    return checkpoint(lambda own: forward(own, *rest, **without_cache(kwargs)), hidden, use_reentrant=True)


def by_chance(count: int) -> float:
    """About the largest of so many scores, if none is a fault's."""
    return math.sqrt(2 * math.log(count))
