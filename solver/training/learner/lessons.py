"""Reads the lesson files that lesson_file.cpp writes, and draws batches from them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
VERSION = 1
FEATURES = 1952
ILLEGAL, UNTRIED, COSTLY, LOSES, WINS, GUESSED = range(6)
POSITION = np.dtype(
    [("cell", "u4"), ("read", "u4"), ("chance", "f4"), ("weight", "f4"), ("mover", "u4")]
)
# A cell's bytes: 13 features of two each, six counts of the cells that it reads, and its label.
FEATURES_PER_CELL = 13
CELL_PARTS = (2 * FEATURES_PER_CELL, 6, 4)
CELL_BYTES = sum(CELL_PARTS)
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
    features_transposed: Bags | None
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


@dataclass
class Pool:
    """Positions with their cells and reads. `sizes` has how many of both each position has."""

    cells: Tensor
    reads: Tensor
    sizes: Tensor
    chance: Tensor
    weight: Tensor
    mover: Tensor


class Lesson:
    """A version and a count; then the positions and one more, the cells, and what each reads."""

    def __init__(self, path: Path) -> None:
        data = np.asarray(np.memmap(path, np.uint8, "c"))
        version, self.count = (int(word) for word in data[:8].view("u4"))
        if version != VERSION:
            raise SystemExit(f"{path}: this is no lesson of version {VERSION}")
        cells = 8 + POSITION.itemsize * (self.count + 1)
        positions = data[8:cells].view(POSITION)
        self.bounds = np.stack([positions["cell"], positions["read"]], 1).astype(np.int64)
        reads = cells + CELL_BYTES * int(self.bounds[-1, 0])
        arrays = [
            data[cells:reads].reshape(-1, CELL_BYTES),
            data[reads:],
            np.diff(self.bounds, axis=0),
            *(positions[name][:-1].astype(np.float32) for name in ("chance", "weight", "mover")),
        ]
        self.all = Pool(*(torch.from_numpy(array).to(DEVICE) for array in arrays))

    def run(self, first: int, last: int) -> list[Tensor]:
        """The fields of a Pool, for those positions."""
        (cell, read), (end_cell, end_read) = self.bounds[[first, last]].tolist()
        one = self.all
        others = [field[first:last] for field in (one.sizes, one.chance, one.weight, one.mover)]
        return [one.cells[cell:end_cell], one.reads[read:end_read], *others]


def starts(counts: Tensor) -> Tensor:
    return counts.cumsum(0) - counts


def upto(count: int) -> Tensor:
    return torch.arange(count, device=DEVICE)


def transposed(features: Tensor) -> Bags | None:
    """None for a GPU, which would sum the many users of a common feature one by one."""
    if features.is_cuda:
        return None
    users = np.argsort(features.numpy().astype(np.uint16), kind="stable") // FEATURES_PER_CELL
    return Bags(torch.from_numpy(users), starts(features.bincount(minlength=FEATURES)))


class Deck:
    """Deals batches from a pool."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.starts = torch.stack([starts(column) for column in pool.sizes.unbind(1)], 1)
        self.by_mover = [(pool.mover == mover).nonzero()[:, 0] for mover in (0, 1)]

    def draw(self, positions: int, mover: int) -> Batch:
        pool, choices = self.pool, self.by_mover[mover]
        picks = choices[torch.randint(len(choices), (positions,), device=DEVICE)]
        sizes = pool.sizes[picks]
        cell_count, read_count = sizes.sum(0).tolist()
        (cell_sizes, read_sizes), (cell_from, read_from) = sizes.T, self.starts[picks].T
        first = starts(cell_sizes)
        position = torch.repeat_interleave(cell_sizes, output_size=cell_count)
        cells = pool.cells.index_select(0, upto(cell_count) + (cell_from - first)[position])
        blanks = -cell_count % CELLS_STEP
        packed, counts, label = functional.pad(cells, (0, 0, 0, blanks)).split(CELL_PARTS, 1)
        features = packed.contiguous().view(torch.int16).flatten().long()
        counts, label = counts.flatten().long(), label.float()

        slot = torch.repeat_interleave(counts, output_size=read_count)
        reader = position[slot // 6]
        reads = pool.reads[upto(read_count) + (read_from - starts(read_sizes))[reader]]
        read_cells, kinds, offsets = reads + first[reader], slot % 6, starts(counts)
        return Batch(
            mover=mover,
            features=Bags(features, upto(len(label)) * FEATURES_PER_CELL),
            features_transposed=transposed(features),
            position=functional.pad(position, (0, blanks)),
            blanks=blanks,
            first=first,
            neighbours=Bags(2 * read_cells + (kinds >= 3), offsets),
            # Reading is mutual, so the same lists serve.
            neighbours_transposed=Bags(6 * read_cells + kinds, offsets[::3].contiguous()),
            chance=pool.chance[picks],
            weight=pool.weight[picks],
            result=label[:, 0],
            bits=label[:, 1] / 8,
            share=label[:, 2],
            move_chance=label[:, 3] / 255,
        )


class Syllabus:
    """The lessons of a folder, whose names sort by age. Better weights made the newer ones."""

    def __init__(self, folder: Path, window: int, seed: int, keeps_files: bool) -> None:
        self.folder = folder
        self.keeps_files = keeps_files
        self.window = window
        self.random = np.random.default_rng(seed)
        self.lessons: dict[Path, Lesson] = {}
        self.forgotten: set[Path] = set()
        self.positions = 0

    def refresh(self) -> None:
        """Takes in the new lessons, and drops those that would hardly be drawn any more."""
        known, self.lessons = self.lessons, {}
        kept = 0
        for path in sorted(set(self.folder.glob("*.lesson")) - self.forgotten, reverse=True):
            if kept > 4 * self.window:
                self.forgotten.add(path)
                if not self.keeps_files:
                    path.unlink()
                continue
            lesson = self.lessons[path] = known.get(path) or Lesson(path)
            self.positions += 0 if path in known else lesson.count
            kept += lesson.count

    def deck(self) -> Deck | None:
        """A run of positions from each lesson. None until both sides have moved."""
        counts = np.array([lesson.count for lesson in self.lessons.values()])
        if not counts.any():
            return None
        shares = counts * np.exp(-np.cumsum(counts) / self.window)
        lengths = np.minimum(counts, np.ceil(shares / shares.sum() * self.window / 4).astype(int))
        firsts = self.random.integers(counts - lengths + 1)
        runs = map(Lesson.run, self.lessons.values(), firsts, firsts + lengths)
        deck = Deck(Pool(*(torch.cat(parts) for parts in zip(*runs))))
        return deck if all(map(len, deck.by_mover)) else None
