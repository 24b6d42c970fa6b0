import json
from typing import NamedTuple

import pytest

from game.storage.formats.record import record_json
from main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        assert self.status == 0, self.err
        return self.out

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def refusal(self):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "my données"


@pytest.fixture
def command(capsys, data_dir):
    """Runs the program in this process."""

    def run(*words):
        return Outcome(main([*map(str, words), "--data-dir", str(data_dir)]), *capsys.readouterr())

    return run


@pytest.fixture
def file_of(tmp_path):
    def write(record):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(record) if isinstance(record, dict) else record_json(record), encoding="utf-8")
        return path

    return write
