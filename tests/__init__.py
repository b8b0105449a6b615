import os
import sys
from importlib.util import find_spec

from web.config import assets

# As the launcher does, before NumPy loads: its idle threads would starve the servers under test.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

if not (assets.is_built() and find_spec("playwright")):
    sys.exit("This checkout is not set up for its tests. Run: make test")
