// The npm package, installed from its tarball, under the bundlers that people use, with no configuration.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test as inNode } from "node:test";
import { promisify } from "node:util";

import * as vite from "vite";

import { installTarball } from "../../js/test/support.js";
import { test } from "./support.js";

const [root, apart] = ["project", "bundles"].map((name) => mkdtempSync(join(tmpdir(), name)));
after(() => [root, apart].forEach((folder) => rmSync(folder, { recursive: true })));
cpSync(new URL("bundled", import.meta.url), root, { recursive: true });
installTarball(root);
const installed = createRequire(join(root, "package.json"));

/** Each writes one file into `apart`, where it cannot fall back on the installed package. */
const BUNDLERS = {
  esbuild: (entry, outfile, isForNode) =>
    installed("esbuild").build({
      ...{ entryPoints: [entry], outfile, bundle: true },
      ...(isForNode && { platform: "node" }),
      format: outfile.endsWith(".cjs") ? "cjs" : "esm",
    }),
  async webpack(entry, outfile, isForNode) {
    const output = { path: apart, filename: outfile.slice(apart.length + 1) };
    const stats = await promisify(installed("webpack"))({
      entry,
      output,
      mode: "production",
      target: isForNode ? "node" : "web",
    });
    assert.deepEqual(stats.compilation.errors, []);
  },
};

async function shownAt(running, address, selector = "p") {
  const page = await running.browser.newPage();
  running.after(() => page.close());
  await page.goto(address);
  return page.locator(`${selector}:not(:empty)`).textContent();
}

async function serving(running, answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  running.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  inNode(`${name} bundles it for Node`, async () => {
    for (const file of name === "esbuild" ? ["server.cjs", "server.mjs"] : ["server.cjs"]) {
      await bundle(join(root, "server.mjs"), join(apart, file), true);
      assert.equal(
        execFileSync(process.execPath, [file], { cwd: apart, encoding: "utf8" }),
        "rr\n",
      );
    }
  });

  test(`${name} bundles it for a browser`, async (t) => {
    await bundle(join(root, "client.mjs"), join(apart, "client.mjs"), false);
    const address = await serving(t, ({ url }, response) => {
      const isScript = url === "/client.mjs";
      response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
      response.end(readFileSync(isScript ? join(apart, url) : join(root, "index.html")));
    });
    assert.equal(await shownAt(t, address), "rr");
  });
}

test(
  "Vite serves it and builds it",
  async (t) => {
    const project = { root, logLevel: "silent", server: { port: 0 }, preview: { port: 0 } };
    const develop = async () => (await vite.createServer(project)).listen();
    const release = () => vite.build(project).then(() => vite.preview(project));
    for (const start of [release, develop]) {
      const server = await start();
      t.after(() => server.close());
      assert.equal(await shownAt(t, server.resolvedUrls.local[0]), "rr");
    }
  },
  ["Chromium"],
);

test(
  "Next.js runs it on the server and in the browser",
  async (t) => {
    const env = Object.assign(process.env, {
      NEXT_TELEMETRY_DISABLED: "1",
      NODE_ENV: "production",
    });
    const command = installed.resolve("next/dist/bin/next");
    execFileSync(process.execPath, [command, "build"], { cwd: root, env });
    const app = installed("next")({ dir: root });
    await app.prepare();
    t.after(() => app.close());
    const address = await serving(t, app.getRequestHandler());
    assert.equal(await shownAt(t, address), "rr");
    assert.equal(await shownAt(t, address, "button"), "rr");
  },
  ["Chromium"],
);
