import asyncio
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rodents_tui.core import Game, Level
from rodents_tui.hints.advice import advise
from rodents_tui.jobs.process import ProcessRunner
from rodents_tui.jobs.runner import JobError
from rodents_tui.solver import Result, solve
from tests.solver.test_solution import CHASE

# The hunter is walled in: no win, and no end of pellets.
ENDLESS = Level.from_map("H#.......\n##.......\n....P....\n........F", pellets=None)
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
async def worker():
    process = ProcessRunner()
    yield process
    await process.aclose()


async def searching(worker):
    """Return a task whose search has reported progress, and will not end."""
    started = asyncio.Event()
    task = asyncio.create_task(worker.call(solve, ENDLESS, on_progress=lambda _: started.set()))
    await asyncio.wait_for(started.wait(), 60)
    return task


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").split()[2] != "Z"
    except OSError:
        return False


async def test_jobs_are_answered_by_one_other_process(worker):
    assert (await worker.call(solve, CHASE, shortest=True, max_states=3)).result is Result.GAVE_UP
    assert await asyncio.gather(*(worker.call(abs, -n) for n in range(5))) == [0, 1, 2, 3, 4]
    assert await worker.call(os.getpid) != os.getpid()


async def test_a_game_arrives_in_its_state(worker):
    game = Game(CHASE)
    game.play(solve(CHASE, shortest=True).moves[0])
    assert len((await worker.call(advise, game, [])).moves) == 12


async def test_cancelling_stops_the_search_and_keeps_the_process(worker):
    task = await searching(worker)
    pid = worker.pid
    queued = asyncio.create_task(worker.call(solve, ENDLESS))
    await asyncio.sleep(0)
    queued.cancel()
    task.cancel()
    assert (await asyncio.wait_for(worker.call(solve, CHASE), 10)).result is Result.SOLVED
    assert worker.pid == pid


async def test_a_crash_is_an_error_and_the_next_job_starts_afresh(worker):
    with pytest.raises(JobError, match="ended unexpectedly"):
        await worker.call(os._exit, 1)
    task = await searching(worker)
    os.kill(worker.pid, signal.SIGTERM)
    with pytest.raises(JobError):
        await task
    assert (await worker.call(solve, CHASE)).result is Result.SOLVED


async def test_a_failed_job_is_an_error_with_its_message(worker):
    with pytest.raises(JobError, match="ValueError: invalid literal"):
        await worker.call(int, "x")
    with pytest.raises(JobError, match="cannot be sent"):
        await worker.call(lambda: 1)


async def test_the_child_prints_nothing_and_imports_nothing_from_here(
    worker, tmp_path, monkeypatch, capfd
):
    (tmp_path / "queue.py").write_text("raise SystemExit", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    await worker.call(print, "noise", flush=True)
    assert await worker.call(abs, -1) == 1
    assert capfd.readouterr() == ("", "")


@linux_only
async def test_the_child_is_nice_and_ignores_an_interrupt(worker):
    reports = asyncio.Queue()
    task = asyncio.create_task(worker.call(solve, ENDLESS, on_progress=reports.put_nowait))
    await asyncio.wait_for(reports.get(), 60)
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) >= 10
    assert os.getsid(worker.pid) != os.getsid(0)
    os.kill(pid := worker.pid, signal.SIGINT)
    for _ in range(reports.qsize() + 3):  # The search goes on, and so do its reports.
        await asyncio.wait_for(reports.get(), 60)
    assert not task.done()
    await worker.aclose()
    with pytest.raises(JobError):
        await task
    assert not is_running(pid)


@linux_only
async def test_a_job_that_takes_too_much_memory_is_stopped(worker):
    with pytest.raises(JobError, match="MemoryError"):
        await worker.call(bytes, 3 * 2**30)


@linux_only
def test_the_child_ends_when_its_parent_is_killed():
    script = f"""
import asyncio
from rodents_tui.core import Level
from rodents_tui.jobs.process import ProcessRunner
from rodents_tui.solver import solve
worker = ProcessRunner()
level = Level({ENDLESS.rows}, pellets=None)
asyncio.run(worker.call(solve, level, on_progress=lambda _: print(worker.pid, flush=True)))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        child = int(parent.stdout.readline())
        assert is_running(child)
        parent.kill()
    deadline = time.monotonic() + 10
    while is_running(child) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_running(child)
