"""The classroom game."""

import os
import random
import re
import subprocess
import unittest

from harness import VECTORS, CommandTest

PROMPT = r"Player \d: What pit\? \[1-6\] "


class KalahSimple(CommandTest):
    def play(self, typed):
        done = subprocess.run([os.environ["KALAH_SIMPLE"]], input=typed.encode(),
                              capture_output=True, check=True)
        self.assertEqual(done.stderr, b"")
        return done.stdout.decode()

    def test_the_transcript(self):
        transcript = (VECTORS / "kalah-simple-transcript.txt").read_text()
        typed = "".join(re.findall(PROMPT + r"(.*\n)", transcript))
        without_echo = re.sub(f"({PROMPT}).*\n", r"\1", transcript)
        self.assertEqual(self.play(typed), without_echo + "\nPlayer 1: What pit? [1-6] \n")

    def test_bad_input_is_asked_for_again(self):
        for line in ["0", "7", "abc", "a", "1x", "", " ", "-1", "1 2", "1.5", "1\0", "4294967297",
                     "9" * 40, "1" * 1000000, "1" + " " * 200 + "x", " " * 200 + "x 1"]:
            with self.subTest(line=line[:20]):
                self.assertEqual(self.play(line + "\n6\n"),
                                 "Player 1: What pit? [1-6] " + self.play("6\n"))

    def test_harmless_differences_are_accepted(self):
        for typed in ["6", "6\r\n", "  6 \n", "\ufeff6\n"]:
            self.assertEqual(self.play(typed), self.play("6\n"))

    def test_no_input_at_all(self):
        self.assertEqual(self.play(""), "Player 1: What pit? [1-6] \n")

    def test_whole_games_end_with_the_right_announcement(self):
        announced = set()
        for seed in range(60):
            choose = random.Random(seed).choice
            text = self.play("".join(choose("123456") + "\n" for _ in range(2000)))
            rows = [[int(number) for number in re.findall(r"\d+", row)]
                    for row in re.findall(r"\(.*Store: \d+", text)]
            empty = [sum(row[:6]) == 0 for row in rows]
            self.assertTrue(any(empty[-2:]) and not any(empty[:-2]))
            first, second = rows[-2][6], rows[-1][6]
            expected = f"Player {1 if first > second else 2} wins!"
            self.assertEqual(text.splitlines()[-1],
                             "The game is a draw." if first == second else expected)
            announced.add(text.splitlines()[-1])
        self.assertEqual(len(announced), 3)


if __name__ == "__main__":
    unittest.main()
