"""The page's side of the solver's Web Worker."""

import pickle
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from minesweeper.browser.dom import Event, JsObject, Timer, js_object, listen
from minesweeper.solver.messages import Cancel, Done, Progress, Request, Task

# A busy worker reports several times a second, and one that is killed says nothing at all.
_SILENCE_MS = 8_000
_START_MS = 60_000


@dataclass(slots=True)
class _Question:
    request: Request
    done: Callable[[Any], object]
    failed: Callable[[ValueError | None], object]
    progress: Callable[[float], object] | None
    was_retried: bool = False


class SolverClient:
    """Holds one question of each task. Asking again, or cancelling, drops the earlier answer."""

    def __init__(self, owner: ExitStack, build: JsObject) -> None:
        self._build = build
        self._questions: dict[Task, _Question] = {}
        self._tickets = count()
        self._worker: JsObject = None
        self._is_ready = False
        self._worker_owner = owner.enter_context(ExitStack())
        self._watchdog = Timer(owner, self._replace_worker)
        self._restart = Timer(owner, self._replace_worker)

    def warm_up(self) -> None:
        if self._worker is not None:
            return
        try:
            address = js.URL.new("worker.js", self._build.base)
            self._worker = js.Worker.new(address, js_object(type="module"))
        except (AttributeError, JsException):
            self._restart.start(0)
            return
        self._worker_owner.callback(self._worker.terminate)
        listen(self._worker_owner, self._worker, "message", self._receive)
        listen(self._worker_owner, self._worker, "error", self._notice_crash)
        self._worker.postMessage(self._build.forWorker)

    def ask(
        self,
        task: Task,
        *arguments: object,
        done: Callable[[Any], object],
        failed: Callable[[ValueError | None], object],
        progress: Callable[[float], object] | None = None,
    ) -> None:
        self.cancel(task)
        was_idle = not self._questions
        request = Request(next(self._tickets), task, arguments)
        self._questions[task] = _Question(request, done, failed, progress)
        self.warm_up()
        self._send(request)
        if was_idle:
            self._watch()

    def cancel(self, task: Task) -> None:
        if question := self._questions.pop(task, None):
            self._send(Cancel(question.request.ticket))
            if not self._questions:
                self._watchdog.stop()

    def is_asking(self, task: Task) -> bool:
        return task in self._questions

    def _send(self, message: Request | Cancel) -> None:
        if self._is_ready:
            self._worker.postMessage(to_js(pickle.dumps(message)))

    def _watch(self) -> None:
        if self._questions:
            self._watchdog.start(_SILENCE_MS if self._is_ready else _START_MS)
        else:
            self._watchdog.stop()

    def _receive(self, event: Event) -> None:
        if not self._is_ready:
            self._is_ready = True
            for waiting in self._questions.values():
                self._send(waiting.request)
        else:
            reply = pickle.loads(event.data.to_bytes())
            for task, question in list(self._questions.items()):
                if question.request.ticket != reply.ticket:
                    continue
                if not isinstance(reply, Progress):
                    del self._questions[task]
                    if isinstance(reply, Done):
                        question.done(reply.result)
                    else:
                        question.failed(reply.error)
                elif question.progress:
                    question.progress(reply.fraction)
        self._watch()

    def _notice_crash(self, event: Event) -> None:
        event.preventDefault()
        self._restart.start(0)  # Not at once: that would destroy the proxy that is running.

    def _replace_worker(self) -> None:
        """Each question gets one more try, so that one that kills workers cannot do so for ever."""
        self._worker_owner.close()
        self._worker, self._is_ready = None, False
        for task, question in list(self._questions.items()):
            if question.was_retried:
                self._questions.pop(task, None)
                question.failed(None)
            question.was_retried = True
        if self._questions:
            self.warm_up()
        self._watch()
