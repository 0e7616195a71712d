"""The network of solver/reader/network.h, in floating point."""

import copy
import math
from collections.abc import Iterator

import torch
from graph import Field, Pupil, Wiring, matrix_fields, neighbour_fields
from lessons import FEATURES, GUESSED, LOSES, Batch
from torch import Tensor, nn
from torch.nn import functional

CHANNELS = 64
ACTIVATION_ONE = 16
WEIGHT_ONE = 128
TRUNK_ONE = 256
MOST_INPUT = 127 / ACTIVATION_ONE
NATS_PER_OUTPUT = 2 * math.log(2)


def clipped(sums: Tensor) -> Tensor:
    return functional.hardtanh(sums, 0, MOST_INPUT)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.whole = nn.Linear(CHANNELS, CHANNELS)
        self.local = nn.Linear(3 * CHANNELS, CHANNELS, bias=False)
        self.back = nn.Linear(CHANNELS, CHANNELS)
        nn.init.normal_(self.back.weight, std=0.02)

    def forward(self, trunk: Tensor, wiring: Wiring) -> Tensor:
        own = clipped(trunk)
        whole = wiring.spread(self.whole(clipped(wiring.total(own) / 16)))
        local = self.local(clipped(wiring.neighbours(own)))
        step: Tensor = self.back(clipped(local + whole))
        return trunk + step


class Reader(Pupil):
    kind = b"tsumego reader"
    channels = CHANNELS
    most_weight = 127 / WEIGHT_ONE

    def __init__(self, layers: int) -> None:
        super().__init__()
        self.layers = layers
        # Both movers start alike, so that the blocks learn one language.
        self.embedding = nn.Parameter((0.1 * torch.randn(FEATURES, CHANNELS)).repeat(2, 1))
        self.layer = nn.ModuleList(Block() for _ in range(self.layers))
        self.head = nn.Linear(CHANNELS, 16)

    def deepen(self, layers: int) -> None:
        """Repeats blocks evenly. A repeat reads what its original reads, and adds nothing yet."""
        blocks: list[Block] = []
        for index in range(layers):
            block = self.layer[index * self.layers // layers]
            assert isinstance(block, Block)
            if block in blocks:
                block = copy.deepcopy(block)
                nn.init.zeros_(block.back.weight)
                nn.init.zeros_(block.back.bias)
            blocks.append(block)
        self.layer, self.layers = nn.ModuleList(blocks), layers

    def fields(self) -> Iterator[Field]:
        # The offsets turn the shifts that follow into rounding.
        sum_one = ACTIVATION_ONE * WEIGHT_ONE
        yield Field(self.embedding, "i2", TRUNK_ONE)
        for block in self.layer:
            assert isinstance(block, Block)
            yield from matrix_fields(block.whole.weight, WEIGHT_ONE)
            yield Field(block.whole.bias, "i4", sum_one, WEIGHT_ONE / 2)
            yield from neighbour_fields(block.local.weight, WEIGHT_ONE)
            yield from matrix_fields(block.back.weight, WEIGHT_ONE)
            yield Field(block.back.bias, "i4", sum_one, sum_one / TRUNK_ONE / 2)
        yield from matrix_fields(self.head.weight, WEIGHT_ONE)
        yield Field(self.head.bias, "i4", sum_one, 32)

    def forward(self, wiring: Wiring) -> Tensor:
        """For each cell, in nats: its choice, its move's odds, and the position's."""
        trunk = wiring.embedded(self.embedding.view(2, FEATURES, -1)[wiring.batch.mover]).bfloat16()
        with torch.autocast(trunk.device.type, torch.bfloat16):
            for block in self.layer:
                trunk = block(trunk, wiring)
            outputs: Tensor = self.head(clipped(trunk))
        return outputs[:, :3].float() * NATS_PER_OUTPUT

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        wiring = Wiring(batch)
        choice, move_odds, odds = self(wiring).unbind(1)
        cross_entropy = functional.binary_cross_entropy_with_logits
        # A move that was visited once has only the network's own word for it.
        trust = torch.where(batch.result == GUESSED, (0.5 + batch.bits).clamp(max=5) / 5, 0.3)
        trust = trust * (batch.result >= LOSES)
        moves = cross_entropy(move_odds, batch.move_chance, trust, reduction="sum")
        return {
            "choice": wiring.choice_loss(choice).mean(),
            "outcome": 2 * cross_entropy(odds[batch.first], batch.chance),
            "moves": 0.4 * moves / len(batch.first),
        }
