"""The program's icon, for the window and for the stand-alone builds."""

import pygame

from art.glyphs import draw_glyph

BODY = "#FF64A8"
SIDE = "#961C78"
INK = "#FFF4E2"
OVERSAMPLING = 2
TILT = 12


def icon(size: int) -> pygame.Surface:
    """A tilted die that shows the spark of a combo."""
    edge = round(size * OVERSAMPLING * 0.8)
    die = pygame.Surface((edge, edge), pygame.SRCALPHA)
    die.fill((*pygame.Color(SIDE)[:3], 0))
    face = die.get_rect(height=edge * 0.9)
    pygame.draw.rect(die, SIDE, die.get_rect(), border_radius=edge // 5)
    pygame.draw.rect(die, BODY, face, border_radius=edge // 5)
    spark = pygame.Surface((edge * 3 // 4,) * 2, pygame.SRCALPHA)
    spark.fill(INK)
    pygame.surfarray.pixels_alpha(spark)[:] = draw_glyph("a", spark.width).T * 255
    die.blit(spark, spark.get_rect(center=face.center))
    return pygame.transform.smoothscale(pygame.transform.rotozoom(die, TILT, 1), (size, size))
