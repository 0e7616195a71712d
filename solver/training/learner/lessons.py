"""Reads the lesson files that lesson_file.cpp writes, and draws batches from them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

VERSION = 1
FEATURES = 1952
ILLEGAL, UNTRIED, COSTLY, LOSES, WINS, GUESSED = range(6)
POSITION = np.dtype(
    [("cell", "u4"), ("read", "u4"), ("chance", "f4"), ("weight", "f4"), ("mover", "u4")]
)
CELL = np.dtype([("features", "u2", 13), ("reads", "u1", 6), ("label", "u1", 4)])
# PyTorch compiles each product for its shape, so blank cells fill a batch up to one of a few sizes.
CELLS_STEP = 256


@dataclass
class Bags:
    """A sparse matrix of ones: each row sums the rows from its offset to the next one."""

    rows: Tensor
    offsets: Tensor


@dataclass
class Batch:
    """The cells of all positions stand in one list. Each position's first cell is the pass.

    All have the same mover: 0 is the attacker.
    """

    mover: int
    features: Bags
    features_transposed: Bags
    position: Tensor
    blanks: int
    first: Tensor
    neighbours: Bags
    neighbours_transposed: Bags
    chance: Tensor
    weight: Tensor
    result: Tensor
    bits: Tensor
    share: Tensor
    move_chance: Tensor


class Lesson:
    """A version and a count; then the positions and one more, the cells, and what each reads."""

    def __init__(self, path: Path) -> None:
        data = np.asarray(np.memmap(path, np.uint8, "r"))
        version, self.count = (int(word) for word in data[:8].view("u4"))
        if version != VERSION:
            raise SystemExit(f"{path}: this is no lesson of version {VERSION}")
        cells = 8 + POSITION.itemsize * (self.count + 1)
        self.positions = data[8:cells].view(POSITION)
        reads = cells + CELL.itemsize * int(self.positions["cell"][-1])
        self.cells = data[cells:reads]
        self.reads = data[reads:]
        self.by_mover = [np.flatnonzero(self.positions["mover"][:-1] == mover) for mover in (0, 1)]


def starts(counts: NDArray[Any]) -> NDArray[np.int32]:
    return np.cumsum(counts, dtype=np.int32) - counts.astype(np.int32)


def batch_of(picks: list[tuple[Lesson, int]]) -> Batch:
    spans = [lesson.positions[at : at + 2] for lesson, at in picks]
    bounds = np.concatenate([span.view(np.uint8) for span in spans]).view(POSITION)
    bounds = bounds.reshape(len(picks), 2)
    positions = bounds[:, :-1].ravel()
    cell_bounds = bounds["cell"].astype(np.int64) * CELL.itemsize
    parts = [one.cells[a:b] for (one, _), (a, b) in zip(picks, cell_bounds.tolist())]
    blanks = -sum(len(part) // CELL.itemsize for part in parts) % CELLS_STEP
    cells = np.concatenate([*parts, np.zeros(blanks * CELL.itemsize, np.uint8)]).view(CELL)
    read_bounds = bounds["read"].tolist()
    reads = np.concatenate([one.reads[a:b] for (one, _), (a, b) in zip(picks, read_bounds)])

    sizes = np.diff(bounds["cell"].astype(np.int32)).ravel()
    first = starts(sizes)
    read_cells = reads + np.repeat(first, np.diff(bounds["read"].astype(np.int32)).ravel())
    counts = cells["reads"].ravel()
    kinds = np.repeat(np.tile(np.arange(6, dtype=np.int32), len(cells)), counts)
    offsets = starts(counts)
    position = np.pad(np.repeat(np.arange(len(sizes), dtype=np.int32), sizes), (0, blanks))
    features = cells["features"].ravel()
    per_cell = cells["features"].shape[1]
    users = np.argsort(features, kind="stable").astype(np.int32) // per_cell
    uses = np.bincount(features, minlength=FEATURES)
    label = torch.from_numpy(cells["label"].astype(np.float32))
    tensor = torch.from_numpy
    return Batch(
        mover=int(positions["mover"][0]),
        features=Bags(
            tensor(features.astype(np.int32)),
            torch.arange(0, len(features), per_cell, dtype=torch.int32),
        ),
        features_transposed=Bags(tensor(users), tensor(starts(uses))),
        position=tensor(position),
        blanks=blanks,
        first=tensor(first),
        neighbours=Bags(tensor(2 * read_cells + (kinds >= 3)), tensor(offsets)),
        # Reading is mutual, so the same lists serve.
        neighbours_transposed=Bags(tensor(6 * read_cells + kinds), tensor(offsets[::3].copy())),
        chance=tensor(positions["chance"].copy()),
        weight=tensor(positions["weight"].copy()),
        result=label[:, 0],
        bits=label[:, 1] / 8,
        share=label[:, 2],
        move_chance=label[:, 3] / 255,
    )


class Syllabus:
    """The lessons of a folder, whose names sort by age. Better weights made the newer ones."""

    def __init__(self, folder: Path, window: int, seed: int) -> None:
        self.folder = folder
        self.window = window
        self.random = np.random.default_rng(seed)
        self.known: dict[Path, Lesson] = {}
        self.lessons: list[Lesson] = []
        self.shares = np.zeros(0)

    def refresh(self) -> None:
        paths = sorted(self.folder.glob("*.lesson"), reverse=True)
        self.known = {path: self.known.get(path) or Lesson(path) for path in paths}
        self.lessons = [lesson for lesson in self.known.values() if all(map(len, lesson.by_mover))]
        counts = np.array([lesson.count for lesson in self.lessons])
        self.shares = counts * np.exp(-np.cumsum(counts) / self.window)
        self.shares /= max(self.shares.sum(), 1e-9)

    def positions(self) -> int:
        return sum(lesson.count for lesson in self.lessons)

    def draw(self, positions: int, mover: int) -> Batch:
        chosen = self.random.choice(len(self.lessons), positions, p=self.shares)
        picks = []
        for number, roll in zip(chosen.tolist(), self.random.random(positions).tolist()):
            places = self.lessons[number].by_mover[mover]
            picks.append((self.lessons[number], int(places[int(roll * len(places))])))
        return batch_of(picks)
