import { element, field } from './dom.js';

let groupCount = 0;

function slider({ attribute, label, min, max, step = 1, initial = min }, write) {
  const input = field({ type: 'range', name: attribute, min, max, step });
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
  const inputs = options.map((value) => field({ type: 'radio', name, value }));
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
  const input = field({ type: 'checkbox', role: 'switch', name: attribute });
  input.addEventListener('change', () => write(input.checked ? '' : null));
  return {
    row: element('label', { class: 'control' }, element('code', {}, label), input),
    show(text) {
      input.checked = text !== null;
    },
  };
}

/** Writes one attribute of an element or a list of them, and follows other writes. */
function bindAttribute({ target, attribute }) {
  const targets = [target].flat();
  return {
    read: () => targets[0].getAttribute(attribute),
    write(text) {
      for (const each of targets) {
        if (text === null) each.removeAttribute(attribute);
        else each.setAttribute(attribute, text);
      }
    },
    watch: (changed) =>
      new MutationObserver(changed).observe(targets[0], { attributeFilter: [attribute] }),
  };
}

/** A row of the panel. It is bound to its attribute, unless it brings a `binding` of its own. */
export function createControl(control) {
  const { attribute, label = attribute, binding = bindAttribute(control) } = control;
  const create = control.options ? choice : 'max' in control ? slider : toggle;
  const refresh = () => show(binding.read());
  const { row, show } = create({ ...control, label }, (text) => {
    binding.write(text);
    refresh();
  });
  binding.watch?.(refresh);
  refresh();
  row.dataset.attribute = attribute;
  return row;
}
