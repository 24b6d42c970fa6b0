"""What boons and the other cards are called, and what they do. Names are left as placeholders, for `Words.fill`."""

from game.language import N_, _
from game.rules.editions import Card
from game.rules.moves import Move, Redraw, Take
from game.rules.position import Position
from game.words.effects import rounds_of, sentence, sentences, where
from game.words.numbers import factor, signed

UNPLACED = {"activity": N_("In a chosen activity"), "group": N_("In a chosen row")}

# Translators: the four families of boons.
FAMILY_NAMES = {"daring": N_("Daring"), "poise": N_("Poise"), "craft": N_("Craft"), "cunning": N_("Cunning")}
# Translators: how rare a boon is.
RARITY_NAMES = {"common": N_("Common"), "uncommon": N_("Uncommon"), "rare": N_("Rare")}


def card_kind(card: Card) -> str:
    """A boon's family and rarity; empty for a card with no family."""
    return f"{_(FAMILY_NAMES[card.family])} · {_(RARITY_NAMES[card.rarity])}" if card.family else ""


def card_text(card: Card, place: str = "", holder: int = 0) -> str:
    """All that a card does, its price last."""
    return " ".join(filter(None, (card_gain(card, place, holder), card_price(card, holder))))


def card_gain(card: Card, place: str = "", holder: int = 0, gap: str = " ") -> str:
    """What a card does for its holder, and where, with a `gap` between its sentences."""
    heading = [f"{where(place, holder) if place else _(UNPLACED[card.place])}:"] if card.place else []
    return gap.join([*heading, *sentences(card.effects, holder)])


def card_effects(card: Card) -> str:
    """All that a card does, wherever it is put."""
    return " ".join(map(sentence, card.all_effects))


def card_price(card: Card, holder: int = 0) -> str:
    """What a card costs its holder; empty for a pure upgrade."""
    return " ".join(sentence(effect, holder) for effect in card.price)


def pick_name(position: Position, move: Move) -> str:
    """What a move in a deal takes."""
    if not isinstance(move, Take) or not move.boon:
        return _("a redraw") if isinstance(move, Redraw) else _("no boon")
    name = position.edition.boons[move.boon].name
    # Translators: {rounds} is a name, so "{boon} ({rounds})" will do.
    return _("{boon} in {rounds}", boon=name, rounds=rounds_of(move.place)) if move.place else name


def step_labels(points: int, percent: int) -> list[str]:
    """What one step of a score adds, and then multiplies by."""
    return [signed(points)] * bool(points) + [factor(100 + percent)] * bool(percent)
