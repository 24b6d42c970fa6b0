"""A cache of bounded size."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class LruCache(Generic[Key, Value]):
    """Keeps the values that were used last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[Key, Value] = {}

    def get(self, key: Key, make: Callable[[], Value]) -> Value:
        """The value kept for a key, or else a new one."""
        return self.put(key, self._values[key] if key in self._values else make())

    def put(self, key: Key, value: Value) -> Value:
        """Keep a value as the one used last."""
        self._values.pop(key, None)
        self._values[key] = value
        if len(self._values) > self._size:
            del self._values[next(iter(self._values))]
        return value

    def peek(self, key: Key) -> Value | None:
        """The value kept for a key, if there is one."""
        return self._values.get(key)
