"""A theme's names, put to the seats and moves of one game."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from game.language import _, pgettext
from game.rivals import LADDER, RIVALS, rival_in
from game.rules.moves import D10, Bank, Choose, Deal, Move, Overtime, Redraw, Resign, Roll, TableRule, Take
from game.rules.position import Position
from game.words.boons import pick_name
from game.words.estimates import given_up
from game.words.faces import bank_contents, face_name
from game.words.labels import Named, short
from game.words.numbers import signed

PLACEHOLDER = re.compile(r"\{([a-z]+-\d|[a-z]+:[01])\}")


class Names(Protocol):
    """The wording of a theme."""

    @property
    def sub(self) -> Mapping[str, str]: ...

    @property
    def dom(self) -> Mapping[str, str]: ...

    @property
    def activities(self) -> Mapping[str, str]: ...

    @property
    def endless_score(self) -> str: ...


class Words(NamedTuple):
    """A theme's names for the seats of one game."""

    theme: Names
    players: tuple[Named, Named]
    position: Position

    @property
    def endless(self) -> bool:
        """Whether the game is a run: endless, or a gauntlet."""
        return self.position.mode == "endless"

    @property
    def for_score(self) -> bool:
        """Whether the coach's values are expected scores, and no chances."""
        return self.position.for_score

    @property
    def two_people(self) -> bool:
        """Whether two people play against each other."""
        return not (self.endless or any(player.rival for player in self.players))

    def at(self, position: Position) -> "Words":
        """The same names, for another moment of the game."""
        return self._replace(position=position)

    def name(self, seat: int) -> str:
        """A player's name, short enough for a sentence."""
        player = self.players[seat]
        if player.rival == LADDER:
            return rival_in(LADDER, self.position).name
        rival = RIVALS.get(player.rival or "")
        return rival.name if rival and rival.english["name"] == player.name else short(player.name)

    def term(self, seat: int, key: str) -> str:
        """What a seat calls its `role` or one of its meters."""
        if seat != self.position.dom:
            return self.theme.sub[key]
        return self.theme.endless_score if key == "damage" and self.endless else self.theme.dom[key]

    def activity(self, activity: str) -> str:
        """What this round's chooser calls an activity. A theme may give a pair: the Sub's name, a slash, the Dom's."""
        duel = self.position.duel
        names = self.theme.activities[activity].split(" / ")
        return names[duel.chooser == duel.dom] if duel and len(names) == 2 else self.theme.activities[activity]

    def _named(self, activity: str) -> str:
        """As on its card while the cards are out, and otherwise in full."""
        return self.activity(activity) if self.position.phase == "choose" else self.theme.activities[activity]

    def loss(self, cost: float) -> str:
        """A sentence on what a move gives up, to follow one that names the move."""
        return given_up(self.position, cost)

    def move(self, move: Move) -> str:
        """A move as its player would name it."""
        match move:
            case Choose(activity):
                return self._named(activity)
            case Bank():
                return _("Bank {faces}", faces=bank_contents(move)) if move.faces else _("Roll, bank nothing")
            case Roll(faces):
                return _("Roll {faces}", faces=", ".join(map(face_name, faces)))
            case D10(player, opponent):
                return _("Roll {added} − {taken} = {gain}", added=player, taken=opponent, gain=signed(move.gain))
            case Deal(boons):
                return _(
                    "Offered {boons}", boons=", ".join(self.position.edition.boons[boon.id].name for boon in boons)
                )
            case Take():
                return self.fill(_("Take {boon}", boon=pick_name(self.position, move)))
            case TableRule(rule):
                rules = {id_: card for stage in self.position.edition.stages for id_, card in stage.rules.items()}
                return _("Table rule: {rule}", rule=rules[rule].name)
            case Redraw():
                return _("Redraw")
            case Overtime():
                return _("Play overtime")
            case Resign():
                return _("Resign")
        return pgettext("end the turn", "Stop")

    def fill(self, why: str) -> str:
        """A sentence with the theme's names in place of its placeholders."""
        return filled(why, self._named, self.term)


def filled(text: str, activity: Callable[[str], str], term: Callable[[int, str], str]) -> str:
    """A text with a name for each placeholder: `{thrill-2}` is an activity, and `{trance:0}` a seat's meter."""

    def name(found: re.Match[str]) -> str:
        key, _colon, seat = found[1].partition(":")
        return term(int(seat), key) if seat else activity(key)

    return PLACEHOLDER.sub(name, text)
