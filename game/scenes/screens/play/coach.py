"""The advisor at the table: the computer's moves, the hint, the tutor and the win-chance bar."""

from collections.abc import Generator
from functools import partial

from game.advice import Assessment, Decision, Option, Pending, Urgency
from game.language import _
from game.rules.dice import ACTIVITIES
from game.rules.duel import RoundResult
from game.rules.meters import FULL_DAMAGE
from game.rules.moves import Move
from game.rules.play import Step
from game.scenes.screens.play.in_match import InMatch, Moving
from game.scenes.screens.play.round_end import waits_to_be_read
from game.scenes.ui.dialog import Answer, Dialog
from game.scenes.views.table.view import Centre, Felt, Heading, Hint, Offer, Picker, Press, TableView
from game.session.pair import help_of
from game.session.stakes import decides_duel
from game.words.labels import PRIZE_WARNINGS
from game.words.meters import is_knockout_round, stake
from game.words.results import news, recap, warning
from game.words.runs import round_name, stage_name

RETRY_SECONDS = 3
CALM_BELOW = 0.4  # of full damage


class Coach:
    """Makes a duel screen's moves, and asks the advisor about each position as it comes."""

    def __init__(self, scene: InMatch) -> None:
        self.scene = scene
        self.host = scene.host
        self.match = scene.match
        self.advisor = scene.advisor
        self.hinting = False
        self.hint_page = 0
        self._last = self.match.last_result  # as the screen opens, so that no later one shows early
        self._thought: Pending[Decision] | None = None
        self._assessed: Pending[Assessment] | None = None
        duel = scene.duel
        if self._last and duel.fights and self._last.round < duel.fights.began:
            self._last = None  # it belongs to another stage
        worst = max(duel.meters[seat].damage for seat in (0, 1) if not duel.in_points(seat)) / FULL_DAMAGE
        self.host.sounds.set_tension((worst - CALM_BELOW) / (1 - CALM_BELOW))

    @property
    def assessment(self) -> Assessment | None:
        """The coach's view of the shown position, once it has come."""
        return self._assessed.answer if self._assessed and self.scene.shown is self.match.position else None

    @property
    def hint(self) -> Assessment | None:
        """The assessment, if the player has asked to see it."""
        return self.assessment if self.hinting else None

    @property
    def _tutoring(self) -> bool:
        return self.match.settings_for(self.match.position.to_move, self.host.settings).tutor

    def update(self) -> None:
        """Call once a frame."""
        if (
            self.host.settings.win_bar
            and self.match.kind.coached
            and not (self.match.over or self.match.position.for_score)
        ):
            self.match.mark("win-chance")
            self._assessed = self._assessed or self.host.ask_for(self.scene, self.advisor.assess(self.match.position))
            if self.assessment:
                self.match.standing = self.assessment.value

    def play(self, move: Move) -> Step:
        """Make a move, and start thinking about the next while this one is shown."""
        for question in (self._thought, self._assessed):
            if question:
                question.cancel()
        self._thought = self._assessed = None
        self.hinting = False
        self.hint_page = 0
        step = self.match.play(move)
        if step.after.phase == "decide" and not self.match.over:
            self._consult()
        elif step.result and self.match.kind.coached:
            # Grade each round now, so that the game's review is ready when it ends.
            self.host.ask_for(self.match, self.advisor.review(*self.match.last_round(), Urgency.NEEDED_LATER))
        return step

    def _consult(self) -> None:
        match = self.match
        if not match.is_human(match.position.to_move):
            self._thought = self._thought or self.host.ask_for(self.scene, match.think(self.advisor))
        elif self._tutoring or "hints" in match.record.marks:
            self._assess()

    def _assess(self) -> None:
        if self.match.kind.coached and (not self._assessed or self._assessed.error):
            self._assessed = self.host.ask_for(self.scene, self.advisor.assess(self.match.position))

    def decision(self) -> Generator[None, None, Decision]:
        """Wait for the side to move to choose, bank or stop."""
        self._consult()
        while self._thought:
            yield
            if self._thought.answer:
                return self._thought.answer
            if self._thought.error:
                self.host.toast(
                    _("The computer could not move ({error}). It will try again.", error=self._thought.error)
                )
                retry_at = self.host.now + RETRY_SECONDS
                while self.host.now < retry_at:
                    yield
                self._thought = self.host.ask_for(self.scene, self.match.think(self.advisor))
        return Decision((yield from self._tutored_move()))

    def _tutored_move(self) -> Moving:
        while True:
            move = yield from self.scene.listen()
            self._consult()
            if not (self._tutoring and self._assessed):
                return move
            self.match.mark_help("tutor")
            while not self._assessed.done:
                yield
            if not self._assessed.answer:
                self.host.toast(_("The tutor could not check that move ({error}).", error=self._assessed.error))
                return move
            options = self._assessed.answer.options
            costly = next((option for option in options if option.move == move and option.grade), None)
            if not costly or (yield from self._insists(costly)):
                return move

    def _insists(self, option: Option) -> Generator[None, None, bool]:
        insisted: list[bool] = []
        answers = [
            Answer(_("Rethink")),
            Answer(_("Go on"), partial(insisted.append, True)),
            Answer(_("Hint"), self._show_hint, "hint"),
        ]
        self.host.push(Dialog(self.host, _("Are you sure?"), warning(self.scene.words, option), answers))
        while self.host.scene is not self.scene:
            yield
        return bool(insisted)

    def press(self, press: Press) -> None:
        """Turn the hint's page, or show or hide it. In a game with no mark yet, say first what it costs."""
        if press == "more options":
            self.hint_page += 1
        elif self.hinting:
            self.hinting = False
        elif self.match.for_two and self.match.kind.saved:
            self._offer_hints(self.match.position.to_move or 0)
        elif self.match.record.marks or not self.match.kind.saved:
            self._show_hint()
        else:
            text = _("A game played with hints is marked as such.") + " " + _(PRIZE_WARNINGS[self.match.kind.prize])
            answers = [Answer(_("No hint")), Answer(_("Show it"), self._show_hint, "hint")]
            self.host.push(Dialog(self.host, _("Take a hint?"), text, answers))

    def _offer_hints(self, seat: int) -> None:
        """One of two people has to turn hints on, where the other can see it."""
        own = help_of(self.match.players[seat], self.host.settings)
        if "hints" in own:
            self._show_hint()
            return

        def turn_on() -> None:
            self.match.set_help(seat, own | {"hints"})
            self._show_hint()

        name = self.scene.words.name(seat)
        text = _(
            "The table will show that {name} has hints. Only that side is marked, and earns no achievement.", name=name
        )
        self.host.push(
            Dialog(self.host, _("Take a hint?"), text, [Answer(_("No hint")), Answer(_("Show it"), turn_on, "hint")])
        )

    def _show_hint(self) -> None:
        self.match.mark_help("hints")
        self._consult()
        self.hinting = True
        self.host.sounds.cue("hint")

    def view(self, centre: Centre, title: str, tag: str = "") -> TableView:
        """The table around a centre, under a title unless there is a hint or a lesson."""
        scene = self.scene
        match = self.match
        ended = centre.sum.result if isinstance(centre, Felt) and centre.sum else None
        hint = Hint(self.hint, self._assessed.error if self._assessed else None, self.hint_page)
        lesson = scene.words.fill(match.lesson(match.position if ended else scene.shown, bool(ended)))
        return TableView(
            scene.words,
            centre,
            tag,
            header=hint if self.hinting else lesson or self._heading(centre, title, ended),
            footer=self._footer(centre),
            best_pace=tuple(match.best_pace),
            buttons=True,
            listening=scene.listening,
            coached=match.kind.coached,
            last=self._last,
            hidden=match.hidden(scene.shown),
        )

    def _heading(self, centre: Centre, title: str, ended: RoundResult | None) -> Heading:
        words = self.scene.words
        duel = self.scene.duel
        round_ = round_name(duel, ended.round if ended else duel.round)
        if duel.fights and isinstance(centre, Offer):
            return Heading(stage_name(duel.fights), title)
        if duel.fights and isinstance(centre, Picker):
            round_ = f"{stage_name(duel.fights)} · {round_}"
        if ended:
            return Heading(round_, title)
        position = words.position
        if turn := duel.turn:
            worth_saying = is_knockout_round(position, turn.activity) or self.scene.settings.figures
            about = stake(words, turn) if worth_saying else ""
        elif self._last and isinstance(centre, Picker) and not waits_to_be_read(self._last, self.host.settings):
            about = news(words, duel, self._last)
        else:
            about = "" if duel.fights else _(self.match.kind.title)
        over = f"{round_} · {about}" if about else round_
        deciding = [activity for activity in ACTIVITIES if decides_duel(position, activity)]
        if turn and turn.activity in deciding:
            return Heading(f"{round_} · {title}", _("This round decides the duel"), alarm=True)
        if len(deciding) == len(ACTIVITIES):
            return Heading(over, _("This round decides the duel"), alarm=True)
        return Heading(over, _("The next knockout round decides it"), alarm=True) if deciding else Heading(over, title)

    def _footer(self, centre: Centre) -> float | str:
        """The win-chance bar or, with the figures on, the last round's sum while the next is chosen."""
        scene = self.scene
        if self.host.settings.win_bar and self.match.standing is not None and scene.shown.phase != "over":
            return self.match.standing
        if self.scene.settings.figures and self._last and isinstance(centre, Picker):
            return recap(scene.words, scene.duel, self._last)
        return ""
