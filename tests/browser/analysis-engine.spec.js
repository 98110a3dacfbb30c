import { expect, PHONE, test } from "./analysis-page.js";

/** Black's open three wins at either end. The lines are proved, so they do not change as they are read. */
const OPEN_THREE = "black=h8i8j8&white=a1a3a5";

test("quick steps keep the worker, a position that stays gets deeper, and a paused engine rests", async ({
  analysis,
  page,
}) => {
  await page.addInitScript(() => {
    window.seen = { searches: [], ended: 0 };
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.method === "suggest") seen.searches.push(request.args[1].time ?? "endless");
      postMessage.call(this, request);
    };
    Worker.prototype.terminate = function () {
      seen.ended++;
      terminate.call(this);
    };
  });
  // No side is near a win here. A proof would end the search.
  await analysis.open("moves=h8i9c3j4i7g9&ply=0");
  const seen = () => page.evaluate(() => window.seen);
  // Stepped from within the page, each time that an answer is drawn, so that no pace depends on the machine.
  await page.evaluate(async () => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key }));
    press("l");
    for (let step = 0; step < 4; step++) {
      do await new Promise((go) => setTimeout(go));
      while (!document.querySelector(".candidate"));
      press("ArrowRight");
    }
  });
  expect((await seen()).ended).toBe(0);

  const depth = async () => Number(await page.locator(".engine").getAttribute("data-depth"));
  await expect.poll(depth).toBeGreaterThan(0);
  const early = await depth();
  await expect.poll(async () => (await seen()).searches.at(-1)).toBe("endless");
  await expect.poll(depth).toBeGreaterThan(early);

  await expect(page.locator(".pace")).toHaveText(/^Depth \d+ .*· \S+ nodes\/s · 0:\d\d$/);

  await analysis.button("Pause the engine").click();
  const [reached, { searches }] = [await depth(), await seen()];
  await analysis.press("ArrowRight");
  await expect(analysis.selected).toHaveAccessibleName(/Move 5/);
  await expect.poll(() => seen()).toMatchObject({ ended: 1, searches });
  await analysis.press("s");
  await expect(page.locator(".candidate[data-best]")).toBeVisible();

  // The position after four moves, mirrored and in another order.
  await page.reload();
  await page.evaluate(() => Object.assign(location, { hash: "v=1&moves=m3f4h8g9" }));
  await analysis.expectDrawn(".stone.white", "f4 g9");
  await analysis.press("s");
  await expect.poll(depth).toBeGreaterThanOrEqual(reached);
});

test("the engine's lines", async ({ analysis, page }) => {
  await test.step("without the master's weights the page says so, and tries again", async () => {
    await page.route("**/*.weights", (route) => route.abort());
    await analysis.open(OPEN_THREE, { lines: 2 });
    await expect(page.getByRole("alert")).toContainText("network could not be loaded");
    await page.unroute("**/*.weights");
    await analysis.button("Try again").click();
    await expect(analysis.lines.first()).toHaveText(/^W2/);
  });

  await test.step("the engine's lines are shown, previewed and played into the tree", async () => {
    await expect(analysis.lines).toHaveText([/^W2/, /^W2/]);
    await analysis.expectDrawn(".candidate", "g8 k8");
    const bar = page.getByRole("meter", { name: "Winning chances" });
    await expect(bar).toHaveAttribute("aria-valuetext", "Black 100%, White 0%");
    await expect(analysis.point("g8")).toHaveAccessibleName(/engine’s choice \d: wins in 2 moves/);

    const moves = analysis.lines.last().locator("[data-count]");
    await moves.first().hover();
    const first = await moves.first().innerText();
    await analysis.expectDrawn(".planned", first);
    await analysis.expectDrawn(".candidate", "");
    await moves.first().click();
    await analysis.expectTree(`Start ${first}`);
    await expect(analysis.lines.first()).toHaveText(/^L1/);
    await expect(bar).toHaveAttribute("aria-valuenow", "100");

    await expect(analysis.selected).toHaveAccessibleName(/wins in 2 moves/);
  });

  await test.step("the last move and any point are explained, in words and on the board", async () => {
    const why = page.getByRole("region", { name: "Explanation" });
    await page.mouse.move(0, 0);
    await expect(why).toContainText(/[gk]8 makes an open four, which cannot be stopped\. certain/);
    await analysis.button("Show on the board").click();
    await expect(page.locator(".board .planned")).toHaveCount(3);
    await analysis.press("Home");
    await analysis.point("o15").hover();
    await expect(why).toContainText(/o15 misses an open four at [gk]8, which wins/);
    await expect(page.locator(".board .planned")).toHaveCount(3);
    await analysis.button("Show on the board").click();
    await analysis.point("o15").hover();
    await expect(why).toContainText("o15 misses");
    await analysis.expectDrawn(".candidate", "g8 k8");
    await analysis.look("Master");
    await analysis.point("g8").hover();
    await expect(why).toContainText("g8 makes an open four");
    await analysis.look("Lines");
  });

  await test.step("every move gets a score, and moves are left out or chosen", async () => {
    await analysis.press("Home");
    await page.getByRole("combobox", { name: "Lines" }).selectOption("All");
    await expect(page.locator(".candidate")).toHaveCount(225 - 6);
    await page.getByRole("combobox", { name: "Lines" }).selectOption("2");
    await analysis.button("Only…").click();
    await analysis.click("o15 k8 h8");
    await expect(page.getByText("Searching only o15 and k8.")).toBeVisible();
    await expect(analysis.lines).toHaveText([/^W2k8/, /^\w+%?o15/]);
    await analysis.button("Exclude…").click();
    await analysis.click("k8");
    await expect(analysis.lines.first()).toHaveText(/^W2g8/);
    await expect(analysis.lines.last()).toHaveText(/^(?!W2k8)./);
    await analysis.button("Search all").click();
    await expect(analysis.lines).toHaveText([/^W2/, /^W2/]);
  });

  await test.step("one control chooses what the board shows", async () => {
    await analysis.look("G_STEP");
    await expect(page.locator(".board .tile").first()).toBeVisible();
    await analysis.expectDrawn(".candidate", "");
    await analysis.look("Nothing");
    await analysis.expectDrawn(":is(.tile, .candidate)", "");
    await analysis.look("Lines");
    await analysis.expectDrawn(".candidate", "g8 k8");
    await page.getByRole("switch", { name: "Engine" }).uncheck();
    await analysis.expectDrawn(".candidate", "");
  });

  await test.step("the memory is exported, cleared and read back", async () => {
    await analysis.button("Files").click();
    const saving = page.waitForEvent("download");
    await analysis.button("Export the memory").click();
    const path = await (await saving).path();
    await analysis.button("Forget all").click();
    const won = analysis.tree.locator("[data-outcome=win]");
    await expect(won).toHaveCount(0);
    await page.locator(".memory input[type=file]").setInputFiles(path);
    await expect(won).toHaveCount(1);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap previews a line and a second plays it, with the board in sight", async ({
    analysis,
    page,
  }) => {
    await analysis.open("", { lines: 2 });
    await expect(page.locator(".candidate[data-best]")).toBeVisible();
    await analysis.open(OPEN_THREE);
    await expect(analysis.lines.first()).toHaveText(/^W2/);
    const line = await analysis.lines.first().locator("[data-count]").allInnerTexts();
    await analysis.lines.first().tap();
    await analysis.expectDrawn(".planned", line.join(" "));
    await analysis.lines.first().tap();
    await analysis.expectTree(`Start ${line.join(" ")}`);
    await analysis.expectDrawn(".stone.black", `h8 i8 j8 ${line[0]}`);

    await page.getByRole("switch", { name: "Number the stones" }).tap();
    await expect(analysis.board).toBeInViewport({ ratio: 1 });
    await expect(analysis.button("Next move")).toBeInViewport({ ratio: 1 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.setViewportSize({ width: 740, height: 360 });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(analysis.board).toBeInViewport({ ratio: 1 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(360);
  });
});
