#!/usr/bin/env python3
"""Plays a ladder of bots in the arena, fits their ratings and writes table/assets/ratings.toml.

python3 scripts/fit_ratings.py target/release/devils-labyrinth
"""

import json
import math
import subprocess
import sys
from pathlib import Path
from statistics import mean
from typing import NamedTuple

MORTALS = [0, 8, 16, 25, 40, 60, 65, 75, 85, 100]
DEVILS = [0, 25, 50, 75, 100]
# The mortals whom each Devil meets, and those that are kept out of the fit to check it.
FIELDS = [[40], [85], [65, 65]]
CHECKS = [[65, 40, 85], [75, 60]]
ANCHOR, ANCHOR_RATING = 85, 2000
GAMES = 300
PRESETS = {"classic": "devils-labyrinth", "runes": "runes"}

# A seat is whether it is the Devil, and its strength. A weight is 10 ** (rating / 400).
Seat = tuple[bool, int]
Weights = dict[Seat, float]


class Table(NamedTuple):
    seats: list[Seat]
    wins: list[float]

    def worth(self, seat: Seat) -> int:
        """The Devil's pace grows with the mortals, so he counts once for each."""
        return len(self.seats) - 1 if seat[0] else 1

    def total(self, weights: Weights) -> float:
        return sum(weights[seat] * self.worth(seat) for seat in self.seats)

    def miss(self, weights: Weights) -> float:
        """How far the first seat's wins are from what the ratings expect, in points."""
        first = self.seats[0]
        expected = weights[first] * self.worth(first) / self.total(weights)
        return 100 * abs(expected - self.wins[0])


def play(binary: str, preset: str, mortals: list[int], devil: int | None) -> Table:
    seats = [(True, devil)] if devil is not None else []
    seats += [(False, strength) for strength in mortals]
    names = ",".join("devil=" * is_devil + str(s) for is_devil, s in seats)
    flags = ["--seats", names, "--preset", preset, "--games", str(GAMES)]
    flags += ["--seed", "ratings", "--threads", "1", "--json"]
    report = json.loads(subprocess.check_output([binary, "arena", *flags]))
    return Table(seats, [float(seat["wins"]) for seat in report["seats"]])


def fit(tables: list[Table], weights: Weights, free: list[Seat]) -> None:
    """Maximum likelihood, by Zermelo's iteration."""
    for _ in range(5000):
        for seat in free:
            own = [table for table in tables if seat in table.seats]
            wins = sum(table.wins[table.seats.index(seat)] for table in own)
            chances = sum(table.worth(seat) / table.total(weights) for table in own)
            weights[seat] = wins / chances


def ladder(binary: str, name: str, preset: str) -> str:
    mortals, devils = [(False, s) for s in MORTALS], [(True, s) for s in DEVILS]
    weights = dict.fromkeys(mortals + devils, 1.0)
    pairs = [*zip(MORTALS[1:], MORTALS), *zip(MORTALS[2:], MORTALS)]
    duels = [play(binary, preset, list(pair), None) for pair in pairs]
    fit(duels, weights, [seat for seat in mortals if seat[1] != ANCHOR])
    hunts = [play(binary, preset, field, s) for s in DEVILS for field in FIELDS]
    fit(hunts, weights, devils)
    checks = [play(binary, preset, f, s) for s in (None, 25, 100) for f in CHECKS]
    for kind, tables in [("duels", duels), ("Devils", hunts), ("unseen", checks)]:
        misses = [table.miss(weights) for table in tables]
        print(f"{name}, {kind}: mean miss {mean(misses):.1f}, worst {max(misses):.1f}")

    def row(seats: list[Seat]) -> list[list[int]]:
        gaps = [round(400 * math.log10(weights[seat])) for seat in seats]
        return [[seat[1], ANCHOR_RATING + gap] for seat, gap in zip(seats, gaps)]

    return f"\n[{name}]\nmortal = {row(mortals)}\ndevil = {row(devils)}\n"


def main() -> None:
    text = "# The bots' [strength, rating], written by scripts/fit_ratings.py.\n"
    text += "".join(ladder(sys.argv[1], *preset) for preset in PRESETS.items())
    (Path(__file__).parent.parent / "table/assets/ratings.toml").write_text(text)


if __name__ == "__main__":
    main()
