"""Stack: docs/engines.md#stack."""

import re
from collections import namedtuple
from copy import copy

from pack import Fault, require

from .stack_pieces import CELLS, kicks_of

HEIGHT, WIDTH = 22, 10
EMPTY_ROW = "_" * WIDTH
SHIFTS = {"<": (0, -1), ">": (0, 1), "v": (1, 0)}
QUARTERS = {")": 1, "f": 2, "(": 3}
# Of a T's grid, clockwise, so that those beside its point in state n are n and n + 1.
CORNERS = [(0, 0), (0, 2), (2, 2), (2, 0)]

Block = namedtuple("Block", "piece state row column")


def cells_of(block):
    return [(block.row + r, block.column + c) for r, c in CELLS[block.piece][block.state]]


def spawn_of(piece):
    return Block(piece, 0, 0, 4 if piece == "O" else 3)


def moved(block, down, right):
    return Block(block.piece, block.state, block.row + down, block.column + right)


class Game:
    """No field is changed in place, so a shallow copy is a position of its own."""

    def __init__(self, stage):
        self.stage, self.goal = stage, stage["goal"]
        rules = {"kicks": "srs", "halfTurn": False, "softDrop": True, **stage.get("rules", {})}
        self.kicks = rules["kicks"]
        self.steering = "<>()" + "f" * rules["halfTurn"] + "v" * rules["softDrop"]
        self.queue, self.held = stage["queue"], stage.get("held", "")
        self.can_hold = stage["hold"]
        self.lines = self.combo = 0
        self.is_met = self.is_over = False
        self.settle(stage["field"])
        self.next_piece()

    def settle(self, rows):
        """Takes these as the bottom of the matrix, and gives how many were full."""
        kept = [row for row in rows if "_" in row]
        self.matrix = [EMPTY_ROW] * (HEIGHT - len(kept)) + kept
        self.lines += len(rows) - len(kept)
        return len(rows) - len(kept)

    def is_empty(self, row, column):
        return 0 <= row < HEIGHT and 0 <= column < WIDTH and self.matrix[row][column] == "_"

    def fits(self, block):
        return all(self.is_empty(*cell) for cell in cells_of(block))

    def next_piece(self):
        if self.queue:
            piece, self.queue = self.queue[0], self.queue[1:]
        else:
            piece, self.held = self.held, ""
        self.spawn(piece)

    def spawn(self, piece):
        self.is_over = bool(piece) and not self.fits(spawn_of(piece))
        self.active = spawn_of(piece) if piece and not self.is_over else None
        self.last_move = None

    def piece_from_hold(self):
        return (self.held or self.queue[:1]) if self.can_hold else ""

    def steered(self, block, key):
        """Where a key takes a block, and by what sort of move; None if it is blocked."""
        if key in SHIFTS:
            shifted = moved(block, *SHIFTS[key])
            return (shifted, "shift") if self.fits(shifted) else None
        state = (block.state + QUARTERS[key]) % 4
        kicks = kicks_of(block.piece, block.state, state, self.kicks)
        for index, (right, up) in enumerate([(0, 0), *kicks]):
            turned = Block(block.piece, state, block.row - up, block.column + right)
            if self.fits(turned):
                is_far = index == len(kicks) and block.state % 2 == 0 and state % 2 == 1
                return turned, "far turn" if is_far else "turn"
        return None

    def dropped(self, block):
        while self.fits(moved(block, 1, 0)):
            block = moved(block, 1, 0)
        return block

    def play(self, move):
        for key in move["keys"]:
            require(self.active, f"{key} comes after play has ended")
            if key == "V":
                self.lock()
            elif key == "h":
                piece = self.piece_from_hold()
                require(piece, "hold cannot be used")
                self.queue = self.queue if self.held else self.queue[1:]
                self.held, self.can_hold = self.active.piece, False
                self.spawn(piece)
            else:
                require(key in self.steering, f"the key {key} is not allowed")
                outcome = self.steered(self.active, key)
                if outcome:
                    self.active, self.last_move = outcome

    def spin_of(self, block):
        if block.piece != "T" or block != self.active or self.last_move in (None, "shift"):
            return None
        filled = [not self.is_empty(block.row + r, block.column + c) for r, c in CORNERS]
        if sum(filled) < 3:
            return None
        is_facing = filled[block.state] and filled[(block.state + 1) % 4]
        return "regular" if is_facing or self.last_move == "far turn" else "mini"

    def write(self, piece, cells):
        """Gives the number of rows removed."""
        rows = list(self.matrix)
        for r, c in cells:
            rows[r] = rows[r][:c] + piece + rows[r][c + 1 :]
        removed = self.settle(rows)
        self.combo = self.combo + 1 if removed else 0
        return removed

    def lock(self):
        block = self.dropped(self.active)
        spin = self.spin_of(block)
        removed = self.write(block.piece, cells_of(block))
        self.is_over = any(row < 2 for row, _ in cells_of(block))
        self.is_met = not self.is_over and self.meets_goal(spin, removed)
        self.active, self.can_hold = None, self.stage["hold"]
        if not (self.is_over or self.is_met):
            self.next_piece()

    def meets_goal(self, spin, removed):
        goal, kind = self.goal, self.goal["type"]
        if kind == "clear":
            return set(self.matrix) == {EMPTY_ROW} and self.lines == goal.get("lines", self.lines)
        if kind == "lines":
            return self.lines >= goal["lines"]
        if kind == "spin":
            return spin == ("mini" if goal.get("mini") else "regular") and removed == goal["lines"]
        if kind == "combo":
            return self.combo >= goal["clears"]
        require(kind == "dig", f'the goal "{kind}" is unknown')
        return not any("X" in row for row in self.matrix)

    def check_win(self):
        require(not self.is_over, "the game is over")
        require(self.is_met, f"the {self.goal['type']} goal is not met")
        require(not (self.stage.get("useAll") and self.queue + self.held), "a piece is left over")

    def placements(self, piece):
        """Each set of cells that the piece can reach and lock on."""
        reached = [spawn_of(piece)] if self.fits(spawn_of(piece)) else []
        seen = set(reached)
        for block in reached:
            for key in self.steering:
                outcome = self.steered(block, key)
                if outcome and outcome[0] not in seen:
                    seen.add(outcome[0])
                    reached.append(outcome[0])
        # A block with another below it lands where that one does.
        lowest = (block for block in reached if moved(block, 1, 0) not in seen)
        return {frozenset(cells_of(self.dropped(block))) for block in lowest}

    def cells_needed(self):
        goal, kind = self.goal, self.goal["type"]
        if kind == "dig":
            return sum(row.count("_") for row in self.matrix if "X" in row)
        gaps = sorted(row.count("_") for row in self.matrix if row != EMPTY_ROW)
        if kind == "clear":
            new_rows = [goal["lines"] - self.lines - len(gaps)] if "lines" in goal else [0, 1, 2]
            totals = [sum(gaps) + WIDTH * rows for rows in new_rows if rows >= 0]
            return next((total for total in totals if total % 4 == 0), float("inf"))
        if kind == "combo":
            rows = max(goal["clears"] - self.combo, 0)
        else:
            rows = max(goal["lines"] - (self.lines if kind == "lines" else 0), 0)
        cheapest = sum((gaps + [WIDTH] * rows)[:rows])
        return max(cheapest, 4 * rows) if kind == "combo" else cheapest

    def choices(self, _step):
        require(self.active, "play has ended")
        supply = 4 * len(self.queue + self.held)
        count = 0
        for piece in set(self.active.piece + self.piece_from_hold()):
            for cells in self.placements(piece):
                after = copy(self)
                removed = after.write(piece, cells)
                may_win = self.goal["type"] == "spin" and (piece, removed) == ("T", self.goal["lines"])
                count += may_win or after.cells_needed() <= supply
        return max(count, 1)


def check_solution(stage):
    script = stage["solution"]
    require(re.fullmatch(r"k?s?([IOTSZJL][<>v()f]*Vs)+", script), "it is not a script")
    # A script leaves its holds out, so every reading of them is followed.
    games = [Game(stage)]
    for number, (piece, keys) in enumerate(re.findall(r"([IOTSZJL])([^s]*)s", script), 1):
        readings, cause = {}, "the queue and hold do not offer it"
        for game in games:
            active = game.active and game.active.piece
            for hold, offered in (("", active), ("h", game.piece_from_hold())):
                if offered == piece:
                    after = copy(game)
                    try:
                        after.play({"keys": hold + keys})
                        readings[after.active, after.held, after.queue] = after
                    except Fault as fault:
                        cause = fault
        require(readings, f"placement {number} ({piece}): {cause}")
        games = list(readings.values())
    # The readings share a matrix and a number of pieces left, so they win or lose together.
    games[0].check_win()
