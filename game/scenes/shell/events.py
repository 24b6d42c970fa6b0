"""Reading pygame's event queue."""

import os
from pathlib import Path

import pygame


def take_events() -> list[pygame.Event]:
    """Every waiting event. They are read singly, since pygame loses a whole batch to one whose text is not UTF-8."""
    events: list[pygame.Event] = []
    while True:
        try:
            if not (event := pygame.event.poll()):
                return events
            events.append(event)
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            if Path(text := os.fsdecode(error.__cause__.object)).is_absolute():
                events.append(pygame.Event(pygame.DROPFILE, file=text))
