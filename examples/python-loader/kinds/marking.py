"""The play that Akari, Star Battle and Nonogram share: docs/engines.md#akari-star-battle-and-nonogram."""

from pack import require

from .grid import letters_of

TWO_WAY_RULES = {"short-trial", "long-trial", "guess"}
CASE_RULES = {"every-way", "deep-cases"}


class Marking:
    """A kind's Game gives the size and the walls, and adds check_win."""

    def __init__(self, height, width, walls=()):
        self.rows = [[(r, c) for c in range(width)] for r in range(height)]
        self.columns = list(zip(*self.rows))
        self.board = {cell: "?" for row in self.rows for cell in row if cell not in walls}

    def count(self, cells):
        return sum(self.board.get(cell) == "*" for cell in cells)

    def play(self, move):
        for mark in move["marks"]:
            cell = tuple(mark["cell"])
            require(cell in self.board, f"{cell} is not the player's to mark")
            require(mark["to"] in ("*", ".", "?"), f"{mark['to']} is no mark")
            self.board[cell] = mark["to"]

    def choices(self, step):
        if step["rule"] in CASE_RULES:
            # This count depends on the solver's search, so it is taken on trust.
            return max(step["choices"], 1)
        return 2 if step["rule"] in TWO_WAY_RULES else 1

    def check_solution(self, solution):
        sizes = [len(row) for row in solution]
        require(sizes == [len(row) for row in self.rows], "it is not the size of the board")
        for cell, letter in letters_of(solution).items():
            require(letter in ("*." if cell in self.board else "."), f"{cell} cannot be {letter}")
            if cell in self.board:
                self.board[cell] = letter
        self.check_win()
