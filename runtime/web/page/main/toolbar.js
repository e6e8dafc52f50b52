// The menu in the corner, with what only a page can do.

/** @param {Send} send */
function listenToToolbar(send) {
  const menu = element("more", HTMLDetailsElement);
  const picker = element("files", HTMLInputElement);
  /** @type {Record<string, () => void>} */
  const actions = {
    play: () => send("play"),
    ghost: () => send("raceGhost"),
    "full-screen": () => toggleFullScreen(send),
    link: () => send({ export: { what: "link" } }),
    tape: () => send({ export: { what: "tape" } }),
    "saved-game": () => send({ export: { what: "savedGame" } }),
    open: () => picker.click(),
  };
  const canvas = element("screen", HTMLCanvasElement);
  for (const [id, action] of Object.entries(actions)) {
    element(id, HTMLButtonElement).addEventListener("click", () => {
      canvas.focus();
      action();
    });
  }
  canvas.addEventListener("focus", () => (menu.open = false));
  menu.addEventListener("toggle", () => {
    if (menu.open) {
      send("focusLost");
    } else {
      canvas.focus();
    }
  });
  picker.addEventListener("change", () => {
    void openFiles([...(picker.files ?? [])], send);
    picker.value = "";
  });
  element("full-screen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
}

/** @param {Send} send */
function toggleFullScreen(send) {
  const tell = (/** @type {string} */ text) => send({ notice: { text } });
  if (document.fullscreenElement) {
    void document.exitFullscreen();
  } else if (document.fullscreenEnabled) {
    // Some browsers don't take a gamepad's button for the player's consent.
    const refused = () => tell("This browser needs a key, a click or a tap to go full screen.");
    document.documentElement.requestFullscreen().catch(refused);
  } else {
    tell("This browser has no full screen for this page.");
  }
}

/** @param {Status} status */
function updateToolbar({ isReplay, hasTape, hasSavedGame }) {
  element("play", HTMLButtonElement).toggleAttribute("hidden", !isReplay);
  element("ghost", HTMLButtonElement).toggleAttribute("hidden", !isReplay);
  element("link", HTMLButtonElement).toggleAttribute("disabled", !hasTape);
  element("tape", HTMLButtonElement).toggleAttribute("disabled", !hasTape);
  element("saved-game", HTMLButtonElement).toggleAttribute("disabled", !hasSavedGame);
}
