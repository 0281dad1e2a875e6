"""Timing whole commands, for the benchmarks of films."""
import dataclasses
import os
import pathlib
import subprocess
import sys
import time

PROGRAM = os.path.abspath(sys.argv[1])


@dataclasses.dataclass
class Run:
    seconds: float
    processor: float
    memory: float  # of the largest process, in MB
    size: float = 0  # in MB

    def __str__(self):
        return (
            f"{self.seconds:6.2f} s, {self.processor:6.1f} s of processor, "
            f"{self.memory:4.0f} MB of memory, a file of {self.size:.2f} MB"
        )


def timed(command, made, **variables):
    began = time.monotonic()
    process = subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    seconds, size = time.monotonic() - began, pathlib.Path(made).stat().st_size / 1e6
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e3, size)


def export(options, path="film.mp4"):
    """Its cache is in the present folder."""
    command = [PROGRAM, "export", *options.split(), "-o", path]
    return timed(command, path, XDG_CACHE_HOME=os.path.abspath("cache"))


def film_seconds(path="film.mp4"):
    probe = "ffprobe -v error -show_entries format=duration -of csv=p=0".split()
    return float(subprocess.check_output([*probe, path]))
