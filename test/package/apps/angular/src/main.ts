import { Component, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { Viewer } from './viewer';

@Component({
  selector: 'app-root',
  imports: [Viewer],
  template: `
    <button (click)="shown.set(!shown())">Toggle</button>
    @if (shown()) {
      <app-viewer />
    }
  `,
})
export class App {
  readonly shown = signal(true);
}

bootstrapApplication(App);
