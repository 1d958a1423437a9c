import { expect, fixture, html, oneEvent } from '@open-wc/testing';

const POLICY =
  `default-src ${location.origin}; ` + "require-trusted-types-for 'script'; trusted-types lit-html";

describe('camera-viewport/helpers under a strict policy', () => {
  for (const entries of [
    'helpers.ts index.ts',
    'index.ts helpers.ts',
    'helpers.ts index.ts helpers.ts?again',
  ]) {
    it(`draws after importing ${entries}`, async () => {
      const page = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
        <script type="module" src="${new URL('./strict-page.js', import.meta.url)}"></script>
        <body data-entries="${entries}"><camera-viewport pitch="30">
          <camera-grid></camera-grid><camera-debug></camera-debug>
        </camera-viewport>`;
      const answer = oneEvent(window, 'page-drawn');
      await fixture(html`<iframe srcdoc=${page}></iframe>`);
      expect(JSON.parse((await answer).detail)).to.eql({ drawn: [true, true], problems: [] });
    });
  }
});
