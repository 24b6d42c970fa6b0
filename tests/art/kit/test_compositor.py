import random

import pygame

from art.kit.box import View
from art.kit.compositor import CACHE_WINDOWS, Compositor, Stamp
from art.kit.sheet import Sprite

VIEW = View(320, 180)


def block(scale, colour, size):
    surface = pygame.Surface((size, size), pygame.SRCALPHA)
    surface.fill(colour)
    return Sprite(surface)


def test_redrawing_what_changed_gives_the_same_picture_as_starting_afresh():
    rng, compositor, screen = random.Random(1), Compositor(VIEW), pygame.Surface(VIEW)

    def any_stamp():
        colour = tuple(rng.randrange(256) for _ in range(4))
        place = rng.uniform(-100, 1300), rng.uniform(-100, 750)
        return Stamp(block, (colour, rng.randint(4, 60)), *place, rng.choice((90, 255)), keep=rng.random() < 0.5)

    veil = Stamp(block, ((0, 0, 0, 99), 320), 0, 0)
    stamps = [Stamp(block, ((9, 9, 9, 255), 320), 0, 0), *(any_stamp() for _ in range(30))]
    for _ in range(60):
        stamps = [*stamps]
        stamps[rng.randrange(1, 31)] = any_stamp()
        moved = rng.randrange(1, 31)
        stamps[moved] = stamps[moved]._replace(x=stamps[moved].x + 9)
        stamps[31:] = [veil] * rng.randrange(3)
        compositor.draw(screen, stamps)
        fresh = pygame.Surface(VIEW)
        for stamp in stamps:
            Compositor(VIEW).draw(fresh, [stamp])
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(fresh, "RGB")
    assert compositor.draw(screen, [*stamps]) == []


def test_sprites_are_painted_once_and_the_oldest_are_dropped():
    painted, compositor, screen = [], Compositor(VIEW), pygame.Surface(VIEW)

    def counted(scale, name):
        painted.append(name)
        return Sprite(pygame.Surface(VIEW))

    for name in (0, 1, 0, *range(2, CACHE_WINDOWS + 3), 0):
        compositor.draw(screen, [Stamp(counted, (name,), 0, 0)])
    assert painted == [*range(CACHE_WINDOWS + 3), 0]


def test_an_opaque_sprite_is_not_given_an_alpha():
    wall = pygame.Surface(VIEW)
    Compositor(VIEW).draw(pygame.Surface(VIEW), [Stamp(lambda scale: Sprite(wall), (), 0, 0)])
    assert wall.get_alpha() is None
