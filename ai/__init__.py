"""The opponent and coach: exact round solving, match evaluation, levels, review and measurement."""

import os

# The matrices here are small, so more threads only fight the game for its cores. Worker processes inherit this.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
