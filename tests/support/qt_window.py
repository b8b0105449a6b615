"""Opens a window of the Chromium that PyQt carries. An old engine's own Python runs this.

It does the two things on which DevTools hangs or crashes here. A line of input is `press`, for the
remote's OK, or `screenshot` and a path.
"""

import sys
from importlib import import_module
from importlib.util import find_spec

qt = "PyQt6" if find_spec("PyQt6") else "PyQt5"
core, test, engine, widgets = (
    import_module(f"{qt}.Qt{name}") for name in ("Core", "Test", "WebEngineWidgets", "Widgets")
)
application = widgets.QApplication(["tv"])
view = engine.QWebEngineView()
view.resize(*map(int, sys.argv[1:]))
view.load(core.QUrl("about:blank"))
view.show()


def answer():
    command, _space, path = sys.stdin.readline().strip().partition(" ")
    if command == "press":
        test.QTest.keyClick(view.focusProxy(), core.Qt.Key.Key_Return)
    elif command == "screenshot":
        view.grab().save(path)
    else:
        application.quit()
    print("done", flush=True)


requests = core.QSocketNotifier(sys.stdin.fileno(), core.QSocketNotifier.Type.Read)
requests.activated.connect(answer)
application.exec()
