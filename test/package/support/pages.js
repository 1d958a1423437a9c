// Serves a built app, and looks at it as a visitor would.
import { preview } from 'vite';

export { assertNear, eventually } from '../../harness/assertions.js';

export const RED = [255, 0, 0];
export const WHITE = [255, 255, 255];

/** Only a failing test waits this long. */
const PATIENCE = 30_000;

const HARMLESS = /GL Driver Message|^Lit is in dev mode/;

/** Serves a project's dist/ on a free port. */
export async function serve(project) {
  const server = await preview({
    root: project,
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Opens a page. `complaints` gathers its errors and warnings, and `notes` what else it logs. */
export async function open(browser, url) {
  const page = await browser.newPage();
  const complaints = [];
  const notes = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const isComplaint =
      ['error', 'warn'].includes(message.type()) && !HARMLESS.test(message.text());
    (isComplaint ? complaints : notes).push(message.text());
  });
  page.setDefaultTimeout(PATIENCE);
  await page.goto(url);
  return { page, complaints, notes };
}

/** The colours on screen in a box, row by row. A screenshot, since `toBlob` would draw anew. */
export async function colorsIn(page, clip) {
  const png = await page.screenshot({ clip, captureBeyondViewport: false });
  const bytes = await page.evaluate(
    async (file) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(file)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return [...context.getImageData(0, 0, image.width, image.height).data];
    },
    [...png],
  );
  return Array.from({ length: bytes.length / 4 }, (_, at) => bytes.slice(4 * at, 4 * at + 3));
}

export async function colorAt(page, x, y) {
  const [color] = await colorsIn(page, { x: Math.round(x), y: Math.round(y), width: 1, height: 1 });
  return color;
}

/** Finds the viewport, through shadow roots too, with its box and its centre. */
export async function findViewport(page) {
  const viewport = await page.waitForSelector('>>> camera-viewport', { visible: true });
  const box = await viewport.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return { viewport, box, x, y };
}
