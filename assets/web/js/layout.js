// Where the game will draw its board: the same sums as src/gui/layout.rs, which is not here yet.
// A test holds the two together.

/** In cells: the board's face, and that with the lane above it. */
const [WIDTH, HEIGHT, WITH_LANE] = [7.26, 6.26, 7.34];
/** What the row numbers take left of the board, and the column numbers under it. */
const [NUMBERS_LEFT, NUMBERS_UNDER] = [16, 20];
/** Upright, the words give up room to keep the cells this wide, but keep this much. */
const [FINGER, LEAST_BODY] = [36, 104];

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function upright(width, height) {
  const margin = width < 360 ? 6 : 10;
  const header = Math.min(width, height) < 360 || Math.max(width, height) < 720 ? 54 : 62;
  const frame = 2 * margin + 2 * header + 8 + NUMBERS_UNDER;
  const wantedBoard = WITH_LANE * Math.min(FINGER, (width - 2 * margin) / WIDTH);
  const others = frame + clamp(height - frame - wantedBoard, LEAST_BODY, clamp(0.24 * height, 160, 220));
  const cell = Math.min((width - 2 * margin) / WIDTH, (height - others) / WITH_LANE);
  const spare = height - others - WITH_LANE * cell;
  const bottom = margin + header + Math.min(spare / 8, 10) + WITH_LANE * cell;
  const words = { x: margin, y: bottom + NUMBERS_UNDER, width: width - 2 * margin };
  return { cell, left: (width - WIDTH * cell) / 2, bottom, words };
}

function sideBySide(width, height) {
  const isWide = Math.min(width, height) >= 560;
  const [margin, column] = isWide ? [24, clamp(0.34 * width, 300, 360)] : [8, clamp(0.45 * width, 270, 380)];
  const room = width - column - 3 * margin;
  const numbers = room < 320 ? 0 : NUMBERS_LEFT;
  const cell = Math.min((room - numbers) / WIDTH, (height - 2 * margin - NUMBERS_UNDER) / WITH_LANE);
  const left = (width - WIDTH * cell + numbers - margin - column) / 2;
  const bottom = (height + WITH_LANE * cell - NUMBERS_UNDER) / 2;
  return { cell, left, bottom, words: { x: left + WIDTH * cell + margin, y: height / 2 - 60, width: column } };
}

/** @returns {Record<string, number>} lengths in CSS pixels, by the names that index.html gives them */
export function layOut(width, height) {
  const [least, comfortable] = width > height ? [[568, 320], [1100, 700]] : [[320, 568], [440, 800]];
  const fit = ([across, down]) => Math.min(width / across, height / down);
  const scale = Math.max(Math.floor(Math.min(Math.max(fit(comfortable), 1), fit(least)) * 8), 1) / 8;
  const size = [Math.max(width / scale, least[0]), Math.max(height / scale, least[1])];
  const [above, beside] = [upright(...size), sideBySide(...size)];
  const { cell, left, bottom, words } = above.cell >= beside.cell ? above : beside;
  const numberSize = clamp(Math.floor(cell / 4), 11, 15);
  const lengths = {
    unit: 1,
    cell,
    left,
    top: bottom - HEIGHT * cell,
    "column-numbers": numberSize,
    "row-numbers": left >= NUMBERS_LEFT ? numberSize : 0,
    "words-left": words.x,
    "words-top": words.y,
    "words-width": words.width,
  };
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, length * scale]));
}
