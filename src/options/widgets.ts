import { keyword, type Kind, refuse } from './kind.js';
import { record, row } from './table.js';
import { toList } from './text.js';

/** The default label of each widget button, by its action. `labels` overrides them. */
export const DEFAULT_LABELS = {
  'zoom-in': 'Zoom in',
  'zoom-out': 'Zoom out',
  reset: 'Reset view',
  fullscreen: 'Full screen',
  'plus-x': '+X',
  'minus-x': '−X',
  'plus-y': '+Y',
  'minus-y': '−Y',
  'plus-z': '+Z',
  'minus-z': '−Z',
  north: 'North up',
};

export type WidgetAction = keyof typeof DEFAULT_LABELS;

/** Labels for the widgets' buttons, keyed by part name, such as `zoom-in`, `plus-x` and `north`. */
export type WidgetLabels = { [Action in WidgetAction]?: string };

const label: Kind<string> = {
  accepts: 'text that is not blank',
  read: (value) => (typeof value === 'string' && value.trim() ? value : refuse()),
};

const labels: Kind<WidgetLabels> = record(
  Object.fromEntries(Object.keys(DEFAULT_LABELS).map((action) => [action, label])),
);

const GROUPS = ['zoom', 'reset', 'fullscreen'];
const group = keyword(...GROUPS);

const groups: Kind<string> = {
  accepts: `a list of ${GROUPS.join(', ')}`,
  read(value, name) {
    const given = toList(value).filter((item) => item !== '');
    const chosen = given.map((item) => group.read(item, name));
    return GROUPS.filter((each) => chosen.includes(each)).join(' ');
  },
};

export const widgetOptions = {
  /**
   * Labels for the buttons, keyed by part name. One object can serve both `<camera-buttons>` and
   * `<camera-axes>`.
   */
  labels: row(labels, null),
};

export const buttonsOptions = {
  ...widgetOptions,
  /** Which buttons to show. */
  show: row(groups, GROUPS.join(' ')),
};
