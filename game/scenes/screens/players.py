"""The people who have played: their statistics and achievements, and renaming or deleting a name."""

from functools import partial

from art.kit.box import Box
from game.language import N_, _
from game.language.names import shown_name
from game.scenes.screens.menu import Menu
from game.scenes.screens.name_picker import NamePicker
from game.scenes.screens.offers import offer_to_join
from game.scenes.ui import menus
from game.scenes.ui.chrome import PAGE
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.ui.listing import Listing
from game.scenes.ui.name_entry import NameEntry
from game.scenes.ui.scene import Host
from game.scenes.ui.scroller import Scroller
from game.scenes.ui.waiting import run_patiently
from game.scenes.ui.widgets import Ui
from game.scenes.views.habits import draw_habits
from game.scenes.views.statistics import draw_achievements, draw_gauntlet, draw_statistics
from game.session.places import Boons, Lessons, NewGame
from game.storage.progress.achievements import ACHIEVEMENTS
from game.storage.store import Store
from game.words.labels import short

NAME_ROWS, FRIEND_ROWS = 9, 3
GAUNTLET_TAB = 2
HABITS_TAB = 3
NAMES, DETAILS = menus.split(PAGE, 270)


class Players(Menu):
    """The names on the left, and the chosen player's history on the right."""

    over = N_("Statistics and achievements")
    title = N_("Players")

    def __init__(self, host: Host, store: Store) -> None:
        super().__init__(host)
        self.store = store
        self.tab = 0
        self._read_names(store.spelling(host.settings.names[0]))

    def reveal(self) -> None:
        if self.names != self.store.players():
            self._read_names(self.stats.name)

    def _read_names(self, chosen: str = "") -> None:
        self.names = self.store.players()
        index = self.names.index(chosen) if chosen in self.names else 0
        self.name_list = Listing(self, "player", len(self.names), NAME_ROWS, index, self._read_player)
        self._read_player()

    def _read_player(self) -> None:
        self.stats = self.store.statistics(self.names[self.name_list.chosen] if self.names else "")
        self.unlocks = self.store.unlocks(self.stats.name)
        self.friends = Scroller(len(self.stats.friends), FRIEND_ROWS)
        pairs = self.store.lookalikes()
        self.lookalike = next((b if a == self.stats.name else a for a, b in pairs if self.stats.name in (a, b)), None)

    def update(self, seconds: float) -> None:
        self.name_list.update()

    def scroll(self, rows: int) -> None:
        if self.host.device == "mouse" and DETAILS.holds(self.host.pointer):
            self.friends.move(rows)
        else:
            self.name_list.scroll(rows)

    def draw_page(self, ui: Ui) -> None:
        if not self.names:
            ui.panel(PAGE)
            text = _("Play under any name, and its record, streaks, skill rating and achievements are kept here.")
            button = menus.empty(ui, PAGE, _("Nobody has played yet"), text)
            ui.button("play-a-game", button, _("Play a game"), lambda: self.host.visit(NewGame()), primary=True)
            return
        names, action = menus.stack(menus.card(ui, NAMES, _("Names")), NAMES.h - 124, 12)
        for index, row in self.name_list.tiles(ui, names):
            colour = ui.colours.gold if index == self.name_list.chosen else None
            ui.text(shown_name(self.names[index]), row.x + 16, row.cy, 18, colour, width=row.w - 28)
        self._draw_action(ui, action)
        top, body = menus.stack(DETAILS, 46, 14)
        tabs, actions = menus.split(top, 740)
        rename, delete = actions._replace(h=actions.h - 2).columns(2, 10)
        ui.button("rename", rename, _("Rename"), self._ask_name)
        ui.button("delete", delete, _("Delete"), self._ask_delete)
        general = [achievement for achievement in ACHIEVEMENTS.values() if not achievement.of_gauntlet]
        count = sum(achievement in general for achievement, _ in self.stats.achievements)
        earned = _("Achievements: {count} of {total}", count=count, total=len(general))
        menus.tabs(
            ui, tabs, (_("Statistics"), earned, _("Gauntlet"), _("Habits")), self.tab, partial(setattr, self, "tab")
        )
        if self.tab == GAUNTLET_TAB:
            draw_gauntlet(ui, body, self.stats, self.unlocks, partial(self.host.visit, Boons(self.stats.name)))
        elif self.tab == HABITS_TAB:
            draw_habits(ui, body, self.stats, lambda chapter: self.host.visit(Lessons(chapter)))
        elif self.tab:
            draw_achievements(ui, body, self.stats, general)
        else:
            draw_statistics(ui, body, self.stats, self.friends)

    def _draw_action(self, ui: Ui, box: Box) -> None:
        name = self.stats.name
        first, second = self.host.settings.names
        if other := self.lookalike:
            ui.button(
                "join",
                box,
                _("Join {name}", name=short(other)),
                partial(offer_to_join, self.host, self.store, name, other),
            )
        else:
            take = partial(self.host.preferences.change, names=(name, first if name == second else second))
            ui.button(
                "play-as",
                box,
                _("Play as {name}", name=short(name)),
                take,
                refusal=_("Playing now") if name == first else None,
            )

    def _ask_name(self) -> None:
        name = self.stats.name
        if others := [other for other in self.names if other != name]:
            self.host.push(
                NamePicker(self.host, _("Rename {name}, or join", name=short(name)), others, name, self._check_name)
            )
        else:
            self.host.push(NameEntry(self.host, _("Rename {name}", name=short(name)), name, self._check_name))

    def _check_name(self, name: str) -> None:
        known = self.store.spelling(name)
        old, new = short(self.stats.name), short(known)
        if known == self.stats.name or known not in self.names:
            self._rename(name)
        elif self.store.have_met(self.stats.name, known):
            text = _(
                "{old} and {new} have played each other. To join them, first delete those games in Past games.",
                old=old,
                new=new,
            )
            self.host.push(Dialog(self.host, _("These are two players"), text, [Answer(_("Close"))]))
        else:
            text = _(
                "{new} has played already. The games and achievements of {old} will become theirs, for good.",
                new=new,
                old=old,
            )
            self.confirm(_("Join these two players?"), text, _("Join"), partial(self._rename, known))

    def _rename(self, name: str) -> None:
        self.store.rename_player(self.stats.name, name)
        self._read_names(name)

    def _ask_delete(self) -> None:
        text = _(
            "Their games, scores, achievements and unlocks go for good. A friend keeps the games that they shared."
        )
        self.confirm(_("Delete {name}?", name=short(self.stats.name)), text, _("Delete"), self._delete)

    def _delete(self) -> None:
        self.focus = None
        run_patiently(self.host, _("Deleting…"), partial(self.store.delete_player, self.stats.name), self._read_names)
