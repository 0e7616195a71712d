"""Fits the weights of solver/analysis/weights.h.

  fit-weights questions NAME.key NAME.jsonl ...   from `tsumego train --questions`
  fit-weights odds NAME.key NAME.jsonl ...        from `tsumego solve --json --clues`
  fit-weights difficulty NAME.key NAME.jsonl ...  from the same

A key has a heading, and then a problem a line: its name, its value, its right moves and its rank,
between tabs. For `questions` it has one line for each problem that was given, in their order.
"""

import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize

Clues = dict[str, float]
Line = Any
WEIGHTS = Path(__file__).parents[1] / "analysis" / "weights.h"
# That the key has a move if the author meant a question with another move, or one that is no
# candidate.
SLIP, UNLISTED = 0.004, 0.02
# In that last case, the hunch has the move this often, as a part of its share.
TRUST_IN_HUNCH = 0.5
# A small fight is often won by the move that settles a group, and is not the question then.
SIDE_EFFECT = 0.15
VARIANTS = {"kill without exits", "break out", "shut in"}
ASIDES = {"allowed by the text", "either, for the text"}
# A link between stones that stay shut in is only a means to live or to capture.
MEANS = {"connect inside", "cut inside"}
# The logarithm of even odds.
LIKELY = -0.7
# These say how a search has gone. An unseen candidate gets the mean of what they come to.
SEARCHED = re.compile(
    r"(chance|solutions|effort) of|(open|idle) |(proved|guessed) ko|one clear|hunch for"
)


def keyed_rows(paths: list[str], by_name: bool) -> Iterator[tuple[list[str], Line]]:
    for key, results in zip(paths[::2], paths[1::2]):
        rows = [row.split("\t") for row in Path(key).read_text().splitlines()[1:]]
        named = {row[0]: row for row in rows}
        for index, line in enumerate(map(json.loads, Path(results).read_text().splitlines())):
            yield named[line["name"]] if by_name else rows[index], line


def keyed(paths: list[str], by_name: bool) -> Iterator[tuple[set[str], Line]]:
    return ((set(row[2].split()), line) for row, line in keyed_rows(paths, by_name) if row[2])


def fit(clues: list[Clues], loss: Callable[[Any], tuple[float, Any]], ridge: float) -> Clues:
    """`loss` takes each row's weighed sum, and gives its gradient too."""
    names = sorted({name for row in clues for name in row})
    table = np.array([[row.get(name, 0) for name in names] for row in clues])

    def objective(weights: Any) -> tuple[float, Any]:
        value, gradient = loss(table @ weights)
        return value + ridge * weights @ weights, table.T @ gradient + 2 * ridge * weights

    found = minimize(objective, np.zeros(len(names)), jac=True, method="L-BFGS-B")
    return dict(zip(names, found.x))


def is_life(question: Line) -> bool:
    return "life: stake" in question["clues"]


def fits_of(moves: set[str], questions: list[Line]) -> list[float]:
    """For each question, how likely the key is if the author meant it."""
    matching = [question for question in questions if moves & set(question["moves"])]
    groups = [
        len(question["target"])
        for question in matching
        if {"live", "kill"} & set(question["clues"])
        and question["clues"]["chance of life"] > LIKELY
    ]
    has_asked = any(
        "the tactic of the text" in clues and clues.get("chance of a tactic", 0) > LIKELY
        for clues in (question["clues"] for question in matching)
    )
    has_other_aim = any("link: stake" not in question["clues"] for question in matching)

    def fit_of(question: Line) -> float:
        if question not in matching:
            return SLIP
        is_small = not has_asked and 3 * len(question["target"]) < 2 * max(groups, default=0)
        is_variant = groups and not VARIANTS.isdisjoint(question["clues"])
        is_aside = has_asked and not ASIDES.isdisjoint(question["clues"])
        is_unasked = "the tactic of the text" not in question["clues"]
        is_means = has_other_aim and is_unasked and not MEANS.isdisjoint(question["clues"])
        right = len(moves & set(question["moves"])) / len(question["moves"])
        return right * (SIDE_EFFECT if is_small or is_variant or is_aside or is_means else 1)

    return [fit_of(question) for question in questions]


def fit_questions(paths: list[str]) -> dict[str, Clues]:
    """A softmax over each problem's candidates, and one more choice that stands for none."""
    rows: list[Line] = []
    fits: list[float] = []
    numbers: list[int] = []
    everything: list[Line] = []
    unlisted: list[float] = []
    for moves, line in keyed(paths, by_name=False):
        questions = line["questions"]
        everything += questions
        if open_ones := [question for question in questions if question["moves"]]:
            numbers += [numbers[-1] + 1 if numbers else 0] * len(open_ones)
            rows += open_ones
            hunch = sum(idea["share"] for idea in line["hunch"] if moves & set(idea["moves"]))
            unlisted.append(UNLISTED + TRUST_IN_HUNCH * hunch)
            fits += fits_of(moves, open_ones)
    problem, fit_to_key = np.array(numbers), np.array(fits)

    def loss(sums: Any) -> tuple[float, Any]:
        odds = np.exp(sums)
        total = 1 + np.bincount(problem, odds)
        right = unlisted + np.bincount(problem, odds * fit_to_key)
        slope = odds * (1 / total[problem] - fit_to_key / right[problem])
        return np.log(total / right).sum(), slope

    weights = fit([row["clues"] for row in rows], loss, 0.3)

    def odds_by(question: Line, searched: bool) -> float:
        clues = question["clues"].items()
        chosen = [(name, value) for name, value in clues if bool(SEARCHED.match(name)) == searched]
        return float(np.exp(sum(weights.get(name, 0) * value for name, value in chosen)))

    for name, life in ("unseen life", True), ("unseen tactic", False):
        kind = [question for question in everything if is_life(question) == life]
        after = [odds_by(question, True) if question["moves"] else 0 for question in kind]
        weights[name] = float(np.log(np.mean(after)))
    print(f"{numbers[-1] + 1} problems, {len(rows)} candidates")
    return {"question_weights": weights}


def fit_odds(paths: list[str]) -> dict[str, Clues]:
    """A logistic regression for the answers, and one for the guesses."""
    tables = {}
    lines = list(keyed(paths, by_name=True))
    for kind in "answer", "guess":
        cases = [
            (line["clues"], move in moves)
            for moves, line in lines
            if kind in line.get("clues", {})
            and (move := (line["best"] or [line.get("unproved_move")])[0])
        ]
        is_right = np.array([right for _, right in cases])

        def loss(sums: Any) -> tuple[float, Any]:
            value = (np.logaddexp(0, sums) - is_right * sums).sum()
            return value, 1 / (1 + np.exp(-sums)) - is_right

        tables[f"{kind}_weights"] = fit([clues for clues, _ in cases], loss, 0.3)
        print(f"{len(cases)} of the kind {kind}, {is_right.sum()} with the key's move")
    return tables


def fit_difficulty(paths: list[str]) -> dict[str, Clues]:
    """A regression on which the few ranks that are far off have little pull."""
    cases = [
        (line["difficulty_clues"], 31 - int(rank[1]) if rank[2] == "k" else 30 + int(rank[1]))
        for row, line in keyed_rows(paths, by_name=True)
        if (rank := re.match(r"(\d+)([kd])", row[3])) and line.get("difficulty_clues")
    ]
    ranks = np.array([rank for _, rank in cases])

    def loss(sums: Any) -> tuple[float, Any]:
        misses = np.hypot(sums - ranks, 1.5)
        return misses.sum(), (sums - ranks) / misses

    print(f"{len(cases)} problems with a rank")
    return {"difficulty_weights": fit([clues for clues, _ in cases], loss, 0.02)}


def main() -> None:
    fitters = {"questions": fit_questions, "odds": fit_odds, "difficulty": fit_difficulty}
    if len(sys.argv) < 4 or sys.argv[1] not in fitters:
        sys.exit(__doc__)
    text = WEIGHTS.read_text()
    fitted = fitters[sys.argv[1]](sys.argv[2:])
    for table, weights in fitted.items():
        rows = "".join(f'    {{"{name}", {weights[name]:.2f}F}},\n' for name in sorted(weights))
        text = re.sub(rf"({table}\[\] = {{\n).*?(}};)", rf"\g<1>{rows}\2", text, flags=re.S)
    WEIGHTS.write_text(text)


if __name__ == "__main__":
    main()
