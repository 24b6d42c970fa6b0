"""`boons`: the gauntlet's boons, by family."""

from argparse import Namespace

from game.commands.terminal import Report
from game.commands.text import table
from game.rules.editions import edition
from game.storage.formats.themes import DEFAULT, shown_theme
from game.words.boons import card_price, card_text
from game.words.seats import filled


def run(args: Namespace) -> Report:
    """List them."""
    theme = shown_theme(args.theme or DEFAULT, args.data_dir)

    def named(text: str) -> str:
        return filled(
            text, theme["activities"].__getitem__, lambda seat, meter: str(theme["dom" if seat else "sub"][meter])
        )

    boons = [
        {
            "id": id_,
            "name": card.name,
            "text": named(card_text(card)),
            "family": card.family,
            "rarity": card.rarity,
            "changes": "rule" if card.changes_a_rule else "number",
            "price": bool(card.price) and named(card_price(card)),
            "place": card.place or None,
            "locked": card.locked,
        }
        for id_, card in edition().boons.items()
    ]
    columns = ("id", "family", "rarity", "text")
    return Report({"boons": boons}, table("<<<<", [columns, *([boon[key] for key in columns] for boon in boons)]))
