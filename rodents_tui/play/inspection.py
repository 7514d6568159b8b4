"""What the inspectors find at the end of the campaign."""

from __future__ import annotations

from collections.abc import Iterable

from rodents_tui.formats.text import counted
from rodents_tui.play.building import Area, Building


def passes(building: Building) -> bool:
    """Is every floor clear? The wings and the basement are not inspected."""
    return not _rooms_left(building.floors)


def inspectors_report(building: Building) -> str:
    floors = building.floors
    if passes(building):
        report = floors[-1].chapter.ending
    else:
        spotless = sum(not _rooms_left([floor]) for floor in floors)
        worst = max(floors, key=lambda floor: _rooms_left([floor]))
        report = (
            f"The inspectors pass {spotless} of the {len(floors)} floors. They hear scratching in "
            f"{counted(_rooms_left(floors), 'room')}, loudest in {worst.title}. "
            "The Dean asks them to come back next week."
        )
    if left := _rooms_left(area for area in building.areas if not area.is_floor):
        return f"{report} Off the tour: {counted(left, 'room')} still to clear."
    return f"{report} Even the wings and the basement are silent."


def _rooms_left(areas: Iterable[Area]) -> int:
    return sum(len(area.numbers) - area.cleared for area in areas)
