// The canvas, and the box that sizes it.

const stage = document.getElementById("stage");
const canvas = document.getElementById("game");

/** @returns {Promise<boolean>} whether this browser can draw the game */
export async function prepare() {
  // Waking the graphics driver takes a while, so the first board is painted before it.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return false;
  // A large, dense screen can have more pixels than a texture may.
  const mostPixels = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  const limit = () => (stage.style.maxWidth = stage.style.maxHeight = `${Math.floor(mostPixels / devicePixelRatio)}px`);
  limit();
  addEventListener("resize", limit);
  stage.addEventListener("contextmenu", (event) => event.target === canvas && event.preventDefault());

  // Under device emulation, Chromium reports sizes at the real screen's density and pointers at
  // the emulated one's. Without this property winit multiplies for itself, as it does in Safari.
  const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(stage));
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
  return true;
}

/** winit makes the canvas focusable, but the keys reach the game through the page. */
export function adoptCanvas() {
  canvas.blur();
  canvas.removeAttribute("tabindex");
}
