import os

# As the launcher does, before NumPy loads: its idle threads would starve the servers under test.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
