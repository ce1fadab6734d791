#!/usr/bin/env python3
"""Plays a ladder of bots in the arena, fits their ratings and writes table/assets/ratings.toml.

python3 scripts/fit_ratings.py target/release/devils-labyrinth
"""

import json
import math
import subprocess
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import mean
from typing import NamedTuple

MORTALS = [0, 8, 16, 25, 40, 60, 65, 75, 85, 100]
DEVILS = [0, 25, 50, 75, 100]
# The mortals whose guard against the Devil is fitted, each of whom meets two Devils alone.
GUARDS = [16, 40, 60, 65, 75, 85, 100]
# The mortals whom every Devil meets, and those that are kept out of the fit to check it.
FIELDS = [(65, 65), (100, 85), (60, 25, 40, 75)]
CHECKS = [(75, 60), (65, 40, 85)]
ANCHOR, ANCHOR_RATING = 85, 2000
GAMES = 300
# Each ladder's preset, and the flags that its games with a Devil add.
LADDERS = {
    "classic": ("devils-labyrinth", ""),
    "runes": ("runes", "--snare off --sure-runes off"),
    "snare": ("runes", ""),
}

# A weight is 10 ** (rating / 400), and is 1 for the anchor.
Weights = dict[int, float]


class Table(NamedTuple):
    devil: int | None
    mortals: tuple[int, ...]
    # The Devil's first, if he plays.
    wins: list[float]


@cache
def play(flags: str, mortals: tuple[int, ...], devil: int | None) -> Table:
    seats = [f"devil={devil}"] * (devil is not None) + [str(s) for s in mortals]
    command = [sys.argv[1], "arena", *flags.split(), "--seats", ",".join(seats)]
    command += ["--games", str(GAMES), "--seed", "ratings", "--json"]
    report = json.loads(subprocess.check_output(command))
    return Table(devil, mortals, [float(seat["wins"]) for seat in report["seats"]])


def fit_mortals(duels: list[Table]) -> Weights:
    """Maximum likelihood, by Zermelo's iteration."""
    weights = dict.fromkeys(MORTALS, 1.0)
    for _ in range(5000):
        for seat in set(MORTALS) - {ANCHOR}:
            own = [table for table in duels if seat in table.mortals]
            wins = sum(table.wins[table.mortals.index(seat)] for table in own)
            chances = sum(1 / sum(weights[s] for s in table.mortals) for table in own)
            weights[seat] = wins / chances
    return weights


def shares(strength: int) -> list[float]:
    """How much of each rung's guard a mortal of this strength has."""
    low, high = next(pair for pair in pairwise(GUARDS) if strength <= pair[1])
    upper = (strength - low) / (high - low)
    return [{low: 1 - upper, high: upper}.get(rung, 0) for rung in GUARDS]


@cache
def features(devil: int | None, mortals: tuple[int, ...]) -> list[float]:
    """The Devil's log odds are a sum over his strength, the mortals' mean guard and their number."""
    own = [float(devil == strength) for strength in DEVILS]
    guard = [-mean(column) for column in zip(*map(shares, mortals), strict=True)]
    guard[GUARDS.index(ANCHOR)] = 0
    return [*own, *guard, -math.log(len(mortals))]


def devils_chance(table: Table, factors: list[float]) -> float:
    pairs = zip(features(table.devil, table.mortals), factors, strict=True)
    return 1 / (1 + math.exp(-sum(feature * factor for feature, factor in pairs)))


def fit_devils(hunts: list[Table]) -> list[float]:
    """Logistic regression, by gradient ascent."""
    factors = [0.0] * (len(DEVILS) + len(GUARDS) + 1)
    for _ in range(3000):
        misses = [table.wins[0] - devils_chance(table, factors) for table in hunts]
        for table, miss in zip(hunts, misses, strict=True):
            pairs = zip(factors, features(table.devil, table.mortals), strict=True)
            factors = [factor + 0.2 * miss * feature for factor, feature in pairs]
    return factors


def miss(table: Table, weights: Weights, factors: list[float]) -> float:
    """How far the first seat's wins are from what the ratings expect, in points."""
    share = weights[table.mortals[0]] / sum(weights[s] for s in table.mortals)
    expected = share if table.devil is None else devils_chance(table, factors)
    return 100 * abs(expected - table.wins[0])


def rating(log_weight: float) -> int:
    return ANCHOR_RATING + round(400 * log_weight / math.log(10))


def ladder(name: str, preset: str, more: str) -> str:
    plain, flags = f"--preset {preset}", f"--preset {preset} {more}"
    pairs = [*zip(MORTALS[1:], MORTALS), *zip(MORTALS[2:], MORTALS)]
    duels = [play(plain, pair, None) for pair in pairs]
    hunts = [play(flags, field, devil) for devil in DEVILS for field in FIELDS]
    hunts += [play(flags, (alone,), devil) for devil in (25, 100) for alone in GUARDS]
    checks = [play(flags, field, devil) for devil in (25, 100) for field in CHECKS]
    weights = fit_mortals(duels)
    factors = fit_devils(hunts)
    for kind, tables in [("duels", duels), ("Devils", hunts), ("unseen", checks)]:
        misses = [miss(table, weights, factors) for table in tables]
        print(f"{name}, {kind}: mean miss {mean(misses):.1f}, worst {max(misses):.1f}")
    mortal = [[strength, rating(math.log(weights[strength]))] for strength in MORTALS]
    ratings = [rating(factor) for factor in factors]
    devil = [list(pair) for pair in zip(DEVILS, ratings)]
    guard = [list(pair) for pair in zip(GUARDS, ratings[len(DEVILS) :])]
    return (
        f"\n[{name}]\nmortal = {mortal}\ndevil = {devil}\nguard = {guard}\n"
        f"crowding = {factors[-1]:.2f}\n"
    )


def main() -> None:
    text = "# The bots' [strength, rating], written by scripts/fit_ratings.py.\n"
    text += "".join(ladder(name, *table) for name, table in LADDERS.items())
    (Path(__file__).parent.parent / "table/assets/ratings.toml").write_text(text)


if __name__ == "__main__":
    main()
