"""Numbers and names as a caption writes them."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from ..words import level, shorten

Format = Callable[[Any], str]


def number(x: Any, digits: int = 4) -> str:
    """So many significant digits, but all of the whole part."""
    x = float(x) + 0.0
    if x and not 1e-6 <= abs(x) < 1e15:
        return f"{x:.{digits - 1}e}".replace("-", "−").replace("inf", "∞")
    text = np.format_float_positional(
        x, precision=max(digits, len(f"{abs(x):.0f}")), fractional=False, trim="-"
    )
    return text.replace("-", "−")


def alike(*numbers: Any, digits: int = 3) -> Format:
    """A format with the same decimals for all these numbers, so that their sums can be checked.

    Trailing zeros are dropped if the numbers are round ones, as on paper.
    """
    sizes = np.abs(np.concatenate([np.ravel(x) for x in numbers]).astype(float))
    largest = sizes[np.isfinite(sizes)].max(initial=0)
    if not 1e-6 <= largest < 1e15:
        return number
    places = max(0, digits - 1 - int(np.floor(np.log10(largest / 2))))
    if np.allclose(sizes, sizes.round(max(places - 1, 0)), rtol=1e-9, atol=0):
        return lambda x: number(round(float(x), places), 15)
    return lambda x: f"{float(x):z.{places}f}".replace("-", "−")


def bracket(text: str) -> str:
    """A number that follows a sign of arithmetic."""
    return f"({text})" if text.startswith("−") else text


def plus(text: str) -> str:
    return f"− {text[1:]}" if text.startswith("−") else f"+ {text}"


def label(value: Any) -> str:
    """A name or a value from the data, cut short if it is very long."""
    if isinstance(value, tuple):
        value = ", ".join(map(label, value)) or "∅"
    return shorten(level(value, digits=6), 40)


def named(noun: str, name: Any) -> str:
    """A name in a sentence full of numbers: "age", but "feature 3"."""
    return label(name) if isinstance(name, str) else f"{noun} {label(name)}"


def listed(values: Iterable[Any], most: int = 6) -> str:
    names = [label(value) for value in values]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def turn(noun: str, start: int, end: int, total: int) -> str:
    """Which of the terms a step takes: "Tree 3 of 100", or "Trees 11 to 20 of 100"."""
    which = f" {end:,}" if end - start == 1 else f"s {start + 1:,} to {end:,}"
    return f"{noun}{which} of {total:,}"
