// Safari's engine, as WebKitGTK on a virtual screen. Playwright drives only its own build of it.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { find, newFolder } from "./programs.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a function that sends one WebDriver command to a new browser. */
export async function withWebKit(use) {
  const program = find("WEBKIT_DRIVER", "WebKitWebDriver");
  const screen = spawn(find("XVFB", "Xvfb"), ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: newFolder(), DISPLAY: `:${parseInt(display)}` };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("GET", "status")).toPass({ timeout: 30_000 });
    const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 } } };
    const { sessionId } = await send("POST", "session", { capabilities });
    try {
      await use((command, body = {}) => send("POST", `session/${sessionId}/${command}`, body));
    } finally {
      await send("DELETE", `session/${sessionId}`);
    }
  } finally {
    driver.kill();
    screen.kill();
  }
}
