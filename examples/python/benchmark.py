"""Prints how many random moves a second a batch plays from Python."""

import argparse
import time

import numpy as np

from mancala import MancalaError
from mancala.batch import Batch


def measure(batch: Batch, rounds: int) -> tuple[float, float]:
    """The seconds spent in the batch's calls, and in all."""
    legal, states = batch.arrays.legal, batch.arrays.states
    random = np.random.default_rng(1)
    in_calls = 0.0
    start = time.perf_counter()
    for _ in range(rounds):
        noise = random.random(legal.shape, np.float32)
        moves = (noise + legal).argmax(axis=1).astype(np.int32)
        before = time.perf_counter()
        refused = batch.step(moves)
        batch.reset(states)
        in_calls += time.perf_counter() - before
        if refused:
            raise SystemExit("these rules have no move to play")
    return in_calls, time.perf_counter() - start


def main() -> None:
    """Reads the command line, and reports."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="kalah")
    parser.add_argument("--slots", type=int, default=4096)
    parser.add_argument("--rounds", type=int, default=2000)
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    try:
        batch = Batch(arguments.rules, arguments.slots)
    except MancalaError as error:
        parser.error(error.message)
    in_calls, in_all = measure(batch, arguments.rounds)
    steps = len(batch) * arguments.rounds
    print(f"{batch.rules}, {len(batch)} slots, {steps} steps")
    print(f"step and reset: {steps / in_calls:,.0f} steps/s")
    print(f"with NumPy choosing the moves: {steps / in_all:,.0f} steps/s")


if __name__ == "__main__":
    main()
