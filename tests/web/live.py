#!/usr/bin/env python3
"""The live page in headless Chromium: live.py PROGRAM [TEST...]. scripts/web --test runs it."""
import json
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import time
import xml.etree.ElementTree

from PIL import Image, ImageChops, ImageFilter

sys.dont_write_bytecode = True
ROOT = pathlib.Path(__file__).resolve().parent.parent.parent
sys.path.insert(0, str(ROOT / "tests/support"))
from live_page import DESKTOP, PHONE, LivePage, add_to_worker  # noqa: E402

CARD = (0x5A, 0xB0, 0xF0)
TALK = """format = 2
[]
view = text
text = # A talk
[One move]
start = 6,4,3,1,1
layout = table
colour = plain
hide = plots
--
to = 1
[A necklace]
view = cycles
start = 6,5,4,2,1
to = 0
[The graph]
view = graph
start = 8
to = 0
[Move by move]
start = 4,1,1
advance = move
"""
# Beside the scenes of screenshots/. The dice need 64 bits, where a browser's `long` has 32.
MORE_SCENES = [
    "view = dice\ndie = 30d6\npicture = games\nto = end",
    "view = dice\npicture = digits\nto = end",
    "start = 5,3\nloop = yes\nto = end",
    "start = 3,2,1\nlogo = format-2.png\nimage = format-2.png\n"
    "title = שלום 15 עולם\ntext = مرحبا **ქართული** $\\sum_{k=1}^n k=\\binom{n+1}{2}$\nto = 0",
]


def equal(found, expected):
    assert found == expected, f"found {found!r}, expected {expected!r}"


def shown(page):
    return page.value('document.querySelector(".current").id')


def address(page, pattern):
    page.wait_for(f"new RegExp({pattern!r}).test(location.hash)")
    return page.value("location.hash")


def says(status, words):
    assert any(words in line for line in status["words"]), (words, status["words"])


def top_cards(page):
    """The middle of the top card of each pile of the table, found in the picture."""
    page.save_stage("stage.png")
    picture, box = Image.open("stage.png").convert("RGB"), page.box("canvas")
    scale, pixels, piles = box["width"] / picture.width, picture.load(), []
    for x in range(picture.width):
        rows = [y for y in range(picture.height) if pixels[x, y] == CARD]
        if rows and (not piles or piles[-1][-1][0] < x - 1):
            piles.append([])
        if rows:
            piles[-1].append((x, rows[0]))
    tops = [pile[len(pile) // 2] for pile in piles]
    return [(box["x"] + scale * x, box["y"] + scale * y + 8) for x, y in tops]


def steps_play_with_their_motion(page):
    page.visit("talk.html", "#2.1")
    page.press("ArrowRight")
    equal(page.until('status.moment === "move 1 / 7" && !status.moving').get("link"), None)
    between = page.value("reports.filter((each) => each.playing).map((each) => +each.progress)")
    assert len(set(between)) > 5 and between == sorted(between), between
    equal(shown(page), "2.2")
    page.visit("talk.html", "#5.1")
    for key, moment in ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1):
        page.press(key)
        assert page.rest()["moment"].startswith(f"move {moment} ")
    page.press("Home", *["ArrowRight"] * 4)
    says(page.rest(), "The graph")


def less_motion_is_heeded(page):
    wish = {"name": "prefers-reduced-motion", "value": "reduce"}
    page.send("Emulation.setEmulatedMedia", features=[wish])
    page.visit("talk.html", "#2.1")
    page.press("ArrowRight")
    equal(page.rest()["moment"], "move 1 / 7")
    equal(page.value("reports.filter((each) => each.moving).length"), 0)
    page.send("Emulation.setEmulatedMedia", features=[])


def a_dragged_card_is_in_the_address_until_reset(page):
    page.visit("talk.html", "#2.1")
    tops = top_cards(page)
    equal(len(tops), 5)
    page.drag(tops[0], tops[2], tops[4])
    equal(page.rest()["start"], "5,4,3,1,2")
    link = address(page, "start=5")
    page.click(*page.on_stage(0.9, 0.1))
    page.rest()
    equal(shown(page), "2.1")
    page.click(*page.place("#move-on"))
    page.rest()
    moved = address(page, "at=1")
    equal(page.visit("talk.html", link)["start"], "5,4,3,1,2")
    assert page.visit("talk.html", moved)["moment"].startswith("move 1 ")
    page.click(*page.place("#reset"))
    equal(page.rest()["start"], "6,4,3,1,1")
    address(page, r"^#2\.1$")
    page.click(*page.on_stage(0.9, 0.1))
    page.wait_for('document.querySelector(".current").id === "2.2"')


def a_necklace_turns_and_the_graph_zooms(page):
    page.visit("talk.html", "#3")
    page.drag(*[page.on_stage(*at) for at in [(0.5, 0.3), (0.6, 0.4), (0.62, 0.6), (0.5, 0.8)]])
    assert float(page.rest()["progress"]) > 0
    page.visit("talk.html", "#4")
    page.mouse("mouseWheel", page.on_stage(0.5, 0.5), deltaX=0, deltaY=-200)
    assert re.search(r"camera=.*1\.56", page.rest()["link"]), page.status()
    page.press("r")
    equal(page.rest().get("link"), None)


def the_transport_and_the_keys(page):
    page.visit("talk.html", "#2.1")
    for keys, moment in (["Shift+ArrowRight"] * 2, 2), (["Shift+ArrowLeft"], 1), (["p"], 7):
        page.press(*keys)
        equal(page.rest()["moment"], f"move {moment} / 7")
    page.click(*page.place("#track", 3 / 7))
    equal(page.rest()["moment"], "move 3 / 7")
    page.press("ArrowRight", "ArrowLeft")
    equal(page.rest()["moment"], "move 0 / 7")
    for control in "#more", "#start":
        page.click(*page.place(control))
        page.click(*page.on_stage(0.9, 0.1))
        page.rest()
        equal(shown(page), "2.1")
    page.click(*page.place("#more"))
    assert "Next layout" in page.text("#commands")
    page.press("l", "Escape")
    assert "layout=" in page.rest()["link"]
    equal(shown(page), "2.1")


def typed_starts_play_as_in_the_program(page):
    page.visit("talk.html", "#2.1")
    for start in "3 1 4 1 6", "(BWW)^3", "worst", "99000, 999, 1":
        page.type_start(start)
        status = page.until(f"status.start === {start!r} && status.playing && !status.working")
        cards = ["--cards", 39] if start == "worst" else []
        orbit = json.loads(page.staircase("orbit", "--start", start, *cards, "--summary", "--json"))
        assert status["moment"].endswith(f" / {orbit['tail'] or orbit['period']:,}"), (
            status,
            orbit,
        )
    page.type_start("3, x")
    page.until("status.warns")
    assert "“x”" in page.text("#message"), page.text("#message")
    equal(page.status()["start"], "99000, 999, 1")


def an_address_is_not_trusted(page):
    status = page.visit("talk.html", "#2.1?title=Forged&start=1,1")
    equal(status["start"], "6,4,3,1,1")
    assert "cannot set title" in page.text("#message")
    equal(page.visit("talk.html", "#2.1?start=5,5&utm_source=a+mail")["start"], "5,5")
    page.value('location.hash = "#2.1?start=7"')
    page.until('status.start === "7"')


def fingers_drag_pinch_and_swipe(page):
    page.visit("talk.html", "#2.1", PHONE)
    equal(page.value('document.querySelector("canvas").width'), 780)
    tops = top_cards(page)
    page.fingers([tops[0]], [tops[2]], [tops[4]])
    equal(page.rest()["start"], "5,4,3,1,2")
    page.fingers([top_cards(page)[1]], seconds=0.8)
    equal(page.rest()["start"], "5,3,3,1,2")
    page.touch(page.place("#reset"))
    page.rest()
    page.fingers(*[[page.on_stage(across, 0.08)] for across in (0.8, 0.5, 0.2)])
    page.wait_for('document.querySelector(".current").id === "2.2"')
    page.visit("talk.html", "#3", PHONE)
    page.fingers(*[[page.on_stage(*at)] for at in [(0.33, 0.2), (0.66, 0.2), (0.85, 0.4)]])
    assert float(page.rest()["progress"]) > 0
    page.visit("talk.html", "#4", PHONE)
    page.fingers(
        *[[page.on_stage(0.5 + side * gap, 0.5) for side in (-1, 1)] for gap in (0.1, 0.2)]
    )
    zoom = float(re.search(r"camera=.*?([\d.]+)\n", page.rest()["link"])[1])
    assert abs(zoom - 2) < 0.05, zoom
    equal(page.value("visualViewport.scale"), 1)
    for size in (320, 568), (844, 390):
        page.resize(size, True)
        page.rest()
        assert page.value(
            """[...document.querySelectorAll("#live :is(button, input), #controls button")]
            .map((each) => each.getBoundingClientRect()).filter((box) => box.width).every((box) =>
            box.width >= 36 && box.right <= innerWidth && box.bottom <= innerHeight)"""
        ), size


def long_work_can_be_cancelled_or_left(page):
    for leave in "#accept", "#next":
        page.open("talk.html", "#2.1?view=depths&start=&cards=120")
        page.until('status.offer === "Cancel"')
        page.click(*page.place(leave))
        assert not page.until("status.ready && !status.working").get("offer")


def what_is_too_large_says_so(page):
    """As on a phone that gives the page no more memory than it starts with."""
    pathlib.Path("large.stair").write_text(TALK + "[Large]\nview = graph\ncards = 100\nto = 0\n")
    page.staircase("export", "large.stair", "-o", "large.html")
    add_to_worker("large.html", "WebAssembly.Memory.prototype.grow = () => { throw 0 };")
    too_large = '/too large for a browser/.test(document.querySelector("#message").innerText)'
    page.open("large.html", "#4?start=&cards=100")
    page.wait_for(too_large)
    says(page.rest(), "The graph")
    equal(page.value("location.hash"), "#4")
    page.press("End")
    page.wait_for(too_large + ' && document.querySelector(".current").id === "6"')
    page.wait_for(
        'getComputedStyle(document.querySelector(".picture > svg")).visibility === "visible"'
    )
    page.press("ArrowLeft")
    says(page.rest(), "Move by move")
    page.press("End", "p")
    time.sleep(1)
    assert not page.value('document.documentElement.classList.contains("live")')


def it_lives_in_a_sandboxed_frame(page):
    pathlib.Path("course.html").write_text(
        '<body style="margin: 0"><iframe src="talk.html#2.1" sandbox="allow-scripts"'
        ' allowfullscreen width="1280" height="800" style="border: 0; display: block"></iframe>'
    )
    page.visit("talk.html", "#2.1")
    page.save("Page.captureScreenshot", "alone.png")
    page.open("course.html")
    for _ in range(100):
        page.save("Page.captureScreenshot", "framed.png")
        if differing("alone.png", "framed.png") < 1e-4:
            return
    raise AssertionError("the frame never showed what the page shows alone")


def the_stills_remain_for_paper_and_old_browsers(page):
    page.visit("talk.html", "#2.1")
    page.save("Page.printToPDF", "talk.pdf", preferCSSPageSize=True)
    printed = subprocess.check_output(["pdftotext", "talk.pdf", "-"], text=True)
    assert "The graph" in printed and "Reset" not in printed and "GNU" not in printed
    added = page.send("Page.addScriptToEvaluateOnNewDocument", source="delete window.WebAssembly")
    page.open("talk.html", "#2.1")
    page.press("ArrowRight")
    equal((shown(page), page.box("#live")["height"]), ("2.2", 0))
    equal(
        page.value('getComputedStyle(document.querySelector(".picture > svg")).visibility'),
        "visible",
    )
    page.send("Page.removeScriptToEvaluateOnNewDocument", **added)


def the_viewer_adds_under_four_megabytes(page):
    page.staircase("export", "talk.stair", "--no-live", "-o", "still.html")
    added = os.path.getsize("talk.html") - os.path.getsize("still.html")
    assert 1e6 < added < 4e6, added


def differing(first, second):
    """The share of the pixels that differ by more than the smoothing of edges can."""
    pictures = [
        Image.open(path).convert("RGB").filter(ImageFilter.BoxBlur(1)) for path in (first, second)
    ]
    equal(pictures[0].size, pictures[1].size)
    counts = ImageChops.difference(*pictures).convert("L").histogram()
    return sum(counts[40:]) / sum(counts)


def guarded_scenes():
    """Those of screenshots/ that are one picture, each as a step that ends at its moment."""
    for path in sorted((ROOT / "screenshots").glob("*.stair")):
        scene = path.read_text(encoding="utf-8")
        if not re.search(r"^(\[|--|filmstrip)", scene, re.MULTILINE):
            scene = re.sub(r"^(format|size) =.*\n", "", scene, flags=re.MULTILINE)
            scene, count = re.subn(r"^at =", "to =", scene, flags=re.MULTILINE)
            yield path.stem, scene + ("" if count else "\nto = 0")


def pictures_are_the_programs(page):
    scenes = [*guarded_scenes(), *enumerate(MORE_SCENES)]
    lecture = "format = 2\n" + "".join(f"[]\n{scene}\n" for _, scene in scenes)
    pathlib.Path("all.stair").write_text(lecture, encoding="utf-8")
    page.staircase("export", "all.stair", "-o", "all.html")
    faults = []
    for screen, stride in (DESKTOP, 1), (PHONE, 5):
        page.visit("all.html", screen=screen)
        for number, (name, _) in list(enumerate(scenes, 1))[::-stride]:
            page.value(f'location.hash = "#{number}"')
            page.wait_for(f'document.querySelector(".current").id === "{number}"')
            words = page.rest()["words"]
            page.save_stage(f"{name}-page.png")
            size = "%dx%d" % Image.open(f"{name}-page.png").size
            for kind in "png", "svg":
                page.staircase(
                    "export", "all.stair", "--scene", number, "--size", size, "-o", f"{name}.{kind}"
                )
            texts = xml.etree.ElementTree.parse(f"{name}.svg").findall(".//{*}text")
            missing = {text.text for text in texts if text.text} - set(words)
            share = differing(f"{name}-page.png", f"{name}.png")
            if missing or share > 1e-4:
                faults.append((name, size, share, missing))
    equal(faults, [])


def nothing_went_wrong_or_was_fetched(page):
    equal(page.seen("Runtime.exceptionThrown") + page.seen("Log.entryAdded"), [])
    asked = page.seen("Network.requestWillBeSent")
    equal({event["request"]["url"].split(":")[0] for event in asked} - {"data", "blob"}, {"file"})


TESTS = [
    steps_play_with_their_motion,
    less_motion_is_heeded,
    a_dragged_card_is_in_the_address_until_reset,
    a_necklace_turns_and_the_graph_zooms,
    the_transport_and_the_keys,
    typed_starts_play_as_in_the_program,
    an_address_is_not_trusted,
    fingers_drag_pinch_and_swipe,
    long_work_can_be_cancelled_or_left,
    what_is_too_large_says_so,
    it_lives_in_a_sandboxed_frame,
    the_stills_remain_for_paper_and_old_browsers,
    the_viewer_adds_under_four_megabytes,
    pictures_are_the_programs,
    nothing_went_wrong_or_was_fetched,
]


def main(program, *names):
    tests = {test.__name__: test for test in TESTS}
    scratch = tempfile.mkdtemp(prefix="staircase-live-")
    with LivePage(os.path.abspath(program)) as page:
        os.chdir(scratch)
        shutil.copy(ROOT / "tests/app/format-2.png", ".")
        pathlib.Path("talk.stair").write_text(TALK, encoding="utf-8")
        page.staircase("export", "talk.stair", "-o", "talk.html")
        for name in names or tests:
            print(name, flush=True)
            try:
                tests[name](page)
            except AssertionError:
                page.save("Page.captureScreenshot", "failure.png")
                print(f"The page's pictures are in {scratch}", file=sys.stderr)
                raise
    shutil.rmtree(scratch)
    print("All passed")


main(*sys.argv[1:])
