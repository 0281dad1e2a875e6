"""Headless Chromium, driven through the DevTools protocol on a pipe."""
import base64
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import time

FLAGS = """--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run
    --disable-background-networking --disable-component-update --disable-sync""".split()


class Browser:
    def __enter__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        command = [shutil.which("chromium"), *FLAGS, f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            command.append("--no-sandbox")
        # Chromium reads from descriptor 3, and writes to 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.unread, self.count, self.session, self.events = b"", 0, {}, []
        target = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", flatten=True, **target)
        for domain in "Page", "Runtime", "Log", "Network":
            self.send(f"{domain}.enable")
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            more = self.process.stdout.read1(1 << 20)
            assert more, "Chromium has ended"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def send(self, method, **params):
        self.count += 1
        request = {"id": self.count, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while (message := self.receive()).get("id") != self.count:
            self.events.append(message)
        assert "error" not in message, f"{method}: {message['error']}"
        return message["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, path, fragment="", size=(1280, 800), phone=False):
        self.resize(size, phone)
        for url in "about:blank", pathlib.Path(path).resolve().as_uri() + fragment:
            self.send("Page.navigate", url=url)
            self.wait_for(f"location.href == {url!r} && document.readyState == 'complete'")

    def resize(self, size, phone):
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=size[0],
            height=size[1],
            deviceScaleFactor=1 + phone,
            mobile=phone,
        )
        self.send("Emulation.setTouchEmulationEnabled", enabled=phone)

    def value(self, expression):
        result = self.send(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in result, result
        return result["result"].get("value")

    def wait_for(self, expression):
        for _ in range(1200):
            if self.value(f"Boolean({expression})"):
                return
            time.sleep(0.05)
        raise AssertionError(f"never happened: {expression}")

    def press(self, *keys):
        for name in keys:
            held, _, key = name.rpartition("+")
            event = {
                "key": key,
                "modifiers": {"": 0, "Ctrl": 2, "Shift": 8}[held],
                "windowsVirtualKeyCode": {"Tab": 9, "Enter": 13, "Escape": 27, " ": 32}.get(key, 0),
            }
            text = {"Enter": "\r", " ": " "}.get(key, "")
            self.send("Input.dispatchKeyEvent", type="keyDown", text=text, **event)
            self.send("Input.dispatchKeyEvent", type="keyUp", **event)

    def click(self, x, y):
        for kind in "mousePressed", "mouseReleased":
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch(self, *points):
        for index, (x, y) in enumerate(points):
            self.send(
                "Input.dispatchTouchEvent",
                type="touchMove" if index else "touchStart",
                touchPoints=[{"x": x, "y": y}],
            )
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def spoken(self):
        """The roles and names that a screen reader is given, in order."""
        nodes = {node["nodeId"]: node for node in self.send("Accessibility.getFullAXTree")["nodes"]}

        def walk(node):
            if not node["ignored"] and node["role"]["value"] != "InlineTextBox":
                yield node["role"]["value"], node.get("name", {}).get("value", "")
            for child in node.get("childIds", []):
                yield from walk(nodes[child]) if child in nodes else ()

        return list(walk(next(iter(nodes.values()))))

    def save(self, method, path, **params):
        pathlib.Path(path).write_bytes(base64.b64decode(self.send(method, **params)["data"]))
