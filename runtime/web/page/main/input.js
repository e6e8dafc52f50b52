// The keyboard, the mouse and fingers.

/** Reloading, and full screen. */
const BROWSER_KEYS = ["F5", "F11"];

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  // Alt+Enter is for full screen, as in the window.
  const isOurs = event.altKey && event.key === "Enter";
  const isModifier = ["Control", "Alt"].includes(event.key);
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !isModifier && !isOurs;
  // Tab pauses, so Shift+Tab is the keyboard's way out of the game.
  const leavesGame = event.shiftKey && event.key === "Tab";
  const isInMenu = event.target instanceof Element && event.target.closest("#more, dialog");
  return isShortcut || leavesGame || isInMenu || BROWSER_KEYS.includes(event.key);
}

/** @param {Send} send */
function listenForKeys(send) {
  addEventListener("keydown", (event) => {
    if (isForBrowser(event)) return;
    event.preventDefault();
    if (!event.repeat) send({ key: { key: event.key, code: event.code, down: true } });
  });
  addEventListener("keyup", (event) => {
    send({ key: { key: event.key, code: event.code, down: false } });
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
function listenForPointers(canvas, send) {
  /** @param {Phase} phase */
  const report = (phase) => (/** @type {PointerEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * canvas.width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * canvas.height) / box.height);
    const finger = event.pointerType === "touch";
    send({ pointer: { id: event.pointerId >>> 0, phase, finger, button: event.button, x, y } });
  };
  canvas.addEventListener("pointerdown", (event) => {
    // In an iframe, keys come only once it has the focus.
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointerdown", report("down"));
  canvas.addEventListener("pointermove", report("move"));
  canvas.addEventListener("pointerup", report("up"));
  canvas.addEventListener("pointercancel", report("up"));
  // Safari zooms on a double tap and magnifies on a long one, whatever `touch-action` says.
  for (const type of ["contextmenu", "touchstart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
