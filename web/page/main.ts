import makeModule from "compiled-game";

import { App, type Services } from "./app.ts";
import * as compression from "./compression.ts";
import { element } from "./elements.ts";
import { Folder } from "./folder.ts";
import { Locks } from "./locks.ts";
import { Mirror, storageName } from "./mirror.ts";
import { instantiate, type Launch, type Shell, StorageTrouble } from "./module.ts";
import { carriedPack, compileGame, PageCopier } from "./own_file.ts";
import { Persistence } from "./persistence.ts";
import { Store } from "./store.ts";
import { downloadFrom } from "./transfers.ts";
import { loadFonts, Typesetter } from "./typesetter.ts";
import * as unicode from "./unicode.ts";

/** A link comes first, and then a pack that the page carries. */
function whatToOpen(downloads: Folder): string {
  const pack = carriedPack();
  if (location.hash !== "" || !pack) {
    return location.hash;
  }
  downloads.write("pack from the page.json", pack);
  return `${downloads.path}/pack from the page.json`;
}

function launchFor({ saves, downloads }: Services): Launch {
  return {
    saveFolder: saves.path,
    downloads: downloads.path,
    open: whatToOpen(downloads),
    address: /^https?:$/.test(location.protocol) ? location.href.replace(/[?#].*/, "") : "",
    languages: navigator.languages,
    hasFullScreen: "fullscreenEnabled" in document && document.fullscreenEnabled,
    trace: new URLSearchParams(location.search).has("trace"),
  };
}

function reportStorage(shell: Shell, { store, saves }: Services): void {
  const persistence = new Persistence(shell, saves);
  store.onTrouble = (trouble) => shell.storageTrouble(trouble);
  store.onSynced = () => {
    shell.wake();
    if (store.trouble !== StorageTrouble.refused) {
      void persistence.askIfDue();
    }
  };
  if (store.trouble !== undefined) {
    shell.storageTrouble(store.trouble);
  }
}

/** This fails unless a host serves the page securely, and in a sandboxed frame. */
async function keepForOffline(): Promise<void> {
  if (document.querySelector("[data-hosted]")) {
    await navigator.serviceWorker.register("worker.js");
  }
}

/** A game that started in a background tab would give its messages to nobody. */
async function untilShown(): Promise<void> {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

async function start(): Promise<void> {
  const copier = new PageCopier();
  const otherTabs = new BroadcastChannel(storageName);
  const tellOtherTabs = () => otherTabs.postMessage(null);
  const locks = new Locks(tellOtherTabs);
  const library = { ...unicode, ...compression, locks, typesetter: new Typesetter() };
  const game = await instantiate(makeModule, await compileGame(), library);

  const saves = new Folder(game.FS, "/Saves");
  const downloads = new Folder(game.FS, "/Downloads");
  const store = new Store(new Mirror(saves, game));
  const catchUp = () => Promise.all([store.sync(), locks.refresh()]);
  store.onStored = tellOtherTabs;
  saves.watch(() => void store.sync());
  downloadFrom(downloads);
  downloadFrom(new Folder(game.FS, "/data/levels"));
  await untilShown();
  await Promise.all([store.open(), locks.refresh(), loadFonts(game.FS)]);

  const services = { game, store, saves, downloads, copier };
  const { shell } = new App(services, launchFor(services));
  reportStorage(shell, services);
  otherTabs.onmessage = catchUp;
  addEventListener("focus", () => void catchUp());
  addEventListener("hashchange", () => location.hash && shell.dropped(location.hash));
  addEventListener("pagehide", () => shell.setHidden(true));
  addEventListener("pageshow", () => shell.setHidden(document.hidden));
  document.addEventListener("visibilitychange", () => shell.setHidden(document.hidden));
  element("loading", HTMLParagraphElement).hidden = true;
  element("stopped", HTMLParagraphElement).hidden = true;
  await keepForOffline().catch(() => undefined);
}

void start().catch(reportError);
