import { expect, fixture, html, oneEvent } from '@open-wc/testing';
import { readLevel } from '../../src/levels.ts';
import { needs } from '../support/engine.js';
import { TILED_RESULT, TILED_SAMPLE, TMX_SAMPLE } from './samples.js';
import { expectRefusal } from './support.js';

/** Reads the TMX sample in a page with this Content Security Policy. */
async function readUnder(policy) {
  const script = new URL('./strict-page.js', import.meta.url);
  const page = `<meta http-equiv="Content-Security-Policy" content="${policy}">
    <script type="module" src="${script}"></script>`;
  const answer = oneEvent(window, 'level-read');
  await fixture(html`<iframe srcdoc=${page}></iframe>`);
  return JSON.parse((await answer).detail);
}

describe('XML', () => {
  it('says so where there is no DOMParser, while JSON still reads', () => {
    const { DOMParser } = window;
    window.DOMParser = undefined;
    try {
      expectRefusal(TMX_SAMPLE, 'DOMParser', 'JSON');
      expect(readLevel(TILED_SAMPLE)).to.eql(TILED_RESULT);
    } finally {
      window.DOMParser = DOMParser;
    }
  });

  it('reads under Trusted Types', async () => {
    expect(await readUnder("require-trusted-types-for 'script'")).to.eql(TILED_RESULT);
  });

  it('names its policy where the page forbids it', async function () {
    needs(this, 'trusted-types');
    const message = await readUnder("require-trusted-types-for 'script'; trusted-types other");
    expect(message).to.include('"camera-viewport-levels"');
  });
});
