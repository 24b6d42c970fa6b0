"""A day's run: its twist, its medals and the player's streak."""

from datetime import date as Date
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, RIGHT
from game.advice import LEVELS
from game.rivals import RIVALS
from game.rules.editions import edition
from game.rules.errors import BadInput
from game.scenes.screens.menu import Menu
from game.scenes.screens.name_picker import ask_who_plays
from game.scenes.screens.replay import Replay
from game.scenes.ui import menus
from game.scenes.ui.scene import Host
from game.scenes.ui.widgets import Ui
from game.scenes.views.medals import draw_medal, medal_colour
from game.scenes.views.signs import draw_emblem
from game.session.daily_standing import WEEK, medal_of, standing_on, thresholds
from game.session.kinds.daily import todays_run
from game.session.pacesetters import Pacesetters
from game.session.places import Daily
from game.storage.formats.record import Record, final_position
from game.storage.progress import daily
from game.storage.store import Store
from game.words.boons import card_text
from game.words.daily import DAY_NOT_COUNTED, MEDALS, next_medal, next_run_note, streak_note
from game.words.labels import day, marks_note, short
from game.words.numbers import counted
from game.words.seats import filled

LEFT, RIGHT_SIDE = menus.split(Box(96, 88, 1088, 540), 520)
BUTTONS = Box(96, 646, 1088, 52)


class DailyScreen(Menu):
    """Today's, which turns over at midnight while it is open; or an earlier day's, to look back on."""

    title = "Daily run"

    def __init__(self, host: Host, store: Store, pacesetters: Pacesetters, wish: Daily) -> None:
        super().__init__(host)
        self.store = store
        self.pacesetters = pacesetters
        self.past = wish.date if wish.date != daily.today() else None
        self._read(wish.name)

    def _read(self, name: str | None = None) -> None:
        date = self.past or daily.today()
        self.name = self.store.spelling(name or self.host.settings.names[0])
        self.over = day(date)
        self.standing = standing_on(self.store, date, self.name)
        self.counted = self.store.daily_days(self.name)
        days = [daily.days_before(date, ago) for ago in reversed(range(WEEK))]
        tries = self.store.daily_tries(self.name, since=days[0])
        self.week = {d: medal_of(tries[d], self.store.daily_pars(d)) if d in tries else None for d in days}
        self.pacesetters.start(date)
        self.playing = self._levels_playing()

    def _levels_playing(self) -> dict[str, int]:
        return {date: self.pacesetters.playing(date) for date in self.week}

    def update(self, seconds: float) -> None:
        if (self.past or daily.today()) != self.standing.date or self._levels_playing() != self.playing:
            self._read(self.name)

    def _start(self) -> None:
        if self.standing.game and self.standing.under_way:
            self.with_game(self.store, self.standing.game.id, self.host.go_to)
        else:
            self.host.go_to(todays_run(self.store, self.name))

    def _copy(self, record: Record) -> None:
        self.host.copy(daily.share_line(record, final_position(record), self.standing.medal))

    def _watch(self, level: str) -> None:
        with self.reporting("Cannot open that run"):
            if (run := self.store.daily_par_run(self.standing.date, level, self.name)) is None:
                raise BadInput("it is no longer among the saved games")
            self.host.push(Replay(self.host, self.store, run))

    def draw_page(self, ui: Ui) -> None:
        twist, rest = menus.stack(LEFT, 170)
        result, week = menus.stack(rest, 190)
        card = edition().twists[daily.twist_of(self.standing.date)]
        inner = menus.card(ui, twist, "A gauntlet, with a twist")
        ui.heading(card.name, inner.cx, inner.y + 26, 44, width=inner.w)
        ui.paragraph(
            filled(card_text(card), str, lambda seat, meter: (ui.theme.dom if seat else ui.theme.sub)[meter]),
            Box(inner.x, inner.y + 58, inner.w, 50),
            18,
            align=CENTRE,
            middle=True,
        )
        self._draw_try(ui, menus.card(ui, result, f"{short(self.name)}’s try"))
        countdown = "" if self.past else next_run_note(daily.minutes_to_next())
        self._draw_week(ui, menus.card(ui, week, streak_note(self.standing.streak), countdown))
        self._draw_medals(ui, menus.card(ui, RIGHT_SIDE, "Medals", "four rivals, on the same seed"))
        self._draw_buttons(ui)

    def _draw_try(self, ui: Ui, box: Box) -> None:
        standing = self.standing
        game = standing.game
        if game and standing.under_way:
            headline = f"Round {game.rounds:,}"
            note = f"{counted(game.score or 0, 'point')} so far."
        elif game:
            headline = counted(game.score or 0, "point")
            note = marks_note(game.marks, "medal") or next_medal(game.score or 0, thresholds(standing.pars))
            note = note if standing.date in self.counted else DAY_NOT_COUNTED
        elif standing.tried:
            headline = "Used"
            note = "That try was deleted. Another run is practice."
        else:
            headline = "Not played" if self.past else "One try"
            note = marks_note(ui.settings.marks, "medal") or "The same dice for everyone. Only your first try counts."
        if standing.medal:
            draw_medal(ui, standing.medal, box.x + 66, box.cy - 4, 54)
            box = Box(box.x + 130, box.y, box.w - 130, box.h)
            note = f"{standing.medal}! {note}"
        ui.heading(headline, box.cx, box.y + 32, 44, width=box.w)
        ui.paragraph(note, Box(box.x, box.y + 66, box.w, 54), 17, align=CENTRE, middle=True)

    def _draw_week(self, ui: Ui, box: Box) -> None:
        c = ui.colours
        for cell, (date, medal) in zip(box.columns(WEEK), self.week.items(), strict=True):
            if medal:
                draw_medal(ui, medal, cell.cx, cell.y + 28, 24)
            else:
                menus.medal(ui, cell.cx, cell.y + 28, 24, None)
                if date in self.counted:
                    ui.icon("check", cell.cx, cell.y + 28, 24, c.good)
            colour = c.gold if date == self.standing.date else c.muted
            ui.caps(f"{Date.fromisoformat(date):%a}", cell.cx, cell.bottom - 10, colour, CENTRE, cell.w - 4)

    def _draw_medals(self, ui: Ui, box: Box) -> None:
        c = ui.colours
        standing = self.standing
        setters = dict(zip(MEDALS, standing.pars.items(), strict=True)) if thresholds(standing.pars) else {}
        reached = MEDALS.index(standing.medal) if standing.medal else -1
        for row, medal in zip(box.rows(len(MEDALS), 10), reversed(MEDALS), strict=True):
            won = MEDALS.index(medal) <= reached
            ui.well(row, c.gold if medal == standing.medal else None)
            draw_medal(ui, medal, row.x + 56, row.cy, 38, won)
            ui.caps(medal, row.x + 112, row.y + 26, medal_colour(medal, c), size=14)
            if medal not in setters:
                played = f"{len(standing.pars)} of {len(LEVELS)} rivals have played"
                waiting = played if self.playing[standing.date] else "Not set"
                ui.text(waiting, row.x + 112, row.cy + 10, 17, c.muted, width=row.w - 130)
                continue
            level, score = setters[medal]
            ui.text(f"{score:,}", row.x + 112, row.cy + 12, 36, weight="Black", width=150)
            ui.text(RIVALS[level].name, row.right - 16, row.y + 26, 15, c.muted, align=RIGHT, width=170)
            draw_emblem(ui, level, row.right - 172, row.cy + 18, 22)
            refusal = None if standing.done else "Their runs show the rolls, so they are hidden until your try ends."
            watch = Box(row.right - 136, row.y + 52, 120, 42)
            ui.button(f"watch:{level}", watch, "Watch", partial(self._watch, level), refusal=refusal)

    def _draw_buttons(self, ui: Ui) -> None:
        host = self.host
        standing = self.standing
        left = BUTTONS._replace(w=220)
        right = Box(BUTTONS.right - 220, BUTTONS.y, 220, BUTTONS.h)
        if standing.under_way or not self.past:
            label = "Continue" if standing.under_way else "Practice" if standing.tried else "Start"
            middle = Box.around(*BUTTONS.centre, 300, 52)
            ui.button("start", middle, label, self._start, shortcut="roll", primary=not standing.done)
        ui.button(
            "name:0",
            left,
            short(self.name),
            partial(ask_who_plays, host, self.store, 0, self._read),
            note="Change player",
        )
        if standing.game and standing.done:
            copy = partial(self.with_game, self.store, standing.game.id, self._copy)
            ui.button("copy", right, "Copy result", copy, primary=True)
        elif ui.settings.marks and not standing.tried:
            drop = partial(host.preferences.change, tutor=False, win_bar=False, real_dice=(False, False))
            ui.button("drop-aids", right, "Turn off", drop, note="to play for a medal")
