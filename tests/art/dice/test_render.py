import numpy as np
import pygame
import pytest

from art.dice import FINISHES, Camera, Design, Material, Pose, portrait, render_die, render_shadow
from art.dice.material import SIDES
from art.dice.maths import about_x, about_z
from art.dice.solids import solid
from art.glyphs import glyph

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
CHALK = Material(body=BLACK, vein=BLACK, ink=WHITE, fail=WHITE, stop=WHITE, piece=WHITE)
CAMERA = Camera((200, 200), 47)


def numbered(sides, material=CHALK):
    return Design(tuple(str(face) for face in range(sides)), material)


def lying(sides, face, lift=0.0):
    shape = solid(sides)
    return Pose(np.array([0, 0, shape.inradius + lift]), shape.frames[face].T)


def green(surface):
    return pygame.surfarray.array_green(surface).T * (pygame.surfarray.array_alpha(surface).T == 255)


def alpha(sprite):
    return pygame.surfarray.array_alpha(sprite[0])


def stretched(mask):
    rows, columns = np.nonzero(mask)
    down, across = (np.linspace(at.min(), at.max(), 40).round().astype(int) for at in (rows, columns))
    return mask[np.ix_(down, across)]


@pytest.mark.parametrize("sides", SIDES)
def test_the_only_bright_ink_on_a_resting_die_reads_as_its_top_face(sides):
    design, uninked = numbered(sides), numbered(sides, Material(*[BLACK] * 6))
    alphabet = [stretched(glyph(name, 80) > 0.5) for name in design.faces]
    for face in range(sides):
        inked, bare = (green(render_die(each, lying(sides, face), CAMERA, face)[0]) for each in (design, uninked))
        ink = stretched(inked.astype(int) - bare > 90)
        likeness = [(ink == letter).mean() for letter in alphabet]
        assert np.argmax(likeness) == face and likeness[face] > 0.8


@pytest.mark.parametrize("ppu", [12, 47, 141])
@pytest.mark.parametrize("sides", SIDES)
def test_moving_and_resting_looks_share_a_smooth_outline(sides, ppu):
    design, camera = numbered(sides), Camera((300.3, 300.7), ppu)
    pose = Pose(lying(sides, 2).position, about_z(0.2) @ lying(sides, 2).rotation)
    moving, resting = (render_die(design, pose, camera, top) for top in (None, 2))
    assert moving[1] == resting[1]
    assert (alpha(moving) == alpha(resting)).all()
    assert ((alpha(moving) > 0) & (alpha(moving) < 255)).sum() > 3 * ppu
    assert alpha(moving)[0, 0] == 0


@pytest.mark.parametrize("lift", [0.0, 1.0])
def test_quick_shading_lines_up_with_fine_shading(lift):
    pose = lying(6, 3, lift)
    quick, fine = (green(render_die(numbered(6), pose, CAMERA, top)[0]) > 215 for top in (None, 3))
    assert np.allclose(np.mean(np.nonzero(quick), axis=1), np.mean(np.nonzero(fine), axis=1), atol=0.7)


@pytest.mark.parametrize("sides", SIDES)
def test_a_die_is_whole_at_any_angle(sides):
    pale = numbered(sides, Material(*[WHITE] * 6))
    for eighth in range(16):
        rotation = about_z(eighth // 4 * np.pi / 4) @ about_x(eighth * np.pi / 4 - np.radians(17))
        surface, _ = render_die(pale, Pose(np.array([0, 0, eighth % 3]), rotation), CAMERA)
        inside = pygame.surfarray.array_alpha(surface).T == 255
        assert inside.mean() > 0.45 and green(surface)[inside].min() > 50


def test_a_rising_die_grows_and_its_shadow_pales_and_slides_away():
    design, low, high = numbered(8), lying(8, 0), lying(8, 0, lift=2.5)
    assert alpha(render_die(design, high, CAMERA)).sum() > 1.2 * alpha(render_die(design, low, CAMERA)).sum()
    near, far = render_shadow(design, low, CAMERA), render_shadow(design, high, CAMERA)
    assert alpha(far).max() < 0.6 * alpha(near).max()
    assert far[1][0] > near[1][0] and far[1][1] > near[1][1]


@pytest.mark.parametrize("lift", [0, 0.5, 3])
@pytest.mark.parametrize("sides", SIDES)
def test_a_shadow_fades_out_before_its_edge(sides, lift):
    shadow = alpha(render_shadow(numbered(sides), lying(sides, 0, lift), CAMERA))
    assert max(shadow[[0, -1]].max(), shadow[:, [0, -1]].max()) <= 2


@pytest.mark.parametrize("size", [1, 24, 70])
def test_a_portrait_fills_its_square(size):
    picture = portrait(numbered(12), 4, size)
    assert picture.size == (size, size)
    assert max(picture.get_bounding_rect().size) >= 0.9 * size


def test_every_finish_looks_different():
    looks = [
        green(portrait(numbered(6, Material((40, 40, 40), *[WHITE] * 5, finish)), 0, 60)).astype(int)
        for finish in FINISHES
    ]
    assert all((abs(one - other) > 20).mean() > 0.02 for index, one in enumerate(looks) for other in looks[:index])


def test_a_bad_design_names_the_cause():
    with pytest.raises(ValueError, match="not 7"):
        numbered(7)
    with pytest.raises(ValueError, match="velvet"):
        Material(*[WHITE] * 6, finish="velvet")
