// The browsers that are installed. CHROMIUM and FIREFOX name ones that are not on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// Later versions than the locked one send commands that Firefox ESR does not know.
import { chromium, firefox } from "playwright-core";

const QUIET = ["background-networking", "component-update", "sync", "quic"];

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const BROWSERS = [
  {
    name: "Chromium",
    // The headless shell opens a page in half the time, since it has no address bar to load.
    path:
      process.env.CHROMIUM ??
      onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    launch() {
      const args = QUIET.map((name) => `--disable-${name}`);
      return chromium.launch({ executablePath: this.path, args });
    },
    contextFor: (device) => ({ permissions: ["clipboard-read", "clipboard-write"], ...device }),
  },
  {
    name: "Firefox",
    path: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
    launch() {
      const firefoxUserPrefs = {
        "dom.events.testing.asyncClipboard": true,
        // Playwright cannot set Firefox's colour scheme, so all its tests run in the dark one.
        "layout.css.prefers-color-scheme.content-override": 0,
      };
      return firefox.launch({
        channel: "moz-firefox",
        executablePath: this.path,
        firefoxUserPrefs,
      });
    },
    contextFor: (device) => ({ ...device, isMobile: false }),
  },
];

export function remedyFor({ name }) {
  return `install ${name}, or set ${name.toUpperCase()} to its path`;
}

// As a program, it lists what will be skipped.
if (process.argv[1] === import.meta.filename) {
  for (const kind of BROWSERS.filter(({ path }) => !path)) {
    console.log(`- the browser tests in ${kind.name}: ${remedyFor(kind)}`);
  }
}
