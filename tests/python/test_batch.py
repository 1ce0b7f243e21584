import unittest

import numpy as np

from mancala import Game, MancalaError, Side
from mancala.batch import NO_MOVE, Batch, State


class BatchTest(unittest.TestCase):
    def assert_shows(self, arrays, slot, game):
        mover, seeds = game.mover, game.seeds
        rows = [seeds[:6], seeds[6:12]]
        expected = rows[mover] + rows[1 - mover]
        expected += [seeds[12 + mover], seeds[13 - mover], 0, 0, 0]
        self.assertEqual(arrays.observations[slot].tolist(), expected)
        self.assertEqual(arrays.movers[slot], mover)
        legal = np.flatnonzero(arrays.legal[slot]).tolist()
        self.assertEqual(legal, game.legal_moves())

    def test_the_same_arrays_follow_the_games(self):
        batch = Batch("kalah", 16)
        arrays = batch.arrays
        games = [Game("kalah") for _ in range(len(batch))]
        random = np.random.default_rng(7)
        rewards = np.zeros((len(batch), 2), int)
        while arrays.legal.any():
            choices = [game.legal_moves() or [NO_MOVE] for game in games]
            moves = [random.choice(legal) for legal in choices]
            self.assertEqual(batch.step(moves), 0)
            rewards += arrays.rewards
            for slot, game in enumerate(games):
                if moves[slot] != NO_MOVE:
                    game.play(moves[slot])
                self.assert_shows(arrays, slot, game)
        self.assertTrue((arrays.states == State.FINISHED).all())
        outcomes = {Side.SOUTH: [1, -1], Side.NORTH: [-1, 1], None: [0, 0]}
        self.assertEqual(rewards.tolist(), [outcomes[g.winner] for g in games])

    def test_reset_restarts_what_was_cut_off(self):
        batch = Batch("oware", 2, ply_limit=2)
        batch.step([0, NO_MOVE])
        batch.step([0, 0])
        states = batch.arrays.states
        self.assertEqual(states.tolist(), [State.CUT_OFF, State.PLAYING])
        batch.reset(states)
        self.assertEqual(batch.arrays.movers.tolist(), [0, 1])
        self.assert_shows(batch.arrays, 0, Game("oware"))
        batch.reset()
        self.assert_shows(batch.arrays, 1, Game("oware"))

    def test_any_integer_array_will_do(self):
        expected = Game()
        expected.play(3)
        for dtype in (np.int32, np.uint8, np.int64, np.uint64, ">i4"):
            batch = Batch("kalah", 2)
            self.assertEqual(batch.step(np.arange(1, 5, dtype=dtype)[::2]), 0)
            self.assert_shows(batch.arrays, 1, expected)

    def test_a_bad_move_is_refused_alone(self):
        batch = Batch("kalah", 3)
        self.assertEqual(batch.step([2**32, 0, -(2**32) - 1]), 2)
        self.assertEqual((batch.arrays.statuses < 0).tolist(), [1, 0, 1])
        self.assert_shows(batch.arrays, 0, Game())

    def test_bad_arguments_raise(self):
        batch = Batch("kalah", 3)
        self.assertRaises(ValueError, batch.step, [0, 0])
        self.assertRaises(ValueError, batch.reset, [[1, 1, 1]])
        self.assertRaises(TypeError, batch.step, [0.5, 0, 0])
        self.assertRaises(MancalaError, batch.get, 3)
        self.assertRaises(MancalaError, batch.put, 0, Game("oware"))
        self.assertRaises(MancalaError, Batch, "kalah", 0)

    def test_a_game_goes_in_and_out(self):
        game = Game()
        game.play("CFa")
        batch = Batch("kalah", 2)
        batch.put(1, game)
        self.assert_shows(batch.arrays, 1, game)
        self.assertEqual(batch.get(1).position, game.position)
