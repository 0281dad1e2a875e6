#!/usr/bin/env python3
"""The manual holds together.

Every link leads to a file, and to a heading if it names one. Every page and picture can be reached
from the README. Every page that a source file names is there.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE_FOLDERS = [".ci", "app", "render", "scripts", "sim", "tests"]


def prose(page):
    return re.sub(r"^```.*?^```$", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them, but for the numbers that it adds to a repeated heading."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    without_code = re.sub(r"(`+).*?\1", "", prose(page))
    return [link for link in re.findall(r"\]\(([^)]*)\)", without_code) if "://" not in link]


def follow_links(page, reached):
    """Yields the faults of this page and of those that it leads to, which join `reached`."""
    reached.add(page)
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = (page.parent / path).resolve() if path else page
        if not target.is_file():
            yield f"{page.relative_to(ROOT)}: {link} leads to no file"
        elif anchor and anchor not in anchors(target):
            yield f"{page.relative_to(ROOT)}: {link} leads to no heading"
        elif target.suffix == ".md" and target not in reached:
            yield from follow_links(target, reached)
        else:
            reached.add(target)


def unreached(reached):
    for pattern in ["docs/**/*.md", "screenshots/*.png", "screenshots/*.gif"]:
        for file in sorted(set(ROOT.glob(pattern)) - reached):
            yield f"{file.relative_to(ROOT)}: no link leads here from the README"


def missing_from_sources():
    for folder in SOURCE_FOLDERS:
        for file in sorted(filter(Path.is_file, (ROOT / folder).rglob("*"))):
            text = file.read_text("utf-8", "replace").replace("\\", "/")
            for name in re.findall(r"\bdocs/[\w/-]+\.md", text):
                if not (ROOT / name).is_file():
                    yield f"{file.relative_to(ROOT)}: there is no {name}"


def main():
    reached = set()
    faults = list(follow_links(ROOT / "README.md", reached))
    faults += [*unreached(reached), *missing_from_sources()]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
