"""Star Battle: docs/engines.md#akari-star-battle-and-nonogram."""

from pack import require

from .grid import letters_of
from .marking import Marking


class Game(Marking):
    def __init__(self, stage):
        super().__init__(len(stage["regions"]), len(stage["regions"][0]))
        self.stars = stage["stars"]
        self.regions = {}
        for cell, label in letters_of(stage["regions"]).items():
            self.regions.setdefault(label, []).append(cell)

    def check_win(self):
        for (r, c), letter in self.board.items():
            later = [(r, c + 1), (r + 1, c - 1), (r + 1, c), (r + 1, c + 1)]
            require(letter != "*" or not self.count(later), f"the star at {(r, c)} touches another")
        groups = {"row": enumerate(self.rows), "column": enumerate(self.columns), "region": self.regions.items()}
        for noun, named in groups.items():
            for name, cells in named:
                count = self.count(cells)
                require(count == self.stars, f"{noun} {name} has {count} stars, not {self.stars}")


def check_solution(stage):
    Game(stage).check_solution(stage["solution"])
