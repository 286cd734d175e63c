// The page's address: links that arrive in it, and the browser's Back.

import { send } from "./events.js";

/** The one extra entry in the browser's history, there while the game has somewhere to go back to. */
const INSIDE = "inside";
let canGoBack = false;
/** Whether the next `popstate` is our own taking away of that entry. */
let isTidying = false;

/** Takes a link out of the address, so that a reload carries on instead of opening it again. */
function takeLink() {
  const link = location.href;
  if (!/[?&#](pos|board|lesson|puzzle|daily)=|#post=|#[^=?&]+([?&]|$)/i.test(link)) return false;
  history.replaceState(null, "", location.pathname);
  send({ link });
  return true;
}

/** @param {boolean} now */
export function setCanGoBack(now) {
  canGoBack = now;
  if (isTidying || canGoBack === (history.state === INSIDE)) return;
  if (canGoBack) return history.pushState(INSIDE, "");
  isTidying = true;
  history.back();
}

export function watch() {
  history.replaceState(null, "");
  takeLink();
  addEventListener("popstate", () => {
    const wasOurs = isTidying;
    isTidying = false;
    // A link that differs only after its # arrives this way, with no reload.
    if (takeLink()) return;
    if (wasOurs || history.state === INSIDE) setCanGoBack(canGoBack);
    else if (canGoBack) send("back");
  });
}
