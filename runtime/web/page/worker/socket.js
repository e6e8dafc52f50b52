// The console's one WebSocket. `src/socket.rs` decides what is done with it.

/** The close codes of a goodbye, and of a socket that ended with none of the server's. */
const GOODBYE = 1000;
const NO_CODES = [1005, 1006, 1015];

class RelaySocket {
  /** @type {WebSocket | undefined} */
  #socket;
  #tell;

  /** @param {(socket: number, news: SocketNews, bytes: Bytes) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @param {{ socket: number, url: string, timeout: number }} request */
  connect({ socket: number, url, timeout }) {
    // With no code this is no goodbye, so the relay keeps the seat.
    this.#socket?.close();
    this.#socket = undefined;
    /** @type {(news: SocketNews, text: string) => void} */
    const tell = (news, text) => this.#tell(number, news, new TextEncoder().encode(text));
    let socket;
    try {
      socket = this.#socket = new WebSocket(url);
    } catch {
      return tell({ closed: null }, "this page can't connect to that address");
    }
    socket.binaryType = "arraybuffer";
    // A browser never says why a connection has failed.
    let failure = "the server can't be reached";
    const alarm = setTimeout(() => socket.close(), timeout);
    socket.onopen = () => {
      clearTimeout(alarm);
      failure = "the connection was lost";
      tell("opened", "");
    };
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") return tell("text", data);
      this.#tell(number, "binary", new Uint8Array(data));
    };
    socket.onclose = ({ code, reason }) => {
      clearTimeout(alarm);
      if (NO_CODES.includes(code)) return tell({ closed: null }, failure);
      tell({ closed: code }, reason);
    };
    // One that the page's policy forbids has an error and, in Chromium, never a close.
    socket.onerror = () => tell({ closed: null }, failure);
  }

  /** @param {Bytes} bytes */
  send(bytes) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  leave() {
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket?.readyState === WebSocket.CONNECTING) {
      socket.addEventListener("open", () => socket.close(GOODBYE));
    } else {
      socket?.close(GOODBYE);
    }
  }
}
