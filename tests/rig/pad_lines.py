"""Emulates the pad of each line of SDL's database, works all its parts, and compares what
`brickconsole pads` shows with what the line says. Its arguments are the console and the lines.
"""

import os
import re
import signal
import struct
import subprocess
import sys

from pads import HAT, STICK, Model, UMockdev, plug

CONTROLS = {
    "a": "action",
    "b": "alt",
    "x": "aux",
    "y": "aux",
    "leftshoulder": "rewind",
    "rightshoulder": "help",
    "righttrigger": "extra",
    "back": "terminate",
    "start": "start",
    "dpleft": "left",
    "dpright": "right",
    "dpup": "up",
    "dpdown": "down",
    "-leftx": "left",
    "+leftx": "right",
    "-lefty": "up",
    "+lefty": "down",
}
HAT_WAYS = {"1": (17, -1), "2": (16, 1), "4": (17, 1), "8": (16, -1)}
NAMES_BY_CRC = {"004b": "Sony Interactive Entertainment Access Controller"}
# F24, which no line names, ends each pad's presses.
LAST_KEY = 194
FULL = 32767


def presses(fields: dict[str, str]) -> list[tuple[str, int, int, int, int]]:
    """For each part: its control, the kind and code of its event, and its value down and up."""
    for stick in ("leftx", "lefty"):
        if axis := fields.get(stick):
            for way, half in zip("-+", "+-" if "~" in axis else "-+"):
                fields[way + stick] = half + axis.rstrip("~")
    if "dpup" in fields and fields["dpup"] == fields["dpleft"]:
        fields = {key: value for key, value in fields.items() if not key.startswith("dp")}
    if "a" not in fields:
        fields["a"] = fields.pop("y")
    if "start" not in fields and "lefttrigger" in fields:
        fields["start"] = fields["lefttrigger"]
    found = []
    for key, control in CONTROLS.items():
        match fields.get(key, "")[:1], fields.get(key, "")[1:]:
            case "b", number:
                found.append((control, 1, 0x120 + int(number), 1, 0))
            case "h", way:
                found.append((control, 3, *HAT_WAYS[way.removeprefix("0.")], 0))
            case "a", number:
                found.append((control, 3, int(number), FULL, -FULL))
            case "+" | "-" as sign, axis:
                found.append((control, 3, int(axis[1:]), int(f"{sign}{FULL}"), 0))
    return found


def model(guid: str) -> Model:
    data = bytes.fromhex(guid)
    bus, _, vendor, gap, product, _, version, _ = struct.unpack("<8H", data)
    name, usb = NAMES_BY_CRC.get(guid[4:8], "Pad"), (bus, vendor, product, version)
    if gap:
        name, usb = data[4:].rstrip(b"\0").decode(), (bus, 0, 0, 0)
    axes = dict.fromkeys(range(16), STICK) | {16: HAT, 17: HAT}
    return Model(name, usb, [*range(0x120, 0x1B0), LAST_KEY], axes)


def check(console: str, lines: list[str]) -> int:
    """Returns how many have no directions, and so get no layout."""
    bed = UMockdev.Testbed.new()
    for number, line in enumerate(lines):
        device = f"/devices/virtual/input/input{number}/event{number}"
        plug(bed, device, f"/dev/input/event{number}", model(line[:32]))
    process = subprocess.Popen([console, "pads"], stdout=subprocess.PIPE, text=True)
    without_layout = 0
    try:
        while "Ctrl-C" not in next(process.stdout):
            pass
        for number, line in enumerate(lines):
            wanted = presses(dict(re.findall(r",([^,:]+):([^,]*)", line)))
            events = [(kind, code, value) for _, kind, code, *values in wanted for value in values]
            events += [(1, LAST_KEY, 1), (0, 0, 0)]
            packed = b"".join(struct.pack("qqHHi", 0, 0, *event) for event in events)
            os.write(bed.get_dev_fd(f"/dev/input/event{number}"), packed)
            shown = []
            while f'"{0x10000 + LAST_KEY}"' not in (text := next(process.stdout)):
                shown.append(text.split()[2])
            controls = [press[0] for press in wanted]
            if "left" not in controls:
                without_layout += 1
                controls = []
            if [name for name in shown if name != "unbound"] != controls:
                print("misread as", *shown, "-", line)
    finally:
        process.kill()
        process.wait()
    return without_layout


def main() -> None:
    # This only keeps a broken build from hanging.
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("the console stopped answering"))
    signal.alarm(600)
    with open(sys.argv[2], encoding="utf-8") as file:
        lines = file.read().splitlines()
    # SDL's own drivers sign the end of a GUID; that of HIDAPI with an "h".
    ours = [line for line in lines if not re.match(r"xinput|.{12}0000.{12}68", line)]
    without = sum(check(sys.argv[1], ours[at : at + 40]) for at in range(0, len(ours), 40))
    print(
        f"{len(lines)} lines: {len(ours) - without} play, {without} have no directions, "
        f"{len(lines) - len(ours)} are for other drivers"
    )


main()
