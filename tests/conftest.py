import os

from hypothesis import Phase, settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")

# Shrinking a whole game takes minutes, and a seeded failure repeats without it.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, phases=[Phase.explicit, Phase.generate]
)
settings.load_profile("seeded")
