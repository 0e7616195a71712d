"""What both networks are made of, and how their numbers lie in a weights file."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from lessons import FEATURES, ILLEGAL, Bags, Batch, upto
from torch import Tensor, nn
from torch.nn import functional

HEADER = struct.Struct("<16s4I32x")


def layers_in(weights: bytes) -> int:
    return int(HEADER.unpack_from(weights)[-1])


class SparseProduct(torch.autograd.Function):
    """Several times as fast as PyTorch's own, since the transposed matrix is at hand."""

    @staticmethod
    def forward(ctx: Any, rows: Tensor, matrix: Bags, transposed: Bags) -> Tensor:
        ctx.transposed = transposed
        return functional.embedding_bag(matrix.rows, rows.detach(), matrix.offsets, mode="sum")

    @staticmethod
    def backward(ctx: Any, *slopes: Tensor) -> tuple[Tensor, None, None]:
        bags = ctx.transposed
        summed = functional.embedding_bag(
            bags.rows, slopes[0].contiguous(), bags.offsets, mode="sum"
        )
        return summed, None, None


def product(rows: Tensor, matrix: Bags, transposed: Bags) -> Tensor:
    result: Tensor = SparseProduct.apply(rows, matrix, transposed)
    return result


class Wiring:
    """The sums over cells that a batch needs."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        cells = upto(len(batch.position))
        real = len(cells) - batch.blanks
        self.gathering = Bags(cells[:real], batch.first)
        self.spreading = Bags(batch.position[:real], cells.clamp(max=real))

    def embedded(self, embedding: Tensor) -> Tensor:
        features, transposed = self.batch.features, self.batch.features_transposed
        if transposed is None:
            return functional.embedding_bag(features.rows, embedding, features.offsets, mode="sum")
        return product(embedding, features, transposed)

    def neighbours(self, cells: Tensor) -> Tensor:
        """Six halves for each cell, in the order of a lesson's reads."""
        halves = cells.view(2 * len(cells), -1)
        read = product(halves, self.batch.neighbours, self.batch.neighbours_transposed)
        return read.view(len(cells), -1)

    def total(self, cells: Tensor) -> Tensor:
        return product(cells, self.gathering, self.spreading)

    def spread(self, positions: Tensor) -> Tensor:
        return product(positions, self.spreading, self.gathering)

    def choice_loss(self, choice: Tensor) -> Tensor:
        """For each position, the cross-entropy of the moves' shares, in nats."""
        batch = self.batch
        choice = choice.clamp(-40, 40)
        parts = [choice.exp() * (batch.result != ILLEGAL), batch.share * choice, batch.share]
        sums = self.total(torch.stack(parts, 1))
        loss = (sums[:, 0] + 1e-20).log() - sums[:, 1] / sums[:, 2].clamp(min=1)
        return loss * (sums[:, 2] > 0)


@dataclass
class Field:
    """Numbers of a weights file: the real ones, times `scale`, plus `offset`."""

    real: Tensor
    dtype: str
    scale: float
    offset: float = 0

    def quantised(self) -> bytes:
        numbers = (self.real * self.scale + self.offset).round().cpu().numpy()
        return numbers.astype(self.dtype).tobytes()


def matrix_fields(weight: Tensor, scale: float) -> Iterator[Field]:
    """Four inputs of one output stand together."""
    yield Field(weight.view(len(weight), -1, 4).transpose(0, 1), "i1", scale)


def neighbour_fields(weight: Tensor, scale: float) -> Iterator[Field]:
    """The search has a cell's own halves first, then those beside and diagonal, then the chains."""
    for kind in (0, 3, 1, 4, 2, 5):
        yield from matrix_fields(weight.view(len(weight), 6, -1)[:, kind], scale)


class Pupil(nn.Module):
    kind: bytes
    channels: int
    layers: int
    most_weight: float

    def fields(self) -> Iterator[Field]:
        raise NotImplementedError

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        raise NotImplementedError

    def matrices(self) -> list[Tensor]:
        """Those between hidden layers."""
        return [one for name, one in self.named_parameters() if "layer" in name and one.dim() == 2]

    def header(self) -> bytes:
        return HEADER.pack(self.kind, 1, FEATURES, self.channels, self.layers)

    @torch.no_grad()
    def keep_in_range(self) -> None:
        for name, one in self.named_parameters():
            if "bias" not in name:
                one.clamp_(-self.most_weight, self.most_weight)

    @torch.no_grad()
    def quantised(self) -> bytes:
        return self.header() + b"".join(field.quantised() for field in self.fields())

    @torch.no_grad()
    def take(self, data: bytes) -> None:
        if not data.startswith(self.header()):
            raise SystemExit(f"these are not the weights of this {self.kind.decode()} network")
        at = HEADER.size
        for field in self.fields():
            numbers = np.frombuffer(data, field.dtype, field.real.numel(), at)
            real = (numbers.astype(np.float32) - field.offset) / field.scale
            field.real.copy_(torch.from_numpy(real).view(field.real.shape))
            at += numbers.nbytes
