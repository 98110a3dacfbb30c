// One worker against two in Chromium, in speed and memory: `node benches/team.js`, after a build. Linux only.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../xtask/js/browsers.js";
import { isolatedPage } from "./isolated-page.js";

const OPENINGS = fileURLToPath(new URL("../training/openings/freestyle.txt", import.meta.url));
const MILLISECONDS = 1000;
const POSITIONS = 8;

/**
 * Runs in the page. The teams take turns, so that a busy moment costs both the same.
 * @param {{ positions: string[], time: number }} terms
 */
async function measure({ positions, time }) {
  const load = (/** @type {string} */ name) => import(`./engine/${name}.js`);
  await (await load("module")).loadModule("whole");
  const { TeamClient, teamSettings } = await load("team");
  const teams = [1, 2].map((workers) => ({ workers, client: new TeamClient(), nodes: 0, ms: 0 }));
  for (const position of ["h8h9j10", ...positions])
    for (const team of teams) {
      teamSettings.set({ workers: team.workers });
      const options = { engine: "master", time };
      const found = await team.client.think(position, options, { weights: "freestyle" });
      // The first search starts the workers.
      if (!positions.includes(position)) continue;
      team.nodes += found.nodes;
      team.ms += found.milliseconds;
    }
  return teams.map(({ nodes, ms }) => (1000 * nodes) / ms);
}

const browser = await chromium.launch(launchOptions());
const page = await isolatedPage(browser);
const positions = readFileSync(OPENINGS, "utf8").split("\n").slice(0, POSITIONS);
const [one, two] = await page.evaluate(measure, { positions, time: MILLISECONDS });
console.log(
  `Nodes a second: ${Math.round(one)} with one worker, ${(two / one).toFixed(2)} times that with two`,
);

// A new tab, since a process frees the workers of its earlier pages only when it collects garbage.
await page.close();
const tab = await isolatedPage(browser);
await tab.evaluate(() =>
  localStorage.setItem("fivefold.engine", '{"version":1,"data":{"workers":2}}'),
);
await tab.goto(new URL(`analysis/#moves=${positions[0]}`, tab.url()).href);
await tab.waitForTimeout(10 * MILLISECONDS);
const { processInfo } = await (await browser.newBrowserCDPSession()).send(
  "SystemInfo.getProcessInfo",
);
const sizes = processInfo
  .filter(({ type }) => type === "renderer")
  .map(({ id }) =>
    Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
  );
console.log(
  `The analysis page with two workers: ${Math.round(Math.max(...sizes) / 1024)} MB of its own`,
);
await browser.close();
