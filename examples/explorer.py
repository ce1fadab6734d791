#!/usr/bin/env python3
"""A bot that takes the shortest way round the walls that it has hit.

devils-labyrinth arena --seats "exec:python3 examples/explorer.py,a-star"
"""

import json
import sys
from collections import deque
from typing import Any

Cell = tuple[int, int]
Message = dict[str, Any]
WAYS = {"E": (1, 0), "S": (0, 1), "W": (-1, 0), "N": (0, -1)}


def step(cell: Cell, way: str) -> Cell:
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def edge(cell: Cell, way: str) -> frozenset[Cell]:
    """The same edge whichever side it is named from."""
    return frozenset((cell, step(cell, way)))


class Explorer:
    """What the bot knows of one game."""

    def __init__(self, start: Message) -> None:
        self.you: int = start["you"]
        self.width: int = start["width"]
        self.height: int = start["height"]
        self.exits = {tuple(cell) for cell in start["exits"]}
        # Only the Devil is told the walls. This bot never fetches the key.
        shut = start.get("walls", []) + [d for d in start["doors"] if d["locked"]]
        self.walls = {edge(tuple(wall["cell"]), wall["side"]) for wall in shut}

    def route(self, cell: Cell) -> str:
        routes, queue = {cell: ""}, deque([cell])
        while queue:
            cell = queue.popleft()
            if cell in self.exits:
                return routes[cell]
            for way in WAYS:
                x, y = beyond = step(cell, way)
                inside = 0 <= x < self.width and 0 <= y < self.height
                if (
                    inside
                    and beyond not in routes
                    and edge(cell, way) not in self.walls
                ):
                    routes[beyond] = routes[cell] + way
                    queue.append(beyond)
        return ""

    def answer(self, turn: Message) -> Message:
        cell = tuple(turn["seats"][self.you]["cell"])
        return {"walk": self.route(cell)[: turn["steps"]]}

    def learn(self, result: Message) -> None:
        # A bump in a round with an illusion may have been no wall, so try it again.
        if result["bumped"] is not None and not result["illusion"]:
            cell = tuple(result["seats"][self.you]["from"])
            for way in result["walk"][: result["bumped"]]:
                cell = step(cell, way)
            self.walls.add(edge(cell, result["walk"][result["bumped"]]))


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            bot = Explorer(message)
        elif message["type"] == "turn":
            print(json.dumps(bot.answer(message)), flush=True)
        elif message["type"] == "result":
            bot.learn(message)


if __name__ == "__main__":
    main()
