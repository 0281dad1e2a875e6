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
from live_page import DESKTOP, PHONE, LivePage, add_to_worker  # noqa: E402

SCREENS = {"1280×800": DESKTOP, "1920×1080": {"size": (1920, 1080)}, "phone": PHONE}
# It is not told how long the browser then takes to paint the canvas.
FRAME_TIMER = """{
  const ask = requestAnimationFrame, frames = [];
  requestAnimationFrame = (draw) => ask((now) => {
    const began = performance.now();
    draw(now);
    frames.push([began, performance.now() - began]);
    if (frames.length === 10) postMessage({ extra: frames.splice(0) });
  });
}"""


def time_start(program):
    """Each in a new browser, so that nothing is cached, once that has finished starting."""
    times = []
    for _ in range(5):
        with LivePage(program) as page:
            time.sleep(3)
            page.visit("solitaire.html", "#2")
            times.append(page.value("reports.find((report) => report.ready).time") / 1000)
    print(f"live after {statistics.median(times):.2f} s; at worst {max(times):.2f} s")


def time_frames(page, start, cards, name):
    page.visit("game.html", f"#1?start={start}&cards={cards}", SCREENS[name])
    page.press("p")
    time.sleep(2)
    page.value("extras.length = 0")
    time.sleep(6)
    frames = [frame for batch in page.value("extras") for frame in batch]
    work = [taken for _, taken in frames]
    rate = 1000 * (len(frames) - 1) / (frames[-1][0] - frames[0][0])
    print(
        f"{cards:,} cards, {start}, {name}: {rate:.1f} frames a second; "
        f"the viewer's part of a frame is {statistics.median(work):.1f} ms"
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
        export("export", "--cards", 45, "--speed", 1, "--range", "0..0", "-o", "game.html")
        add_to_worker("game.html", FRAME_TIMER)
        with LivePage(program) as page:
            for start, cards in ("random", 1275), ("worst", 1275):
                for name in SCREENS:
                    time_frames(page, start, cards, name)


main(os.path.abspath(sys.argv[1]))
