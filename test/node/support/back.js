import assert from 'node:assert/strict';

const readControls = (page) =>
  page.$$eval('.controls input', (inputs) =>
    inputs.map(({ name, type, value, checked }) => `${name} ${type === 'range' ? value : checked}`),
  );

/**
 * Changes every control of a page that is as it loaded, leaves, and comes back. The viewport starts
 * afresh then, so the controls have to. The browser must be without its back-forward cache.
 */
export async function assertBackResetsControls(page) {
  const fresh = await readControls(page);
  await page.$$eval('.controls input', (inputs) => {
    for (const input of inputs) {
      if (input.type !== 'range') input.click();
      else {
        input.value = input.value === input.max ? input.min : input.max;
        input.dispatchEvent(new Event('input', { bubbles: true }));
        input.dispatchEvent(new Event('change', { bubbles: true }));
      }
    }
    window.isFirstVisit = true;
  });
  assert.notDeepEqual(await readControls(page), fresh);
  await page.goto(new URL('../example.html', page.url()).href);
  await page.goBack();
  assert.equal(await page.evaluate('window.isFirstVisit'), undefined, 'The page was kept whole.');
  // The browser refills fields in a task after the load.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  assert.deepEqual(await readControls(page), fresh);
}
