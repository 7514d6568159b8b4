"""Tips on the marks and situations of play. Each is shown when it first comes into view."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from rodents_tui.art import intent
from rodents_tui.art.intent import Motive
from rodents_tui.art.marks import step_arrow
from rodents_tui.art.samples import MOUSE_HOLE, posed, stacked, stuck, trail, under_rule
from rodents_tui.core import (
    Box,
    Direction,
    Entity,
    Flag,
    Game,
    Hunter,
    Level,
    Pad,
    Pellet,
    Player,
    Rodent,
    TrashCompactor,
    Vole,
    Wall,
    Wanderer,
)
from rodents_tui.core.steering import Aim
from rodents_tui.core.turn import Turn
from rodents_tui.core.words.table import DESTROYING_TRAITS, NOUNS, makes_a_roamer
from rodents_tui.play.text.guide import Topic, kinds_in, never


class LevelInventory:
    """What a level has that a topic may be about."""

    def __init__(self, level: Level) -> None:
        self._kinds = kinds_in(level)
        self._natural = self._kinds - level.taken_over()
        self.words = {text for _, text in level.words()}
        self.cooldown = level.cooldown
        self.hunts = self.has(Hunter) or "HUNT" in self.words
        self.flees = self.has(Vole) or "FLEE" in self.words
        self.has_rodents = any(issubclass(kind, Rodent) for kind in self._kinds)

    def has(self, wanted: type[Entity]) -> bool:
        """Is there such a piece, which no word has taken over?"""
        return any(issubclass(kind, wanted) for kind in self._natural)


def tips_for(level: Level, *, with_marks: bool = True) -> list[Topic]:
    """Return a tip for each mark and situation that may come up in a level."""
    inventory = LevelInventory(level)
    tips = list(_marks(inventory)) if with_marks else []
    return tips + list(_situations(inventory))


def _marks(level: LevelInventory) -> Iterator[Topic]:
    if level.hunts or level.words & DESTROYING_TRAITS:
        yield Topic(
            "fatal",
            "A red cross or ! marks a fatal step. With ! on you, waiting is fatal too.",
            (intent.FATAL_STEP, stacked(Player()).under(intent.FATAL_HERE)),
            is_in_view=lambda game: intent.foresight_of(game).fatal_actions(),
        )
    if level.hunts or level.flees or any(map(makes_a_roamer, level.words)):
        yield Topic(
            "ghost",
            "An arrow shows where a rodent will step, or push a thing, if you stay put.",
            (step_arrow(Direction.RIGHT),),
            is_in_view=attrgetter("roamers"),
        )
        if level.has(Pellet) or "BAIT" in level.words:
            yield Topic(
                "target",
                "Purple dots lead from a rodent to the bait that it has chosen.",
                (trail(Motive.BAIT), stacked(Pellet()).under(intent.target(Motive.BAIT))),
                is_in_view=lambda game: game.bait and game.roamers,
            )
    if "LOVES" in level.words:
        yield Topic(
            "loved",
            "Pink dots lead from a piece to the thing it loves, which has a heart on it.",
            (trail(Motive.LOVE), posed(Box).under(intent.target(Motive.LOVE))),
            is_in_view=lambda game: any(aim.is_loved for aim in _aims(game)),
        )
    if "FEARS" in level.words:
        yield Topic(
            "feared",
            "Orange corners mark the thing that a piece fears, and is running from.",
            (trail(Motive.FEAR), posed(Box).under(intent.target(Motive.FEAR))),
            is_in_view=_is_a_thing_feared,
        )
    if level.flees:
        yield Topic(
            "fright",
            "The outline is a vole's range. Step inside it, and the vole steps away.",
            (intent.IN_FRIGHT.under(intent.fright_edge(Direction.UP)),),
            is_in_view=lambda game: any(game.traits(each).fears_players for each in game.roamers),
        )
    if level.has(Wanderer):
        yield Topic(
            "risk",
            "Red marks where a wanderer could go next: boldly, if you could be there too.",
            (intent.AT_RISK, intent.RISKY_STEP),
        )
    if level.has(TrashCompactor):
        yield Topic(
            "will cool",
            f"This compactor is ready. Its cooldown after a crush will be {level.cooldown}.",
            (stacked(TrashCompactor()).under(intent.will_cool(level.cooldown)),),
            is_in_view=lambda game: any(each.is_ready for each in game.board.find(TrashCompactor)),
        )


def _situations(level: LevelInventory) -> Iterator[Topic]:
    if level.hunts:
        yield Topic(
            "step order",
            "A hunter steps diagonally if it can; else up or down; else sideways.",
            (posed(Hunter),),
            is_in_view=_is_turned_aside,
        )
        yield Topic(
            "stalled",
            "A hunter cannot find its way round a wall. Lead it round yourself.",
            (stuck(Hunter),),
            is_in_view=_is_stalled,
        )
    if level.hunts or level.flees:
        yield Topic(
            "mouse hole",
            "A rodent slips diagonally between walls. It pushes as you do: only straight.",
            (MOUSE_HOLE,),
            is_in_view=never,
        )
        if level.has(Pellet) or "BAIT" in level.words:
            yield Topic(
                "nearest pellet",
                "A rodent picks the bait nearest in a straight line, walls or no walls.",
                (),
                is_in_view=lambda game: (
                    len({each.position for each in game.bait}) > 1 and game.roamers
                ),
            )
    if level.has(Wanderer) and level.has(Pellet):
        yield Topic(
            "wanderer bait",
            "Wanderers ignore bait. One eats a pellet only if it happens to land on it.",
            (),
            is_in_view=lambda game: game.bait and game.board.count(Wanderer),
        )
    if "YOU" in level.words:
        words = "Whatever obeys your keys is marked as you. There may be many, or none."
        yield Topic("you", words, (under_rule("B", "BOX IS YOU"),), is_in_view=_is_another_you)
    named = {NOUNS[text] for text in level.words if text in NOUNS}
    if any(kind.solid for kind in named - {Flag}):  # A flag is never drawn faint.
        words = "A thing that is drawn faint no longer blocks the way."
        yield Topic("faint", words, (under_rule("D", "DOOR"),), is_in_view=never)
    yield from _goal_situations(level)
    yield from _stack_situations(level)


def _goal_situations(level: LevelInventory) -> Iterator[Topic]:
    shut = (posed(Flag, "shut"),)
    if level.has(Flag) and level.has_rodents:
        words = "The flag is shut, and solid, until every rodent is gone."
        yield Topic("flag shut", words, shut, is_in_view=attrgetter("rodents_left"))
    if level.has(Flag) and level.has(Pad):
        words = "The flag is shut, and solid, until every pad is covered."
        yield Topic("flag pads", words, shut, is_in_view=attrgetter("bare_pads"))


def _stack_situations(level: LevelInventory) -> Iterator[Topic]:
    if level.has_rodents:
        yield Topic(
            "stack",
            "Rodents can share a cell. The number says how many are there.",
            (stacked(Wanderer(), Wanderer()), stacked(Hunter(), Hunter())),
            is_in_view=_is_stacked,
        )
    if level.has(Pellet):
        yield Topic(
            "covered pellet",
            "A small * means a pellet lies underneath. It is bait all the same.",
            (stacked(Player(), Pellet()), stacked(Box(), Pellet())),
            is_in_view=partial(_is_covered, Pellet),
        )
    if level.has(Pad):
        yield Topic(
            "covered pad",
            "A box on a pad turns green. Anything else there shows a small o.",
            (stacked(Box(), Pad()), stacked(Player(), Pad())),
            is_in_view=partial(_is_covered, Pad),
        )


def _is_covered(kind: type[Entity], game: Game) -> bool:
    return any(len(game.board.at(piece.position)) > 1 for piece in game.board.find(kind))


def _is_stacked(game: Game) -> bool:
    cells = [rodent.position for rodent in game.board.find(Rodent)]
    return len(set(cells)) < len(cells)


def _aims(game: Game) -> list[Aim]:
    return [each.aim for each in intent.foresight_of(game).forecast().intents if each.aim]


def _is_a_thing_feared(game: Game) -> bool:
    yours = {player.position for player in game.players}
    return any(aim.is_feared and aim.cell not in yours for aim in _aims(game))


def _is_another_you(game: Game) -> bool:
    return any(not isinstance(piece, Player) for piece in game.having("YOU"))


def _walled_steps(game: Game) -> Iterator[list[bool]]:
    """Yield, for each hunter, whether a wall stops each of the steps that it will try."""
    turn = Turn(game)
    turn.note_targets()
    for piece in game.roamers:
        if game.traits(piece).hunts_players and (aim := game.ruleset.aim_of(piece, turn)):
            cells = map(piece.position.step, aim.ways(piece.position))
            yield [
                any(type(each) is Wall and game.traits(each).solid for each in game.board.at(cell))
                for cell in cells
            ]


def _is_stalled(game: Game) -> bool:
    return any(walled and all(walled) for walled in _walled_steps(game))


def _is_turned_aside(game: Game) -> bool:
    """Has a hunter a wall in the way of its first choice of step, and not of another?"""
    return any(walled and walled[0] and not all(walled) for walled in _walled_steps(game))
