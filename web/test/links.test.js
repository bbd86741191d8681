import assert from "node:assert/strict";
import { deflateSync, inflateSync } from "node:zlib";

import { seeded } from "../../js/test/support.js";
import { SMALL, copied, example, hashOf, load, open, shows, test } from "./support.js";

// Later releases must open these: add to them, and change none.
const STORED = [
  // Terrain of 1.5 and 150 in steps of 0.5, a coin, and a turn cost.
  {
    link: "1.eJwdjLEKwzAQQ1N362doPorbtMut-YSOxkNoTAmYuJzPdAj59-LTIKSH0A4pvwoeCe-SK_jRQ9WXpi_YX5-EqrMoOHjykfApc5-FcKcxRoKuOVm3h3VDh9IM7iiyJAGjSV5A0CbbVKqCccNxXNzZOTeQ6xpMJ_M_QREnKQ",
    letters: "rrrdd",
    figures: "5 moves · cost 6.5",
  },
  // A thin wall under the start.
  {
    link: "1.eJyrVirKLy9WsjLSUUrOz4ExikuCS1ILlKwMdZSKSxKLSpSsog10DGJ1lNLzE0GKoqMNdQxjY3WUSjJzUkH8WB2lolIws7q2louRkZGRgYGBgZuHmxUApZwakA",
    letters: "rd",
    figures: "2 moves · cost 2",
  },
  // A blocker, and a smooth route.
  {
    link: "2.eJw9irEOwjAMBWHlM97soUUgJP9Gx8hDCREgglzFjjpU-XcUht50J92GoquBz4So2cDXLuaTpwU8Eszn4uAw0CCEp859CmGkiwjB3zn1FkKpf91gX1V_geGlJjTCPWv8pAc43KSdjjuHnR_LaCP-",
    letters: "rrrdr",
    figures: "5 moves · cost 5 · smoothed to a length of 4.414214",
  },
];

test("stored links keep opening", async (t) => {
  for (const { link, letters, figures } of STORED) {
    const page = await open(t, { hash: `#${link}` });
    await shows(page, "letters", letters);
    await shows(page, "figures", figures);
  }
});

test("a link holds the maze and its rules", async (t) => {
  const page = await open(t);
  await example(page, "Portals and coins");
  await page.click("#tab-share");
  const command = await shows(page, "command", /--minimize/);
  const other = await open(t, { hash: new URL(await shows(page, "link", /#2\./)).hash });
  await other.click("#tab-share");
  await shows(other, "command", command);
});

test("a link that is copied in Play hides the route, and is copied again as it was", async (t) => {
  const page = await open(t);
  await page.click("#tab-play");
  await page.click("#share");
  await shows(page, "notice-text", /^Copied/);
  const link = await copied(page);
  const other = await open(t, { hash: new URL(link).hash });
  await shows(other, "play-score", /the best costs 39/);
  await shows(other, "letters", "");
  await other.click("#share");
  await shows(other, "notice-text", /^Copied/);
  assert.equal(await copied(other), link);
});

test("a damaged link costs nothing that was there", async (t) => {
  const page = await open(t);
  await load(page, SMALL, "drdr");
  await page.evaluate(() => (location.hash = "1.AAAA"));
  await shows(page, "notice-text", /damaged/);
  await page.reload();
  await shows(page, "letters", "drdr");
});

test("a link that is cut short or from a later release gets a message", async (t) => {
  for (const [link, message] of [
    [STORED[0].link.slice(0, -3), /damaged/],
    ["<script>", /damaged/],
    ["3.AAAA", /later release/],
  ]) {
    await shows(await open(t, { hash: `#${link}` }), "notice-text", message);
  }
});

const ODD_VALUES = [
  null,
  -1,
  0,
  1,
  2,
  1.5,
  1e99,
  "",
  "1",
  "<b>",
  "coin",
  "__proto__",
  [],
  [0, 0],
  [[0]],
  {},
];

/** Replaces a few values at any depth, and a few cells. */
function mutated(link, below) {
  const bytes = inflateSync(Buffer.from(link.slice(2), "base64url"));
  const end = bytes.indexOf("\n");
  const cells = bytes.subarray(end);
  const heading = JSON.parse(bytes.subarray(0, end), (key, value) =>
    key !== "" && below(25) === 0 ? ODD_VALUES[below(ODD_VALUES.length)] : value,
  );
  for (let left = below(3); left > 0; left--) {
    cells[1 + below(cells.length - 1)] = below(2) * below(256);
  }
  const packed = deflateSync(Buffer.concat([Buffer.from(JSON.stringify(heading)), cells]));
  return `1.${packed.toString("base64url")}`;
}

// MAZEWAY_EFFORT multiplies the rounds, and MAZEWAY_SEED picks others.
test("a link with odd contents is refused or opens, and never breaks the page", async (t) => {
  const page = await open(t);
  const below = seeded(Number(process.env.MAZEWAY_SEED ?? 1));
  const outcomes = new Set();
  for (let round = 0; round < 100 * Number(process.env.MAZEWAY_EFFORT ?? 1); round++) {
    const link = mutated(STORED[0].link, below);
    const outcome = await page.evaluate(async (link) => {
      const [notice, figures] = ["notice-text", "figures"].map((id) => document.getElementById(id));
      for (const element of [notice, figures]) element.textContent = element.dataset.said = "";
      history.replaceState(null, "", "#");
      location.hash = link;
      while (!notice.textContent && !figures.textContent) await new Promise(requestAnimationFrame);
      return notice.textContent || figures.textContent;
    }, link);
    assert.doesNotMatch(outcome, /undefined|NaN|not a function|engine stopped/, link);
    outcomes.add(/damaged/.test(outcome));
  }
  assert.equal(outcomes.size, 2);
});

test("a link opens even if the page rewrites the address just after it was entered", async (t) => {
  const page = await open(t);
  await page.evaluate((hash) => {
    const before = location.href;
    location.hash = hash;
    history.replaceState(null, "", before);
  }, hashOf("S..G"));
  await shows(page, "letters", "rrr");
});
