"""Gradients for the engine's networks, and an optimiser."""

from itertools import pairwise

import numpy as np

from engine.search.network import Array, Network

MOMENTUM = 0.9


def fresh(rng: np.random.Generator, *widths: int) -> Network:
    layers = [rng.normal(0, (1 / ins) ** 0.5, (ins + 1, outs)).astype(np.float32) for ins, outs in pairwise(widths)]
    layers[-1] *= 0.1
    return Network(layers)


class Descent:
    """Momentum, with each matrix's step made orthogonal (Muon), which learns more from a sample than Adam does."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._velocities = [np.zeros_like(layer) for layer in network.layers]

    def step(self, activations: list[Array], slope: Array, rate: float) -> Array:
        """Descend, given the loss's slope at the outputs. Returns its slope at the first layer's sums."""
        for depth in reversed(range(len(self.network.layers))):
            layer, velocity, inputs = self.network.layers[depth], self._velocities[depth], activations[depth]
            gradient = np.vstack([inputs.T @ slope, np.ones(len(slope), dtype=np.float32) @ slope])
            if depth:
                slope = slope @ layer[:-1].T if layer.shape[1] > 1 else slope * layer[:-1, 0]
                slope *= inputs > 0
            velocity *= MOMENTUM
            velocity += gradient
            layer *= 1 - 0.02 * rate
            layer -= rate * 0.2 * max(layer.shape) ** 0.5 * _orthogonal(gradient + MOMENTUM * velocity)
        return slope


def _orthogonal(matrix: Array) -> Array:
    """The Newton-Schulz iteration, which brings every singular value near to one."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4 if len(matrix) > 1 else 0):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return np.asarray(matrix)
