"""Concurrent builds publish one at a time."""

from concurrent.futures import ThreadPoolExecutor

from bayes_site.output.publisher import publish_site, read_directory


def test_concurrent_builds_leave_one_whole_site(tmp_path):
    sites = [{f"{index}.html": f"{name}{index}".encode() for index in range(200)} for name in "ab"]
    for trial in range(5):
        directory = tmp_path / str(trial)
        with ThreadPoolExecutor() as pool:
            list(pool.map(publish_site, sites, [directory, directory]))
        assert read_directory(directory) in sites
