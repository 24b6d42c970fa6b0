"""Every screen in every language. `-k in_de` checks one language, and `--pictures FOLDER` saves its screens."""

import re
from functools import cache

import pygame
import pytest

from art.fonts.fallback import is_bundled
from art.kit.compositor import Compositor
from art.kit.lettering import wrap
from game.language.catalogue import CONTEXT_END, catalogue, languages
from game.scenes.demo.player import Autoplayer
from game.scenes.ui.notes import TIP_HEIGHT, TIP_SIZE, TIP_WIDTH
from game.session.places import Daily, Ladder
from game.storage.formats.record import record_document
from tests.game.language.made_up import ACCENTS, PLACE, made_up
from tests.game.scenes import tour

MADE_UP = "made_up"
NAMES = {"names": ("Ada", "Bo"), "pack": "arcade"}
THE_SAME_EVERYWHERE = re.compile(
    r"\b(Ada|Bo|Upper|Hand|upper-hand|replay|FILE|verify|[LR][BS]|tour|seed|[0-9a-f]{32})\b|English|Deutsch",
    re.IGNORECASE,
)


@pytest.fixture
def speaking(opened, monkeypatch, pictures):
    """Opens the game in a language."""

    def speaking_(code, **settings):
        words = made_up() if code == MADE_UP else catalogue(code)
        monkeypatch.setattr("game.scenes.ui.preferences.catalogue", lambda code: words)
        game = opened(size=pictures and (1280, 720), settings=NAMES | settings)
        game.stop_painting()
        return game, words

    return speaking_


@pytest.fixture
def pictures(request):
    return request.config.getoption("--pictures")


@cache
def patterns(words):
    """What each translation looks like when drawn, with its English. The most telling come first."""
    pairs = [*words.sentences.items(), *((english, form) for english, forms in words.plurals.items() for form in forms)]
    pairs.sort(key=lambda pair: -len(PLACE.sub("", pair[1])))
    return [(english, [piece.casefold() for piece in PLACE.split(text)[::2]]) for english, text in pairs]


def msgid_of(text, words):
    """The entry that a drawn text comes from: it holds the text, or the text is it with its places filled."""
    drawn = text.casefold()
    for english, pieces in patterns(words):
        if all(piece in drawn for piece in pieces) or (len(drawn) > 24 and any(drawn in piece for piece in pieces)):
            return english.replace(CONTEXT_END, " | ")
    return "?"


@cache
def only_english(words):
    """The sentences that a language says otherwise."""
    english = {each.rpartition(CONTEXT_END)[2].upper() for each in words.sentences}
    return english - {text.upper() for text in words.sentences.values()}


def is_english(text, words):
    if words is not made_up():
        return text.upper() in only_english(words)
    plain = re.findall(r"\b[A-Za-z]{2,}\b", THE_SAME_EVERYWHERE.sub("", text))
    return any(letter in ACCENTS for word in plain for letter in word)


def faults(game, words):
    """What is wrong on the screen or in its tips, each with the texts concerned."""
    ui = game.app.compose()
    yield from game.text_faults(ui)
    tips = {tip for control in ui.controls for tip in (control.tip, control.refusal) if tip}
    for tip in tips:
        if wrap(tip, ui.type(TIP_SIZE, "Medium"), TIP_WIDTH, TIP_HEIGHT)[0][-1].endswith("…"):
            yield "cut", (tip,)
    for text in tips | {text for text, _box in ui.labels}:
        if is_english(text, words):
            yield "English", (text,)
        if not text.isascii() and not all(is_bundled(letter) for letter in text if letter != "\n"):
            yield "no glyph", (text,)


def save_picture(game, file):
    host = game.app.host
    game.app.compose()
    while host.chores:
        host.chores.step()
    picture = pygame.Surface(game.app.window.view)
    Compositor(game.app.window.view).draw(picture, game.app.compose().stamps)
    file.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, file)


@pytest.mark.parametrize("name", tour.TOURS)
@pytest.mark.parametrize("code", [MADE_UP, *languages()[1:]], ids="in_{}".format)
def test_every_screen_holds(speaking, pictures, code, name):
    game, words = speaking(code, theme="neutral" if name in ("talk", "lessons", "two") else "lounge")
    found = {}
    for number, stop in enumerate(tour.TOURS[name](game)):
        for fault in faults(game, words):
            found.setdefault(fault, stop)
        if pictures:
            save_picture(game, pictures / f"{code}-{name}-{number:03}-{re.sub('[ :]', '-', stop)}.png")
    lines = [
        f"{kind} at {stop}: " + " AND ".join(f"{text!r} (msgid {msgid_of(text, words)!r})" for text in texts)
        for (kind, texts), stop in found.items()
    ]
    if lines:
        pytest.fail("\n".join(lines), pytrace=False)


def test_english_and_a_missing_glyph_are_found(speaking):
    game, words = speaking(MADE_UP)
    game.app.scene.draw = lambda ui: (ui.text("Roll", 99, 99), ui.text("名", 99, 199))
    assert set(faults(game, words)) == {("English", ("Roll",)), ("no glyph", ("名",))}


@pytest.mark.parametrize("place", ["title", "table"])
def test_a_change_of_language_shows_at_once(opened, monkeypatch, place):
    for module in ("ui.preferences", "screens.language"):
        monkeypatch.setattr(
            f"game.scenes.{module}.catalogue", lambda code: catalogue(code) if code == "en" else made_up()
        )
    for module in ("scenes.screens.language", "language.catalogue"):
        monkeypatch.setattr(f"game.{module}.languages", lambda: ("en", "ru"))
    game = opened(settings=NAMES)
    if place == "table":
        game.click("play-gauntlet")
        Autoplayer(game).await_turn()
        game.key("escape")
    for id_ in ("settings", "language", "language:ru"):
        game.click(id_)
    while True:
        assert [texts for kind, texts in faults(game, made_up()) if kind == "English"] == []
        if len(game.app.host.scenes) == 1:
            break
        game.key("escape")
    assert opened(settings=None).app.store.settings.language == "ru"


def test_nothing_stored_depends_on_the_language(speaking, tmp_path):
    def stored(code):
        game, _words = speaking(code, names=("Player 1", "Player 2"))
        records = []
        for place in (Ladder(), Daily()):
            game.app.host.visit(place)
            game.app.scene.seed = 1
            game.click("start")
            Autoplayer(game).play(lambda: len(game.app.match.record.moves) > 6)
            records.append(record_document(game.app.match.record))
            game.app.host.go_to()
        for id_ in ("workshop", "looks", "rename:dom:role", "done", "finish", "corner:back", "save-pack", "done"):
            game.click(id_)
        files = {
            file.name: file.read_text("utf-8") for file in tmp_path.rglob("*") if file.suffix in (".toml", ".json")
        }
        game.app.store.close()
        database = b"".join(file.read_bytes() for file in tmp_path.glob("games.sqlite3*"))
        assert b"Player 1" in database and not [each for each in "àéíöü" if (2 * each).encode() in database]
        for file in [file for file in tmp_path.rglob("*") if file.is_file()]:
            file.unlink()
        return [
            {key: record[key] for key in ("players", "moves", "dice") if key in record} for record in records
        ], files

    assert stored(MADE_UP) == stored("en")
