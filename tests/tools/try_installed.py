"""Try an installed `rodents-tui` away from the checkout: it opens, and the campaign replays.

The example piece, `assets/ice`, must be installed beside it.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

RINK = str(Path(__file__).resolve().parents[2] / "assets" / "ice" / "rink.toml")


def main(game):
    with tempfile.TemporaryDirectory() as away:
        env = {"RODENTS_TUI_HOME": away, "PYTHONPATH": ""}
        replay = [game, "replay", "campaign", "--json"]
        lines = subprocess.check_output(replay, cwd=away, env=os.environ | env).splitlines()
        statuses = [json.loads(line)["status"] for line in lines]
        assert len(statuses) >= 48 and set(statuses) == {"won"}, statuses
        print(f"All {len(statuses)} campaign levels replay to a win.")
        subprocess.check_output([game, "check", "--audit", RINK], cwd=away, env=os.environ | env)
        print("The level with ice replays to a win, and passes the audit.")
        if sys.platform == "win32":
            return
        from tests.tools.ptyprobe import PtyProbe

        with PtyProbe([game], cwd=away, env=env) as probe:
            probe.wait_for_text("Campaign", 60)
            probe.press("enter", "t", "t")
            probe.wait_for_text("Push the box out of your way", 60)
            probe.press("q")
            assert probe.wait_for_exit(60) == 0
        print("The game opens, and its solver gives a hint.")
        with PtyProbe([game, RINK], cwd=away, env=env) as probe:
            probe.wait_for_text("The rink", 60)
            probe.press("t", "t")
            probe.wait_for_text("Have a hunter", 60)
            probe.press("q")
            assert probe.wait_for_exit(60) == 0
        print("So does the level with ice.")


if __name__ == "__main__":
    main(sys.argv[1])
