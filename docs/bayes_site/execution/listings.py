"""Choose the program behind an "Edit and run" button, by running the candidates."""

import logging

from bayes_site.bundling.slicing import Candidate, Program, Slicer
from bayes_site.errors import BuildError
from bayes_site.execution.scheduler import Job, JobScheduler
from bayes_site.execution.worker_process import WorkerProcess
from bayes_site.models import Script, compute_hash

log = logging.getLogger("mkdocs.plugins.bayes")


def _matches_reference(
    scheduler: JobScheduler, worker: WorkerProcess, name: str, candidate: Candidate
) -> bool:
    try:
        actual, expected = (
            worker.run(scheduler.create_task("listing", name, Script(source))).fingerprint
            for source in ("\n".join(candidate.program), candidate.reference)
        )
    except BuildError:
        return False
    subjects = ["the output", *(f"'{variable}'" for variable in candidate.variables)]
    return all(actual.get(subject) == expected.get(subject) for subject in subjects)


def find_verified_program(
    scheduler: JobScheduler, job: Job, selectors: str, *, include_all_prints: bool
) -> Program | None:
    """Return the smallest program for a listing that gives the same results as its script.

    Return None if no such program can run in a browser.
    """
    (snippet,) = job.units

    def select_programs() -> list[Program]:
        slicer = Slicer(snippet, selectors, job.data_files)
        candidate = None
        with scheduler.start_worker("listing", job.data_files) as worker:
            for candidate in slicer.propose_programs(include_all_prints=include_all_prints):
                if _matches_reference(scheduler, worker, snippet.name, candidate):
                    return [candidate.program]
        if candidate:
            log.info(
                "%s: the listing '%s' has no Edit and run button, because its result differs "
                "without the parts that a browser cannot run",
                snippet.name,
                selectors,
            )
        return []

    name = f"listings/{snippet.stem}-{compute_hash(selectors, include_all_prints)[:12]}"
    key = compute_hash(snippet.bundled, snippet.original, job.data_files, scheduler.limits)
    programs = scheduler.cache.get_or_compute(name, key, select_programs)
    return programs[0] if programs else None
