"""Stack's pieces and kicks: docs/engines.md#kicks."""

from .grid import cells_of, rotated

GRIDS = {
    "I": ["....", "####", "....", "...."],
    "O": ["##", "##"],
    "T": [".#.", "###", "..."],
    "S": [".##", "##.", "..."],
    "Z": ["##.", ".##", "..."],
    "J": ["#..", "###", "..."],
    "L": ["..#", "###", "..."],
}
CELLS = {piece: [cells_of(rotated(grid, n)) for n in range(4)] for piece, grid in GRIDS.items()}

# By the states before and after, as right,up: for T, S, Z, J and L, for I, and for I under SRS+.
TABLE = {
    (0, 1): ("-1,0 -1,1 0,-2 -1,-2", "-2,0 1,0 -2,-1 1,2", "1,0 -2,0 -2,-1 1,2"),
    (1, 2): ("1,0 1,-1 0,2 1,2", "-1,0 2,0 -1,2 2,-1", "-1,0 2,0 -1,2 2,-1"),
    (2, 3): ("1,0 1,1 0,-2 1,-2", "2,0 -1,0 2,1 -1,-2", "2,0 -1,0 2,1 -1,-2"),
    (3, 0): ("-1,0 -1,-1 0,2 -1,2", "1,0 -2,0 1,-2 -2,1", "1,0 -2,0 1,-2 -2,1"),
    (0, 3): ("1,0 1,1 0,-2 1,-2", "-1,0 2,0 -1,2 2,-1", "-1,0 2,0 2,-1 -1,2"),
    (1, 0): ("1,0 1,-1 0,2 1,2", "2,0 -1,0 2,1 -1,-2", "-1,0 2,0 -1,-2 2,1"),
    (2, 1): ("-1,0 -1,1 0,-2 -1,-2", "1,0 -2,0 1,-2 -2,1", "-2,0 1,0 -2,1 1,-2"),
    (3, 2): ("-1,0 -1,-1 0,2 -1,2", "-2,0 1,0 -2,-1 1,2", "1,0 -2,0 1,2 -2,-1"),
    (0, 2): ("0,1 1,1 -1,1 1,0 -1,0", "", "0,1"),
    (1, 3): ("1,0 1,2 1,1 0,2 0,1", "", "1,0"),
    (2, 0): ("0,-1 -1,-1 1,-1 -1,0 1,0", "", "0,-1"),
    (3, 1): ("-1,0 -1,2 -1,1 0,2 0,1", "", "-1,0"),
}
OFFSETS = {
    turn: [[tuple(map(int, pair.split(","))) for pair in column.split()] for column in columns]
    for turn, columns in TABLE.items()
}


def kicks_of(piece, before, after, system):
    if piece == "O":
        return []
    common, long, long_plus = OFFSETS[before, after]
    if piece != "I":
        return common
    return long_plus if system == "srs+" else long
