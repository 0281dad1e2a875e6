#!/usr/bin/env python3
"""How soon an exported page is live, and how smoothly it plays: live.py PROGRAM."""
import os
import pathlib
import statistics
import sys
import tempfile
import time

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parent.parent / "support"))
from live_page import DESKTOP, PHONE, LivePage  # noqa: E402

SCREENS = {"1280×800": DESKTOP, "1920×1080": {"size": (1920, 1080)}, "phone": PHONE}


def time_start(program):
    """Each in a new browser, so that nothing is cached."""
    times = []
    for _ in range(5):
        with LivePage(program) as page:
            page.visit("solitaire.html", "#2")
            times.append(page.value("reports.find((report) => report.ready).time") / 1000)
    print(f"live after {statistics.median(times):.2f} s; at worst {max(times):.2f} s")


def time_frames(page, cards, name):
    page.visit("solitaire.html", f"#2?start=random&cards={cards}&layout=french", SCREENS[name])
    page.press("p")
    time.sleep(7)
    times = page.value("reports.filter((report) => report.playing).map((report) => report.time)")[
        60:
    ]
    gaps = sorted(later - earlier for earlier, later in zip(times, times[1:]))
    print(
        f"{cards:,} cards, {name}: {1000 / statistics.mean(gaps):.1f} frames a second; "
        f"99% within {gaps[len(gaps) * 99 // 100]:.0f} ms"
    )


def main(program):
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        export = LivePage(program).staircase
        export("export", "--lecture", "solitaire", "-o", "solitaire.html")
        export("export", "--lecture", "solitaire", "--no-live", "-o", "still.html")
        added = os.path.getsize("solitaire.html") - os.path.getsize("still.html")
        if added <= 0:
            print("The program has no web viewer; scripts/web builds it")
            sys.exit(77)
        print(f"the viewer adds {added / 1e6:.2f} MB")
        time_start(program)
        with LivePage(program) as page:
            for cards in 1275, 12750:
                for name in SCREENS:
                    time_frames(page, cards, name)


main(os.path.abspath(sys.argv[1]))
