import pickle
import unittest

from mancala import MancalaError, Rules, presets


class RulesTest(unittest.TestCase):
    def test_every_preset_parses(self):
        self.assertEqual(len(presets()), 13)
        for name in presets():
            self.assertEqual(str(Rules(name)), name)

    def test_keywords_change_options(self):
        rules = Rules("kalah", seeds=6, pie=True, landing_seed="always")
        self.assertEqual(
            str(rules), "kalah,seeds=6,landing-seed=always,pie=yes"
        )
        self.assertEqual(rules.options["landing_seed"], "always")
        self.assertEqual(rules.move_count, 7)
        self.assertIn("starts with 6 seeds", rules.describe())

    def test_a_number_means_what_it_does_in_rules_text(self):
        self.assertEqual(str(Rules("oware", counts=4)), "oware,counts=4")

    def test_rules_are_values(self):
        other = Rules("avalanche", relay="none", capture="opposite")
        self.assertEqual(len({Rules("kalah"), other, Rules("oware")}), 2)
        self.assertNotEqual(other, "kalah")
        self.assertEqual(pickle.loads(pickle.dumps(other)), other)

    def test_an_error_gives_the_cause_and_the_place(self):
        with self.assertRaises(MancalaError) as caught:
            Rules("kalah,seed=6")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual(error.name, "unknown-name")
        self.assertEqual(
            str(error),
            "line 1, column 7: unknown option 'seed'; did you mean 'seeds'?",
        )

    def test_bad_keywords_are_named(self):
        for changes, message in [
            ({"level": 3}, "^unknown option 'level'"),
            ({"pits": 17}, "^pits must be from 1 to 16"),
            ({"pits": 2**64 + 6}, "^pits must be from 1 to 16"),
            ({"store": "maybe"}, "^store cannot be 'maybe'"),
        ]:
            with self.assertRaisesRegex(MancalaError, message):
                Rules("kalah", **changes)
