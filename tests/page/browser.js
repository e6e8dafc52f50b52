import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Starts the Chromium that is on the PATH. */
export function launch() {
  const path = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: path.trim(), args });
}
