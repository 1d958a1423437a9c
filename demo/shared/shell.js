/**
 * The frame around a demo. A page links `../shared/style.css` and holds:
 *
 *   <main class="demo">
 *     <div class="stage"><camera-viewport>…<p slot="fallback">…</p></camera-viewport></div>
 *     <div class="panel"><h1>Title</h1><p>What to try.</p></div>
 *   </main>
 *
 * Its script then adds the navigation, the live controls and the markup that they make:
 *
 *   mountDemo(viewport, [
 *     { attribute: 'fov', min: 20, max: 100, step: 1, initial: 45 }, // a slider
 *     { attribute: 'wheel', options: ['zoom', 'pan'] }, // a choice; the first is the default
 *     { attribute: 'pointer-lock' }, // a switch
 *     { attribute: 'hidden', target: layer, label: 'Hide the layer' }, // on another element
 *     { attribute: 'yaw', min: 0, max: 90, binding: { read, write, watch } }, // on anything else
 *   ]);
 *
 * For HTML over the picture, style.css has `.toolbar` (top left), `.readout` (bottom left) and
 * `.pin` (inside a marker). WebGL helpers are in gl.js, and `element()` is in dom.js.
 */
import { createControl } from './controls.js';
import { element } from './dom.js';
import { keepKeysOn } from './focus.js';
import { createMarkup } from './markup.js';
import { mountNavigation } from './navigation.js';

/** `shown` lists the viewports whose markup the panel shows. */
export function mountDemo(viewport, controls, shown = [viewport]) {
  mountNavigation('../');
  document
    .querySelector('.panel')
    .append(
      element('h2', {}, 'Attributes'),
      element(
        'div',
        { class: 'controls' },
        ...controls.map((control) => createControl({ target: viewport, ...control })),
      ),
      element('h2', {}, 'Markup'),
      createMarkup(shown, '../'),
    );
  keepKeysOn(viewport);
}
