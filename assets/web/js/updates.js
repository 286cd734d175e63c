// Moves to a new release, but only between games.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isBetweenGames = false;
let isOutdated = false;

function moveOnIfFree() {
  if (!isBetweenGames) return;
  if (isOutdated) location.reload();
  // Merely reading `navigator.serviceWorker` can throw in a sandboxed frame, which has no registration.
  else if (registration && navigator.serviceWorker.controller) registration.waiting?.postMessage("take over");
}

/** @param {boolean} now */
export function setBetweenGames(now) {
  if (isBetweenGames === now) return;
  isBetweenGames = now;
  moveOnIfFree();
}

/** Installs the offline copy. Where that is refused, as on plain HTTP, the game runs without. */
export async function watch() {
  try {
    let wasControlled = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.oncontrollerchange = () => {
      // The first worker to take control has this very release.
      isOutdated = wasControlled;
      wasControlled = true;
      moveOnIfFree();
    };
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return;
  }
  const followInstall = () => registration.installing?.addEventListener("statechange", moveOnIfFree);
  registration.onupdatefound = followInstall;
  followInstall();
  moveOnIfFree();
}
