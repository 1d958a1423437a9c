// The phases have no public face, so this builds a pipeline of its own.
import { expect } from '@open-wc/testing';
import { standalone } from '../../src/camera/host.ts';
import { panInView } from '../../src/camera/navigation/pan.ts';
import { Pipeline } from '../../src/camera/pipeline.ts';
import { planar } from '../../src/camera/spaces/planar.ts';
import { camera2dOptions } from '../../src/options/camera-2d.ts';
import { resolve } from '../../src/options/store.ts';

/** A flat camera at zoom 1, whose centre can't pass x = 100. */
function besideWall() {
  const phases = [];
  const wall = (state, _screen, phase) => {
    phases.push(phase);
    state.anchor[0] = Math.min(state.anchor[0], 100);
  };
  const definition = {
    name: '2d',
    options: camera2dOptions,
    space: planar,
    turnSmoothing: 'rotateSmoothing',
    constraints: () => [wall],
    stages: () => ({ navigation: panInView }),
  };
  const pipeline = new Pipeline(definition, resolve(camera2dOptions, {}));
  const hand = { isDown: true };
  pipeline.host = { ...standalone, isPressed: () => hand.isDown };
  pipeline.step(0);
  phases.length = 0;
  const dragBy = (dx, source = 'user') => pipeline.navigate({ pan: [dx, 0] }, source);
  return { pipeline, phases, hand, dragBy };
}

describe('a constraint', () => {
  it('sees a held gesture, then the goal, then what is shown', () => {
    const { phases, dragBy } = besideWall();
    dragBy(-10);
    expect([...new Set(phases)]).to.eql(['gesture', 'goal', 'shown']);
  });

  it("sees no gesture in the page's own move", () => {
    const { phases, dragBy } = besideWall();
    dragBy(-10, 'api');
    expect([...new Set(phases)]).to.eql(['goal', 'shown']);
  });
});

describe("a gesture's overshoot", () => {
  it('adds up what the limits refuse', () => {
    const { pipeline, dragBy } = besideWall();
    dragBy(-130);
    dragBy(-20);
    expect([pipeline.goal.anchor[0], pipeline.overshoot.anchor[0]]).to.eql([100, 50]);
    expect([pipeline.overshoot.zoom, pipeline.overshoot.radius]).to.eql([0, 0]);
  });

  it('ends when the drag turns back, which moves the camera at once', () => {
    const { pipeline, dragBy } = besideWall();
    dragBy(-150);
    dragBy(10);
    expect([pipeline.goal.anchor[0], pipeline.overshoot.anchor[0]]).to.eql([90, 0]);
  });

  it('ends with the gesture', () => {
    const { pipeline, hand, dragBy } = besideWall();
    dragBy(-150);
    pipeline.step(1 / 60);
    expect(pipeline.overshoot.anchor[0]).to.equal(50);
    hand.isDown = false;
    pipeline.step(1 / 60);
    expect(pipeline.overshoot.anchor[0]).to.equal(0);
  });
});
