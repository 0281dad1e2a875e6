#!/usr/bin/env python3
"""Films that are joined from segments play and seek in Chromium: film.py PROGRAM."""
import base64
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parent.parent / "support"))
from browser import Browser  # noqa: E402

PROGRAM = os.path.abspath(sys.argv[1])
# Dark for 121 frames, light for 1, dark for 31 and light for 121.
SCENES = [("dark", 6), ("light", 0), ("dark", 1.5), ("light", 6)]
LECTURE = "size = 320x180\nfps = 10\ntransition = 0\nrange = 0..0\n" + "".join(
    f"[]\nstart = 5,3\ntheme = {theme}\nhold = {hold}\n" for theme, hold in SCENES
)
PAGE = """<video muted></video><canvas></canvas><script>
const video = document.querySelector("video");
const pen = document.querySelector("canvas").getContext("2d");
const after = (event) => new Promise((done, fail) => {
  video.addEventListener(event, done, { once: true });
  video.onerror = () => fail(video.error.message);
});
async function open(name) {
  video.src = name;
  await after("canplaythrough");
  return video.duration;
}
async function seek(frame) {
  video.currentTime = (frame + 0.5) / 10;
  await after("seeked");
}
function isLight() {
  pen.drawImage(video, 0, 0);
  return pen.getImageData(1, 1, 1, 1).data[0] > 128;
}
async function playAll() {
  video.currentTime = 0;
  video.playbackRate = 16;
  await Promise.all([after("ended"), video.play()]);
  return video.getVideoPlaybackQuality().corruptedVideoFrames;
}
</script>"""


def address(name):
    """A canvas may not be read once a file has been drawn on it."""
    return "data:video/mp4;base64," + base64.b64encode(pathlib.Path(name).read_bytes()).decode()


if not shutil.which("chromium"):
    print("Chromium is not installed, so no film was played")
    sys.exit(77)
with tempfile.TemporaryDirectory() as scratch, Browser() as chromium:
    os.chdir(scratch)
    pathlib.Path("talk.stair").write_text(LECTURE)
    pathlib.Path("page.html").write_text(PAGE)
    chromium.open("page.html")
    for film in "film.mp4", "film.webm":
        subprocess.run([PROGRAM, "export", "talk.stair", "--no-cache", "-o", film], check=True)
        seconds = chromium.value(f"open({address(film)!r})")
        assert abs(seconds - 27.4) < 0.001, (film, seconds)
        # The picture may come a moment after the event, so light and dark take turns.
        for light, dark in (273, 40), (121, 152), (153, 120), (200, 122):
            for frame, check in (light, "isLight()"), (dark, "!isLight()"):
                chromium.value(f"seek({frame})")
                chromium.wait_for(check)
        assert chromium.value("playAll()") == 0, film
