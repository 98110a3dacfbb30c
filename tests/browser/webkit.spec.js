// A game, with storage, in WebKitGTK. Playwright drives only its own build, hence Selenium.
import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { webKitDriver } from "../../xtask/js/browsers.js";
import { PAGES } from "./site-page.js";

const command = webKitDriver();
test.skip(!command, "WebKitWebDriver or xvfb-run is not installed");

async function inWebKit(use) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...args] = [...command, "--host=127.0.0.1", `--port=${port}`];
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn(program, args, { detached: true, stdio: "ignore", env });
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 30_000);
    const driver = await new Builder().usingServer(address).forBrowser("MiniBrowser").build();
    await driver.manage().setTimeouts({ implicit: 30_000 });
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await use(driver).finally(() => driver.quit());
  } finally {
    process.kill(-server.pid);
  }
}

test("WebKit plays a whole game, keeps it, and draws every page in colour", async ({ baseURL }) => {
  test.slow();
  await inWebKit(async (driver) => {
    const find = (selector) => driver.findElement(By.css(selector));
    const texts = (selector) =>
      driver.executeScript(
        (all) => [...document.querySelectorAll(all)].map((one) => one.textContent),
        selector,
      );
    // The driver may return while the page before is still there, and its own wait stays on that.
    const visit = async (path, selector) => {
      await driver.get(new URL(path, baseURL).href);
      await expect(async () => expect(await texts(selector)).not.toEqual([])).toPass({
        timeout: 30_000,
      });
    };

    await driver.get(baseURL);
    await find(".conditions .toggle").click();
    // With the coach off, Black wanders along the edge until the engine has five.
    const status = async () => (await texts(".status")).join();
    for (const [turn, point] of "h8 a1 o15 a15 o1 a4 o4 a12 o12".split(" ").entries()) {
      await find(`.board [data-point="${point}"]`).click();
      await expect.poll(() => texts(".stone")).toHaveLength(2 * turn + 2);
      if (turn === 1) {
        await driver.navigate().refresh();
        await expect.poll(() => texts(".stone")).toHaveLength(4);
      }
      if (/win/.test(await status())) break;
    }
    expect(await status()).toMatch(/wins/);

    // The next page is then isolated, and here has no shared memory even so.
    await driver.executeAsyncScript((done) => navigator.serviceWorker.ready.then(() => done()));
    await visit("analysis/#v=1&moves=h8i9", ".candidate");
    await find('[aria-label="My work"]').click();
    await find("dialog .entry");
    expect((await texts("dialog .entry")).join()).toMatch(/\(Beginner\) White won/);

    // A page that is frozen in the middle of a write must not keep the next one waiting.
    await driver.executeAsyncScript(async (site, done) => {
      const { store } = await import(`${site}platform/store/store.js`);
      for (let data = 0; ; data++) {
        store.add({ name: "note", version: 1 }, data);
        await store.settled().then(done);
      }
    }, baseURL);
    for (const { path } of PAGES) {
      await visit(path, `[data-page="${path === "./" ? "play" : path.slice(0, -1)}"] main .panel`);
      expect(await find("main .panel").getCssValue("background-color"), path).toMatch(/^rgb\(/);
      expect(await texts("[role=alert]"), path).toEqual([]);
    }
  });
});
