"""The register of rivals: who they are, how they misjudge, and the dice that they bring."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.language import _, pgettext
from game.rules.dice import Activity, DicePack, activity_from, arcade_dice
from game.rules.editions import edition
from game.rules.position import Position


class Face(NamedTuple):
    """A mask, and the theme's colours that it is painted in."""

    mask: str
    colour: str
    trim: str


@dataclass(frozen=True)
class Rival:
    """A computer opponent. Its id is what a record keeps as a player's `level`."""

    id: str
    english: Mapping[str, str]  # its name, style, about, tell and parting, which the properties translate
    faults: Mapping[str, float]  # the fields of `ai.players.levels.Temper`; none for perfect play
    activity: str
    dice: Activity  # its own, for that activity
    face: Face
    lines: Mapping[str, list[str]]  # by cue, in English

    @property
    def name(self) -> str:
        return pgettext("rival", self.english["name"])

    @property
    def style(self) -> str:
        return _(self.english["style"])

    @property
    def about(self) -> str:
        return _(self.english["about"])

    @property
    def tell(self) -> str:
        """How to use its style against it."""
        return _(self.english["tell"])

    @property
    def parting(self) -> str:
        """Its last words, at the top of the ladder."""
        return _(self.english["parting"])

    @property
    def pack_name(self) -> str:
        """What a game's record and the settings call its `pack`, in every language."""
        return f"{self.english['name']}'s dice"

    @property
    def pack(self) -> DicePack:
        """The dice that both sides roll on its rung of the ladder."""
        return arcade_dice().changed({self.activity: self.dice})


def _rival(id_: str, table: dict[str, Any]) -> Rival:
    own = table["dice"]
    english = {key: table[key] for key in ("name", "style", "about", "tell", "parting")}
    play = table.get("faults", {}), own["activity"], activity_from(own)
    return Rival(id_, english, *play, Face(**table["face"]), table["lines"])


_TABLES = tomllib.loads(Path(__file__).with_name("rivals.toml").read_text(encoding="utf-8"))
RIVALS = {id_: _rival(id_, table) for id_, table in _TABLES.items()}  # in the ladder's order
LADDER = "ladder"  # each rival in turn, in a gauntlet
OPPONENTS = (*RIVALS, LADDER)  # every `level` that a seat can have


def rival_in(level: str, position: Position) -> Rival:
    """Who plays a seat of this level here. The ladder is each rival in turn: by stage, or else by relief."""
    if level != LADDER:
        return RIVALS[level]
    if position.gauntlet:
        return RIVALS[position.gauntlet.rival]
    return RIVALS[edition(1).stage(1 + (position.duel.stages_cleared if position.duel else 0)).rival]
