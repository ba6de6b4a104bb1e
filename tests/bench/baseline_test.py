"""Border War in the rules language and in C++ roll the same dice, so their figures are the same."""

import json
import subprocess
import unittest
from typing import Any

from measure import BASELINE, MUSTER


def figures(*words: object) -> dict[str, Any]:
    """To the three decimals that the baseline prints, which fix the totals of under 1,000 games."""
    result = json.loads(subprocess.run([str(word) for word in words], capture_output=True, check=True).stdout)
    return {name: (f"{figure['mean']:.3f}", f"{figure['sd']:.3f}")
            for name, figure in result["measures"].items()}


class BaselineTest(unittest.TestCase):
    def test_any_seed_length_and_number_of_threads(self) -> None:
        for games, seed, years, jobs in [(200, 1, 10, 1), (200, 1, 10, 3), (300, 2**64 - 1, 1, 2),
                                         (50, 0, 3, 7), (4, 77, 250, 2)]:
            with self.subTest(games=games, seed=seed, years=years, jobs=jobs):
                expected = figures(BASELINE, games, seed, years)
                self.assertEqual(len(expected), 4)
                self.assertEqual(figures(MUSTER, "simulate", "border-war", "--games", games, "--seed", seed,
                                         "--set", f"years={years}", "--jobs", jobs, "--json"), expected)


if __name__ == "__main__":
    unittest.main()
