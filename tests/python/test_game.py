import copy
import pathlib
import pickle
import tempfile
import unittest

from mancala import Game, IllegalMoveError, MancalaError, Rules, Side

VECTORS = pathlib.Path(__file__).parent.parent / "vectors"
OPENING = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"


class GameTest(unittest.TestCase):
    def assert_fails(self, kind, name, function, *arguments):
        with self.assertRaises(MancalaError) as caught:
            function(*arguments)
        self.assertIs(type(caught.exception), kind)
        self.assertEqual(caught.exception.name, name)

    def test_the_vectors_hold(self):
        lines = (VECTORS / "games.txt").read_text().splitlines()
        vectors = [line.split() for line in lines if line[:1].isalpha()]
        self.assertGreater(len(vectors), 400)
        for rules, start, moves, *expected in vectors:
            game = Game(rules, start)
            game.play(moves)
            legal = "".join(map(game.move_name, game.legal_moves()))
            found = [game.position, legal or ".", game.reason or "."]
            self.assertEqual(found, expected)

    def test_play_undo_and_redo(self):
        game = Game()
        game.play(2)
        self.assertEqual(game.mover, Side.SOUTH)
        self.assertEqual(game.seeds, [4, 4, 0, 5, 5, 5] + [4] * 6 + [1, 0, 0])
        game.undo()
        self.assertEqual(game.position, OPENING)
        self.assert_fails(MancalaError, "no-history", game.undo)
        game.redo()
        self.assertEqual((game.ply, game.moves), (1, "C"))

    def test_the_result(self):
        game = Game("kalah", "0-0-0-0-0-2-2-2-2-1-0-0-20-19-S")
        self.assertIsNone(game.winner)
        game.play("F")
        self.assertEqual([game.score(side) for side in Side], [21, 27])
        self.assertIs(game.winner, Side.NORTH)

    def test_a_refused_move_changes_nothing(self):
        game = Game()
        self.assert_fails(IllegalMoveError, "empty-pit", game.play, "CC")
        self.assert_fails(IllegalMoveError, "wrong-side", game.play, "a")
        self.assert_fails(IllegalMoveError, "no-such-move", game.play, 6)
        self.assert_fails(MancalaError, "range", game.play, 2**32)
        self.assert_fails(MancalaError, "range", game.move_name, 2**32)
        self.assertRaises(TypeError, game.play, 1.0)
        self.assertEqual(game.position, OPENING)

    def test_copies_are_independent(self):
        for duplicate in (
            Game.copy,
            copy.copy,
            copy.deepcopy,
            lambda game: pickle.loads(pickle.dumps(game)),
        ):
            game = Game("oware")
            game.play("A")
            other = duplicate(game)
            game.play("a")
            del game
            other.undo()
            self.assertEqual(other.position, OPENING)
            self.assertEqual(other.rules, Rules("oware"))

    def test_save_and_load(self):
        game = Game("toguz")
        game.play("Ga")
        with tempfile.TemporaryDirectory() as folder:
            path = pathlib.Path(folder) / "партия.mancala"
            self.assert_fails(MancalaError, "file", Game.load, path)
            self.assertRaises(ValueError, game.save, f"{path}\0.old")
            game.save(path)
            self.assertEqual(Game.load(path).serialize(), game.serialize())

    def test_a_truncated_game_is_refused(self):
        text = Game().serialize()[:-4]
        self.assert_fails(MancalaError, "truncated", Game.deserialize, text)
