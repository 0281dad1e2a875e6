#!/usr/bin/env python3
"""1080p60 MP4s of a game, beside Manim if it is on the PATH; and of a rest: film.py PROGRAM."""
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile

sys.dont_write_bytecode = True
HERE = pathlib.Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "support"))
from timed_export import export, timed  # noqa: E402


def psnr(options):
    """Of film.mp4, against PNGs of the same frames."""
    with tempfile.TemporaryDirectory(dir=".") as folder:
        subprocess.run([sys.argv[1], "export", *options.split(), "-o", f"{folder}/%d.png"])
        planes = "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd,format=yuv420p"
        compare = f"[1]{planes},settb=1,setpts=N[b];[0]settb=1,setpts=N[a];[a][b]psnr"
        command = ["ffmpeg", "-i", "film.mp4", "-i", f"{folder}/%d.png", "-lavfi", compare]
        log = subprocess.check_output([*command, "-f", "null", "-"], stderr=subprocess.STDOUT)
    return "{:.1f} dB, {:.1f} in its worst frame".format(
        *map(float, re.search(rb"average:(\S+) min:(\S+)", log).groups())
    )


def manim(piles, moves):
    command = "manim -v ERROR --progress_bar none -r 1920,1080 --fps 60 --disable_caching".split()
    return timed(
        [*command, HERE / "manim_solitaire.py", "Solitaire"],
        "media/videos/manim_solitaire/1080p60/Solitaire.mp4",
        K=str(piles),
        MOVES=str(moves),
        PYTHONDONTWRITEBYTECODE="1",
    )


def median_export(options):
    return sorted((export(f"{options} --no-cache") for _ in range(3)), key=lambda r: r.seconds)[1]


def game(cards, moves):
    return f"worst --cards {cards} --range 0..{moves} --hold 0"


sys.argv[1] = os.path.abspath(sys.argv[1])
sys.stdout.reconfigure(line_buffering=True)
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    for piles, moves in (9, 20), (50, 2):
        cards = piles * (piles + 1) // 2
        ours = median_export(game(cards, moves))
        print(f"{cards} cards, {moves} moves\n  Staircase {ours}")
        if shutil.which("manim"):
            peer = manim(piles, moves)
            print(f"  Manim     {peer}")
            print(
                f"  {peer.seconds / ours.seconds:.1f}x its speed, {ours.size / peer.size:.2f}x size"
            )
        print(f"  {psnr(game(cards, moves))}")
    print(f"  10x moves {export(game(1275, 20) + ' --no-cache')}")
    for quality in "draft", "high":
        print(f"45 cards, {quality:5} {export(game(45, 20) + ' --no-cache --quality ' + quality)}")
        print(f"  {psnr(game(45, 20))}")
    moving = export(game(45, 60) + " --no-cache")
    print(f"A moving minute     {moving}")
    for minutes in 1, 10:
        rest = median_export(f"worst --cards 45 --range 0..0 --hold {30 * minutes}")
        share = minutes * moving.seconds / rest.seconds
        print(f"{minutes:2} at rest          {rest}: 1/{share:.0f} of as many that move")
