import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_random_input_crashes_nothing_and_leaves_the_store_whole(tmp_path):
    from tests.ui import monkey

    assert monkey.run(tmp_path, 700, events_a_visit=100) > 0
