#!/usr/bin/env python3
"""Measures every tenth notch of the slider, draws docs/slider.svg and prints the figures.

python3 scripts/plot_slider.py target/release/devils-labyrinth
"""

import json
import subprocess
import sys
from pathlib import Path

STRENGTHS = range(0, 101, 10)
LEFT, RIGHT, TOP, BOTTOM = 56, 616, 56, 316

Curve = dict[int, float]


def wins(binary: str, seats: str, games: int) -> float:
    """The first seat's wins, in percent."""
    flags = ["--seats", seats, "--games", str(games), "--seed", "slider", "--json"]
    report = json.loads(subprocess.check_output([binary, "arena", *flags]))
    return 100 * float(report["seats"][0]["wins"])


def place(strength: float, percent: float) -> tuple[float, float]:
    x = LEFT + (RIGHT - LEFT) * strength / 100
    return round(x, 1), round(BOTTOM - (BOTTOM - TOP) * percent / 100, 1)


def text(
    x: float, y: float, words: str, anchor: str = "middle", fill: str = "#444"
) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{fill}">{words}</text>'


def plot(curves: dict[str, Curve]) -> str:
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 364"',
        ' font-family="sans-serif" font-size="13">',
        '<rect width="640" height="364" fill="#fff"/>',
        text((LEFT + RIGHT) / 2, BOTTOM + 38, "Strength"),
    ]
    for percent in range(0, 101, 25):
        y = place(0, percent)[1]
        parts.append(f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 8, y + 4, f"{percent}%", "end"))
    parts += [text(place(s, 0)[0], BOTTOM + 18, str(s)) for s in STRENGTHS]
    for row, ((title, curve), colour) in enumerate(
        zip(curves.items(), ["#1f63b5", "#b5321f"])
    ):
        points = [place(*point) for point in curve.items()]
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(
            f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        parts += [
            f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points
        ]
        parts.append(text(LEFT, 20 + 18 * row, title, "start", colour))
    return "\n".join([*parts, "</svg>\n"])


def main(binary: str) -> None:
    curves = {
        "A mortal's wins against Bayes Star": {
            s: wins(binary, f"{s},85", 4000) for s in STRENGTHS
        },
        "The Devil's wins against two Bayes Stars": {
            s: wins(binary, f"devil={s},85,85", 1000) for s in STRENGTHS
        },
    }
    (Path(__file__).parent.parent / "docs" / "slider.svg").write_text(plot(curves))
    for title, curve in curves.items():
        print(title, *(f"{s}: {percent:.1f}" for s, percent in curve.items()), sep="  ")


if __name__ == "__main__":
    main(sys.argv[1])
