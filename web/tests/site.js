// Serves $SITE as the plainest of hosts would, on loopback, and opens browsers on it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { Player } from "./player.js";

export const SITE = String(process.env.SITE);
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const isMusic = (/** @type {string} */ file) => file.startsWith("music/");

const CHROMIUM =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const FOLDER = "/games/starbeat/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** One person's browser, with a profile that lasts for one test, and a host for it to visit. */
export class Visit {
  /** @type {string[]} the files that the host was asked for */
  requests = [];
  /** @type {string[]} uncaught errors, and requests to anywhere else */
  faults = [];
  /** @type {(file: string) => Promise<unknown> | undefined} holds an answer back */
  delay = () => undefined;
  /** The music is most of the site, so it is listed only for the tests that are about it. */
  hasMusic = false;
  scratch = mkdtempSync(join(tmpdir(), "starbeat-"));
  address = "";
  /** @type {import("playwright-core").BrowserContext | undefined} */
  #browser;

  host = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.address).pathname;
    const file = path.slice(FOLDER.length) || "index.html";
    this.requests.push(file);
    await this.delay(file);
    try {
      const bytes = this.#read(file);
      response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/plain" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });

  /** @param {string} file */
  #read(file) {
    const bytes = readFileSync(join(SITE, file));
    return file === "site.json" && !this.hasMusic
      ? JSON.stringify({ ...JSON.parse(String(bytes)), music: [] })
      : bytes;
  }

  /**
   * @param {import("node:test").TestContext} test
   * @param {Parameters<typeof chromium.launchPersistentContext>[1]} [options]
   */
  static async begin(test, options) {
    const visit = new Visit();
    await once(visit.host.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (visit.host.address());
    visit.address = `http://127.0.0.1:${port}${FOLDER}`;
    test.after(async () => {
      await visit.#browser?.close();
      visit.stopHost();
      rmSync(visit.scratch, { recursive: true });
      assert.deepEqual(visit.faults, []);
    });
    await visit.launch(options);
    return visit;
  }

  get browser() {
    assert(this.#browser);
    return this.#browser;
  }

  /**
   * Starts the browser, or starts it again.
   * @param {Parameters<typeof chromium.launchPersistentContext>[1]} [options]
   */
  async launch(options) {
    await this.#browser?.close();
    this.#browser = await chromium.launchPersistentContext(join(this.scratch, "profile"), {
      executablePath: CHROMIUM,
      viewport: { width: 800, height: 480 },
      ...options,
      args: ["--disable-quic", "--enable-unsafe-swiftshader", ...(options?.args ?? [])],
    });
    this.browser.setDefaultTimeout(120000);
    this.browser.on("weberror", (error) => this.faults.push(String(error.error().stack)));
    this.browser.on("request", (request) => {
      if (!request.url().includes(new URL(this.address).origin)) {
        this.faults.push(request.url());
      }
    });
  }

  stopHost() {
    this.host.close();
    this.host.closeAllConnections();
  }

  /** Opens the game in a new tab. */
  async open(link = "") {
    const player = new Player(await this.browser.newPage());
    await player.page.goto(`${this.address}?trace${link}`);
    return player;
  }

  /**
   * Runs a command in the browser's copy of the game, and returns what it prints.
   * @param {string[]} words
   * @param {Uint8Array} [input] a file for it, named `input`
   */
  async command(words, input) {
    const page = await this.browser.newPage();
    await page.goto(`${this.address}licences.txt`);
    const printed = await page.evaluate(
      async ({ script, words, input }) => {
        /** @type {string[]} */
        const lines = [];
        const print = (/** @type {string} */ line) => lines.push(line);
        /** @type {Program} */
        const program = await (await import(script)).default({ print });
        program.FS.writeFile("input", new Uint8Array(input));
        program.callMain(words);
        return lines.join("\n");
      },
      { script: `${this.address}starbeat.js`, words, input: [...(input ?? [])] },
    );
    await page.close();
    return printed;
  }

  /**
   * Runs the desktop game, $STARBEAT.
   * @param {string[]} words
   */
  desktop(...words) {
    const env = { ...process.env, XDG_DATA_HOME: this.scratch, XDG_CONFIG_HOME: this.scratch };
    return execFileSync(String(process.env.STARBEAT), words, { env }).toString().trim();
  }
}
