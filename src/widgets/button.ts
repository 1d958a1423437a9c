import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_LABELS, type WidgetAction, type WidgetLabels } from '../options/widgets.js';

export interface Button {
  action: WidgetAction;
  face: TemplateResult;
  press(): void;
  isDisabled?: boolean;
  /** The `aria-pressed` state, for a toggle button. */
  isPressed?: boolean;
  /** The button's inline style. */
  css?: string;
}

/**
 * A disabled button stays focusable, so that reaching a limit doesn't drop the keyboard's place.
 * The style is set as a property, since a strict Content Security Policy refuses the attribute.
 */
export function renderButton(button: Button, labels: WidgetLabels | null): TemplateResult {
  const { action, face, press, isDisabled, isPressed, css = '' } = button;
  const label = labels?.[action] ?? DEFAULT_LABELS[action];
  return html`<button
    type="button"
    part="button ${action}"
    title=${label}
    aria-label=${label}
    aria-disabled=${isDisabled ? 'true' : nothing}
    aria-pressed=${isPressed ?? nothing}
    .style=${css}
    @click=${press}
  >
    ${face}
  </button>`;
}
