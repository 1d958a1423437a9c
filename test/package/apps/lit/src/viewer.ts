import 'camera-viewport';
import type { CameraChangeDetail, PickDetail } from 'camera-viewport';
import { html, LitElement } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { draw, setup } from './scene';

@customElement('my-viewer')
export class Viewer extends LitElement {
  @state() yaw = 0;
  @state() eye: number[] = [];
  @state() picked: number[] | null = null;

  onPick(event: CustomEvent<PickDetail>) {
    this.picked = event.detail.point;
  }

  onChange(event: CustomEvent<CameraChangeDetail>) {
    this.eye = event.detail.goal.position;
  }

  render() {
    return html`
      <camera-viewport
        target="0 1 0"
        max-radius="50"
        .yaw=${this.yaw}
        @pick=${this.onPick}
        @camera-change=${this.onChange}
      >
        <camera-layer .setup=${setup} .draw=${draw}></camera-layer>
      </camera-viewport>
      <button @click=${() => (this.yaw = 60)}>Turn</button>
      <output id="eye">${this.eye.join(' ')}</output>
      <output id="picked">${this.picked?.join(' ')}</output>
    `;
  }
}
