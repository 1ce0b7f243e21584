import os
import pathlib
import subprocess
import sys
import unittest

EXAMPLES = pathlib.Path(__file__).parent.parent.parent / "examples/python"


def run(script, *arguments, **environment):
    return subprocess.run(
        [sys.executable, "-B", EXAMPLES / script, *arguments],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )


class ProgramsTest(unittest.TestCase):
    def test_the_demo_runs(self):
        result = run("demo.py")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn("Refused (empty-pit)", result.stdout)
        self.assertIn("Of 1000 random games South won", result.stdout)

    def test_the_benchmark_runs(self):
        result = run("benchmark.py", "--slots", "8", "--rounds", "100")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertRegex(result.stdout, r"800 steps\n.*[0-9] steps/s")

    def test_a_missing_library_is_explained(self):
        result = run("demo.py", MANCALA_LIBRARY=str(EXAMPLES / "missing.so"))
        self.assertIn("set MANCALA_LIBRARY to its path", result.stderr)
