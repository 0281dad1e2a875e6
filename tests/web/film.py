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
# Dark for 81 frames, light for 1, dark for 31 and light for 81.
SCENES = [("dark", 4), ("light", 0), ("dark", 1.5), ("light", 4)]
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
async function isLight(frame) {
  video.currentTime = (frame + 0.5) / 10;
  await after("seeked");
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
        assert abs(seconds - 19.4) < 0.001, (film, seconds)
        for frame in 193, 40, 81, 112, 113, 80, 150, 82:
            is_light = chromium.value(f"isLight({frame})")
            assert is_light == (frame == 81 or frame >= 113), (film, frame)
        assert chromium.value("playAll()") == 0, film
