import pytest

from game.rivals import RIVALS
from game.rules.character import characters
from game.rules.dice import ACTIVITIES, Activity, DicePack, arcade_dice, stock_dice


@pytest.mark.parametrize("pack", [stock_dice(), *(rival.pack for rival in RIVALS.values())])
def test_every_card_has_three_words(pack):
    assert [len(words.split()) for words in characters(pack).values()] == [3] * 9


def test_no_two_arcade_cards_are_alike():
    assert len(set(characters(arcade_dice()).values())) == 9


def test_a_character_is_true_even_where_all_cards_are_alike():
    pointless = Activity(5, ("fail", "stop", "a", "b", "c", "d"), 100)
    named = set(characters(DicePack(dict.fromkeys(ACTIVITIES, pointless))).values())
    assert named == {"Only combos score", "Small, safe steps", "Lean, slow scoring", "Four-piece combo chase"}
