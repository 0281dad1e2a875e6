"""A live page in the browser, with what its worker reports."""
import base64
import pathlib
import subprocess
import time

from browser import Browser

DESKTOP = {"size": (1280, 800)}
PHONE = {"size": (390, 780), "phone": True}

# Runs before the page's own scripts.
LISTENER = """
window.reports = [];
window.extras = [];
window.Worker = class extends Worker {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => {
      if (data.status) reports.push({ ...data.status, visit: data.visit, time: performance.now() });
      if (data.extra) extras.push(data.extra);
    });
  }
  postMessage(message, handed) {
    window.visit = message.visit || window.visit;
    super.postMessage(message, handed);
  }
};
window.latest = () => reports.findLast((report) => report.visit === visit) || {};
"""


def add_to_worker(path, script):
    """Changes the page, so that its worker runs this first."""
    padded = script.encode() + b" " * (-len(script.encode()) % 3)
    html = pathlib.Path(path)
    added = '"worker">' + base64.b64encode(padded).decode()
    html.write_bytes(html.read_bytes().replace(b'"worker">', added.encode()))


class LivePage(Browser):
    def __init__(self, program):
        self.program = program

    def __enter__(self):
        super().__enter__()
        self.send("Page.addScriptToEvaluateOnNewDocument", source=LISTENER)
        return self

    def staircase(self, *arguments):
        return subprocess.check_output([self.program, *map(str, arguments)], text=True)

    def visit(self, path, fragment="", screen=DESKTOP):
        self.open(path, fragment, **screen)
        return self.rest()

    def status(self):
        return self.value("latest()")

    def until(self, condition):
        """`condition` is JavaScript, in which `status` is the latest."""
        self.wait_for(f"((status) => {condition})(latest())")
        return self.status()

    def rest(self):
        """Waits until the stage has what was asked for and has stopped changing."""
        while True:
            status = self.until("status.ready && !status.moving && !status.working")
            time.sleep(0.15)
            if self.status() == status:
                return status

    def box(self, selector):
        return self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def place(self, selector, across=0.5, down=0.5):
        box = self.box(selector)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def on_stage(self, across, down):
        return self.place("canvas", across, down)

    def text(self, selector):
        return self.value(f"document.querySelector({selector!r}).innerText")

    def type_start(self, start):
        self.press("/")
        self.send("Input.insertText", text=start)
        self.press("Enter", "Escape")

    def mouse(self, kind, point, **more):
        self.send("Input.dispatchMouseEvent", type=kind, x=point[0], y=point[1], **more)

    def drag(self, *points):
        self.mouse("mousePressed", points[0], button="left", clickCount=1)
        for point in points[1:]:
            self.mouse("mouseMoved", point, button="left")
        self.mouse("mouseReleased", points[-1], button="left", clickCount=1)

    def fingers(self, *moments, seconds=0):
        """Each moment has a point for every finger."""
        for index, points in enumerate(moments):
            self.send(
                "Input.dispatchTouchEvent",
                type="touchMove" if index else "touchStart",
                touchPoints=[{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)],
            )
        time.sleep(seconds)
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def save_stage(self, path):
        box = self.box("canvas")
        clip = {key: box[key] for key in ("x", "y", "width", "height")}
        self.save("Page.captureScreenshot", path, clip={**clip, "scale": 1})
