"""What makes a run the same wherever it starts. Only the `deep` profile draws afresh, and at length."""

import os
import signal

from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# A run in the background inherits an ignored SIGINT, and would pass it on to the commands that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Hypothesis mixes in the constants of whichever of our modules are loaded, and has no setting against it.
# A test's cases would then depend on the tests that its process ran before.
assert callable(providers.is_local_module_file)
providers.is_local_module_file = lambda path: False

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile(
    "deep", settings.get_profile("repeatable"), derandomize=False, max_examples=2000, print_blob=True
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "repeatable"))
