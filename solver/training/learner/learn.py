"""Trains a network on a folder's lessons while more arrive. `tsumego train` runs this.

It keeps the newest weights in the folder as weights.bin, and a line about them as progress.txt.
If start.bin is there, it goes on from those weights.
"""

import argparse
import os
import time
from pathlib import Path

import torch
from graph import Pupil, layers_in
from lessons import DEVICE, Syllabus
from order import Order
from reader import Reader
from torch import Tensor

LEAST_BATCH = 1024
# Larger batches at once would leave the processor's cache.
CPU_PART = 128
# These keep the network from learning its lessons by heart, when a GPU outruns the searchers.
MOST_USES_OF_A_POSITION = 16
WINDOW_PER_SEARCHER = 250_000
LEAST_WINDOW = 1_000_000
SECONDS_BETWEEN_SAVES = 10
LEAST_POSITIONS = 200_000
FIRST_RATE = 0.003
DEEPENED_RATE = 0.0016
RESUMED_RATE = 0.001


def publish(path: Path, data: bytes) -> None:
    path.with_suffix(".new").write_bytes(data)
    path.with_suffix(".new").replace(path)


def optimisers_of(pupil: Pupil) -> list[torch.optim.Optimizer]:
    matrices = pupil.matrices()
    others = [one for one in pupil.parameters() if all(one is not matrix for matrix in matrices)]
    return [
        torch.optim.Muon(matrices, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
    ]


def learn(pupil: Pupil, syllabus: Syllabus, seconds: float, top_rate: float, batch: int) -> None:
    optimisers = optimisers_of(pupil)
    parts = 2 if DEVICE.type == "cuda" else batch // CPU_PART
    parent = os.getppid()
    start = time.monotonic()
    # A trained network would forget most of what it knows on the first few lessons.
    while syllabus.positions < LEAST_POSITIONS and time.monotonic() < start + seconds / 10:
        time.sleep(0.5)
        syllabus.refresh()
    steps = 0
    while (steps == 0 or time.monotonic() < start + seconds) and os.getppid() == parent:
        syllabus.refresh()
        most_steps = max(1, MOST_USES_OF_A_POSITION * syllabus.positions // batch)
        deck = syllabus.deck() if steps < most_steps else None
        if deck is None:
            time.sleep(0.5)
            continue
        sums: dict[str, Tensor] = {}
        steps_before = steps
        until = min(time.monotonic() + SECONDS_BETWEEN_SAVES, start + seconds)
        last_step = min(most_steps, steps + len(deck.pool.mover) // batch)
        while steps == steps_before or (steps < last_step and time.monotonic() < until):
            steps += 1
            left = max(0, 1 - (time.monotonic() - start) / seconds)
            for part in range(parts):
                losses = pupil.losses(deck.draw(batch // parts, part % 2))
                torch.stack(list(losses.values())).sum().backward()
                for name, loss in losses.items():
                    sums[name] = loss.detach() / parts + sums.get(name, 0)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = top_rate * min(steps / 50, 1, 0.02 + 1.5 * left)
                optimiser.step()
                optimiser.zero_grad()
            pupil.keep_in_range()
        means = [f"{name} {total / (steps - steps_before):.3f}" for name, total in sums.items()]
        line = f"{syllabus.positions} positions, {steps} steps; loss of {', '.join(means)}"
        publish(syllabus.folder / "progress.txt", line.encode())
        publish(syllabus.folder / "weights.bin", pupil.quantised())


def pupil_of(network: str, start: Path, blocks: int) -> tuple[Pupil, float]:
    """With the rate at which it is to learn."""
    if not start.exists():
        return Order() if network == "order" else Reader(blocks), FIRST_RATE
    weights = start.read_bytes()
    pupil = Order() if network == "order" else Reader(layers_in(weights))
    pupil.take(weights)
    if isinstance(pupil, Reader) and blocks > pupil.layers:
        pupil.deepen(blocks)
        return pupil, DEEPENED_RATE
    return pupil, RESUMED_RATE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["order", "reader"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("seconds", type=float)
    parser.add_argument("seed", type=int)
    parser.add_argument("searchers", type=int, help="the threads that make the lessons")
    parser.add_argument("old_lessons", choices=["keep", "delete"])
    parser.add_argument("blocks", type=int, help="of the reader")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)
    pupil, rate = pupil_of(args.network, args.folder / "start.bin", args.blocks)
    scale = max(1, args.searchers // 3) if DEVICE.type == "cuda" else 1
    window = max(LEAST_WINDOW, WINDOW_PER_SEARCHER * args.searchers)
    syllabus = Syllabus(args.folder, window, args.seed, args.old_lessons == "keep")
    learn(pupil.to(DEVICE), syllabus, args.seconds, rate * scale**0.5, LEAST_BATCH * scale)


if __name__ == "__main__":
    main()
