"""The player's settings, and the JSON file that remembers them."""

import dataclasses
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_type_hints

import msgspec

from game.language import _
from game.rivals import RIVALS
from game.rules.errors import BadInput, BadValue
from game.rules.gauntlet import GAUNTLET
from game.rules.position import HOUSE_RULES, MODES
from game.storage.files import cause_of, read_text, set_aside, write_text
from game.storage.formats import fields
from game.storage.formats.packs import ARCADE, STOCK, name_since_arcade
from game.storage.formats.record import clean_name
from game.storage.formats.series import LENGTHS
from game.storage.notices import Notices

VERSION = 3
SAVING = "saving settings"  # a topic of notices
SPEEDS = ("slow", "normal", "fast", "instant")
BANKING = ("by-hand", "pick", "roll-on")  # each does what the one before does, and more
MODES_FOR_TWO = ("duel", "full", "roll-off")
CHOICES = {"speed": SPEEDS, "banking": BANKING, "mode": (*MODES, GAUNTLET), "opponent": (*RIVALS, "human")}
CHOICES["mode_for_two"] = MODES_FOR_TWO
Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Placement(NamedTuple):
    """The window when it is neither maximised nor full screen, in the system's points."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool


@dataclass(frozen=True)
class Settings:
    """Everything that is remembered between launches. Change it with `dataclasses.replace`."""

    theme: str | None = None  # until the first launch has asked
    language: str | None = None  # None follows the system
    speed: str = "normal"
    dice_volume: Volume = 0.8
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.5
    muted: bool = False
    fullscreen: bool = False
    window: Placement | None = None
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    figures: bool = False  # whether the table shows every figure without being pointed at
    banking: str = "roll-on"
    tutor: bool = False
    win_bar: bool = False
    real_dice: tuple[bool, bool] = (False, False)  # by seat
    keys: Mapping[str, str] = field(default_factory=dict)  # action -> key name; only the player's changes
    # The last set-up.
    mode: str = "duel"
    opponent: str = "casual"
    names: tuple[str, str] = ("Player 1", "Player 2")
    house_rules: tuple[str, ...] = ("mercy",)
    pack: str = ARCADE
    best_of: int = 1
    mode_for_two: str = "duel"
    series_boons: bool = True
    sudden_death: bool = True
    returning: bool = False  # played the first release, and has yet to be offered the arcade dice
    rival_lines: bool = True

    @property
    def marks(self) -> frozenset[str]:
        """The marks that a game played with these settings would get."""
        used = {"tutor": self.tutor, "win-chance": self.win_bar, "real-dice": any(self.real_dice)}
        return frozenset(mark for mark in used if used[mark])


KEYS = tuple(setting.name for setting in dataclasses.fields(Settings))
TYPES = get_type_hints(Settings, include_extras=True)


class SettingsFile:
    """The settings on disk. Nothing here raises: trouble becomes a notice."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self._notices = notices
        self.behind = False  # whether the file lacks something that it should hold
        self.settings = self._read(Settings())
        self._saved = self.settings

    def retry(self) -> None:
        """Write what an earlier save could not."""
        if self.behind:
            self.save(self.settings)

    def save(self, settings: Settings) -> None:
        """Write what has changed, keeping whatever another copy of the game changed meanwhile."""
        self.settings = settings
        changes = {key: getattr(settings, key) for key in KEYS if getattr(settings, key) != getattr(self._saved, key)}
        self._write(replace(self._read(settings), **changes))
        if not self.behind:
            self._saved = settings

    def _read(self, fallback: Settings) -> Settings:
        self._writable = True
        try:
            given = fields.table(fields.parse_json(read_text(self.path, megabytes=1)), "", ("version", *KEYS))
            stated = given.pop("version", None)
            version = fields.whole(1 if stated is None else stated, "version", low=1)
        except BadInput as error:
            if not isinstance(error.__cause__, OSError):
                self._replace_damaged(error, fallback)
            elif not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                self._leave_alone(
                    _("{file} cannot be read: {cause}.", file=self.path.name, cause=cause_of(error.__cause__))
                )
            return fallback
        if version > VERSION:
            self._leave_alone(_("{path} is from a newer release and is left alone.", path=self.path.name))
            return fallback
        settings = Settings()
        mistakes = []
        for key, value in given.items():
            try:
                settings = replace(settings, **{key: _checked(key, value)})
            except BadValue as error:
                mistakes.append(error)
        if version == 1 and (stated or "pack" in given):
            pack = name_since_arcade(settings.pack if "pack" in given else STOCK, self.path.parent)
            settings = replace(settings, pack=pack, returning=True)
        if mistakes:
            self._replace_damaged(mistakes[0], settings)
        return settings

    def _replace_damaged(self, error: BadInput, rescued: Settings) -> None:
        try:
            aside = set_aside(self.path)
        except OSError:
            self._leave_alone(_("{path} is damaged ({error}).", path=self.path.name, error=error))
        else:
            self._notices.add(
                _(
                    "{path} was damaged ({error}). It is kept as {aside}.",
                    path=self.path.name,
                    error=error,
                    aside=aside.name,
                )
            )
            self._write(rescued)

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self._notices.add(why + " " + _("Changes to the settings cannot be saved."), SAVING)

    def _write(self, settings: Settings) -> None:
        self.behind = True
        if not self._writable:
            return
        document = {"version": VERSION} | {key: getattr(settings, key) for key in KEYS} | {"keys": dict(settings.keys)}
        try:
            write_text(self.path, json.dumps(document, indent=2) + "\n")
        except OSError as error:
            self._notices.add(_("Cannot save the settings: {cause}.", cause=cause_of(error)), SAVING)
        else:
            self._notices.end(SAVING)
            self.behind = False


def _checked(key: str, value: Any) -> Any:
    if key in CHOICES:
        return fields.choice(value, key, CHOICES[key], key)
    if key == "house_rules":
        return tuple(fields.choice(rule, key, HOUSE_RULES, "house rule") for rule in fields.items(value, key))
    if key == "names" and len(names := fields.items(value, key)) == 2 and all(isinstance(n, str) for n in names):
        return tuple(map(clean_name, names))
    try:
        value = msgspec.convert(value, TYPES[key], strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadValue(key, str(error).replace("`", "").lower()) from error
    if key == "best_of" and value not in LENGTHS:
        raise BadValue(key, _("must be one of {lengths}, not {value}", lengths=LENGTHS, value=value))
    return value.strip() if isinstance(value, str) else value
