// Runs inside the frame that loading.test.js makes.
const problems = [];
addEventListener('securitypolicyviolation', (event) => problems.push(event.violatedDirective));
addEventListener('error', (event) => problems.push(event.message));
addEventListener('camera-error', (event) => problems.push(event.detail.message));

function hasPicture(canvas) {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

let drawn;
try {
  for (const entry of document.body.dataset.entries.split(' ')) {
    await import(new URL(`../../src/${entry}`, import.meta.url).href);
  }
  const viewport = document.querySelector('camera-viewport');
  viewport.renderFrame();
  const overlay = document.querySelector('camera-debug').shadowRoot.querySelector('canvas');
  drawn = [viewport.canvas, overlay].map(hasPicture);
} catch (error) {
  problems.push(error.message);
}
// Violations are reported in a later task.
await new Promise((resolve) => setTimeout(resolve));
parent.dispatchEvent(
  new CustomEvent('page-drawn', { detail: JSON.stringify({ drawn, problems }) }),
);
