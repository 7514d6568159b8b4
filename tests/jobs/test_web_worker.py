"""The runner's side alone. tests/web/chromium has it with a real worker."""

import asyncio
from functools import partial

import pytest

from rodents_tui.jobs.protocol import answer
from rodents_tui.jobs.runner import JobError
from rodents_tui.jobs.web_worker import WebWorkerRunner


class IdleWorker:
    """Runs nothing until it is told to."""

    def __init__(self, on_reply, on_end):
        self.on_reply, self.fail, self.jobs, self.is_terminated = on_reply, on_end, {}, False

    def send(self, job, request):
        self.jobs[job] = request

    def cancel(self, job):
        del self.jobs[job]

    def terminate(self):
        self.is_terminated = True

    def run(self):
        for job, request in self.jobs.items():
            answer(request, partial(self.on_reply, job))


def count_to(last, on_progress):
    for number in range(last):
        on_progress(number)
    return last


@pytest.fixture
def workers():
    return []


@pytest.fixture
def start(workers):
    def start_worker(*callbacks):
        workers.append(IdleWorker(*callbacks))
        return workers[-1]

    runner = WebWorkerRunner(start_worker)

    async def start(*job, **keywords):
        task = asyncio.create_task(runner.call(*job, **keywords))
        await asyncio.sleep(0)
        return task

    return start


async def test_progress_comes_before_the_result_and_a_cancelled_job_is_withdrawn(start, workers):
    heard = []
    unwanted, wanted = await start(abs, -1), await start(count_to, 3, on_progress=heard.append)
    unwanted.cancel()
    await asyncio.wait([unwanted])
    assert len(workers[0].jobs) == 1
    workers[0].run()
    assert (await wanted, heard) == (3, [0, 1, 2])


async def test_a_failed_worker_fails_its_jobs_and_is_replaced(start, workers):
    task = await start(abs, -1)
    workers[0].fail("out of memory")
    with pytest.raises(JobError, match="out of memory"):
        await task
    assert workers[0].is_terminated
    task = await start(abs, -2)
    workers[1].run()
    assert await task == 2
