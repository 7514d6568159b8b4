from rodents_tui.core import Level
from rodents_tui.formats import load
from rodents_tui.formats.campaign import Chapter, campaign_level, campaign_size, chapters, room_name


def test_a_chapter_is_a_pack_with_a_story_and_an_ending():
    text = 'title = "One"\nstory = """\nFirst.\n\nSec\\u001bond.\n"""\n[[level]]\nmap = "PF"'
    chapter = Chapter("one", text, first=7)
    assert (chapter.title, chapter.story, chapter.ending) == ("One", "First.\n\nSecond.", "")
    assert (chapter.levels, list(chapter.numbers)) == ((Level(("PF",)),), [7])


def test_the_campaign_is_its_chapters_in_order():
    levels = load("campaign").levels
    assert levels[0] == chapters()[0].levels[0]
    assert levels[-1] == chapters()[-1].levels[-1]
    assert levels == tuple(map(campaign_level, range(1, campaign_size() + 1)))


def test_a_room_is_named_by_its_place_in_its_chapter():
    assert [room_name(number) for number in (3, 49, 50)] == [
        "Lobby 3",
        "Mail Room 1",
        "Mail Room 2",
    ]
