// The menu in the corner, with what only a page can do.

/** @param {Send} send */
function listenToToolbar(send) {
  const menu = element("more", HTMLDetailsElement);
  const picker = element("files", HTMLInputElement);
  /** @type {Record<string, () => void>} */
  const actions = {
    play: () => send("play"),
    "full-screen": toggleFullScreen,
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

function toggleFullScreen() {
  if (document.fullscreenElement) {
    void document.exitFullscreen();
  } else {
    void document.documentElement.requestFullscreen();
  }
}

/** @param {Status} status */
function updateToolbar({ isReplay, hasTape, hasSavedGame }) {
  element("play", HTMLButtonElement).toggleAttribute("hidden", !isReplay);
  element("link", HTMLButtonElement).toggleAttribute("disabled", !hasTape);
  element("tape", HTMLButtonElement).toggleAttribute("disabled", !hasTape);
  element("saved-game", HTMLButtonElement).toggleAttribute("disabled", !hasSavedGame);
}
