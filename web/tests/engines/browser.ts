// An installed browser, driven by the few WebDriver commands that these tests need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { expect } from "@playwright/test";

const ENGINES = {
  webkit: { driver: "WebKitWebDriver", options: {} },
  firefox: { driver: "geckodriver", options: {} },
  chromium: {
    driver: "chromedriver",
    // As in Playwright, there is no sandbox, since root cannot have one.
    options: { "goog:chromeOptions": { args: ["--no-sandbox", "--enable-speech-dispatcher"] } },
  },
};

export type Engine = keyof typeof ENGINES;

async function ask<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(40_000),
  });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${url} failed: ${JSON.stringify(value)}`);
  return value;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class Browser {
  constructor(readonly url: string) {}

  /** Opens a browser, lends it to `use`, and closes it. */
  static async lend(engine: Engine, use: (browser: Browser) => Promise<void>): Promise<void> {
    const { driver, options } = ENGINES[engine];
    const port = await freePort();
    const root = `http://127.0.0.1:${port}`;
    const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    try {
      await expect(() => ask("GET", `${root}/status`)).toPass({ intervals: [100], timeout: 15_000 });
      const { sessionId, capabilities } = await ask<{ sessionId: string; capabilities: { browserVersion: string } }>(
        "POST",
        `${root}/session`,
        { capabilities: { alwaysMatch: options } },
      );
      console.log(`${engine} ${capabilities.browserVersion}`);
      const browser = new Browser(`${root}/session/${sessionId}`);
      await use(browser);
      await ask("DELETE", browser.url);
    } finally {
      child.kill();
    }
  }

  goto(url: string): Promise<void> {
    return ask("POST", `${this.url}/url`, { url });
  }

  reload(): Promise<void> {
    return ask("POST", `${this.url}/refresh`, {});
  }

  /** The function is sent as text, so it can use nothing from around it. */
  evaluate<T, A extends unknown[]>(inPage: (...args: A) => T, ...args: A): Promise<T> {
    return ask("POST", `${this.url}/execute/sync`, { script: `return (${String(inPage)})(...arguments)`, args });
  }

  /** A real key, which a browser counts as leave to make sound. */
  press(value: string): Promise<void> {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return ask("POST", `${this.url}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** A real click, near the corner of the page, where there is nothing to choose. */
  click(): Promise<void> {
    const actions = [
      { type: "pointerMove", x: 5, y: 5 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return ask("POST", `${this.url}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
