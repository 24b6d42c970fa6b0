"""Each card's token. It follows from the card's family, rarity and effects, so a new card needs no new art."""

from typing import get_args

from art import tokens
from art.colour import Rgb
from art.kit.box import Box
from art.themes import Palette
from game.rules import effects as kinds
from game.rules.editions import Card, Rarity
from game.rules.effects import Effect
from game.scenes.ui.widgets import Ui

FAMILIES = {
    "daring": ("burst", "fail"),
    "poise": ("shield", "sub"),
    "craft": ("square", "good"),
    "cunning": ("hexagon", "combo"),
}
NO_FAMILY = "disc", "brass"
COUNTED = {
    "fail": "fail",
    "spare-fail": "spare",
    "no-fail": "check",
    "last-fail": "tightrope",
    "stop": "stop",
    "stops": "stack",
    "points": "summit",
    "own-level": "flame",
    "rival-level": "eye",
}
TIMES = {"choosing": "hand", "answering": "rebound", "hurt": "broken-heart"}
GROUPS = {"trance": "stop", "vulnerability": "fail", "thrill": "bolt"}
PLACES = {"activity": "target", "group": "grid"}
KINDS: dict[type, str] = {
    kinds.PayFaces: "die",
    kinds.PayCombo: "spark",
    kinds.AddDie: "plus",
    kinds.AddFaces: "grid",
    kinds.SwapFace: "swap",
    kinds.AddMultiplier: "chevrons",
    kinds.RaiseLevel: "up",
    kinds.StopsNeeded: "stop",
    kinds.Margin: "ladder",
    kinds.Damage: "bolt",
    kinds.ExtraLoss: "dagger",
    kinds.LossCap: "shield",
    kinds.Lethal: "bolts",
}


def family_colour(family: str, colours: Palette) -> Rgb:
    """The colour of a family's tokens."""
    colour: Rgb = getattr(colours, FAMILIES.get(family, NO_FAMILY)[1])
    return colour


def token_of(card: Card, colours: Palette) -> tokens.Token:
    """A card's token: the blank is its family's, the rim its rarity's, and the signs tell what it does."""
    blank, _ = FAMILIES.get(card.family, NO_FAMILY)
    signs = [_sign(effect, card.place) for effect in card.all_effects] or ["crown"]
    corner = _detail(card.all_effects[0]) if card.all_effects else ""
    corner = corner or next((sign for sign in signs if sign != signs[0]), "")
    rank = get_args(Rarity).index(card.rarity)
    return tokens.Token(blank, family_colour(card.family, colours), signs[0], corner, rank)


def _sign(effect: Effect, place: str) -> str:
    match effect:
        case kinds.Score(per="turn"):
            plain = "plus" if effect.points else "down" if effect.percent < 0 else "star"
            return TIMES.get(effect.when) or PLACES.get(place, plain)
        case kinds.Score():
            return COUNTED[effect.per]
        case kinds.FailLimit():
            return "heart" if effect.plus > 0 else "broken-heart"
        case kinds.LossCounts(ending="give_up"):
            return "flag"
        case kinds.LossCounts():
            return "shield" if effect.percent < 100 else "bolts"
        case kinds.Penalty():
            return "spiral" if effect.times else "shield"
        case kinds.SetMeter():
            return "heart" if effect.meter == "damage" else "spiral"
    return KINDS.get(type(effect), "crown")


def _detail(effect: Effect) -> str:
    """The small sign that tells an effect from others of its kind."""
    match effect:
        case kinds.Score() if effect.points and effect.per != "turn":
            return "plus"
        case kinds.PayCombo() if effect.plus:
            return "plus"
        case kinds.SwapFace():
            return {"fail": "fail", "piece": "spark", "smallest": "up"}[effect.old]
        case kinds.RoundEffect():
            return GROUPS.get(effect.group, "")
    return ""


def draw_token(ui: Ui, card: Card, x: float, y: float, size: float, lit: bool = False) -> None:
    """The token of a boon, a table rule or any other card, centred on a point."""
    look = token_of(card, ui.colours)
    if lit:
        ui.light(Box.around(x, y, size * 2, size * 2), look.colour, 1.3)
    ui.stamp(tokens.token, x, y, look, size, ui.colours)
