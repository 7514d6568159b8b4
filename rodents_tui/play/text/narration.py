"""What the message line says when nothing more urgent is there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from rodents_tui.art.marks import INTRODUCED, Mark
from rodents_tui.core import Blocked, Event, Moved, Pellet, Refused, TrashCompactor, Wanderer
from rodents_tui.core.events import SentenceBroken, SentenceMade
from rodents_tui.core.words import NOUNS, TRAITS, VERBS
from rodents_tui.formats.text import counted
from rodents_tui.play.session import Session
from rodents_tui.play.text.guide import Topic
from rodents_tui.play.text.spans import Span, TextStyle, width_of
from rodents_tui.store.notes import Notes

_TURNS_TO_READ = 2
_LINE_WIDTH = 80  # columns


class Narrator:
    """Chooses the message line's text.

    News of the last turn comes first, such as a changed rule or a refused step. With none, it
    introduces a topic that the player has not met. With none of those, it states the goal.
    """

    def __init__(self, session: Session, met: Notes, topics: Iterable[Topic]) -> None:
        self._session = session
        self._met = met
        known = met.all()
        unmet = (topic for topic in topics if topic.name not in known)
        self._unmet = sorted(unmet, key=lambda topic: -topic.novelty)
        self._goal = str(session.game.goal)
        self._turns_left = 1  # The first topic can be read before the first move.
        self._current = self._next()
        self._moves = session.game.moves
        self._spent_a_turn = False
        self._refusal = ""
        self._opening: list[Span] = []

    def say_resumed(self, restart_key: str) -> None:
        """Say, until the next move, that the game goes on from a save."""
        moves = counted(self._session.game.moves, "move")
        self._opening = [Span(f" Resumed after {moves}. {restart_key} restarts.")]

    def action_taken(self, *, was_in_view: bool) -> None:
        """Go on to the next introduction, once this one has had time to be read."""
        game = self._session.game
        self._spent_a_turn = game.moves > self._moves
        if self._current and was_in_view and not self._news():
            self._turns_left -= 1
            if not self._turns_left:
                self._met.put(self._current.name, True)
                self._unmet.remove(self._current)
                self._current = None
                self._turns_left = _TURNS_TO_READ

    def forget_refusal(self) -> None:
        """Say nothing of a step that was refused somewhere in a long run of moves."""
        self._refusal = ""

    def position_changed(self) -> None:
        events = self._session.events
        self._refusal = next((e.reason for e in events if isinstance(e, Blocked | Refused)), "")
        self._opening = []
        self._moves = self._session.game.moves
        if not (self._current and self._is_in_view(self._current)):
            self._current = self._next()

    def line(self) -> list[Span]:
        if news := self._news():
            return news
        if self._current:
            badge = [Span(" "), Span("?", TextStyle.BADGE)] if self.marks() else []
            return [*badge, Span(f" {self._current.words}", TextStyle.ACCENT)]
        stage = self._session.stage
        author = f", by {stage.level.author}" if stage.level.author else ""
        goal = "" if self._session.game.outcome else f"   {self._goal}"
        return [Span(f" {stage.caption}"), Span(author + goal, TextStyle.DIM)]

    def marks(self) -> list[Mark]:
        """Return a mark on one piece of the kind that is being introduced."""
        if self._current is None or self._current.kind is None or self._news():
            return []
        for piece in self._session.game.board.find(self._current.kind):
            if type(piece) is self._current.kind:
                return [(piece.position, INTRODUCED)]
        return []

    def _next(self) -> Topic | None:
        return next(filter(self._is_in_view, self._unmet), None)

    def _is_in_view(self, topic: Topic) -> bool:
        game = self._session.game
        if game.outcome:
            return False
        if topic.kind is Pellet and game.pellets_left != 0 and game.players:
            return True
        if topic.kind:
            return game.board.count(topic.kind) > 0
        return bool(topic.is_in_view(game))

    def _news(self) -> list[Span]:
        """Return what the player must be told of the last turn, if anything."""
        game = self._session.game
        news = rule_news(self._session.events)
        if not game.players and not game.outcome:
            can_wait = self._session.waiting_changes_anything()
            way_on = ". You can wait, or undo." if can_wait else ", and nothing will move. Undo."
            return [*news[:1], Span(f" Nothing is YOU{way_on}", TextStyle.ACCENT)]
        if news:
            return news
        # Where several pieces are YOU, it is no news that one of them was blocked.
        others_moved = len(game.players) > 1 and self._spent_a_turn
        if not self._refusal or others_moved:
            return self._opening
        line = [Span(f" {self._refusal}", TextStyle.WARNING)]
        if self._spent_a_turn:
            explained = [*line, Span(f" {self._why_it_counted()}", TextStyle.DIM)]
            if width_of(explained) <= _LINE_WIDTH:
                return explained
            line.append(Span(" That cost a turn.", TextStyle.DIM))
        return line

    def _why_it_counted(self) -> str:
        """A bump is a wait, and a wait counts as a move only if something else then changes."""
        game = self._session.game
        moved = [event.kind for event in self._session.events if isinstance(event, Moved)]
        if moved:
            return f"The {moved[-1].name} moved, so that cost a turn."
        if game.board.count(Wanderer):
            return "Among wanderers, that cost a turn."
        if game.board.count(TrashCompactor):
            return "A compactor cooled, so that cost a turn."
        return "Something changed, so that cost a turn."


def rule_news(events: Iterable[Event]) -> list[Span]:
    """Return a line on the sentences that some turns have, on balance, made and broken."""
    balance = Counter[str]()
    for event in events:
        if isinstance(event, SentenceMade | SentenceBroken):
            balance[event.sentence] += 1 if isinstance(event, SentenceMade) else -1
    made = [sentence for sentence, count in balance.items() if count > 0]
    broken = [sentence for sentence, count in balance.items() if count < 0]
    line = [Span(f" Broken: {', '.join(broken)}.", TextStyle.WARNING)] if broken else []
    if made:
        line.append(Span(f" Made: {', '.join(made)}.", TextStyle.GOOD))
    if len(made) == 1 and not broken:
        line.append(Span(f" {_meaning(made[0])}", TextStyle.DIM))
    return line


def _meaning(sentence: str) -> str:
    subject, verb, predicate = sentence.split()
    if verb in VERBS:
        return f"It {VERBS[verb].meaning.format(NOUNS[predicate].name)}."
    if predicate in TRAITS:
        first_clause = TRAITS[predicate].meaning.partition(",")[0]  # The line has room for one.
        return f"It {first_clause}."
    if predicate == subject:
        return "No rule can turn it into anything else."
    return f"Every {NOUNS[subject].name} turns into a {NOUNS[predicate].name}."
