"""Nonogram: docs/engines.md#akari-star-battle-and-nonogram."""

from itertools import groupby

from pack import require

from .marking import Marking


class Game(Marking):
    def __init__(self, stage):
        super().__init__(len(stage["rowClues"]), len(stage["colClues"]))
        self.clues = {"row": stage["rowClues"], "column": stage["colClues"]}

    def runs_in(self, cells):
        return [len(list(run)) for letter, run in groupby(cells, self.board.get) if letter == "*"]

    def check_win(self):
        for axis, lines in (("row", self.rows), ("column", self.columns)):
            for index, (cells, clue) in enumerate(zip(lines, self.clues[axis])):
                if clue is not None:
                    runs, wanted = self.runs_in(cells), [length for length in clue if length]
                    require(runs == wanted, f"{axis} {index} has the runs {runs}, not {wanted}")


def check_solution(stage):
    Game(stage).check_solution(stage["solution"])
