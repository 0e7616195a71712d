"""Trains a network on a folder's lessons while more arrive. `tsumego train` runs this.

It keeps the newest weights in the folder as weights.bin, and a line about them as progress.txt.
If start.bin is there, it goes on from those weights.
"""

import argparse
import collections
import os
import time
from pathlib import Path

import torch
from graph import Pupil
from lessons import Syllabus
from order import Order
from reader import Reader

BATCH = 1024
# Larger batches at once would leave the processor's cache.
PART = 256
SECONDS_BETWEEN_SAVES = 10
LEAST_POSITIONS = 200_000
FIRST_RATE = 0.003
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


def learn(pupil: Pupil, syllabus: Syllabus, seconds: float, top_rate: float) -> None:
    optimisers = optimisers_of(pupil)
    parent = os.getppid()
    start = time.monotonic()
    # A trained network would forget most of what it knows on the first few lessons.
    while syllabus.positions() < LEAST_POSITIONS and time.monotonic() < start + seconds / 10:
        time.sleep(0.5)
        syllabus.refresh()
    steps = 0
    done = 0.0
    while done < 1 and os.getppid() == parent:
        syllabus.refresh()
        sums: dict[str, float] = collections.defaultdict(float)
        steps_before = steps
        until = min(time.monotonic() + SECONDS_BETWEEN_SAVES, start + seconds)
        while syllabus.lessons and (steps == steps_before or time.monotonic() < until):
            steps += 1
            left = max(0, 1 - (time.monotonic() - start) / seconds)
            for part in range(BATCH // PART):
                losses = pupil.losses(syllabus.draw(PART, part % 2))
                torch.stack(list(losses.values())).sum().backward()
                for name, loss in losses.items():
                    sums[name] += loss.item() * PART / BATCH
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = top_rate * min(steps / 50, 1, 0.02 + 1.5 * left)
                optimiser.step()
                optimiser.zero_grad()
            pupil.keep_in_range()
        if steps == steps_before:
            time.sleep(0.1)
        else:
            means = [f"{name} {total / (steps - steps_before):.3f}" for name, total in sums.items()]
            line = f"{syllabus.positions()} positions, {steps} steps; loss of {', '.join(means)}"
            publish(syllabus.folder / "progress.txt", line.encode())
            publish(syllabus.folder / "weights.bin", pupil.quantised())
        done = (time.monotonic() - start) / seconds if steps > 0 else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["order", "reader"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("seconds", type=float)
    parser.add_argument("seed", type=int)
    parser.add_argument("--window", type=int, default=1_000_000, help="positions that count most")
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)
    pupil = Order() if args.network == "order" else Reader()
    resumes = (args.folder / "start.bin").exists()
    if resumes:
        pupil.take((args.folder / "start.bin").read_bytes())
    rate = RESUMED_RATE if resumes else FIRST_RATE
    learn(pupil, Syllabus(args.folder, args.window, args.seed), args.seconds, rate)


if __name__ == "__main__":
    main()
