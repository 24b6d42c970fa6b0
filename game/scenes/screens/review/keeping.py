"""What a review leaves behind: ratings, habits and drills."""

from game.advice import Advisor, Pending, Review, Urgency
from game.scenes.ui.scene import Host, Scene
from game.storage.formats.record import Record
from game.storage.progress.drills import drill_of
from game.storage.store import Store
from game.words.lessons import HABITS


def ask_for_review(scene: Scene, store: Store, advisor: Advisor, record: Record) -> Pending[Review]:
    """Have a game reviewed for a screen. If that closes first, a stored game's review goes on in the background."""
    host = scene.host
    pending = awaited = host.ask_for(scene, advisor.review(record.start, record.moves))

    def keep() -> bool:
        nonlocal pending
        if pending is awaited and not (pending.done or host.shows(scene)):
            if not store.summary(record.id):
                return True
            pending = advisor.review(record.start, record.moves, Urgency.BACKGROUND)
        if (review := pending.answer) and review.decisions and store.summary(record.id):
            first, second = (player.rating if player.rated else None for player in review.players)
            store.save_ratings(record.id, (first, second))
            if record.mode != "endless":  # its losses are in score, and do not add to a duel's
                store.save_habits(record.id, (_habits(review, 0), _habits(review, 1)))
                for seat in (seat for seat, player in enumerate(record.players) if not player.rival):
                    _make_drills(host, store, advisor, record, review, seat)
        return pending.done

    host.watchers.append(keep)
    return pending


def _habits(review: Review, seat: int) -> dict[str, float]:
    own = [decision for decision in review.decisions if decision.seat == seat]
    return {lesson: sum(decision.lost for decision in own if decision.lesson == lesson) for lesson in HABITS}


def _make_drills(host: Host, store: Store, advisor: Advisor, record: Record, review: Review, seat: int) -> None:
    mistakes = (decision for decision in review.decisions if decision.seat == seat and decision.lesson)
    numbers = [decision.move for decision in sorted(mistakes, key=lambda decision: -decision.cost)]
    pending = advisor.mistakes(record.start, record.moves, numbers)

    def keep() -> bool:
        if pending.answer and (game := store.summary(record.id)):  # it may have been renamed or deleted meanwhile
            store.keep_drills(game.players[seat].name, list(map(drill_of, pending.answer)))
        return pending.done

    host.watchers.append(keep)
