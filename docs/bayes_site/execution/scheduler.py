"""Get the results of each snippet and lab: from the cache, or from a worker on a free core."""

import logging
import os
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from bayes_site.bundling.bundler import create_code_unit
from bayes_site.bundling.data_files import extract_data_files
from bayes_site.errors import BuildError, JobError
from bayes_site.execution.cache import DiskCache
from bayes_site.execution.reproducibility import verify_reproducibility
from bayes_site.execution.worker_process import WorkerProcess
from bayes_site.i18n import Language
from bayes_site.models import (
    DATA_DIRECTORY,
    CodeUnit,
    ExecutionResult,
    Script,
    Task,
    TaskKind,
    compute_hash,
)
from bayes_site.project import Project

log = logging.getLogger("mkdocs.plugins.bayes")

MAX_WORKERS = 4  # each holds NumPy, SciPy and matplotlib in memory


@dataclass(frozen=True)
class Limits:
    snippet_seconds: float = 30
    lab_seconds: float = 120
    printed_characters: int = 20_000


class Job(NamedTuple):
    file: str
    kind: TaskKind
    units: list[CodeUnit]  # a snippet has one, and a lab has one for each code cell
    data_files: dict[str, bytes]


class CompletedJob(NamedTuple):
    job: Job
    results: list[ExecutionResult]  # one for each unit
    content_hash: str  # changes whenever anything that a page can show of the job may have

    @property
    def final_result(self) -> ExecutionResult:
        return self.results[-1]


class JobScheduler:
    """The jobs of one build. Each runs at most once."""

    def __init__(
        self,
        project: Project,
        languages: list[Language],
        limits: Limits,
        previous: JobScheduler | None = None,
    ) -> None:
        """Reuse the completed jobs of the `previous` build, if none of their inputs changed."""
        self.project = project
        self.limits = limits
        self.cache = DiskCache(project.cache_directory)
        self._languages = languages
        self._label_catalogues = {item.code: item.label_catalogue for item in languages}
        self._pool = ThreadPoolExecutor(min(os.process_cpu_count() or 1, MAX_WORKERS))
        self._workers: weakref.WeakSet[WorkerProcess] = weakref.WeakSet()
        snapshot = project.take_snapshot("snippets", project.labs_directory)
        self._inputs = snapshot, limits, self._label_catalogues
        self._jobs: dict[str, Future[CompletedJob]] = {}
        if previous and previous._inputs == self._inputs:
            self._jobs = {
                name: future
                for name, future in previous._jobs.items()
                if future.done() and not future.cancelled() and not future.exception()
            }

    def submit(self, name: str, create_job: Callable[[], Job]) -> None:
        """Start the job `name`, unless it was started before. `get_job` raises its errors."""
        if name not in self._jobs:
            self._jobs[name] = self._pool.submit(lambda: self._complete_job(create_job()))

    def submit_snippet(self, name: str) -> None:
        if name not in self._jobs:
            path = self.project.get_snippet_path(name)
            file = self.project.get_relative_path(path)

            def create_job() -> Job:
                unit = create_code_unit(self.project, self.project.read_text(path), file)
                unit, data_files = extract_data_files(self.project, unit)
                return Job(file, "snippet", [unit], data_files)

            self.submit(name, create_job)

    def get_job(self, name: str) -> CompletedJob:
        """Wait for the lab or snippet `name`."""
        self.submit_snippet(name)
        try:
            return self._jobs[name].result()
        except BuildError as error:
            raise JobError(str(error)) from None

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._workers):
            worker.kill()

    def create_task(self, kind: TaskKind, name: str, script: Script) -> Task:
        return Task(kind, name, script, self.limits.printed_characters, str(self.project.root))

    def start_worker(self, kind: TaskKind, data_files: Mapping[str, bytes]) -> WorkerProcess:
        """Return a worker with the timeout for `kind`. The caller closes it."""
        timeout = self.limits.lab_seconds if kind == "cell" else self.limits.snippet_seconds
        files = dict(data_files)
        if kind == "snippet":  # a module that the second run imports names the full path
            files |= {DATA_DIRECTORY + name: content for name, content in data_files.items()}
        worker = WorkerProcess(timeout, files)
        self._workers.add(worker)
        return worker

    def _has_current_labels(self, results: list[ExecutionResult]) -> bool:
        return all(
            self._label_catalogues[code].get(label) == translation
            for result in results
            for code, labels in result.labels.items()
            for label, translation in labels.items()
        )

    def _complete_job(self, job: Job) -> CompletedJob:
        entry = f"{job.file}.result"
        scripts = [unit.bundled.text for unit in job.units]
        key = compute_hash(scripts, job.data_files, self.limits, list(self._label_catalogues))
        sources = [(unit.original.text, unit.imported_sources) for unit in job.units]
        source_hash = compute_hash(key, sources)
        results, verified_hash = self.cache.load(entry, key) or ([], "")
        if not self._has_current_labels(results):
            results = []
        if not results or verified_hash != source_hash:
            results = self._execute_job(job, results)
            self.cache.store(entry, key, (results, source_hash))
        labels = [result.labels for result in results]
        return CompletedJob(job, results, compute_hash(source_hash, labels))

    def _execute_job(self, job: Job, results: list[ExecutionResult]) -> list[ExecutionResult]:
        """Run `job`, unless it has cached `results`, and verify the results by a second run."""
        translators = {
            language.code: None if language.is_source else language.create_label_translator()
            for language in self._languages
        }
        tasks = [self.create_task(job.kind, unit.name, unit.bundled) for unit in job.units]
        with (
            self.start_worker(job.kind, job.data_files) as worker,
            self.start_worker(job.kind, job.data_files) as fresh_worker,
        ):
            if not results:
                log.info("Running %s", job.file)
                results = [
                    worker.run(task._replace(label_translators=translators)) for task in tasks
                ]
            # Cells share their variables, so a notebook's second run needs a new process.
            verifier = fresh_worker if job.kind == "cell" else worker
            for task, unit, result in zip(tasks, job.units, results, strict=True):
                verify_reproducibility(verifier, task, unit, result)
        return results
