"""A short tour: play, take back, save, solve, and step a batch."""

import numpy as np

from mancala import Game, IllegalMoveError, Rules, Search, Side
from mancala.batch import NO_MOVE, Batch


def play_a_game() -> None:
    """Two levels of the computer play Oware."""
    game = Game("oware")
    players = {Side.SOUTH: Search(level=4), Side.NORTH: Search(level=2)}
    while game.reason is None:
        game.play(players[game.mover].choose(game))
    south, north = game.score(Side.SOUTH), game.score(Side.NORTH)
    print(f"Oware ended {south}-{north} after {game.ply} plies")


def take_back_and_save() -> None:
    """A refused move raises, and a saved game keeps its history."""
    game = Game("kalah")
    game.play("C")
    try:
        game.play("C")
    except IllegalMoveError as error:
        print(f"Refused ({error.name}): {error.message}")
    loaded = Game.deserialize(game.serialize())
    loaded.undo()
    print(f"Saved, loaded and taken back: {loaded.position}")


def solve_a_small_game() -> None:
    """Finds the exact value of every first move."""
    game = Game(Rules("kalah", pits=4, seeds=3))
    for move, value in Search(all_moves=True).solve(game).moves.items():
        print(f"{game.rules}: {game.move_name(move)} is worth {value.lower}")


def step_a_batch() -> None:
    """Plays a thousand random games at once."""
    batch = Batch("kalah", 1000)
    legal, rewards = batch.arrays.legal, batch.arrays.rewards
    random = np.random.default_rng(1)
    wins = np.zeros(2, int)
    while legal.any():
        moves = (random.random(legal.shape) + legal).argmax(axis=1)
        batch.step(np.where(legal.any(axis=1), moves, NO_MOVE))
        wins += (rewards > 0).sum(axis=0)
    print(f"Of {len(batch)} random games South won {wins[0]}, North {wins[1]}")


if __name__ == "__main__":
    play_a_game()
    take_back_and_save()
    solve_a_small_game()
    step_a_batch()
