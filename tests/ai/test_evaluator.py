import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.evaluator import fit, fit_cache, fitting
from ai.evaluator.features import input_count
from ai.evaluator.fit_cache import FitCache, shipped
from ai.evaluator.network import Network, random_weights
from ai.evaluator.state import KINDS, lose, state_of
from ai.evaluator.td_learning import Effort, train
from ai.evaluator.value import Evaluator
from ai.progress import silent
from game.rivals import RIVALS
from game.rules.dice import BUILT_IN, GROUPS, stock_dice
from game.rules.duel import Duel, end_round
from game.rules.endless import Endless
from game.rules.errors import BadInput
from game.rules.gauntlet import Gauntlet
from game.rules.meters import Meters
from game.rules.position import Position, new_game
from game.rules.turn import Turn

TINY = Effort(lessons=1, positions=48, memory=1, steps=2, rate=1e-4)
levels, raised = st.integers(1, 5), st.integers(10, 19)
meters = st.builds(
    Meters, levels, levels, st.integers(10, 60).map(lambda n: n * 10), st.integers(0, 3000), raised, raised
)
runs = st.none() | st.builds(Endless, st.integers(0, 3), st.just(0), st.booleans())
duels = st.builds(
    lambda chooser, pair, run: Duel(1, chooser, 20, pair, endless=run),
    st.integers(0, 1),
    st.tuples(meters, meters),
    runs,
)
duels |= st.builds(
    lambda duel, reliefs: duel._replace(endless=Endless(reliefs, 0, True), gauntlet=Gauntlet(1, reliefs + 1)),
    duels,
    st.integers(0, 10),
)


def at(duel):
    return Position("duel", stock_dice(), duel=duel)


@settings(max_examples=200)
@given(duels, st.sampled_from(GROUPS), st.integers(0, 1), st.integers(0, 400).map(lambda n: n * 10))
def test_arrays_end_a_round_as_the_rules_do(duel, group, loser, short):
    after, result = end_round(duel, Turn(f"{group}-1", loser, target=short), at(duel).rules_of(loser, f"{group}-1"))
    ending = lose(state_of(duel), group, loser, np.array([short]))
    assert (ending.knockout[0], ending.damage[0]) == (result.knockout, result.damage)
    if not result.knockout:
        assert ending.state.columns().tolist() == state_of(after).columns().tolist()
        assert not duel.gauntlet or ending.state.owed == after.gauntlet.owed


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_shipped_fits_are_for_the_built_in_dice(name):
    assert shipped(name).dice == BUILT_IN[name](), f"run `upper-hand fit --dice {name}`"
    assert set(shipped(name).evaluators) == set(KINDS)


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_no_rung_waits_for_a_fit(rival):
    assert shipped(rival.id).dice == rival.pack, "run `upper-hand fit --only rivals`"
    assert FitCache().is_fitted(new_game("duel", rival.pack))


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_nearest_built_in_fit_serves_other_dice(name, small_dice):
    pack = BUILT_IN[name]().changed({"thrill-1": small_dice})
    assert FitCache().evaluator(new_game("duel", pack)) is shipped(name).evaluators["duel"]


@pytest.mark.parametrize(
    "harm",
    [
        {"damage": 400},
        {"multiplier": 150},
        {"vulnerability": 2, "vulnerability_raised": 4},
        {"trance": 3, "trance_raised": 4},
    ],
)
@pytest.mark.parametrize("kind", KINDS)
def test_every_harm_lowers_a_players_value(kind, harm):
    run = None if kind == "duel" else Endless(second_wind=kind == "second-wind")
    even = Duel(1, 1, 5, (Meters(damage=100), Meters(damage=100)), endless=run)
    hurt = even._replace(meters=(even.meters[0]._replace(**harm), even.meters[1]))
    evaluator = shipped().evaluators[kind]
    assert evaluator.standing(at(hurt)) < evaluator.standing(at(even))


@pytest.mark.parametrize("kind", KINDS)
def test_extreme_positions_have_sane_values(kind):
    most = Meters(5, 5, 10**9, 10**9)
    run = None if kind == "duel" else Endless(10**9, 10**9, kind == "second-wind")
    for pair in ((most, Meters()), (Meters(), most), (most, most)):
        duel = Duel(1, 0, 10**9, pair, endless=run)
        value = shipped().evaluators[kind].standing(at(duel))
        assert duel.score <= value < np.inf if run else 0 <= value <= 1


def test_the_gradient_is_the_slope():
    random = np.random.default_rng(1)
    network = Network(5, random_weights(5, random) + random.normal(0, 0.1, 1).astype(np.float32))
    inputs, nudge = random.normal(size=(8, 5)).astype(np.float32), random.normal(0, 1e-4, len(network.weights))
    moved = Network(5, (network.weights + nudge).astype(np.float32))
    change = (moved([inputs]) - network([inputs])).mean()
    assert network.gradient(inputs, np.ones_like) @ nudge == pytest.approx(change, rel=0.05)


def test_training_repeats_and_learns():
    def trained():
        random = np.random.default_rng(3)
        evaluator = Evaluator("duel", random_weights(input_count("duel"), random))
        train(evaluator, shipped().playbooks, Effort(2, 192, 2, 40, 3e-3), random, silent)
        return evaluator

    first = trained()
    assert np.array_equal(first.network.weights, trained().network.weights)
    assert first.standing(at(Duel(meters=(Meters(), Meters(vulnerability=4, damage=1100))))) > 0.6


def test_a_custom_pack_is_fitted_once_and_kept(tmp_path, small_pack, monkeypatch):
    monkeypatch.setattr(fit_cache, "QUICK", TINY)
    shares, first = [], FitCache(tmp_path)
    assert not first.is_fitted(new_game("duel", small_pack))
    first.prepare(new_game("duel", small_pack), shares.append)
    assert len(shares) > 20
    assert shares == sorted(shares)

    second = FitCache(tmp_path)
    assert second.is_fitted(new_game("duel", small_pack))
    assert not second.is_fitted(new_game("endless", small_pack))
    assert second.evaluator(new_game("duel", small_pack)).standing(at(Duel())) == first.evaluator(
        new_game("duel", small_pack)
    ).standing(at(Duel()))
    kept, made = (each.fit(small_pack).playbooks["thrill-1"].endings for each in (second, first))
    assert np.array_equal(kept, made)


def test_a_file_that_does_not_fit_is_ignored(tmp_path, small_pack):
    whole, path = fit.SHIPPED.read_bytes(), tmp_path / fit.file_name(small_pack)
    for content in (b"", b"no archive", whole[:5000], whole[:9000] + bytes(50) + whole[9050:], whole):
        path.write_bytes(content)
        assert not FitCache(tmp_path).is_fitted(new_game("duel", small_pack))


def test_any_flipped_bit_in_a_files_directory_is_survived(tmp_path):
    whole, path = fit.shipped_file("magpie").read_bytes(), tmp_path / "flipped.npz"
    start, lost = whole.index(b"PK\x01\x02"), 0
    for place in range(start, start + 46):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        found = fit.load(path)
        assert found is None or found.dice == RIVALS["magpie"].pack
        lost += found is None
    assert lost > 5


def test_a_fit_survives_a_folder_that_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr(fit_cache, "QUICK", TINY)
    (tmp_path / "taken").write_text("a file")
    swapped = stock_dice().changed({"thrill-1": stock_dice()["trance-1"]})
    shelf = FitCache(tmp_path / "taken" / "solved")
    shelf.prepare(new_game("endless", swapped), silent)
    assert shelf.is_fitted(new_game("endless", swapped))


def test_fit_writes_every_evaluator(tmp_path, monkeypatch):
    books = {book.dice: book for book in shipped().playbooks.values()}
    monkeypatch.setattr(fitting, "Playbook", books.get)
    monkeypatch.setitem(fitting.EFFORTS, "quick", (1, TINY))
    report = fitting.fit(stock_dice(), tmp_path / "fit.npz", effort="quick")
    assert set(report["errors"]) == set(fit.load(tmp_path / "fit.npz").evaluators) == set(KINDS)


def test_fit_refuses_before_it_works(tmp_path, small_pack):
    with pytest.raises(BadInput, match="cannot write"):
        fitting.fit(stock_dice(), tmp_path)
    with pytest.raises(BadInput, match="stock dice"):
        fitting.fit(small_pack, None)
