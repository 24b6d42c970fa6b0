"""A process that plays and saves endless runs, and prints the id and length of each game that it has saved."""

import sys
from itertools import count, islice
from pathlib import Path

from game.storage.store import Store
from tests.game.storage.playing import fresh, moves_of

NEAR_THE_END = {"meters": [{"damage": 900}, {}]}  # short runs, so that many kills land on a run's last move


def run_number(number, name="run"):
    return fresh(seed=number, id=f"{name}-{number}", start=NEAR_THE_END)


def main(folder, name, runs=None):
    store = Store(Path(folder))
    for number in islice(count(sum(game.id.startswith(name) for game in store.history())), runs and int(runs)):
        record = run_number(number, name)
        for further, _ in moves_of(store.load(record.id) if store.summary(record.id) else record):
            store.save(further)
            sys.stdout.write(f"{further.id} {len(further.moves)}\n")
            sys.stdout.flush()
    store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
