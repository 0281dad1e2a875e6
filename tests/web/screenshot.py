#!/usr/bin/env python3
"""For scripts/screenshots: screenshot.py PAGE STEP writes desktop.png and phone.png."""
import pathlib
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parent.parent / "support"))
from live_page import DESKTOP, PHONE, LivePage  # noqa: E402

with LivePage(program=None) as page:
    for name, screen in ("desktop", DESKTOP), ("phone", PHONE):
        page.visit(sys.argv[1], "#" + sys.argv[2], screen)
        page.save("Page.captureScreenshot", name + ".png")
