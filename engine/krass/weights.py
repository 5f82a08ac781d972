"""Written by `./run train krass`."""

# fmt: off
PARTS: dict[str, float] = {
    "groups 1 with 0": 0.043, "groups 1 with 1": 0.121, "groups 1 with 2": 0.094, "groups 2 with 0": -0.036,
    "groups 2 with 1": 0.002, "groups 2 with 2": 0.052, "groups 3 with 0": -0.099, "groups 3 with 1": -0.047,
    "groups 3 with 2": 0.029, "groups 4 with 0": -0.129, "groups 4 with 1": -0.043, "groups 4 with 2": 0.013,
    "keep of 0": 0.041, "keep of 1": 0.092, "keep of 2": 0.048, "keep of 3": 0.035, "keep with 0": 0.073,
    "keep with 1": 0.083, "keep with 2": 0.059, "play at a bare rival": 0.004, "play before 0": -0.019,
    "play before 1": 0.09, "play before 2": 0.055, "play into a draw before 0": 0.045,
    "play into a draw before 1": -0.145, "play into a draw before 2": -0.052, "play with 0": 0.047,
    "play with 1": 0.053, "play with 2": 0.026, "take with 1 against 0": -0.038, "take with 1 against 1": -0.096,
    "take with 1 against 2": -0.087, "take with 2 against 0": -0.021, "take with 2 against 1": -0.073,
    "take with 2 against 2": -0.094,
}
TRAITS: dict[str, float] = {
    "always": 1.287, "draw": 0.171, "pair 0": -0.104, "pair 1": 0.083, "pair 2": 0.134, "played draw": -0.543,
    "played pair 0": -0.497, "played pair 1": -0.407, "played pair 2": -0.331, "played run2 0": -0.484,
    "played run2 1": -0.681, "played run2 2": -0.697, "played run3": -0.378, "played single 0": -1.127,
    "played single 1": -1.049, "played single 2": -0.905, "played stop": 0.392, "played triple": 0.105,
    "run2 0": -0.193, "run2 1": -0.164, "run2 2": -0.242, "run3": 0.402, "single 0": -0.727, "single 1": -0.656,
    "single 2": -0.529, "stop": 0.371, "triple": 0.694,
}
# fmt: on
