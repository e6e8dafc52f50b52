// Files and links, in and out.

const LINK_PREFIX = "#tape=";
const JOIN_PREFIX = "#join=";

/**
 * Gives the console the files that the player has dropped or picked.
 * @param {File[]} files
 * @param {Send} send
 */
async function openFiles(files, send) {
  const large = files.find((file) => file.size > MAX_FILE);
  if (large) return send({ notice: { text: `${large.name} ${TOO_LARGE}.` } });
  // A cartridge goes first, as a tape or a saved game beside it may need it.
  const cartridges = files.filter((file) => file.name.endsWith(".wasm"));
  const others = files.filter((file) => !cartridges.includes(file));
  const savedGame = others.find((file) => file.name.endsWith(".toml"));
  // The desktop keeps the start of a long game's tape in a second file.
  const restName = savedGame?.name.replace(/toml$/, "tape");
  const restFile = others.find((file) => file.name === restName);
  for (const file of [...cartridges, ...(savedGame ? [savedGame] : others.slice(0, 1))]) {
    try {
      const rest = (await restFile?.text()) ?? "";
      const bytes = cartridges.includes(file)
        ? new Uint8Array(await file.arrayBuffer())
        : new TextEncoder().encode(await readText(file));
      send({ open: { name: file.name, rest } }, bytes);
    } catch {
      send({ notice: { text: `${file.name} can't be read. Open a file, not a folder.` } });
    }
  }
}

/**
 * Unlike `text()`, this heeds a byte-order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {Send} send */
function listenForDrops(send) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFiles([...(event.dataTransfer?.files ?? [])], send);
  });
}

/**
 * Opens the replay or the friend's game in the page's address, if there is one.
 * @param {Send} send
 */
async function openLink(send) {
  if (location.hash.startsWith(JOIN_PREFIX)) return send({ join: { link: location.href } });
  if (!location.hash.startsWith(LINK_PREFIX)) return;
  try {
    const tape = await unpack(location.hash.slice(LINK_PREFIX.length));
    send({ open: { name: "The link's replay", rest: "" } }, tape);
  } catch (error) {
    const why = error instanceof RangeError ? TOO_LARGE : "is damaged or cut off. Copy all of it";
    send({ notice: { text: `The link ${why}.` } });
  }
}

/** Once the player has left a link's replay, a reload should not bring it back. */
function forgetLink() {
  if (location.hash.startsWith(LINK_PREFIX)) history.replaceState(null, "", addressOfPage());
}

function addressOfPage() {
  return location.href.split("#")[0];
}

/**
 * @param {Bytes} tape
 * @param {Send} send
 */
async function copyReplayLink(tape, send) {
  await copyLink(addressOfPage() + LINK_PREFIX + (await pack(tape)), send);
}

/**
 * @param {string} link
 * @param {Send} send
 */
async function copyLink(link, send) {
  try {
    await navigator.clipboard.writeText(link);
    send({ notice: { text: "Link copied." } });
  } catch {
    // Only a secure page has the clipboard, and an iframe only if it is allowed to.
    const field = element("link-text", HTMLInputElement);
    field.value = link;
    element("link-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
function download(name, contents) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
