"""Grids are lists of strings, and cells are (row, column)."""


def letters_of(grid):
    return {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}


def cells_of(shape, at=(0, 0)):
    return {(at[0] + r, at[1] + c) for (r, c), letter in letters_of(shape).items() if letter != "."}


def rotated(grid, quarters):
    """Clockwise."""
    for _ in range(quarters):
        grid = ["".join(column) for column in zip(*reversed(grid))]
    return grid
