import hashlib
from collections import Counter

from game.rules.fair import die, fingerprint, follows_seed, fresh_seed, seeded_roll
from game.rules.moves import Choose, Roll
from game.rules.play import play
from game.rules.position import new_game


def test_the_hash_is_the_documented_one():
    digest = hashlib.sha256(b"upper-hand|duel|3|2|1|4|7").hexdigest()
    assert die(7, "duel", 3, 2, 1, 4, 12) == die("7", "duel", 3, 2, 1, 4, 12) == int(digest, 16) % 12
    assert fingerprint(7) == hashlib.sha256(b"upper-hand|fingerprint|7").hexdigest()[:32]


def test_a_fresh_seed_has_128_bits():
    assert len(bytes.fromhex(fresh_seed())) == 16
    assert fresh_seed() != fresh_seed()


def test_faces_come_up_evenly():
    counts = Counter(die("even", "duel", n, 1, 1, 1, 10) for n in range(20_000))
    assert sum((counts[face] - 2000) ** 2 / 2000 for face in range(10)) < 27.9  # chi-squared, 9 degrees, p = 0.001


def test_a_roll_verifies_in_any_order_and_a_changed_one_does_not():
    position = play(new_game("duel"), Choose("thrill-3")).after
    faces = seeded_roll(1, position).faces
    assert follows_seed(1, position, Roll(faces[::-1]))
    assert not follows_seed(1, position, Roll(("stop" if faces[0] == "fail" else "fail", *faces[1:])))
