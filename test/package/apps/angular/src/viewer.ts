import 'camera-viewport';
import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { draw, setup } from './scene';

@Component({
  selector: 'app-viewer',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <camera-viewport
      target="0 1 0"
      max-radius="50"
      [yaw]="yaw()"
      (pick)="picked.set($event.detail.point)"
      (camera-change)="eye.set($event.detail.goal.position)"
    >
      <camera-layer [setup]="setup" [draw]="draw" />
    </camera-viewport>
    <button (click)="yaw.set(60)">Turn</button>
    <output id="eye">{{ eye().join(' ') }}</output>
    <output id="picked">{{ picked()?.join(' ') }}</output>
  `,
})
export class Viewer {
  readonly setup = setup;
  readonly draw = draw;
  readonly yaw = signal(0);
  readonly eye = signal<number[]>([]);
  readonly picked = signal<number[] | null>(null);
}
