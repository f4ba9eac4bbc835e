"""Checks of the arguments that never reach Rust."""

import operator
from typing import SupportsIndex


def whole_number(name: str, value: SupportsIndex, lowest: int, highest: int) -> int:
    """Returns ``value`` if it is a whole number in the range."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {number}")
    return number


def step_limit(name: str, value: int | None) -> int | None:
    """Returns an episode's limit of steps. Both ``None`` and Gymnasium's -1 mean no limit."""
    return None if value in (None, -1) else whole_number(name, value, 1, 2**31)
