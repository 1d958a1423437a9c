// The Markdown tables of the reference. Each gives an empty string when it has no rows.
import { defaultsOf } from './wording.js';

export const code = (text) => `\`${text}\``;

export function table(headings, rows) {
  if (!rows.length) return '';
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

export function optionTable(options) {
  return table(
    ['Option', 'Accepts', 'Default', 'Meaning'],
    options.map((option) => [
      option.attribute ? code(option.attribute) : `${code(option.name)} (property)`,
      option.accepts,
      defaultsOf(option),
      option.description,
    ]),
  );
}

export function fieldTable(fields, { marksReadonly = true } = {}) {
  const hasDefaults = fields.some((field) => field.default && !field.readonly);
  const note = ({ attribute, readonly }) => {
    if (attribute) return ` (attribute ${code(attribute)})`;
    return readonly && marksReadonly ? ' (read-only)' : '';
  };
  return table(
    ['Property', 'Type', ...(hasDefaults ? ['Default'] : []), 'Meaning'],
    fields.map((field) => [
      code(field.name + (field.optional ? '?' : '')) + note(field),
      code(field.type),
      ...(hasDefaults ? [field.default && !field.readonly ? code(field.default) : ''] : []),
      field.description,
    ]),
  );
}

export function functionTable(functions, heading = 'Method') {
  const parameter = ({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type}`;
  return table(
    [heading, 'Returns', 'Does'],
    functions.map(({ name, parameters, returns, description }) => [
      code(`${name}(${parameters.map(parameter).join(', ')})`),
      returns === 'void' ? '' : code(returns),
      description,
    ]),
  );
}

export function namedTable(heading, items) {
  const rows = items.map(({ name, description }) => [name ? code(name) : 'default', description]);
  return table([heading, 'Meaning'], rows);
}
