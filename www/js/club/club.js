// Starts club.html: the organiser's page or, with a link for joining, a player's. If this fails, boot.js says why.

import init, { Phone } from "#club";
import { keepOffline } from "../app/offline.js";
import { find } from "../browser/dom.js";
import { fetchFile } from "../browser/files.js";
import { addMessages, loadMessages } from "../i18n/messages.js";
import { ignoreStrayDoubleTaps } from "../input/double-tap.js";
import { onArrival } from "../storage/history.js";
import { showEntrant } from "./entrant.js";
import { showOrganiser } from "./organiser.js";

async function start() {
  await Promise.all([
    init({ module_or_path: fetchFile("club.wasm") }),
    loadMessages().then(() => addMessages(".club")),
  ]);
  find("#boot").remove();
  ignoreStrayDoubleTaps();

  const fragment = location.hash;
  const isEntrant = Phone.isLink(fragment);
  const organiser = isEntrant ? undefined : showOrganiser();
  if (isEntrant) showEntrant(fragment);
  onArrival(() => {
    if (organiser && !Phone.isLink(location.hash)) organiser.show();
    else if (location.hash !== fragment) location.reload();
  });

  document.documentElement.dataset.state = "ready";
  keepOffline();
}

start();
