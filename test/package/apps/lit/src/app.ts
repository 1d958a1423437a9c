import { html, LitElement, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import './viewer';

@customElement('my-app')
export class App extends LitElement {
  @state() shown = true;

  render() {
    return html`
      <button @click=${() => (this.shown = !this.shown)}>Toggle</button>
      ${this.shown ? html`<my-viewer></my-viewer>` : nothing}
    `;
  }
}
