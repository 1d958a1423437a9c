import { element, field } from '../shared/dom.js';

/** An option with `parts` gets a slider for each. With `endless`, the far end means `none`. */
const OPTIONS = [
  { attribute: 'focus-area', parts: ['width', 'height'], max: 80, unit: '%' },
  { attribute: 'lag', parts: ['x', 'y'], min: 1, max: 100 },
  { attribute: 'max-speed', parts: ['x', 'y'], min: 40, max: 600, step: 10, endless: true },
  { attribute: 'look-ahead', max: 40, unit: '%' },
  { attribute: 'look-ahead-time', max: 2, step: 0.05 },
  { attribute: 'max-look-ahead', max: 45, unit: '%' },
  { attribute: 'panic-lines', parts: ['top', 'bottom'], max: 50, unit: '%' },
  { attribute: 'panic-lag', min: 1, max: 32 },
  { attribute: 'safe-margin', max: 40, unit: '%' },
];

function slidersFor(viewport, option) {
  const { attribute, parts = [''], min = 0, max, step = 1, unit = '', endless } = option;
  const property = attribute.replace(/-./g, (dash) => dash[1].toUpperCase());
  const defaults = [viewport[property]].flat();
  const textOf = ({ value }) => (endless && +value === max ? 'none' : value + unit);

  const inputs = parts.map((_, index) => {
    const value = Math.min(parseFloat(defaults[index]), max);
    return field({ type: 'range', name: attribute, min, max, step, value });
  });
  return inputs.map((input, index) => {
    const shown = element('span', { class: 'value', 'aria-hidden': 'true' }, textOf(input));
    input.ariaValueText = textOf(input);
    input.addEventListener('input', () => {
      shown.textContent = input.ariaValueText = textOf(input);
      viewport.setAttribute(attribute, inputs.map(textOf).join(' '));
    });
    const label = element('code', {}, `${attribute} ${parts[index]}`.trim());
    return element('label', { class: 'control slider' }, label, input, shown);
  });
}

/** Sliders for the follow options, which start at the camera's own defaults. */
export function createSliders(viewport) {
  return OPTIONS.flatMap((option) => slidersFor(viewport, option));
}
