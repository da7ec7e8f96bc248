"""Fit: docs/engines.md#fit."""

import re
import string
from itertools import chain, count

from pack import require

from .grid import cells_of, letters_of, rotated

TURNS = {"none": 1, "rotate": 4, "flip": 8}


def code_units(text):
    """Python counts a character beyond U+FFFF once, and a pack twice."""
    return re.sub("[\U00010000-\U0010ffff]", "##", text)


def turned(piece, turn):
    shape = [code_units(row) for row in piece["shape"]]
    return rotated([row[::-1] for row in shape] if turn >= 4 else shape, turn % 4)


def labels_of(ids):
    plain = string.ascii_uppercase + string.ascii_lowercase + string.digits
    spare = (label for label in chain(plain, map(chr, count(0x100))) if label not in ids)
    return [each if re.fullmatch(r"[^.\s]", code_units(each)) else next(spare) for each in ids]


class Game:
    def __init__(self, stage):
        self.board = cells_of(stage.get("outline", ["#" * stage["cols"]] * stage["rows"]))
        self.turns = range(TURNS[stage.get("turning", "none")])
        self.pieces = {piece["id"]: piece for piece in stage["pieces"]}
        self.placed = {
            name: cells_of(turned(piece, 0), piece["home"])
            for name, piece in self.pieces.items()
            if piece.get("given")
        }

    def empty(self):
        return self.board.difference(*self.placed.values())

    def hand(self):
        return [name for name in self.pieces if name not in self.placed]

    def ways_at(self, name, first):
        """Each move that puts the piece's first cell on `first`, with the cells that it covers."""
        for turn in self.turns:
            shape = turned(self.pieces[name], turn)
            at = first[0], first[1] - min(cells_of(shape))[1]
            yield {"piece": name, "at": at, "turn": turn}, cells_of(shape, at)

    def play(self, move):
        name, turn = move["piece"], move.get("turn", 0)
        require(name in self.pieces, f"there is no piece {name}")
        require(not self.pieces[name].get("given"), f"{name} is given")
        self.placed.pop(name, None)
        if move["at"] is not None:
            require(turn in self.turns, f"turn {turn} is not allowed")
            cells = cells_of(turned(self.pieces[name], turn), move["at"])
            require(cells <= self.empty(), f"{name} does not fit at {move['at']}")
            self.placed[name] = cells

    def check_win(self):
        require(not self.hand(), f"still in hand: {', '.join(self.hand())}")
        require(not self.empty(), "the board is not covered")

    def choices(self, _step):
        empty = self.empty()
        require(empty, "the board is already full")
        target = min(empty)
        return sum(
            any(cells <= empty for _, cells in self.ways_at(name, target)) for name in self.hand()
        )


def check_solution(stage):
    game = Game(stage)
    rows = stage["solution"]
    require([len(row) for row in rows] == [stage["cols"]] * stage["rows"], "it has the wrong size")
    require(cells_of(rows) == game.board, "it does not cover just the board")
    letters = letters_of(rows)
    for name, label in zip(game.pieces, labels_of(list(game.pieces))):
        region = {cell for cell, letter in letters.items() if letter == label}
        require(region, f"it does not use {name}")
        if name in game.placed:
            require(region == game.placed[name], f"it moves {name}, which is given")
            continue
        moves = [move for move, cells in game.ways_at(name, min(region)) if cells == region]
        require(moves, f"{name} cannot lie on the cells labelled {label}")
        game.play(moves[0])
    game.check_win()
