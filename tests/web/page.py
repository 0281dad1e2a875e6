#!/usr/bin/env python3
"""The exported web page in headless Chromium: page.py PROGRAM. Skipped if there is no Chromium."""
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile

sys.dont_write_bytecode = True
TESTS = pathlib.Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS / "support"))
from browser import Browser  # noqa: E402

PROGRAM = os.path.abspath(sys.argv[1])
PHONE = {"size": (390, 780), "phone": True}
HOSTILE = '</title><script>document.title = "run"</script> & <img src=x> {script}'
LECTURE = f"""format = 2
logo = format-2.png
[]
view = text
text = \"\"\"
# Cards
What $1+2+\\cdots+k$ cards do
\"\"\"
[One move]
start = 6,4,3,1,1
text = - first point
notes = Wait for **quiet**.
--
text += - second point
mark = arrow pile 2: $\\lambda_2=4$
--
to = 1
caption = Now {{position}}
[Hostile]
view = text
theme = light
markup = no
title = {HOSTILE}
notes = {HOSTILE}
text = \"\"\"
שלום $x-1$ עולם

| n | depth |
|---|---|
| 3 | <b>2</b> |
\"\"\"
"""


def equal(found, expected):
    assert found == expected, f"found {found!r}, expected {expected!r}"


def shown(browser):
    return browser.value(
        """[...document.querySelectorAll(".step")]
        .filter((step) => step.offsetHeight > 0).map((step) => step.id).join(" ")"""
    )


def printed_pages(browser):
    browser.save("Page.printToPDF", "page.pdf", preferCSSPageSize=True)
    return int(re.search(rb"Pages: *(\d+)", subprocess.check_output(["pdfinfo", "page.pdf"]))[1])


def keys_and_the_address(browser):
    browser.open("page.html")
    equal(shown(browser), "1")
    for keys, step in [
        (["ArrowLeft"], "1"),
        (["ArrowRight", "PageDown", " "], "2.3"),
        (["PageUp", "ArrowUp"], "2.1"),
        (["Ctrl+ArrowRight"], "3"),
        (["ArrowDown"], "3"),
        (["Home"], "1"),
        (["End", "Shift+ "], "2.3"),
        (["2", "Enter"], "2.1"),
    ]:
        browser.press(*keys)
        equal(shown(browser), step)
    equal(browser.value("location.hash"), "#2.1")
    for fragment, step in ("#2.2", "2.2"), ("#2", "2.1"), ("#9.9", "1"):
        browser.open("page.html", fragment)
        equal(shown(browser), step)


def the_controls_by_keyboard_alone(browser):
    browser.open("page.html")
    browser.press("Tab", "Enter", "Tab", "Enter")
    equal(shown(browser), "2.1")
    equal(browser.value("document.activeElement.id"), "open-scenes")
    equal(browser.value("getComputedStyle(document.activeElement).outlineStyle"), "solid")
    assert ("StaticText", "quiet") not in browser.spoken()
    browser.press("Tab", "Tab", "Tab", "Tab", " ")
    assert ("StaticText", "quiet") in browser.spoken()
    browser.press("f")
    browser.wait_for("document.fullscreenElement")
    browser.press("f")
    browser.wait_for("!document.fullscreenElement")


def clicks_and_swipes(browser):
    browser.open("page.html")
    for x in 900, 900, 100:
        browser.click(x, 400)
    equal(shown(browser), "2.1")
    browser.open("page.html", **PHONE)
    for points, step in [
        ([(300, 500), (200, 505), (100, 510)], "2.1"),
        ([(300, 100)], "2.2"),
        ([(100, 100), (200, 100), (300, 100)], "2.1"),
        ([(300, 500)], "2.1"),
    ]:
        browser.touch(*points)
        equal(shown(browser), step)
    assert browser.value('document.querySelector(".current .words").offsetWidth') > 300
    for size in (320, 568), (844, 390):
        browser.resize(size, True)
        assert browser.value(
            """[...document.querySelectorAll("#controls button")].every((button) => {
            const box = button.getBoundingClientRect();
            return box.width >= 36 && box.right <= innerWidth && box.bottom <= innerHeight; })"""
        )


def a_screen_reader_hears_the_step_in_order(browser):
    browser.open("page.html", "#2.1")
    browser.press("ArrowRight")
    equal(
        browser.value('document.querySelector("[role=status]").textContent').split(),
        "Step 3 of 5. second point. Marked, pile 2: λ₂ = 4.".split(),
    )
    browser.press("ArrowRight")
    rest = iter(browser.spoken())
    for wanted in [
        ("main", ""),
        ("heading", "One move"),
        ("list", ""),
        ("StaticText", "first point"),
        ("StaticText", "A picture from the Play view, of the position (5, 5, 3, 2)."),
        ("StaticText", "Now "),
        ("navigation", "Lecture"),
        ("button", "Next step"),
    ]:
        assert wanted in rest, wanted


def words_stay_words(browser):
    browser.open("page.html", "#3")
    equal(
        browser.value("[document.title, document.scripts.length, document.images.length]"),
        ["Cards", 1, 0],
    )
    for wanted in ("heading", HOSTILE), ("columnheader", "depth"), ("cell", "<b>2</b>"):
        assert wanted in browser.spoken(), wanted
    equal(
        browser.value(
            """[".current .words p", ".current .formula"]
        .map((which) => getComputedStyle(document.querySelector(which)).direction)"""
        ),
        ["rtl", "ltr"],
    )


def motion_is_reduced_on_request(browser):
    for wish, animation in ("reduce", "none"), ("no-preference", "arrive"):
        browser.send(
            "Emulation.setEmulatedMedia",
            features=[{"name": "prefers-reduced-motion", "value": wish}],
        )
        browser.open("page.html")
        browser.press("End")
        equal(
            browser.value(
                'getComputedStyle(document.querySelector(".current .picture")).animationName'
            ),
            animation,
        )


def printed_and_without_the_script(browser):
    browser.open("page.html", "#2.2")
    equal(browser.value('document.querySelectorAll(".picture > svg").length'), 1)
    equal(printed_pages(browser), 5)
    logos = subprocess.check_output(["pdfimages", "-list", "page.pdf"], text=True)
    equal(re.findall(r"^ *(\d+) +\d+ image", logos, re.MULTILINE), list("12345"))
    browser.value('window.print = () => {}; document.getElementById("print-scenes").click()')
    equal(printed_pages(browser), 3)
    browser.send("Emulation.setScriptExecutionDisabled", value=True)
    browser.open("page.html")
    browser.send("Emulation.setScriptExecutionDisabled", value=False)
    equal(shown(browser), "1 2.1 2.2 2.3 3")
    assert ("link", "One move") in browser.spoken()


def steps_share_what_they_can(browser):
    page = pathlib.Path("page.html").read_text(encoding="utf-8")
    names = re.findall(r' id="([^"]*)"', page)
    equal(len(names), len(set(names)))
    equal(set(re.findall(r'(?:href="|url\()#([^")]*)', page)) - set(names), set())
    equal(page.count("data:image/png"), 1)
    # What is drawn from shared definitions looks as that step does alone.
    subprocess.run(
        [PROGRAM, "export", "page.stair", "--scene", "2.3", "-o", "alone.svg"], check=True
    )
    pathlib.Path("alone.html").write_text(
        '<body style="margin: 0"><img src="alone.svg" style="display: block">'
    )
    for name, fragment in ("page", "#2.3"), ("alone", ""):
        browser.open(f"{name}.html", fragment, size=(1920, 1128))
        browser.save(
            "Page.captureScreenshot",
            f"{name}.png",
            clip={"x": 0, "y": 0, "width": 1920, "height": 1080, "scale": 1},
        )
    compared = subprocess.run(
        "compare -metric AE -fuzz 25% page.png alone.png null:".split(), capture_output=True
    )
    assert float(compared.stderr.split()[0]) < 100, compared.stderr


def nothing_went_wrong_or_was_fetched(browser):
    equal(browser.seen("Runtime.exceptionThrown") + browser.seen("Log.entryAdded"), [])
    fetched = {
        event["request"]["url"].split(":")[0] for event in browser.seen("Network.requestWillBeSent")
    }
    equal(fetched - {"data"}, {"file"})
    browser.open("page.html")
    browser.value(
        'document.body.append(Object.assign(document.createElement("script"), {text: "ran = 1"}))'
    )
    equal(browser.value("typeof ran"), "undefined")


if not shutil.which("chromium"):
    print("Chromium is not installed, so the web page was not opened")
    sys.exit(77)
with tempfile.TemporaryDirectory() as scratch, Browser() as chromium:
    os.chdir(scratch)
    shutil.copy(TESTS / "app/format-2.png", ".")
    pathlib.Path("page.stair").write_text(LECTURE, encoding="utf-8")
    subprocess.run([PROGRAM, "export", "page.stair", "--no-live", "-o", "page.html"], check=True)
    for test in (
        keys_and_the_address,
        the_controls_by_keyboard_alone,
        clicks_and_swipes,
        a_screen_reader_hears_the_step_in_order,
        words_stay_words,
        motion_is_reduced_on_request,
        printed_and_without_the_script,
        steps_share_what_they_can,
        nothing_went_wrong_or_was_fetched,
    ):
        print(test.__name__, flush=True)
        test(chromium)
