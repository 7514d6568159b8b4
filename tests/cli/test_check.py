from tests.cli.commands import pack_file, run

GOOD = {"title": "Hall", "map": "P.F", "solution": "rr", "lesson": True}
NO_GOAL = "no goal: it needs a flag, a rodent or a pad"


def test_each_level_is_listed_with_its_problems(tmp_path, capsys):
    path = pack_file(tmp_path, GOOD, {"map": "P\n."})
    ran = run(capsys, "check", path)
    assert ran.status == 1
    assert ran.out.splitlines() == [
        str(path),
        "  1. Hall (3 × 1): ok",
        "  Level 2 (1 × 2)",
        f"    problem: {NO_GOAL}",
        "  2 levels, 1 with problems",
    ]


def test_json_has_one_object_per_level_of_every_file(tmp_path, capsys):
    good, bad = pack_file(tmp_path, GOOD), pack_file(tmp_path, {"map": "P"}, name="bad.toml")
    assert run(capsys, "check", good).status == 0
    ran = run(capsys, "check", bad, good, "--json")
    assert ran.status == 1
    assert ran.objects == [
        {"level": 1, "title": "", "file": str(bad), "width": 1, "height": 1, "problems": [NO_GOAL]},
        {"level": 1, "title": "Hall", "file": str(good), "width": 3, "height": 1, "problems": []},
    ]


def test_an_unreadable_file_does_not_stop_the_others(tmp_path, capsys):
    ran = run(capsys, "check", tmp_path / "absent", pack_file(tmp_path, {"map": "P"}), "--json")
    assert "absent: no such file" in ran.refusal
    assert len(ran.objects) == 1


def test_a_failed_gate_is_a_problem(tmp_path, capsys):
    path = pack_file(tmp_path, GOOD, GOOD | {"solution": "rlrr"}, {"map": "PPF"})
    assert run(capsys, "check", path, "--level", 2).status == 0
    ran = run(capsys, "check", path, "--audit", "--json")
    short, long, broken = ran.objects
    assert ran.status == 1
    assert (short["problems"], short["audit"]["par"]) == ([], 2)
    assert "gate 1" in long["problems"][0].lower()
    assert broken["audit"] is None


def test_an_unknown_gate_is_shown_and_is_not_a_problem(tmp_path, capsys):
    room = {"map": "P.....\n......\n.....F", "solution": "5r2d", "lesson": True}
    ran = run(capsys, "check", pack_file(tmp_path, room), "--audit", "--max-states", 2)
    assert ran.status == 0
    assert "unknown" in ran.out


def test_the_cap_must_be_a_count(tmp_path, capsys):
    ran = run(capsys, "check", pack_file(tmp_path, GOOD), "--max-states", 0)
    assert "--max-states: must be a whole number from 1" in ran.refusal


def test_a_title_that_begins_with_its_number_does_not_get_it_twice(tmp_path, capsys):
    path = pack_file(tmp_path, GOOD | {"title": "1 The Dungeon"})
    assert "  1. The Dungeon (3 × 1): ok" in run(capsys, "check", path).out
