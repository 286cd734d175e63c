"""Plays the real window on a headless Weston, as a screen reader does: through AT-SPI alone.

usage: dbus-run-session /usr/bin/python3 tests/platforms/wayland.py PROGRAM [SCREENSHOT_FOLDER]
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

PATIENCE = 120


def eventually(what, probe):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if found := probe():
            return found
        time.sleep(0.2)
    sys.exit(f"never saw {what}; the screen reads {[node.name for node in screen()]}")


def below(node):
    for child in node:
        if child is not None:
            yield child
            yield from below(child)


def screen():
    """Everything with a name, in the order in which a screen reader comes to it."""
    import pyatspi
    from gi.repository import GLib

    try:
        return [node for node in below(pyatspi.Registry.getDesktop(0)) if node.name]
    except GLib.Error:
        # A node went away while it was being read.
        return []


def find(words):
    return eventually(words, lambda: [it for it in screen() if words in it.name])[0]


def press(words):
    def button():
        named = [node for node in screen() if node.name.startswith(words)]
        return [node for node in named if "button" in node.getRoleName()]

    assert eventually(words, button)[0].queryAction().doAction(0)


def play():
    find("Which column do you put a disc into?")
    names = [node.name for node in screen()]
    order = [
        "Player 1",
        "Player 2",
        *(f"Column {n}" for n in range(1, 8)),
        "Undo",
        "More",
    ]
    places = [
        next(i for i, name in enumerate(names) if name.startswith(w)) for w in order
    ]
    assert places == sorted(places), names

    # Sheets take whole branches out of the tree, and put them back.
    for sheet, inside in [
        ("Computer", "Perfect"),
        ("Learn", "Make four"),
        ("More", "History"),
    ]:
        press(sheet)
        find(inside)
        press("Go back" if sheet == "Learn" else "Close")

    for move, column in enumerate("1212121"):
        # Long enough for the window to fall asleep, so that each press has to wake it.
        time.sleep(1)
        press(f"Column {column}")
        find(f"disc in row {move // 2 + 1}, column {column}.")
    find("Player 1 wins!")


def main(program, screenshots=None):
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ.pop("DISPLAY", None)
        os.environ.update(
            XDG_RUNTIME_DIR=home, WAYLAND_DISPLAY="test", CONNECT4_DATA_DIR=home
        )

        def start(*command):
            process = stack.enter_context(subprocess.Popen(command))
            stack.callback(process.terminate)
            return process

        headless = [
            "--backend=headless-backend.so",
            "--use-pixman",
            "--width=1400",
            "--height=900",
        ]
        start("weston", *headless, "--socket=test", "--debug", f"--log={home}/log")
        eventually("Weston", Path(home, "test").exists)
        start(
            "/usr/libexec/at-spi-bus-launcher",
            "--launch-immediately",
            "--screen-reader=1",
        )
        game = start(program, "--opponent", "human")
        play()
        if screenshots:
            subprocess.run(["weston-screenshooter"], cwd=screenshots, check=True)
        press("No")
        assert game.wait(PATIENCE) == 0
    print("played a whole game on Wayland through AT-SPI")


main(*sys.argv[1:])
