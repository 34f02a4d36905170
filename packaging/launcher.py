"""The first code that the packaged app runs, in the window's process and in each worker."""

import os
import sys

from tempdesk.__main__ import main

if sys.platform == "linux":
    # PyInstaller points the library path at the app, which would break a file manager that the window opens.
    # The reset makes each worker set the path up again for itself.
    del os.environ["LD_LIBRARY_PATH"]
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

main()
