"""`boons`: the gauntlet's boons, by family."""

from argparse import Namespace
from typing import Any

from game.commands.terminal import Report
from game.commands.text import table
from game.language import NP_, _
from game.rules.editions import edition
from game.storage.formats.themes import DEFAULT, shown_theme
from game.words.boons import card_price, card_text
from game.words.seats import filled

HEADINGS = (NP_("boons", "id"), NP_("boons", "family"), NP_("boons", "rarity"), NP_("boons", "text"))
WORDS = {
    "daring": NP_("boons", "daring"),
    "poise": NP_("boons", "poise"),
    "craft": NP_("boons", "craft"),
    "cunning": NP_("boons", "cunning"),
    "common": NP_("boons", "common"),
    "uncommon": NP_("boons", "uncommon"),
    "rare": NP_("boons", "rare"),
}


def run(args: Namespace) -> Report:
    """List them."""
    theme = shown_theme(args.theme or DEFAULT, args.data_dir)

    def named(text: str) -> str:
        return filled(
            text, theme["activities"].__getitem__, lambda seat, meter: str(theme["dom" if seat else "sub"][meter])
        )

    boons: list[dict[str, Any]] = [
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
    rows = [(boon["id"], _(WORDS[boon["family"]]), _(WORDS[boon["rarity"]]), boon["text"]) for boon in boons]
    return Report({"boons": boons}, table("<<<<", [[_(heading) for heading in HEADINGS], *rows]))
