"""A small neural network: dense layers with rectifiers between them."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def starts_of(owners: Array) -> Array:
    """Where each decision's moves begin. `owners` numbers the decisions from 0, once for each of their moves."""
    return np.flatnonzero(np.diff(owners, prepend=-1))


def best_of_each(scores: Array, owners: Array) -> Array:
    """The place of each decision's highest score."""
    starts = starts_of(owners)
    tops = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[owners])
    return tops[np.searchsorted(tops, starts)]


@dataclass(frozen=True, slots=True)
class Network:
    """Each layer is a matrix, whose last row is the bias."""

    layers: list[Array]

    def __call__(self, inputs: Array, context: Array | None = None) -> Array:
        return self.activations(inputs, context)[-1]

    def activations(self, inputs: Array, context: Array | None = None) -> list[Array]:
        """The inputs, then each layer's outputs. `context` is added to the first layer's sums."""
        values = [inputs]
        for depth, layer in enumerate(self.layers, start=1):
            sums = values[-1] @ layer[:-1]
            sums += layer[-1]
            if depth == 1 and context is not None:
                sums += context
            values.append(np.maximum(sums, 0, out=sums) if depth < len(self.layers) else sums)
        return values


@dataclass(frozen=True, slots=True)
class NetworkSet:
    """Networks that are stored in one file. A subclass has a field for each."""

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            layers = {name: stored[name].astype(np.float32) for name in sorted(stored.files)}
        return cls(*(Network([layers[name] for name in layers if name.startswith(part.name)]) for part in fields(cls)))

    def save(self, path: Path) -> None:
        networks = {part.name: getattr(self, part.name) for part in fields(self)}
        layers = {f"{name}{at}": layer for name in networks for at, layer in enumerate(networks[name].layers)}
        np.savez_compressed(path, **{name: layer.astype(np.float16) for name, layer in layers.items()})
