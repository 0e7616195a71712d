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
# A lesson is shuffled, so positions in a row are as good as any, and cheaper to fetch.
RUN = 16
# PyTorch compiles each product for its shape, so blank cells fill a batch up to one of a few sizes.
CELLS_STEP = 256


@dataclass
class Bags:
    """A sparse matrix of ones: each row sums the rows from its offset to the next one."""

    rows: Tensor
    offsets: Tensor


@dataclass
class Batch:
    """The cells of all positions stand in one list. Each position's first cell is the pass."""

    features: Tensor
    mover: Tensor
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


def starts(counts: NDArray[Any]) -> NDArray[np.int32]:
    return np.cumsum(counts, dtype=np.int32) - counts.astype(np.int32)


def batch_of(runs: list[tuple[Lesson, int]], length: int = RUN) -> Batch:
    spans = [lesson.positions[at : at + length + 1] for lesson, at in runs]
    bounds = np.concatenate([span.view(np.uint8) for span in spans]).view(POSITION)
    bounds = bounds.reshape(len(runs), length + 1)
    positions = bounds[:, :-1].ravel()
    cell_bounds = bounds["cell"].astype(np.int64) * CELL.itemsize
    parts = [run[0].cells[at[0] : at[-1]] for run, at in zip(runs, cell_bounds)]
    blanks = -sum(len(part) // CELL.itemsize for part in parts) % CELLS_STEP
    cells = np.concatenate([*parts, np.zeros(blanks * CELL.itemsize, np.uint8)]).view(CELL)
    reads = np.concatenate([run[0].reads[at[0] : at[-1]] for run, at in zip(runs, bounds["read"])])

    sizes = np.diff(bounds["cell"].astype(np.int32)).ravel()
    first = starts(sizes)
    read_cells = reads + np.repeat(first, np.diff(bounds["read"].astype(np.int32)).ravel())
    counts = cells["reads"].ravel()
    kinds = np.repeat(np.tile(np.arange(6, dtype=np.int32), len(cells)), counts)
    offsets = starts(counts)
    position = np.pad(np.repeat(np.arange(len(sizes), dtype=np.int32), sizes), (0, blanks))
    mover = positions["mover"].astype(np.int32)[position]
    label = torch.from_numpy(cells["label"].astype(np.float32))
    tensor = torch.from_numpy
    return Batch(
        features=tensor(cells["features"] + FEATURES * mover[:, None]),
        mover=tensor(mover),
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
        self.lessons = [lesson for lesson in self.known.values() if lesson.count >= RUN]
        counts = np.array([lesson.count for lesson in self.lessons])
        self.shares = counts * np.exp(-np.cumsum(counts) / self.window)
        self.shares /= max(self.shares.sum(), 1e-9)

    def positions(self) -> int:
        return sum(lesson.count for lesson in self.lessons)

    def draw(self, positions: int) -> Batch:
        picks = self.random.choice(len(self.lessons), positions // RUN, p=self.shares)
        chosen = [self.lessons[pick] for pick in picks]
        return batch_of([(one, int(self.random.integers(one.count - RUN + 1))) for one in chosen])
