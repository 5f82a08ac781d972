"""What the strong computer players share."""

import os

# A thinker has one core. Left alone, NumPy would spin a thread on every core for each small product.
for _library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OMP_NUM_THREADS"):
    os.environ.setdefault(_library, "1")
