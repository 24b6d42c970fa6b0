import numpy as np
import pytest

from art.dice.material import SIDES
from art.dice.solids import solid


@pytest.mark.parametrize(("sides", "corners", "face_corners"), [(6, 8, 4), (8, 6, 3), (10, 12, 4), (12, 20, 5)])
def test_each_solid_is_the_real_one(sides, corners, face_corners):
    shape = solid(sides)
    assert (len(shape.normals), len(shape.core), len(shape.outline)) == (sides, corners, face_corners)


def test_opposite_faces_of_a_d10_add_up_to_nine():
    normals = solid(10).normals
    opposite = (normals @ normals.T).argmin(axis=1)
    assert np.allclose(normals[opposite], -normals)
    assert (opposite + np.arange(10) == 9).all()


def test_even_faces_of_a_d10_meet_at_one_pole_and_odd_at_the_other():
    assert np.sign(solid(10).normals[:, 2]).tolist() == [1, -1] * 5


@pytest.mark.parametrize("sides", SIDES)
def test_turning_one_face_onto_another_leaves_the_solid_as_it_was(sides):
    shape = solid(sides)
    for frame in shape.frames:
        turned = shape.core @ (frame @ shape.frames[0].T).T
        assert np.linalg.norm(turned[:, None] - shape.core, axis=-1).min(axis=1).max() < 1e-6
