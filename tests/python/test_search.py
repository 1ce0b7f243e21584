import signal
import unittest

from mancala import Game, IllegalMoveError, MancalaError, Rules, Search, Side


def minimax(game, side):
    values = []
    for move in game.legal_moves():
        game.play(move)
        values.append(minimax(game, side))
        game.undo()
    if not values:
        return game.score(side) - game.score(Side(1 - side))
    return max(values) if game.mover == side else min(values)


class SearchTest(unittest.TestCase):
    def test_it_takes_a_large_capture(self):
        game = Game("oware", "1-0-0-0-0-4-1-2-2-2-0-1-17-18-S")
        analysis = Search(depth=2).run(game)
        self.assertEqual(game.move_name(analysis.best), "F")
        self.assertEqual(analysis.line[0], analysis.best)
        self.assertGreater(analysis.nodes, 0)
        self.assertEqual(Search().choose(game), analysis.best)

    def test_the_solver_agrees_with_minimax(self):
        game = Game(Rules("kalah", pits=3, seeds=2))
        analysis = Search(all_moves=True).solve(game)
        self.assertTrue(analysis.value.proven)
        self.assertEqual(analysis.value.estimate, minimax(game, Side.SOUTH))
        for move in game.legal_moves():
            game.play(move)
            exact = minimax(game, Side.SOUTH)
            self.assertEqual(analysis.moves[move].lower, exact)
            game.undo()

    def test_failures_raise(self):
        with self.assertRaises(MancalaError) as caught:
            Search().solve(Game("oware"))
        self.assertEqual(caught.exception.name, "unsupported")
        with self.assertRaises(IllegalMoveError):
            Search().run(Game("kalah,pits=1", "0-1-0-0-S"))
        with self.assertRaisesRegex(MancalaError, "level must be from"):
            Search(level=99)

    def test_a_stop_leaves_bounds(self):
        search = Search()
        search.stop()
        self.assertFalse(search.solve(Game("kalah,seeds=6")).value.proven)

    def test_an_interrupt_ends_an_endless_search(self):
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGALRM, signal.SIG_DFL)
        search = Search(depth=100)
        with self.assertRaises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            search.run(Game("toguz"))
        small = Game("kalah,pits=3,seeds=2")
        self.assertTrue(search.solve(small).value.proven)
