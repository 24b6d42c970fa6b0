"""The advisor that thinks in a process of its own. Importing this loads no numpy."""

from ai.worker.advisor import WorkerAdvisor

__all__ = ["WorkerAdvisor"]
