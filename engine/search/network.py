"""A small neural network: dense layers with rectifiers between them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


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
