"""How a word level differs from the course games: its turn, its shared cells and its goal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rodents_tui.core import steering
from rodents_tui.core.board import Board
from rodents_tui.core.characters import Pellet, Rodent, catch_or_eat, obey
from rodents_tui.core.entity import Entity
from rodents_tui.core.events import Event, Killed, Outcome, Removed, SentenceBroken, SentenceMade
from rodents_tui.core.geometry import Direction, Position
from rodents_tui.core.goals import Goal
from rodents_tui.core.move import Move
from rodents_tui.core.pieces import UNLOCKING
from rodents_tui.core.rule import Rule
from rodents_tui.core.ruleset import Roles, Ruleset
from rodents_tui.core.turn import PLAYERS, Action, Turn
from rodents_tui.core.words import phases
from rodents_tui.core.words.rules import Rulebook, WordRule
from rodents_tui.core.words.sentences import ALL_VERBS, Sentence, read
from rodents_tui.core.words.table import DESTROYING_TRAITS, makes_a_roamer
from rodents_tui.core.words.tiles import Word

if TYPE_CHECKING:
    from rodents_tui.core.game import Game

MOST_PLAYERS = 10_000
"""Under FOOD IS YOU each drop doubles the player's pieces. This is where that stops."""
_MOST_REMEMBERED = 200_000
"""How many words the remembered layouts may hold between them."""
_DEATHS = {
    "HUNT": "A {} caught you.",
    "SINK": "You sank in the {}.",
    "HOT": "The {} melted you.",
    "KILL": "The {} killed you.",
}


class Meaning:
    """What some sentences mean for one board, wherever they lie."""

    def __init__(
        self, board: Board, rulebook: Rulebook, switched_off: Mapping[type[Entity], Rule]
    ) -> None:
        self.rulebook = rulebook
        self.roles = Roles(board, {**switched_off, **rulebook.rules})
        self.having = {
            trait: board.select(partial(rulebook.has, trait=trait))
            for trait in rulebook.traits_in_force
        }
        """The pieces that have each trait."""
        self.watched: set[type[Entity]] = set()
        """The classes that something loves or fears."""
        for rule in rulebook.rules.values():
            self.watched |= rule.loves | rule.fears


class Reading(NamedTuple):
    """The sentences on the floor when they were last read."""

    sentences: list[Sentence]
    meaning: Meaning
    beside_verbs: set[tuple[int, int]]
    """The cells next to a verb. Any other word can come and go elsewhere and change nothing."""


class WordRuleset(Ruleset):
    """The rules of one game with words. They change whenever a sentence is made or broken."""

    reading: Reading

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._taken_over = game.level.taken_over()
        if Pellet in self._taken_over:
            game.board.heaped = None  # They may move, so they are no longer all alike.
        self._readings: dict[frozenset[tuple[Position, str]], Reading] = {}
        self._meanings: dict[tuple[str, ...], Meaning] = {}
        self._noted: dict[type[Entity], phases.NotedCells] = {}
        self._turn_of_jams: Turn | None = None
        self._jams: dict[object, str] = {}
        """Why loads could not go in that turn, by cell, direction and how the game stood."""

    def set_up(self, piece: Entity) -> None:
        """A piece that words could set moving starts facing right."""
        if type(piece) in self._taken_over:
            piece.facing = Direction.RIGHT

    def start(self) -> Goal:
        self.adopt(self._read())
        return WordGoal(self.game)

    def catch_up(self) -> None:
        if self._has_a_word_moved(since=0):
            self.adopt(self._read())

    # The steps of a turn:

    def refusal(self, action: Action) -> str:
        if reason := super().refusal(action):
            return reason
        if action is Action.DROP and self._players_after_a_drop() > MOST_PLAYERS:
            return f"That would make too many pieces YOU: the limit is {MOST_PLAYERS:,}."
        return ""

    def move(self, piece: Entity, turn: Turn) -> None:
        rule = self.game.rule_of(piece)
        if not isinstance(rule, WordRule):
            super().move(piece, turn)
        elif turn.phase == PLAYERS:
            obey(piece, turn)
        else:
            source = piece.position
            steering.follow_aim(piece, turn, self.aim_of(piece, turn))
            catch_or_eat(piece, turn, source, catches=rule.hunts_players)

    def after_players(self, turn: Turn) -> None:
        if "MOVE" in self.rulebook.traits_in_force:
            phases.step_movers(turn)
        self._read_again(turn)

    def note_targets(self) -> None:
        watched = self.reading.meaning.watched
        self._noted = {kind: phases.NotedCells(self.game, kind) for kind in watched}

    def after_rodents(self, turn: Turn) -> None:
        phases.remove_the_caught(turn)
        self._read_again(turn)
        if self.rulebook.changes:
            phases.change_nouns(turn)
        if not self.rulebook.traits_in_force.isdisjoint(DESTROYING_TRAITS):
            phases.remove_by_traits(turn)
            self._read_again(turn)

    def after_updates(self, turn: Turn) -> None:
        self._read_again(turn)  # A piece from another package may have moved a word.

    # Questions about a move:

    def aim_of(self, roamer: Entity, turn: Turn) -> steering.Aim | None:
        rule = self.game.rule_of(roamer)
        if isinstance(rule, WordRule) and (rule.loves or rule.fears):
            return phases.aim_by_verbs(roamer, rule, turn, self._noted)
        return steering.aim_of(roamer, turn)

    def pieces_met(self, move: Move, stack: list[Entity]) -> Sequence[Entity]:
        """One piece may overrule the rest of its cell: a switch, then a compactor, then a piece
        that the mover unlocks, then an open flag."""
        game = self.game
        ranked = [piece for piece in stack if piece.precedence and game.is_natural(piece)]
        best = max(ranked, key=lambda piece: piece.precedence, default=None)
        if best and best.precedence > UNLOCKING:
            return [best]
        mover = move.mover_rule
        if mover.opens_doors or mover.opened_by_keys:
            locks = [piece for piece in stack if move.unlocks(piece)]
            if locks:
                return game.in_turn_order(locks)[:1]
        if best and not game.rule_of(best).refusal(move):
            return [best]
        return tuple(stack)

    def can_push(self, move: Move, load: list[Entity]) -> bool:
        """Remember which loads are jammed. Where a whole row is YOU and PUSH, each of its pieces
        would otherwise ask all those ahead of it again."""
        game = self.game
        if game.level.push_limit or game.rules_off or move.direction.is_diagonal:
            return move.ask_load(load)  # The answer depends on who is pushing.
        if move.turn is not self._turn_of_jams:
            self._turn_of_jams, self._jams = move.turn, {}
        moment = game.board.revision, game.switch_on, move.turn.phase
        jam = move.target, move.direction, moment
        if jam in self._jams:
            return move.refuse(self._jams[jam])
        if move.ask_load(load):
            return True
        self._jams[jam] = move.reason
        return False

    def would_destroy(self, pieces: Sequence[Entity]) -> bool:
        return any(phases.destroyed(self.game, pieces))

    # Reading the floor:

    def adopt(self, reading: Reading) -> None:
        self.reading = reading
        self.rulebook = reading.meaning.rulebook
        self.put_in_force(reading.meaning.roles)

    def having(self, trait: str) -> list[Entity]:
        """Return the pieces that have a trait, in no order."""
        selection = self.reading.meaning.having.get(trait)
        return [] if selection is None else selection.pieces()

    def _read_again(self, turn: Turn) -> None:
        """Read the sentences again if they may have changed, and report those that have."""
        since, turn.read_up_to = turn.read_up_to, len(self.game.board.journal)
        if since < turn.read_up_to and self._has_a_word_moved(since):
            before, after = self.reading, self._read()
            self.adopt(after)
            if after.meaning is not before.meaning:
                turn.events += _changes_between(before.sentences, after.sentences)

    def _has_a_word_moved(self, since: int) -> bool:
        """Has a word that could matter moved, in the board's journal from that entry on?"""
        for piece, _, before in self.game.board.journal[since:]:
            if type(piece) is Word:
                beside = self.reading.beside_verbs
                if (
                    piece.text in ALL_VERBS
                    or piece.position in beside
                    or before["position"] in beside
                ):
                    return True
        return False

    def _read(self) -> Reading:
        """Return the reading of the words as they lie. A search meets each layout many times."""
        words = self.game.board.of_class(Word).pieces()
        layout = frozenset([(word.position, word.token) for word in words])
        if layout not in self._readings:
            if len(self._readings) * len(words) > _MOST_REMEMBERED:
                self._readings.clear()
            self._readings[layout] = self._reading_of([(w.position, w.token) for w in words])
        return self._readings[layout]

    def _reading_of(self, words: list[tuple[Position, str]]) -> Reading:
        sentences = [each for each in read(words) if str(each) not in self.game.rules_off]
        texts = tuple(map(str, sentences))
        if texts not in self._meanings:
            rulebook = Rulebook(sentences, self._taken_over)
            self._meanings[texts] = Meaning(self.game.board, rulebook, self.switched_off)
        beside_verbs = set()
        for (x, y), text in words:
            if text in ALL_VERBS:
                beside_verbs.update([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        return Reading(sentences, self._meanings[texts], beside_verbs)

    def _players_after_a_drop(self) -> int:
        """Return how many pieces will be YOU once a drop's pellets are, or 0 if they never will."""
        game, rulebook = self.game, self.rulebook
        on_the_way: list[type[Entity]] = []
        kind: type[Entity] | None = Pellet
        while kind and kind not in on_the_way and not game.roles.players.test(kind):
            on_the_way.append(kind)
            kind = rulebook.changes.get(kind)
        if not kind or kind in on_the_way:
            return 0
        players = len(game.roles.players)
        dropped = players if game.pellets_left is None else min(players, game.pellets_left)
        return players + dropped + sum(game.board.count(each) for each in on_the_way)


def _changes_between(before: list[Sentence], after: list[Sentence]) -> list[Event]:
    """Return an event for each sentence broken, and then for each made."""
    old = {str(each): each.position for each in before}
    new = {str(each): each.position for each in after}
    broken = [SentenceBroken(cell, text) for text, cell in old.items() if text not in new]
    made = [SentenceMade(cell, text) for text, cell in new.items() if text not in old]
    return [*broken, *made]


class WordGoal(Goal):
    """A word level can also be won by reaching whatever is WIN."""

    rodent_chore = "leave no rodent"

    def __init__(self, game: Game) -> None:
        texts = {word.text for word in game.board.find(Word)}
        self.has_win_word = "WIN" in texts
        self.may_gain_rodents = any(makes_a_roamer(text) for text in texts)
        super().__init__(game)

    def judge(self, turn: Turn) -> Outcome | None:
        game = turn.game
        players = game.roles.players.pieces()
        if not players or not players[0].alive:
            # To break the sentence that made you is no loss: a rodent may mend it.
            return self.loss(turn) if turn.lost_a_player else None
        if winning := game.having("WIN"):
            cells = {piece.position for piece in players}
            if any(piece.position in cells for piece in winning):
                return Outcome.WIN_REACHED
        return self.win_by_clearing(game)

    def cause_of(self, death: Killed, turn: Turn) -> tuple[str, Outcome]:
        removals = [event for event in turn.events if isinstance(event, Removed)]
        traits = [event.trait for event in removals if event.position == death.position]
        if not traits:
            return super().cause_of(death, turn)
        is_caught = traits[-1] == "HUNT" and issubclass(death.kind, Rodent)
        text = _DEATHS.get(traits[-1], _DEATHS["KILL"]).format(death.kind.name)
        return text, Outcome.CAUGHT if is_caught else Outcome.PERISHED
