"""Akari: docs/engines.md#akari-star-battle-and-nonogram."""

from pack import require

from .grid import letters_of
from .marking import Marking

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


class Game(Marking):
    def __init__(self, stage):
        grid = stage["grid"]
        self.walls = {cell: letter for cell, letter in letters_of(grid).items() if letter != "."}
        super().__init__(len(grid), len(grid[0]), self.walls)

    def seen_from(self, cell):
        for down, across in DIRECTIONS:
            r, c = cell
            while (r + down, c + across) in self.board:
                r, c = r + down, c + across
                yield r, c

    def check_win(self):
        for cell, letter in self.board.items():
            is_lit = self.count(self.seen_from(cell)) > 0
            if letter == "*":
                require(not is_lit, f"the lamp at {cell} lights another")
            else:
                require(is_lit, f"{cell} is dark")
        for (r, c), letter in self.walls.items():
            count = self.count((r + down, c + across) for down, across in DIRECTIONS)
            require(letter in ("#", str(count)), f"the wall at {(r, c)} has {count} lamps, not {letter}")


def check_solution(stage):
    Game(stage).check_solution(stage["solution"])
