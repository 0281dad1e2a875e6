#!/usr/bin/env python3
"""The film of a built-in lecture, and again after one step is edited: lecture.py PROGRAM."""
import os
import pathlib
import subprocess
import sys
import tempfile

sys.dont_write_bytecode = True
ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/support"))
from timed_export import export, film_seconds  # noqa: E402

LECTURE = (ROOT / "app/lectures/solitaire.stair").read_text(encoding="utf-8")


def with_edited_caption(lecture, word="Now"):
    at = lecture.index("\ncaption = ", len(lecture) // 2)
    return lecture[:at] + lecture[at:].replace("caption = ", f"caption = {word}: ", 1)


def with_narration(lecture):
    """Each step with notes gets ten seconds of noise, in a file of its own."""
    first, *steps = lecture.split("\nnotes =")
    for number in range(len(steps)):
        noise = f"ffmpeg -v error -f lavfi -i anoisesrc=d=10:c=pink:seed={number} {number}.flac"
        subprocess.run(noise.split(), check=True)
    return first + "".join(f"\nsound = {n}.flac\nnotes ={step}" for n, step in enumerate(steps))


def export_text(lecture, path="film.mp4"):
    pathlib.Path("talk.stair").write_text(lecture, encoding="utf-8")
    return export("talk.stair", path)


def export_twice(name, lecture, path="film.mp4"):
    first = export_text(lecture, path)
    print(f"{name}\n  first  {first}")
    again = export_text(with_edited_caption(lecture), path)
    print(f"  edited {again}: 1/{first.seconds / again.seconds:.0f} of the first")
    return first


sys.stdout.reconfigure(line_buffering=True)
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    run = export_twice("The film", LECTURE)
    seconds = film_seconds()
    print(f"  it lasts {seconds:.0f} s: made in 1/{seconds / run.seconds:.1f} of that,", end=" ")
    print(f"at {60 * run.size / seconds:.1f} MB a minute")
    kept = sum(entry.stat().st_size for entry in pathlib.Path("cache").rglob("*.entry"))
    print(f"  the cache holds {kept / 1e6:.0f} MB")
    narrated = with_narration(LECTURE)
    export_twice("With narration added", narrated)
    print(f"  with no change of length {export_text(with_edited_caption(narrated, 'Yet'))}")
    export_twice("PowerPoint", LECTURE, "talk.pptx")
