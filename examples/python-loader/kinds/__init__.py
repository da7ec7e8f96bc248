"""The rules of each kind, by a stage's `kind`. A module provides:

    check_solution(stage)   raises a Fault unless the stage's solution wins
    Game(stage)             the start
    Game.choices(step)      the choices of the walk's next step, counted afresh
    Game.play(move)         makes a move; one that is not allowed is a Fault, as no walk has one
    Game.check_win()        raises a Fault unless the position is won
"""

from . import akari, fit, nonogram, stack, starbattle, tents

KINDS = {
    "tents": tents,
    "fit": fit,
    "stack": stack,
    "akari": akari,
    "starbattle": starbattle,
    "nonogram": nonogram,
}
