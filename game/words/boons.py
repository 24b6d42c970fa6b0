"""What boons and the other cards are called, and what they do. Names are left as placeholders, for `Words.fill`."""

from game.rules.editions import Card
from game.rules.moves import Move, Redraw, Take
from game.rules.position import Position
from game.words.effects import rounds_of, sentence, sentences
from game.words.numbers import factor, signed

UNPLACED = {"activity": "a chosen activity", "group": "a chosen row"}

FAMILY_NAMES = {"daring": "Daring", "poise": "Poise", "craft": "Craft", "cunning": "Cunning"}
RARITY_NAMES = {"common": "Common", "uncommon": "Uncommon", "rare": "Rare"}


def card_kind(card: Card) -> str:
    """A boon's family and rarity; empty for a card with no family."""
    return f"{FAMILY_NAMES[card.family]} · {RARITY_NAMES[card.rarity]}" if card.family else ""


def card_text(card: Card, place: str = "", holder: int = 0) -> str:
    """All that a card does, its price last."""
    return " ".join(filter(None, (card_gain(card, place, holder), card_price(card, holder))))


def card_gain(card: Card, place: str = "", holder: int = 0, gap: str = " ") -> str:
    """What a card does for its holder, and where, with a `gap` between its sentences."""
    where = [f"In {rounds_of(place, holder) if place else UNPLACED[card.place]}:"] if card.place else []
    return gap.join([*where, *sentences(card.effects, holder)])


def card_effects(card: Card) -> str:
    """All that a card does, wherever it is put."""
    return " ".join(map(sentence, card.all_effects))


def card_price(card: Card, holder: int = 0) -> str:
    """What a card costs its holder; empty for a pure upgrade."""
    return " ".join(sentence(effect, holder) for effect in card.price)


def pick_name(position: Position, move: Move) -> str:
    """What a move in a deal takes."""
    if not isinstance(move, Take) or not move.boon:
        return "a redraw" if isinstance(move, Redraw) else "no boon"
    name = position.edition.boons[move.boon].name
    return f"{name} in {rounds_of(move.place)}" if move.place else name


def step_labels(points: int, percent: int) -> list[str]:
    """What one step of a score adds, and then multiplies by."""
    return [signed(points)] * bool(points) + [factor(100 + percent)] * bool(percent)
