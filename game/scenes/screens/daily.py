"""A day's run: its twist, its medals and the player's streak."""

from datetime import date as Date
from functools import partial

from art.kit.box import Box
from art.kit.canvas import CENTRE, LEFT, RIGHT
from game.advice import LEVELS
from game.language import N_, _, ngettext, numeral, weekday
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
from game.scenes.views.signs import draw_emblem, draw_rival
from game.scenes.views.unlocks import run_words
from game.session.daily_standing import (
    TO_BEAT,
    WEEK,
    by_stages,
    medal_of,
    scores_needed,
    stages_needed,
    standing_on,
    what_was_missed,
)
from game.session.kinds.daily import todays_run
from game.session.pacesetters import Pacesetters
from game.session.places import Daily
from game.storage.formats.record import Record, final_position
from game.storage.progress import daily
from game.storage.store import Store
from game.words.boons import card_text
from game.words.daily import DAY_NOT_COUNTED, MEDALS, next_run_note, streak_note
from game.words.labels import day, marks_note, short
from game.words.next_run import run_result

LEFT_SIDE, RIGHT_SIDE = menus.split(Box(96, 88, 1088, 540), 520)
BUTTONS = Box(96, 646, 1088, 52)


class DailyScreen(Menu):
    """Today's, which turns over at midnight while it is open; or an earlier day's, to look back on."""

    title = N_("Daily run")

    def __init__(self, host: Host, store: Store, pacesetters: Pacesetters, wish: Daily) -> None:
        super().__init__(host)
        self.store = store
        self.pacesetters = pacesetters
        self.past = wish.date if wish.date != daily.today() else None
        self.edition = wish.edition
        self._read(wish.name)

    def _read(self, name: str | None = None) -> None:
        date = self.past or daily.today()
        self.name = self.store.spelling(name or self.host.settings.names[0])
        self.caption = day(date)
        self.standing = standing_on(self.store, date, self.name, self.edition)
        self.counted = self.store.daily_days(self.name)
        days = [daily.days_before(date, ago) for ago in reversed(range(WEEK))]
        tries = self.store.daily_tries(self.name, since=days[0])
        medals = {d: medal_of(game, self.store.daily_pars(d, game.edition)) for d, game in tries.items()}
        self.week = {d: medals.get(d) for d in days}
        self.pacesetters.start(date, self.standing.edition)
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
        with self.reporting(_("Cannot open that run")):
            if (run := self.store.daily_par_run(self.standing.date, self.standing.edition, level, self.name)) is None:
                raise BadInput(_("it is no longer among the saved games"))
            self.host.push(Replay(self.host, self.store, run))

    def draw_page(self, ui: Ui) -> None:
        twist, rest = menus.stack(LEFT_SIDE, 170)
        result, week = menus.stack(rest, 190)
        number = self.standing.edition
        card = edition(number).twists[daily.twist_of(self.standing.date, number)]
        note = _("every boon is in play") if by_stages(number) else _("edition {number}", number=number)
        inner = menus.card(ui, twist, _("A gauntlet, with a twist"), note)
        ui.heading(card.name, inner.cx, inner.y + 26, 44, width=inner.w)
        ui.paragraph(
            run_words(ui, number).fill(card_text(card)),
            Box(inner.x, inner.y + 58, inner.w, 50),
            18,
            align=CENTRE,
            middle=True,
        )
        self._draw_try(ui, menus.card(ui, result, _("{name}’s try", name=short(self.name))))
        countdown = "" if self.past else next_run_note(daily.minutes_to_next())
        self._draw_week(ui, menus.card(ui, week, streak_note(self.standing.streak), countdown))
        if by_stages(number):
            medals, to_beat = menus.stack(RIGHT_SIDE, 376)
            self._draw_stage_medals(ui, menus.card(ui, medals, _("Medals")))
            self._draw_to_beat(ui, menus.card(ui, to_beat, _("The score to beat"), _("on the same seed")))
        else:
            self._draw_score_medals(ui, menus.card(ui, RIGHT_SIDE, _("Medals"), _("four rivals, on the same seed")))
        self._draw_buttons(ui)

    def _draw_try(self, ui: Ui, box: Box) -> None:
        standing = self.standing
        game = standing.game
        if game and standing.under_way:
            headline = (
                _("Stage {stage}", stage=(game.reliefs or 0) + 1)
                if game.tier
                else _("Round {round}", round=game.rounds)
            )
            note = ngettext("{n} point so far.", "{n} points so far.", game.score or 0)
        elif game:
            headline = ngettext("{n} point", "{n} points", game.score or 0)
            note = marks_note(game.marks, "medal") or what_was_missed(game, standing.pars)
            note = note if standing.date in self.counted else _(DAY_NOT_COUNTED)
        elif standing.tried:
            headline = _("Used")
            note = _("That try was deleted. Another run is practice.")
        else:
            headline = _("Not played") if self.past else _("One try")
            note = marks_note(ui.settings.marks, "medal") or _(
                "The same dice for everyone. Only your first try counts."
            )
        if standing.medal:
            draw_medal(ui, standing.medal, box.x + 66, box.cy - 4, 54)
            box = Box(box.x + 130, box.y, box.w - 130, box.h)
            note = _("{medal}! {note}", medal=_(standing.medal), note=note)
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
            ui.caps(weekday(Date.fromisoformat(date)), cell.cx, cell.bottom - 10, colour, CENTRE, cell.w - 4)

    def _medal_rows(self, ui: Ui, box: Box, radius: float) -> dict[str, Box]:
        """Draw each medal on a row of its own, the best on top."""
        medal = self.standing.medal
        reached = MEDALS.index(medal) if medal else -1
        rows = dict(zip(reversed(MEDALS), box.rows(len(MEDALS), 10), strict=True))
        for each, row in rows.items():
            ui.well(row, ui.colours.gold if each == medal else None)
            draw_medal(ui, each, row.x + radius + 18, row.cy, radius, MEDALS.index(each) <= reached)
        return rows

    def _draw_stage_medals(self, ui: Ui, box: Box) -> None:
        book = edition(self.standing.edition)
        needed = stages_needed(self.standing.edition)
        for medal, row in self._medal_rows(ui, box, 27).items():
            stages = needed[medal]
            text = (
                _("Win the run")
                if stages == len(book.stages)
                else ngettext("Clear {n} stage", "Clear {n} stages", stages)
            )
            ui.caps(_(medal), row.x + 90, row.y + 19, medal_colour(medal, ui.colours), size=14)
            ui.text(text, row.x + 90, row.cy + 11, 24, weight="Black", width=280)
            draw_rival(ui, book.stage(stages).rival, row.right - 44, row.cy, 27)

    def _draw_to_beat(self, ui: Ui, row: Box) -> None:
        c = ui.colours
        standing = self.standing
        draw_rival(ui, TO_BEAT, row.x + 46, row.cy, 38, "idle" if standing.pars else "think")
        if par := standing.pars.get(TO_BEAT):
            ui.heading(numeral(par.score), row.x + 104, row.cy - 14, 36, LEFT, 240)
            ui.text(run_result(par.stages, standing.edition), row.x + 104, row.cy + 22, 17, c.muted, width=270)
            self._draw_watch(ui, Box(row.right - 136, row.cy - 21, 120, 42), TO_BEAT)
        else:
            waiting = _("Zenith is still playing.") if self.playing[standing.date] else _("Not set")
            ui.text(waiting, row.x + 104, row.cy, 19, c.muted, width=row.w - 120)

    def _draw_score_medals(self, ui: Ui, box: Box) -> None:
        c = ui.colours
        standing = self.standing
        pars = dict(zip(MEDALS, standing.pars.values(), strict=True)) if scores_needed(standing.pars) else {}
        for medal, row in self._medal_rows(ui, box, 38).items():
            ui.caps(_(medal), row.x + 112, row.y + 26, medal_colour(medal, c), size=14)
            if medal not in pars:
                played = _("{count} of {total} rivals have played", count=len(standing.pars), total=len(LEVELS))
                waiting = played if self.playing[standing.date] else _("Not set")
                ui.text(waiting, row.x + 112, row.cy + 10, 17, c.muted, width=row.w - 130)
                continue
            par = pars[medal]
            ui.text(numeral(par.score), row.x + 112, row.cy + 12, 36, weight="Black", width=150)
            ui.text(RIVALS[par.level].name, row.right - 16, row.y + 26, 15, c.muted, align=RIGHT, width=170)
            draw_emblem(ui, par.level, row.right - 172, row.cy + 18, 22)
            self._draw_watch(ui, Box(row.right - 136, row.y + 52, 120, 42), par.level)

    def _draw_watch(self, ui: Ui, box: Box, level: str) -> None:
        refusal = (
            None if self.standing.done else _("A rival’s run shows the rolls, so it is hidden until your try ends.")
        )
        ui.button(f"watch:{level}", box, _("Watch"), partial(self._watch, level), refusal=refusal)

    def _draw_buttons(self, ui: Ui) -> None:
        host = self.host
        standing = self.standing
        left = BUTTONS._replace(w=220)
        right = Box(BUTTONS.right - 220, BUTTONS.y, 220, BUTTONS.h)
        if standing.under_way or not self.past:
            label = _("Continue") if standing.under_way else _("Practice") if standing.tried else _("Start")
            middle = Box.around(*BUTTONS.centre, 300, 52)
            ui.button("start", middle, label, self._start, shortcut="roll", primary=not standing.done)
        ui.button(
            "name:0",
            left,
            short(self.name),
            partial(ask_who_plays, host, self.store, 0, self._read),
            note=_("Change player"),
        )
        if standing.game and standing.done:
            copy = partial(self.with_game, self.store, standing.game.id, self._copy)
            ui.button("copy", right, _("Copy result"), copy, primary=True)
        elif ui.settings.marks and not standing.tried:
            drop = partial(host.preferences.change, tutor=False, win_bar=False, real_dice=(False, False))
            ui.button("drop-aids", right, _("Turn off"), drop, note=_("to play for a medal"))
