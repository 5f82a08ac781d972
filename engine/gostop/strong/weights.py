"""Written by `./run train gostop`."""

# fmt: off
PARTS: dict[str, float] = {
    "101": -1.856, "101 early": -0.312, "101 late": -2.358, "101 middle": -0.569, "101 out": -0.83, "101 used": -1.006,
    "101s": -1.383, "101s out": -0.34, "101s used": -0.473, "103": -0.526, "103 early": -1.13, "103 late": 1.753,
    "103 middle": -1.149, "103 out": -0.373, "103 used": -1.362, "110": 0.525, "110 early": -0.122, "110 late": 0.857,
    "110 middle": -0.21, "110 used": 0.251, "112": 0.292, "112 early": 1.4, "112 late": -1.898, "112 middle": 0.697,
    "112 out": -0.117, "112 used": 0.694, "112s": -0.092, "112s out": -0.275, "112s used": 0.568, "121": -0.197,
    "121 early": 0.074, "121 late": -0.321, "121 left": -0.596, "121 middle": 0.14, "121 out": 0.135, "121 used": 0.758,
    "121s": 0.089, "121s left": -0.545, "121s out": 0.15, "121s used": 0.657, "130": 0.395, "130 early": -1.926,
    "130 late": 3.091, "130 middle": -0.77, "130 used": 0.854, "200": 1.052, "200 early": 0.343, "200 kept": 0.219,
    "200 late": 0.774, "200 middle": -0.064, "200 used": 0.219, "202": -1.411, "202 early": 0.272, "202 kept": 0.128,
    "202 late": -1.185, "202 middle": -0.498, "202 out": -0.289, "202 used": -0.824, "211": 1.322, "211 early": 0.584,
    "211 kept": -0.193, "211 late": 1.587, "211 middle": 0.766, "211 out": 0.701, "211 used": 0.5, "211s": 1.616,
    "211s kept": -0.376, "211s out": 0.235, "211s used": 0.154, "220": 1.148, "220 early": 0.802, "220 kept": -0.229,
    "220 left": -0.523, "220 middle": 0.346, "220 used": 0.027, "220b": 0.371, "220b early": -1.449, "220b late": 0.596,
    "220b middle": 1.225, "220b used": 0.601, "301": 0.18, "301 early": 0.042, "301 kept": 0.117, "301 late": 0.0,
    "301 middle": 0.138, "301 out": -0.148, "301 used": -0.515, "310b": 1.236, "310b early": 0.48, "310b middle": 0.755,
    "310b used": 0.097, "400": 1.159, "400 early": 1.174, "400 kept": 0.197, "400 middle": -0.015, "400 used": 0.189,
    "flip early": -0.232, "flip late": -2.896, "flip middle": -0.791, "short by 0": 2.278, "short by 1": 0.142,
    "short by 2": 0.303,
}
TRAITS: dict[str, float] = {
    "always": 1.245, "animal": -1.299, "animal mine 0": 0.498, "animal mine 1": 0.356, "animal mine 2": 0.351,
    "animal mine 3": 0.32, "animal mine 4": 0.218, "animal set 0:0": 1.605, "animal set 0:1": 2.152,
    "animal set 0:2": 8.789, "animal set 1:0": 1.408, "animal set 1:1": -1.0, "animal set 2:0": 3.709,
    "animal theirs 0": -0.155, "animal theirs 1": 0.018, "animal theirs 2": 0.026, "animal theirs 3": 0.369,
    "animal theirs 4": 1.484, "bright 0:0": 2.3, "bright 0:1": 2.256, "bright 0:2": 3.959, "bright 0:3": 6.33,
    "bright 0:4": 10.327, "bright 1:0": 1.887, "bright 1:1": 1.402, "bright 1:2": 2.913, "bright 1:3": 2.094,
    "bright 2:0": 1.801, "bright 2:1": 1.152, "bright 2:2": 4.401, "bright 3:0": 1.961, "bright 3:1": -1.325,
    "bright 4:0": 4.182, "cup": 3.042, "double": 2.466, "double mine 0": 0.422, "double mine 1": 0.956,
    "double mine 2": 0.702, "double mine 3": 0.25, "double mine 4": 0.352, "double mine 5": -0.216,
    "double theirs 0": -0.561, "double theirs 1": -0.177, "double theirs 2": -0.056, "double theirs 3": 0.367,
    "double theirs 4": 0.943, "double theirs 5": 1.949, "junk": 0.676, "junk mine 0": 0.024, "junk mine 1": 0.29,
    "junk mine 2": 0.379, "junk mine 3": 0.264, "junk mine 4": -0.04, "junk mine 5": -0.241, "junk theirs 0": -0.216,
    "junk theirs 1": -0.189, "junk theirs 2": -0.048, "junk theirs 3": 0.184, "junk theirs 4": 0.334,
    "junk theirs 5": 0.611, "rain": -0.683, "ribbon": 0.051, "ribbon mine 0": 0.174, "ribbon mine 1": 0.098,
    "ribbon mine 2": -0.046, "ribbon mine 3": -0.15, "ribbon mine 4": -0.024, "ribbon set 0:0": 0.671,
    "ribbon set 0:1": 1.336, "ribbon set 0:2": 5.414, "ribbon set 1:0": 0.847, "ribbon set 1:1": -0.221,
    "ribbon set 2:0": 1.405, "ribbon theirs 0": -0.355, "ribbon theirs 1": -0.405, "ribbon theirs 2": -0.247,
    "ribbon theirs 3": 0.098, "ribbon theirs 4": 0.961,
}
# fmt: on
