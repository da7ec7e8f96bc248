"""Tents: docs/engines.md#tents."""

from pack import require

from .grid import letters_of

LINE_RULES = {"TREE-TECH-0002", "TREE-TECH-0003"}
TWO_WAY_RULES = {"TREE-TECH-0004", "TREE-TECH-0008", "TREE-TECH-0009", "TREE-CASE-0004"}
MOST_FILLINGS = 7


def beside(cell):
    r, c = cell
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def can_pair(tents, trees):
    """Bipartite matching by augmenting paths, breadth first so that no board is too deep."""
    tent_of, tree_of = {}, {}
    for first in tents:
        reached_from, frontier, free = {}, [first], None
        while frontier and not free:
            tent = frontier.pop(0)
            for tree in beside(tent):
                if tree in trees and tree not in reached_from:
                    reached_from[tree] = tent
                    if tree in tent_of:
                        frontier.append(tent_of[tree])
                    else:
                        free = tree
        if not free:
            return False
        while free:
            tent = tent_of[free] = reached_from[free]
            tree_of[tent], free = free, tree_of.get(tent)
    return len(tents) == len(trees)


class Game:
    def __init__(self, stage):
        self.given = letters_of(stage["grid"])
        self.board = dict(self.given)
        self.links = {}  # A tree's tent.
        self.clues = {"row": stage["rowClues"], "column": stage["colClues"]}
        self.worked_out = {}

    def line(self, axis, index):
        return [cell for cell in self.board if cell[axis == "column"] == index]

    def tents_in(self, cells):
        return sum(self.board[cell] == "T" for cell in cells)

    def play(self, move):
        for mark in move["marks"]:
            cell = tuple(mark["cell"])
            require(self.given.get(cell) == "X", f"{cell} is not the player's to mark")
            require(mark["to"] in ("T", "G", "X"), f"{mark['to']} is no mark")
            self.board[cell] = mark["to"]
        self.links = {tree: tent for tree, tent in self.links.items() if self.board[tent] == "T"}
        for link in move["links"]:
            tree, tent = tuple(link["tree"]), tuple(link["tent"])
            ends = self.board.get(tree), self.board.get(tent)
            require(ends == ("R", "T") and tent in beside(tree), f"{tree} cannot link to {tent}")
            self.links = {other: its for other, its in self.links.items() if its != tent}
            self.links[tree] = tent

    def check_win(self):
        tents = {cell for cell, letter in self.board.items() if letter == "T"}
        trees = {cell for cell, letter in self.board.items() if letter == "R"}
        for r, c in sorted(tents):
            later = {(r, c + 1), (r + 1, c - 1), (r + 1, c), (r + 1, c + 1)}
            require(not later & tents, f"the tent at {(r, c)} touches another")
        for axis, clues in self.clues.items():
            for index, clue in enumerate(clues):
                count = self.tents_in(self.line(axis, index))
                require(clue in (None, count), f"{axis} {index} has {count} tents, not {clue}")
        require(can_pair(tents, trees), "the tents and trees do not pair off")

    def choices(self, step):
        for found in step.get("evidence", {}).get("clues", []):
            self.worked_out[found["axis"], found["index"]] = found["clue"]
        if step["rule"] not in LINE_RULES:
            return 2 if step["rule"] in TWO_WAY_RULES else 1
        lines = [("row", i) for i in step["rows"]] + [("column", i) for i in step["columns"]]
        return max(self.count_fillings(axis, index) for axis, index in lines)

    def count_fillings(self, axis, index):
        cells = self.line(axis, index)
        clue = self.worked_out.get((axis, index), self.clues[axis][index])
        missing = clue - self.tents_in(cells)
        trees = [
            [it for it in beside(cell) if self.board.get(it) == "R" and it not in self.links]
            for cell in cells
        ]
        # ways[at][n] is the number of ways to put n tents on the cells from `at` on.
        ways = [[1] + [0] * missing for _ in range(len(cells) + 3)]
        for at in reversed(range(len(cells))):
            shares_tree = at + 2 < len(cells) and trees[at] == trees[at + 2] == [cells[at + 1]]
            after = ways[at + (3 if shares_tree else 2)]
            for n in range(1, missing + 1):
                ways[at][n] = ways[at + 1][n] + (after[n - 1] if self.board[cells[at]] == "X" else 0)
        return min(ways[0][missing], MOST_FILLINGS)


def check_solution(stage):
    game = Game(stage)
    solved = letters_of(stage["solution"])
    require(solved.keys() == game.given.keys(), "it is not the size of the grid")
    for cell, given in game.given.items():
        require(solved[cell] in ("TG" if given == "X" else given), f"{cell} cannot be {solved[cell]}")
    game.board = solved
    game.check_win()
