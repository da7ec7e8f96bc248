"""Confirms every win that a pack claims: python3 check_pack.py FOLDER"""

import sys
from contextlib import contextmanager

from kinds import KINDS
from pack import Fault, Pack, require


@contextmanager
def about(subject):
    """Names where a fault lies. A file that is missing or of the wrong shape is one too."""
    try:
        yield
    except (Fault, OSError) as error:
        raise Fault(f"{subject}: {error}") from error
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Fault(f"{subject}: malformed ({type(error).__name__}: {error})") from error


def metrics_of(choices):
    return {
        "forcedShare": choices.count(1) / len(choices),
        "averageChoices": sum(choices) / len(choices),
        "hardestStep": max(choices),
        "decisionLoad": sum(choices) - len(choices),
    }


def check_walk(kind, stage):
    game = kind.Game(stage)
    counted = []
    for number, step in enumerate(stage["walk"], 1):
        with about(f"step {number}"):
            counted.append(game.choices(step))
            game.play(step["move"])
    game.check_win()
    for number, (step, count) in enumerate(zip(stage["walk"], counted), 1):
        require(step["choices"] == count, f"step {number} has {count} choices, not {step['choices']}")


def check_metrics(stage):
    for name, value in metrics_of([step["choices"] for step in stage["walk"]]).items():
        claimed = stage["metrics"][name]
        require(abs(claimed - value) < 1e-9, f"{name} is {value}, not {claimed}")


def check_stage(pack, entry):
    stage = pack.stage(entry)
    require(stage["kind"] in KINDS, f'the kind "{stage["kind"]}" is unknown')
    kind = KINDS[stage["kind"]]
    with about("solution"):
        kind.check_solution(stage)
    if pack.has_walks:
        with about("walk"):
            check_walk(kind, stage)
        with about("metrics"):
            check_metrics(stage)


def main(folder):
    faults = []
    try:
        with about("Pack"):
            pack = Pack(folder)
            for entry in pack.entries:
                try:
                    with about(f"Stage {entry['id']}"):
                        check_stage(pack, entry)
                except Fault as fault:
                    faults.append(fault)
    except Fault as fault:
        faults.append(fault)
    for fault in faults:
        print(fault, file=sys.stderr)
    if faults:
        return 1
    count = len(pack.entries)
    print(f"Solutions that win: {count}. Walks that win: {count if pack.has_walks else 0}.")
    return 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    sys.exit(main(sys.argv[1]))
