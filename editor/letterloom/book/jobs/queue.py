"""The work that is still to be done on a puzzle. It is part of the book, and is saved with it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from letterloom.puzzle.values import WordId

JobKind = Literal[
    "settle", "follow list", "lay out", "copy", "reroll", "reroll words", "reroll filler", "shrink"
]
# Without these the puzzle is not whole. The others only offer another version of a whole one.
_ESSENTIAL_KINDS = ("settle", "follow list", "lay out", "copy")


@dataclass(frozen=True, kw_only=True, slots=True)
class Job:
    kind: JobKind
    seed: int | None = None
    words: tuple[WordId, ...] = ()
    original: int | None = None  # the id of the puzzle whose size a copy takes


Jobs = tuple[Job, ...]


class Change(NamedTuple):
    """A setting that a puzzle is yet to take, since changing a thousand at once would be slow."""

    setting: str
    value: Any


def owed(jobs: Jobs) -> Jobs:
    return tuple(job for job in jobs if job.kind in _ESSENTIAL_KINDS)


def jobs_after_edit(jobs: Jobs) -> Jobs:
    """What is still wanted once the puzzle has changed under these jobs."""
    rerolls = [job for job in jobs if job.kind == "reroll"]
    return (Job(kind="lay out", seed=rerolls[-1].seed),) if rerolls else owed(jobs)


def queued(jobs: Jobs, job: Job) -> Jobs:
    """`jobs` and then `job`, without the work that either makes pointless."""
    if job.kind == "reroll" and owed(jobs):
        return (Job(kind="lay out", seed=job.seed),)
    if job.kind in ("lay out", "reroll"):
        return (job,)
    if job.kind == "follow list":
        jobs = tuple(other for other in jobs if other.kind != "settle")
    if (job.kind in _ESSENTIAL_KINDS and owed(jobs)) or job in jobs:
        return jobs
    return (*jobs, job)
