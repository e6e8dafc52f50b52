// What the page and its worker tell each other. `src/messages.rs` says what each message means.

type Bytes = Uint8Array<ArrayBuffer>;

/** What `src/export/page.rs` of the desktop host puts into the page. */
interface PageData {
  /** The runtime and then the games, in base64, for the unpacker. */
  modules: string;
  /** In base64, of raw deflate. */
  unpacker: string;
  runtimeSize: number;
  games: { name: string; size: number }[];
  isServed: boolean;
}

interface Game {
  name: string;
  bytes: Bytes;
  dropped: boolean;
}

interface Stopped {
  cartridge: string;
  fault: string;
  refused: string[];
}

interface StoredChanges {
  added: Record<string, string>;
  removed: string[];
}

interface PadState {
  index: number;
  name: string;
  standard: boolean;
  buttons: number[];
  axes: number[];
}

type Phase = "down" | "move" | "up";

type SocketNews = "opened" | "text" | "binary" | { closed: number | null };

type ConsoleRequest =
  | { cartridge: { name: string; dropped: boolean } }
  | { stored: StoredChanges }
  | { start: { random: number; stopped: Stopped | null; server: string | null } }
  | { resize: { width: number; height: number; touch: boolean } }
  | { key: { key: string; code: string; down: boolean } }
  | { pointer: { id: number; phase: Phase; finger: boolean; button: number; x: number; y: number } }
  | { pad: PadState }
  | { padGone: { index: number } }
  | { notice: { text: string } }
  | { open: { name: string; rest: string } }
  | { join: { link: string } }
  | { socket: { socket: number; news: SocketNews } }
  | { export: { what: "link" | "tape" | "savedGame" } }
  | "focusLost"
  | { background: boolean }
  | "wake"
  | "play"
  | "raceGhost"
  | "run";

type Send = (message: ConsoleRequest, bytes?: Bytes) => void;

interface Status {
  type: "status";
  frame: string;
  words: string;
  wakeAt: number | null;
  isOnline: boolean;
  isReplay: boolean;
  hasTape: boolean;
  hasSavedGame: boolean;
}

type Reply = { bytes: Bytes } & (
  | { type: "canvas"; width: number; height: number }
  | { type: "pixels"; x: number; y: number; width: number }
  | { type: "sound"; rate: number }
  | Status
  | { type: "store"; put: Record<string, string>; remove: string[] }
  | { type: "shelved"; name: string }
  | { type: "download"; name: string }
  | { type: "screenshot"; name: string }
  | { type: "fullScreen" }
  | { type: "link" }
  | { type: "invite"; link: string }
  | { type: "frames"; error: string | null }
  | { type: "connect"; socket: number; url: string; timeout: number }
  | { type: "send" }
  | { type: "leave" }
  | { type: "warning"; text: string }
  | { type: "printed"; text: string }
);

/** The first message is the runtime's module, and each later one an envelope as JSON. */
type ToWorker = { runtime: Bytes } | { json: string; bytes: Bytes };

type FromWorker =
  | { ready: true }
  /** It is at work in this cartridge, and getting on. */
  | { running: string }
  /** All the replies to one request. */
  | { replies: Reply[] }
  /** To be sent back as a request, so that it has the page's time and its watchdog. */
  | { request: ConsoleRequest; bytes: Bytes }
  | { failed: string };

/** What `src/worker.rs` and `src/engine.rs` export. */
interface Runtime {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  receive(jsonLength: number): void;
  import_called(instance: number, place: number, a: number, b: number): number;
}

/** What `unpack/src/lib.rs` exports. */
interface Unpacker {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  unpack(from: number, length: number, to: number, room: number): number;
}
