// The Gamepad API has no events for buttons, so pads are read once a frame while there are any.

/** @param {Send} send */
function listenForPads(send) {
  /** @type {Map<number, string>} By a pad's index, what the console was last told of it. */
  const known = new Map();
  let isReading = false;

  function read() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const index of known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      send({ padGone: { index } });
    }
    for (const { index, id, mapping, buttons, axes } of pads) {
      /** @type {PadState} */
      const pad = {
        index,
        name: id,
        standard: mapping === "standard",
        buttons: buttons.map((button) => button.value),
        // A stick at rest trembles, which must not keep the console awake.
        axes: axes.map((axis) => Math.round(axis * 20) / 20),
      };
      const state = JSON.stringify(pad);
      if (known.get(index) !== state) send({ pad });
      known.set(index, state);
    }
    isReading = pads.length > 0;
    if (isReading) requestAnimationFrame(read);
  }

  addEventListener("gamepadconnected", () => {
    if (!isReading) read();
  });
}
