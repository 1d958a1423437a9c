import { element } from './dom.js';

let groupCount = 0;

function slider({ attribute, label, min, max, step = 1, initial = min }, write) {
  const input = element('input', { type: 'range', name: attribute, min, max, step });
  const value = element('span', { class: 'value', 'aria-hidden': 'true' });
  input.addEventListener('input', () => write(input.value));
  return {
    row: element('label', { class: 'control slider' }, element('code', {}, label), input, value),
    show(text) {
      input.value = value.textContent = text ?? initial;
    },
  };
}

function choice({ attribute, label, options }, write) {
  const name = `${attribute}-${groupCount++}`;
  const inputs = options.map((value) => element('input', { type: 'radio', name, value }));
  const buttons = inputs.map((input) => element('label', {}, input, input.value));
  const row = element(
    'div',
    { class: 'control', role: 'radiogroup', 'aria-label': label },
    element('code', {}, label),
    element('span', { class: 'choices' }, ...buttons),
  );
  row.addEventListener('change', (event) => write(event.target.value));
  return {
    row,
    show(text) {
      for (const input of inputs) input.checked = input.value === (text ?? String(options[0]));
    },
  };
}

function toggle({ attribute, label }, write) {
  const input = element('input', { type: 'checkbox', role: 'switch', name: attribute });
  input.addEventListener('change', () => write(input.checked ? '' : null));
  return {
    row: element('label', { class: 'control' }, element('code', {}, label), input),
    show(text) {
      input.checked = text !== null;
    },
  };
}

/** A row that writes one attribute of `target` (an element or a list), and follows other writes. */
export function createControl(control) {
  const { attribute, label = attribute } = control;
  const targets = [control.target].flat();
  const create = control.options ? choice : 'max' in control ? slider : toggle;
  const { row, show } = create({ ...control, label }, (text) => {
    for (const target of targets) {
      if (text === null) target.removeAttribute(attribute);
      else target.setAttribute(attribute, text);
    }
  });
  const refresh = () => show(targets[0].getAttribute(attribute));
  new MutationObserver(refresh).observe(targets[0], { attributeFilter: [attribute] });
  refresh();
  row.dataset.attribute = attribute;
  return row;
}
