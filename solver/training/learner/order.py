"""The network of solver/search/network/network.h, in floating point."""

import math
from collections.abc import Iterator

import torch
from graph import Field, Pupil, Wiring, matrix_fields, neighbour_fields
from lessons import COSTLY, FEATURES, GUESSED, LOSES, UNTRIED, WINS, Batch
from torch import Tensor, nn
from torch.nn import functional

CHANNELS = 32
LAYERS = 3
ACTIVATION_ONE = 32
WEIGHT_ONE = 64
MOST_ACTIVATION = 127 / ACTIVATION_ONE
MOST_SUM = 255 / ACTIVATION_ONE
BITS_PER_OUTPUT = 4
# As in solver/search/vector/ordering.h.
DOUBT_POWER = 19 / 16
LN2 = math.log(2)


def activated(sums: Tensor) -> Tensor:
    """Half a step down, as the integer network's shifts round down."""
    return functional.hardtanh(sums - 0.5 / ACTIVATION_ONE, 0, MOST_ACTIVATION)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.local = nn.Linear(3 * CHANNELS, CHANNELS, bias=False)
        self.whole = nn.Linear(CHANNELS, CHANNELS)
        with torch.no_grad():
            # Each layer starts near the identity, so that gradients reach the embedding.
            own = self.local.weight.mul_(0.5).view(2, CHANNELS // 2, 2, 3, CHANNELS // 2)
            for half in (0, 1):
                own[half, :, half, 0] += 0.8 * torch.eye(CHANNELS // 2)
            self.whole.weight.zero_()
            self.whole.bias.fill_(0.1)

    def forward(self, cells: Tensor, wiring: Wiring) -> Tensor:
        whole = self.whole(functional.hardtanh(wiring.total(cells) / 4, 0, MOST_SUM))
        local = self.local(functional.hardtanh(wiring.neighbours(cells), 0, MOST_SUM))
        return activated(local + wiring.spread(whole))


class ForMover(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Parameter(0.06 * torch.randn(FEATURES, CHANNELS))
        self.layer = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.Linear(CHANNELS, 8)

    def fields(self) -> Iterator[Field]:
        yield Field(self.embedding, "i2", 8 * ACTIVATION_ONE)
        for layer in self.layer:
            assert isinstance(layer, Layer)
            yield from neighbour_fields(layer.local.weight, WEIGHT_ONE)
            yield from matrix_fields(layer.whole.weight, WEIGHT_ONE)
            yield Field(layer.whole.bias, "i4", ACTIVATION_ONE * WEIGHT_ONE)
        yield from matrix_fields(self.head.weight, WEIGHT_ONE)
        yield Field(self.head.bias, "i4", ACTIVATION_ONE * WEIGHT_ONE)
        # The struct's padding.
        yield Field(torch.zeros(32), "i1", 1)

    def forward(self, wiring: Wiring) -> Tensor:
        cells = activated(wiring.embedded(self.embedding))
        for layer in self.layer:
            cells = layer(cells, wiring)
        outputs: Tensor = self.head(cells)
        return outputs[:, :3] * BITS_PER_OUTPUT


class Order(Pupil):
    kind = b"tsumego order"
    channels = CHANNELS
    layers = LAYERS
    most_weight = 127 / WEIGHT_ONE

    def __init__(self) -> None:
        super().__init__()
        self.attacker = ForMover()
        self.defender = ForMover()

    def fields(self) -> Iterator[Field]:
        yield from self.attacker.fields()
        yield from self.defender.fields()

    def forward(self, wiring: Wiring) -> Tensor:
        """For each cell, in bits: its move's odds, and the proof's size if it wins and loses."""
        outputs: Tensor = (self.attacker, self.defender)[wiring.batch.mover](wiring)
        return outputs

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        wiring = Wiring(batch)
        odds, win_size, loss_size = self(wiring).unbind(1)
        weight = batch.weight[batch.position] / len(batch.first)

        def by_result(weights: dict[int, float]) -> Tensor:
            table = torch.tensor([weights.get(result, 0.0) for result in range(GUESSED + 1)])
            return weight * table.to(weight.device)[batch.result.long()]

        # An unproved move counts as a loss, weakly, so that the search prefers what it can prove.
        trust = by_result({UNTRIED: 0.1, COSTLY: 0.2, LOSES: 1, WINS: 1, GUESSED: 0.5})
        error = torch.where(batch.result == LOSES, loss_size, win_size) - batch.bits
        error = torch.where(batch.result == COSTLY, error.clamp(max=0), error)
        size = functional.huber_loss(error, torch.zeros_like(error), reduction="none", delta=2)
        cost = LN2 * win_size - DOUBT_POWER * functional.logsigmoid(LN2 * odds)
        # In a lost position every move is refuted, and a choice would only bend the odds.
        chooses = batch.weight * (batch.chance > 0.5)
        return {
            "choice": (chooses * wiring.choice_loss(-cost)).mean(),
            "moves": functional.binary_cross_entropy_with_logits(
                LN2 * odds, batch.move_chance, trust, reduction="sum"
            ),
            "size": (size * by_result({COSTLY: 0.25, LOSES: 0.075, WINS: 0.25})).sum(),
        }
