"""replay, and --load with a record."""

import json
import unittest

from harness import ROOT, CommandTest

FIXTURES = ROOT / "tests" / "fixtures"
PGN = str(FIXTURES / "toguz.pgn")
OGN = str(FIXTURES / "several.ogn")


class Replay(CommandTest):
    def put(self, text):
        (self.folder / "games").write_text(text, encoding="utf-8")
        return "games"

    def text(self, path):
        return (self.folder / path).read_text(encoding="utf-8")

    def games(self, *words, status=0):
        lines = self.call("replay", *words, "--json", status=status).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def test_a_line_for_each_game(self):
        lines = self.output("replay", PGN).splitlines()
        self.assertRegex(lines[0], "^Game 1: Ақ v Қара, toguz, 60 plies. North wins, 88 to 74")
        self.assertEqual(lines[4:], ["4 of 4 games replayed, 79 plies in all."])

    def test_json(self):
        games = self.games(OGN)
        self.assertEqual([(game["plies"], game["reason"], game["runs_on"]) for game in games],
                         [(13, "majority", True), (12, "no-move", False), (1, "time", False),
                          (2, None, False)])
        self.assertEqual(games[0]["position"], "0-0-0-1-2-8-1-4-0-0-0-0-26-6-N")
        self.assertEqual(games[0]["notes"][1],
                         {"kind": "run-on", "ply": 13, "text": "b {still playing} 8. F+2"})
        self.assertEqual(self.json("show", "--load", OGN)["save"], games[0]["save"])
        self.assertIn("game 1 runs on past its end at move 13", self.call("replay", OGN).stderr)

    def test_one_game(self):
        text = self.output("replay", PGN, "--game", "3")
        self.assertRegex(text, r"1 South I  \S+-10-0-N\n +comment: North gives up.\n")
        self.assertIn("a player resigned", text)
        self.assertEqual([game["game"] for game in self.games(PGN, "--game", "2")], [2])
        self.call("replay", PGN, "--game", "2", "--output", "one")
        self.assertEqual([game["tags"]["Round"] for game in self.games("one")], ["2"])
        self.refused(1, "no game 5: .* has 4 games", "replay", PGN, "--game", "5")

    def test_a_fault_spares_the_other_games_and_is_kept(self):
        path = self.put(self.text(PGN).replace("44(10)", "45(10)"))
        done = self.call("replay", path, "--output", "copy", status=1)
        self.assertIn("line 10, column 12: game 1: move 2, 45: the last seed", done.stderr)
        self.assertIn("3 of 4 games", done.stdout)
        self.assertEqual(self.text("copy"), self.text(path))
        games = self.games(path, status=1)
        self.assertEqual([game["plies"] for game in games], [None, 18, 1, 0])
        self.assertEqual((games[0]["error"]["line"], games[0]["error"]["column"]), (10, 12))

    def test_conversion(self):
        self.call("replay", PGN, "--output", "games.OGN")
        self.assertIn("1. I+10 d+10", self.text("games.OGN"))
        self.call("replay", "games.OGN", "--output", "back.ogn", "--notation", "pgn")
        self.assertEqual(self.text("back.ogn"), self.text(PGN))
        saved = FIXTURES / "time.mancala"
        self.call("replay", str(saved), "--output", "time.ogn")
        self.assertEqual(self.games("time.ogn")[0]["save"] + "\n", saved.read_text())
        self.assertIn("toguz alone", self.call("replay", OGN, "--output", "a.pgn", status=1).stderr)
        self.assertEqual(self.files(), ["back.ogn", "games.OGN", "time.ogn"])

    def test_names_stay_text(self):
        path = self.put('[South "\x1b[2J\\"%s"]\n1. F {\x07}')
        self.assertIn('\\x1b[2J"%s v ?', self.output("replay", path, "--game", "1"))
        self.assertEqual(self.games(path)[0]["tags"], {"South": '\x1b[2J"%s'})

    def test_refusals(self):
        self.refused(1, "cannot read 'absent'", "replay", "absent")
        self.refused(1, "no game here", "replay", self.put("hello"))
        self.refused(2, "needs --output", "replay", PGN, "--notation", "ogn")
        self.refused(2, "ogn or pgn", "replay", PGN, "--output", "x", "--notation", "sgf")


if __name__ == "__main__":
    unittest.main()
