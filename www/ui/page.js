/** Starts a page, and draws what every page has around its content. */
import { faultOf } from "../platform/errors.js";
import { drawWith, Model } from "../platform/model.js";
import { keepOffline, updater } from "../platform/offline.js";
import { store } from "../platform/store/store.js";
import { errorText, loadCatalogues, setLanguage, t } from "../platform/strings.js";
import { guardDoubleClicks } from "./double-click.js";
import { drawAndSettle } from "./effects.js";
import { closeMenusWhenLeft, header } from "./header.js";
import { help } from "./help.js";
import { html, render } from "./html.js";
import { listenToKeys } from "./keys.js";
import { notice } from "./notices.js";
import { dialog, paragraph } from "./panels.js";

/** @import { Content } from "./html.js" */

/**
 * @typedef {object} Page
 * @property {() => Content} view All that is in `<main>`, from the page's state.
 * @property {string} [look] Classes for `<body>`. `<main>` has the page's name as its class.
 * @property {import("./keys.js").Shortcuts} [shortcuts]
 * @property {import("./item-list.js").Listing[]} [listings] What "My work" shows on this page.
 */

/**
 * @typedef {object} State
 * @property {Page | null} page Null until it has loaded.
 * @property {unknown} failure Why it has not.
 * @property {"help" | "work" | null} dialog
 * @property {boolean} noLanguage
 * @property {boolean} updateDeclined
 */

/** @extends {Model<State>} */
export class Shell extends Model {
  /** @type {(() => Content) | undefined} */
  workView;

  /** @param {string} name */
  constructor(name) {
    super({ page: null, failure: null, dialog: null, noLanguage: false, updateDeclined: false });
    this.name = name;
  }

  /** @param {Page} page */
  show(page) {
    this.update({ page });
    // Opened before the page had loaded, it lacks the page's lists.
    if (this.state.dialog === "work") this.openWork();
  }

  /** @param {import("../platform/strings.js").Language} language */
  speak(language) {
    setLanguage(language).then(
      () => this.update({ noLanguage: false }),
      () => this.update({ noLanguage: true }),
    );
  }

  /** Its code comes when it is first asked for, so that the first move does not wait for it. */
  async openWork() {
    const { Work, workView } = await import("./work.js");
    const close = () => document.querySelector("dialog.work")?.querySelector("button")?.click();
    const work = new Work(this.state.page?.listings ?? [], close);
    this.workView = () => workView(work);
    this.update({ dialog: "work" });
  }
}

/** @param {Shell} shell */
function siteDialog(shell) {
  const { name, state } = shell;
  const frame = { open: true, closer: true, onClose: () => shell.update({ dialog: null }) };
  if (state.dialog === "work")
    return dialog({ ...frame, title: t("work.title"), look: "work" }, shell.workView?.());
  const title = t("site.help.title", { page: t(`page.${name}`) });
  return state.dialog && dialog({ ...frame, title, look: "site-help" }, help(name));
}

/** @param {Shell} shell */
function toasts(shell) {
  const { noLanguage, updateDeclined } = shell.state;
  const update = !updateDeclined && updater();
  const decline = () => shell.update({ updateDeclined: true });
  return html`<div class="toasts">
    ${noLanguage && notice(t("error.no-language"), { "action.close": () => shell.update({ noLanguage: false }) })}
    ${update && notice(t("site.update"), { "site.update.now": update, "site.update.later": decline }, { calm: true })}
  </div>`;
}

/** @param {Shell} shell */
function shellView(shell) {
  const {
    name,
    state: { page, failure },
  } = shell;
  const waiting = () =>
    failure
      ? notice(errorText(failure), { "action.reload": () => location.reload() })
      : paragraph(t("site.loading"), "muted loading");
  return html`
    ${header(shell)}
    <main class=${page ? name : "message"}>
      <h1 class="visually-hidden" tabindex="-1">${t(`page.${name}`)}</h1>
      ${page ? page.view() : waiting()}
      ${toasts(shell)}
    </main>
    ${siteDialog(shell)}`;
}

/**
 * @param {string} name The page's folder.
 * @param {string[]} catalogues The folders whose strings it uses.
 * @param {(strings: Promise<unknown>) => Promise<Page>} load It runs while the strings load. If it fails, the page says why.
 */
export async function startPage(name, catalogues, load) {
  if ("outdated" in document.documentElement.dataset) return;
  addEventListener("pagehide", ({ persisted }) => persisted && store.sleep());
  addEventListener("pageshow", ({ persisted }) => persisted && store.wake());
  const shell = new Shell(name);
  const strings = loadCatalogues(...catalogues);
  load(strings).then(
    (page) => shell.show(page),
    (failure) => {
      if (!faultOf(failure).code) reportError(failure);
      shell.update({ failure });
    },
  );
  await strings;

  document.body.replaceChildren();
  drawWith(() => {
    document.title = t("site.title", { page: t(`page.${name}`) });
    document.body.className = shell.state.page?.look ?? "";
    drawAndSettle(() => render(shellView(shell), document.body));
  });
  listenToKeys((key, event) =>
    key === "?"
      ? () => shell.update({ dialog: "help" })
      : shell.state.page?.shortcuts?.(key, event),
  );
  guardDoubleClicks();
  closeMenusWhenLeft();
  keepOffline();
}
