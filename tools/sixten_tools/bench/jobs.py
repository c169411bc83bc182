"""Runs a benchmark's parts on every core, under one progress bar."""

from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

Key = TypeVar("Key")


def run_all(jobs: Mapping[Key, Callable[[], Any]], description: str) -> dict[Key, Any]:
    with ProcessPoolExecutor() as pool:
        keys = {pool.submit(job): key for key, job in jobs.items()}
        finished = track(as_completed(keys), description, len(keys), console=Console(stderr=True))
        return {keys[future]: future.result() for future in finished}
