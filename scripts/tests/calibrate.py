"""Small but real AWQ, GPTQ and SmoothQuant, for a Llama-like model in memory. Groups run along each row.

Each method may rescale the model, and returns the codes, steps and zero points of each product in its layers.
"""

from collections import defaultdict

import torch

DAMPING = 0.01


def grid_of(groups, bits):
    """The step and the zero point of each group, as AWQ and GPTQ have them."""
    least = groups.amin(-1, keepdim=True).clamp_max(0)
    step = (groups.amax(-1, keepdim=True).clamp_min(0) - least).clamp_min(1e-5) / (2**bits - 1)
    step = step.half().float().clamp_min(2**-24)
    return step, (-least / step).round().clamp(0, 2**bits - 1)


def codes_on(values, step, zero, bits):
    return ((values / step).round() + zero).clamp(0, 2**bits - 1)


def quantized(weight, bits, group):
    """Codes `[out, in]`, and steps and zero points `[out, in / group]`."""
    groups = weight.unflatten(-1, (-1, group))
    step, zero = grid_of(groups, bits)
    return codes_on(groups, step, zero, bits).flatten(-2), step[..., 0], zero[..., 0]


def rounded(weight, bits, group):
    codes, step, zero = quantized(weight, bits, group)
    return ((codes.unflatten(-1, (-1, group)) - zero[..., None]) * step[..., None]).flatten(-2)


def products(model):
    modules = model.named_modules()
    return {path: each for path, each in modules if isinstance(each, torch.nn.Linear) and ".layers." in path}


def inputs_of(model, tokens):
    """What each product is given, `[tokens, in]`."""
    seen = defaultdict(list)
    hooks = [
        module.register_forward_pre_hook(lambda module, args: seen[module].append(args[0].flatten(0, -2)))
        for module in products(model).values()
    ]
    model.model(tokens)
    for hook in hooks:
        hook.remove()
    return {module: torch.cat(rows) for module, rows in seen.items()}


def neighbours(layer):
    """Each module whose channels can be scaled, and the products that take them."""
    attention, mlp = layer.self_attn, layer.mlp
    yield layer.input_layernorm, [attention.q_proj, attention.k_proj, attention.v_proj]
    yield attention.v_proj, [attention.o_proj]
    before_mlp = getattr(layer, "pre_feedforward_layernorm", layer.post_attention_layernorm)
    yield before_mlp, [mlp.gate_proj, mlp.up_proj]
    yield mlp.up_proj, [mlp.down_proj]


def move_scales(model, inputs, choose):
    """`choose(sizes, x, weight)` gives a scale for each column, from its inputs' mean sizes."""
    for layer in model.model.layers:
        for maker, takers in neighbours(layer):
            x, channels = inputs[takers[0]], len(maker.weight)
            # Heads that share their values must share their scales.
            size = layer.self_attn.head_dim if channels < x.shape[1] else channels
            shared = x.abs().mean(0).view(channels // size, -1, size)
            sizes = shared.mean(1, keepdim=True).expand_as(shared).flatten()
            scales = choose(sizes.clamp_min(1e-4), x, torch.cat([taker.weight for taker in takers]))
            divide_channels(maker, scales.view_as(shared)[:, 0].flatten())
            for taker in takers:
                taker.weight.mul_(scales)
                inputs[taker] = x / scales


def divide_channels(maker, scales):
    if maker.weight.ndim == 2:
        maker.weight.div_(scales[:, None])
    else:
        one = 1 if "Gemma" in type(maker).__name__ else 0
        maker.weight.copy_((maker.weight + one) / scales - one)
    if getattr(maker, "bias", None) is not None:
        maker.bias.div_(scales)


@torch.no_grad()
def awq(model, tokens, bits, group):
    """Searches for the power of the inputs' sizes to scale by, and then for how far to clip each group."""

    def best_scales(sizes, x, weight):
        def loss(scales):
            return (x @ (rounded(weight * scales, bits, group) / scales - weight).T).square().mean()

        powers = [sizes ** (tenths / 10) for tenths in range(10)]
        return min((each / (each.max() * each.min()).sqrt() for each in powers), key=loss)

    inputs = inputs_of(model, tokens)
    move_scales(model, inputs, best_scales)
    for path, module in products(model).items():
        if not path.endswith(("q_proj", "k_proj")):
            module.weight.copy_(clipped(module.weight, inputs[module], bits, group))
    return {path: quantized(module.weight, bits, group) for path, module in products(model).items()}


def clipped(weight, x, bits, group):
    groups, x = weight.unflatten(-1, (-1, group)), x.unflatten(-1, (-1, group))
    moments = torch.einsum("tgi,tgj->gij", x, x)
    best, least = groups, torch.full(groups.shape[:2], torch.inf)
    for twentieths in range(20, 10, -1):
        limit = groups.abs().amax(-1, keepdim=True) * twentieths / 20
        trial = groups.clamp(-limit, limit)
        error = rounded(trial, bits, group) - groups
        loss = (torch.einsum("ogi,gij->ogj", error, moments) * error).sum(-1)
        best = torch.where((loss < least)[..., None], trial, best)
        least = least.minimum(loss)
    return best.flatten(-2)


@torch.no_grad()
def smooth_quant(model, tokens, bits, group, strength=0.8):
    def balance(sizes, _x, weight):
        return sizes**strength / weight.abs().mean() ** (1 - strength)

    move_scales(model, inputs_of(model, tokens), balance)
    return {path: quantized(module.weight, bits, group) for path, module in products(model).items()}


@torch.no_grad()
def gptq(model, tokens, bits, group):
    inputs = inputs_of(model, tokens)
    return {
        path: compensated(each.weight, inputs[each], bits, group) for path, each in products(model).items()
    }


def compensated(weight, x, bits, group):
    """Rounds one column at a time, and moves the later ones to make up for its error."""
    hessian = x.double().T @ x.double()
    hessian += DAMPING * hessian.diag().mean() * torch.eye(len(hessian))
    factor = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(hessian)), upper=True).float()
    columns = weight.T.clone(memory_format=torch.contiguous_format)
    codes, steps, zeros = [], [], []
    for first in range(0, len(columns), group):
        end = first + group
        step, zero = (each[:, 0] for each in grid_of(columns[first:end].T, bits))
        errors = []
        for index in range(first, end):
            codes.append(codes_on(columns[index], step, zero, bits))
            errors.append((columns[index] - (codes[-1] - zero) * step) / factor[index, index])
            columns[index:end] -= torch.outer(factor[index, index:end], errors[-1])
        columns[end:] -= factor[first:end, end:].T @ torch.stack(errors)
        steps.append(step)
        zeros.append(zero)
    return torch.stack(codes, 1), torch.stack(steps, 1), torch.stack(zeros, 1)


@torch.no_grad()
def plain(model, _tokens, bits, group):
    return {path: quantized(module.weight, bits, group) for path, module in products(model).items()}


METHODS = {"plain": plain, "awq": awq, "gptq": gptq, "smooth": smooth_quant}
