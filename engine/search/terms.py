"""The form of a trained evaluation: a sum of terms, each the weight of a part times the weights of some traits."""

from collections.abc import Iterable, Mapping, Sequence

Term = tuple[str, Sequence[str]]
ALWAYS = ("always",)


def rating(terms: Iterable[Term], parts: Mapping[str, float], traits: Mapping[str, float]) -> float:
    """What training never met counts for nothing."""
    return sum(parts.get(part, 0) * sum([traits.get(name, 0) for name in names]) for part, names in terms)
