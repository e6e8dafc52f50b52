"""Emulated USB gamepads that real gilrs accepts, plugged and pushed by lines on standard input.

Run it with `umockdev-wrapper /usr/bin/python3`. It prints the folder of its test bed, and then a
line for each of these that it has done:

    plug NUMBER MODEL
    unplug NUMBER
    send NUMBER KIND CODE VALUE [KIND CODE VALUE ...]
    break NUMBER
"""

import os
import struct
import sys
import tempfile
from collections.abc import Iterable
from typing import Any, NamedTuple

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev  # noqa: E402

# An axis: its value, least, most, fuzz and flat.
Axis = tuple[int, int, int, int, int]


class Model(NamedTuple):
    name: str
    usb: tuple[int, int, int, int]
    keys: list[int]
    axes: dict[int, Axis]


STICK: Axis = (0, -32768, 32767, 16, 128)
TRIGGER: Axis = (0, 0, 255, 0, 0)
HAT: Axis = (0, -1, 1, 0, 0)
ROCKER: Axis = (127, 0, 255, 0, 15)
CHEAP_KEYS = list(range(0x120, 0x12A))
MODELS = {
    "xbox": Model(
        "Microsoft X-Box 360 pad",
        (3, 0x045E, 0x028E, 0x0114),
        [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C, 0x13D, 0x13E],
        {0: STICK, 1: STICK, 2: TRIGGER, 3: STICK, 4: STICK, 5: TRIGGER, 16: HAT, 17: HAT},
    ),
    "retro": Model("USB Gamepad", (3, 0x0079, 0x0011, 0x0110), CHEAP_KEYS, {0: ROCKER, 1: ROCKER}),
    "triggers": Model(
        "Pad with triggers", (3, 0x1234, 0x9ABC, 1), CHEAP_KEYS, {0: ROCKER, 1: ROCKER, 2: TRIGGER}
    ),
    "unknown": Model("No-name pad", (3, 0x1234, 0x5678, 1), CHEAP_KEYS, {0: ROCKER, 1: ROCKER}),
    # Volume Down, Volume Up and BTN_0, with an axis for the volume and one for anything.
    "keyboard": Model("Keyboard", (3, 0x1234, 1, 1), [114, 115, 0x100], {32: ROCKER, 40: ROCKER}),
}


def bits(codes: Iterable[int], size: int) -> bytes:
    return sum(1 << code for code in codes).to_bytes(size, "little")


def words(codes: Iterable[int]) -> str:
    """A set as sysfs has it."""
    return " ".join(f"{word:x}" for word in reversed(struct.unpack("12Q", bits(codes, 96))))


def ioctls(node: str, model: Model) -> str:
    answers = [
        ("EVIOCGID", 0, struct.pack("4H", *model.usb)),
        ("EVIOCGNAME", len(model.name) + 1, model.name.encode().ljust(128, b"\0")),
        ("EVIOCGBIT(1)", 96, bits(model.keys, 96)),
        ("EVIOCGBIT(3)", 8, bits(model.axes, 8)),
        ("EVIOCGBIT(21)", 16, bytes(16)),
    ]
    for code, axis in model.axes.items():
        answers.append((f"EVIOCGABS({code})", 0, struct.pack("6i", *axis, 0)))
    lines = (f"{name} {result} {data.hex().upper()}\n" for name, result, data in answers)
    return f"@DEV {node}\n" + "".join(lines)


def plug(bed: Any, device: str, node: str, model: Model) -> None:
    # The ioctls come first, as the bed announces a device as soon as it is added.
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(ioctls(node, model))
        file.flush()
        bed.load_ioctl(node, file.name)
    bed.add_from_string(
        f"P: {device}\nN: {node.removeprefix('/dev/')}\nE: DEVNAME={node}\nE: SUBSYSTEM=input\n"
        "E: ID_INPUT=1\nE: ID_INPUT_JOYSTICK=1\nA: dev=13:64\n"
        f"A: device/name={model.name}\nA: device/capabilities/key={words(model.keys)}\n"
        f"A: device/capabilities/abs={words(model.axes)}\n"
    )


def main() -> None:
    bed = UMockdev.Testbed.new()
    print(bed.get_root_dir(), flush=True)
    known: set[str] = set()
    for line in sys.stdin:
        verb, number, *rest = line.split()
        device = f"/devices/virtual/input/input{number}/event{number}"
        node = f"/dev/input/event{number}"
        if verb == "plug":
            if number not in known:
                known.add(number)
                plug(bed, device, node, MODELS[rest[0]])
            bed.uevent("/sys" + device, "add")
        elif verb == "unplug":
            bed.uevent("/sys" + device, "remove")
        elif verb == "break":
            os.remove(bed.get_root_dir() + node)
            os.mkdir(bed.get_root_dir() + node)
        else:
            numbers = [int(word, 0) for word in rest] + [0, 0, 0]
            events = (numbers[i : i + 3] for i in range(0, len(numbers), 3))
            packed = (struct.pack("qqHHi", 0, 0, *event) for event in events)
            os.write(bed.get_dev_fd(node), b"".join(packed))
        print("done", flush=True)


if __name__ == "__main__":
    main()
