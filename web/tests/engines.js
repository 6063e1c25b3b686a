// Chromium, Firefox and WebKit as people have them: each in a real window on a display of its own,
// with a real mouse, keyboard and clipboard. Only so do gestures and the browser's keys count.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Player, until } from "./player.js";
import { SITE } from "./site.js";

const SCREEN = [1000, 1000];

/** Nothing answers there, so a browser reaches nothing but loopback. */
const NO_PROXY_PORT = 9;

const FIREFOX_PREFERENCES = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": NO_PROXY_PORT,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": NO_PROXY_PORT,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.forceResolve": "127.0.0.1",
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.pagethumbnails.capturing_disabled": true, // which would run the page a second time
  "browser.preonboarding.enabled": false,
  "termsofuse.bypassNotification": true,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.sessionstore.resume_from_crash": false,
  "browser.download.alwaysOpenPanel": false,
  "browser.startup.couldRestoreSession.count": -1,
  "permissions.default.persistent-storage": 1,
  "toolkit.startup.max_resumed_crashes": -1,
};

/** @type {Record<string, (home: string) => string[]>} each one's command, but for the address */
export const ENGINES = {
  chromium(home) {
    return [
      process.env.CHROMIUM ?? "chromium",
      ...(process.getuid?.() === 0 ? ["--no-sandbox", "--test-type"] : []),
      `--user-data-dir=${home}/profile`,
      `--proxy-server=127.0.0.1:${NO_PROXY_PORT}`,
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--hide-crash-restore-bubble",
      "--no-first-run",
      "--password-store=basic",
    ];
  },
  firefox(home) {
    mkdirSync(join(home, "profile"), { recursive: true });
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
    );
    writeFileSync(join(home, "profile/user.js"), lines.join(""));
    return ["firefox-esr", "--no-remote", "--profile", `${home}/profile`];
  },
  webkit: () => [
    String(execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser"])).trim(),
  ],
};

/** @type {Record<string, string>} */
const KEYS = { Space: "space", Enter: "Return", Control: "ctrl" };

/**
 * Starts a program that ends with the test, and so do all that it starts.
 * @param {import("node:test").TestContext} t
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} env
 */
export function run(t, [program, ...words], env) {
  const child = spawn(program, words, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "exit");
  let printed = "";
  child.stdout.on("data", (piece) => (printed += piece));
  child.stderr.on("data", (piece) => (printed += piece));
  const end = async () => {
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      try {
        process.kill(-Number(child.pid), signal);
      } catch {
        break; // all of them have gone
      }
      await Promise.race([ended, sleep(5000, 0, { ref: false })]);
    }
  };
  t.after(end);
  const says = async (/** @type {RegExp} */ pattern) =>
    (
      await until(
        () => pattern.exec(printed),
        () => printed,
      )
    )[0];
  return { end, says };
}

/**
 * A copy of the site with spy.js in its page.
 * @param {import("node:test").TestContext} t
 */
export function spiedSite(t) {
  const site = mkdtempSync(join(tmpdir(), "starbeat-"));
  t.after(() => rmSync(site, { recursive: true }));
  cpSync(SITE, site, { recursive: true });
  cpSync(join(import.meta.dirname, "spy.js"), join(site, "spy.js"));
  const page = readFileSync(join(site, "index.html"), "utf8");
  writeFileSync(
    join(site, "index.html"),
    page.replace("<title>", '<script src="spy.js"></script>$&'),
  );
  return site;
}

/** One engine's window. It has as much of Playwright's page as a Player needs. */
export class Desk {
  home = mkdtempSync(join(tmpdir(), "starbeat-"));
  downloads = join(this.home, "Downloads");
  /** @type {NodeJS.ProcessEnv} */
  env = {
    PATH: process.env.PATH,
    HOME: this.home,
    LIBGL_ALWAYS_SOFTWARE: "1",
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  /** @type {(line: {text: () => string}) => void} */
  #onLine = () => undefined;
  /** @type {[number, string][]} */
  #asked = [];
  /** @type {Map<number, {value: unknown}>} */
  #answers = new Map();
  #questions = 0;
  #corner = [0, 0];
  #window = "";
  #end = async () => {};

  #post = createServer(async (request, response) => {
    for (const line of JSON.parse((await text(request).catch(() => "")) || "[]")) {
      if (line.startsWith("answer ")) {
        const [id, value] = JSON.parse(line.slice(7));
        this.#answers.set(id, { value });
      } else {
        this.#onLine({ text: () => line });
      }
    }
    await sleep(20);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" });
    response.end(JSON.stringify(this.#asked.splice(0)));
  });

  mouse = {
    /** @type {(x: number, y: number, how: {button: string}) => Promise<unknown>} */
    click: (x, y, { button }) =>
      this.xdotool(
        "mousemove",
        x + this.#corner[0],
        y + this.#corner[1],
        "click",
        button === "right" ? 3 : 1,
      ),
  };

  keyboard = {
    press: (/** @type {string} */ key) =>
      this.xdotool(
        "key",
        key.replace(/\w+/g, (word) => KEYS[word] ?? word),
      ),
  };

  /**
   * @param {import("node:test").TestContext} t
   * @param {string} engine
   */
  constructor(t, engine) {
    this.t = t;
    this.engine = engine;
  }

  /**
   * @param {import("node:test").TestContext} t
   * @param {string} engine
   */
  static async begin(t, engine) {
    const desk = new Desk(t, engine);
    mkdirSync(String(process.env.PICTURES), { recursive: true });
    t.after(() => {
      const path = join(String(process.env.PICTURES), `${engine}-last.png`);
      execFileSync("import", ["-window", "root", path], { env: desk.env });
      return desk.#end();
    });
    mkdirSync(desk.downloads);
    mkdirSync(join(desk.home, ".config"));
    writeFileSync(
      join(desk.home, ".config/user-dirs.dirs"),
      `XDG_DOWNLOAD_DIR="${desk.downloads}"\n`,
    );
    const screen = ["-screen", "0", `${SCREEN.join("x")}x24`];
    const display = run(
      t,
      ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen],
      desk.env,
    );
    desk.env.DISPLAY = `:${await display.says(/^\d+$/m)}`;
    desk.env.PULSE_SERVER = `unix:${desk.home}/sound`;
    const modules = [
      "module-null-sink",
      `module-native-protocol-unix auth-anonymous=1 socket=${desk.home}/sound`,
    ];
    run(
      t,
      [
        "pulseaudio",
        "-n",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        ...modules.flatMap((one) => ["-L", one]),
      ],
      desk.env,
    );
    await once(desk.#post.listen(0, "127.0.0.1"), "listening");
    t.after(() => {
      desk.#post.close();
      desk.#post.closeAllConnections();
      rmSync(desk.home, { recursive: true, maxRetries: 5 });
    });
    return desk;
  }

  /** @param {(string | number)[]} words */
  async xdotool(...words) {
    const options = { env: this.env };
    return (await promisify(execFile)("xdotool", words.map(String), options)).stdout.trim();
  }

  /** @param {string} title */
  #find(title) {
    const look = () => this.xdotool("search", "--onlyvisible", "--name", title).catch(() => "");
    return until(look, () => `${this.engine} has no window called ${title}`).then(
      (ids) => ids.split("\n")[0],
    );
  }

  /**
   * Starts the browser, or starts it again, with the game in so many pixels.
   * @param {string} address
   */
  async open(address, [width, height] = [800, 480]) {
    await this.#end();
    const url = new URL(address);
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#post.address());
    url.search = `trace&spy=${port}`;
    const player = new Player(/** @type {any} */ (this));
    this.#end = run(this.t, [...ENGINES[this.engine](this.home), url.href], this.env).end;
    await player.see(/^spy loaded/);
    this.#window = await this.#find("^Starbeat");
    await this.xdotool(
      "windowmove",
      this.#window,
      0,
      0,
      "windowsize",
      this.#window,
      ...SCREEN,
      "windowfocus",
      this.#window,
    );
    await until(() => this.evaluate((most) => innerHeight > most, height));
    await this.resize(width, height);
    return player;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  async resize(width, height) {
    await this.evaluate((size) => {
      document.head.insertAdjacentHTML("beforeend", `<style>#canvas { ${size} }</style>`);
      dispatchEvent(new Event("resize"));
    }, `width: ${width}px; height: ${height}px`);
    let x = 400;
    const [left, top] = await until(async () => {
      await this.evaluate(() => Reflect.deleteProperty(window, "pointer"));
      await this.xdotool("mousemove", (x ^= 1), 700);
      return this.evaluate(() => Reflect.get(window, "pointer"));
    });
    this.#corner = [x - left, 700 - top];
    this.size = `${width}x${height}`;
  }

  /**
   * @param {"console"} kind
   * @param {(line: {text: () => string}) => void} listener
   */
  on(kind, listener) {
    assert.equal(kind, "console");
    this.#onLine = listener;
  }

  /**
   * @param {(value: any) => any} work
   * @param {unknown} [value]
   * @returns {Promise<any>}
   */
  async evaluate(work, value) {
    const id = ++this.#questions;
    this.#asked.push([id, `(${work})(${JSON.stringify(value)})`]);
    return (
      await until(
        () => this.#answers.get(id),
        () => `${this.engine} never ran ${work}`,
      )
    ).value;
  }

  /** @param {{path: string}} where */
  screenshot({ path }) {
    const crop = `${this.size}+${this.#corner.join("+")}`;
    const named = path.replace(/([^/]*)$/, `${this.engine}-$1`);
    execFileSync("import", ["-window", "root", "-crop", crop, "+repage", named], { env: this.env });
  }

  /**
   * Answers the system's dialog for opening a file.
   * @param {string} path
   */
  async chooseFile(path) {
    const dialog = await this.#find("^(Open|File Upload|Select)");
    await until(async () => {
      await this.xdotool("windowfocus", dialog, "key", "ctrl+l", "ctrl+a", "type", path);
      await this.xdotool("sleep", 0.3, "key", "alt+o", "sleep", 1);
      const open = await this.xdotool("search", "--onlyvisible", "--name", ".").catch(() => "");
      return !open.split("\n").includes(dialog);
    });
    await this.xdotool("windowfocus", this.#window);
  }

  /** @param {string} words */
  fillClipboard(words) {
    writeFileSync(join(this.home, "clipboard"), words);
    const xclip = ["xclip", "-quiet", "-selection", "clipboard", join(this.home, "clipboard")];
    return run(this.t, xclip, this.env).says(/Waiting/);
  }

  async readClipboard() {
    const options = { env: this.env };
    return (await promisify(execFile)("xclip", ["-o", "-selection", "clipboard"], options)).stdout;
  }
}
