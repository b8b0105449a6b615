"""Runs the command in its arguments until its own standard input closes.

The server holds the other end of that pipe, so the tunnel ends with it even after `kill -9`. One
that was left behind would publish whatever next listened on its port.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress

_GRACE_SECONDS = 3


def end_with_input(child: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(_GRACE_SECONDS)
    child.kill()


def main() -> int:
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        print(error)
        return 1
    threading.Thread(target=end_with_input, args=(child,), daemon=True).start()
    with suppress(KeyboardInterrupt):  # Windows sends Ctrl-C to everything in the console.
        return child.wait()
    child.kill()
    return 1


if __name__ == "__main__":
    sys.exit(main())
