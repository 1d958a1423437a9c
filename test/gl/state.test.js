import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { BLUE, CLEAR, drawRects, GREEN, picture, RED } from '../support/draw.js';
import { near } from '../support/near.js';
import { afterTest, frames, until } from '../support/viewport.js';
import { changesOfState, readState } from './every-state.js';
import {
  drawTriangle,
  LEFT,
  paintHalf,
  pointAttribute,
  RIGHT,
  sharers,
  SIDE,
  small,
  startFeedback,
  useProgram,
} from './support.js';

function halves(viewport) {
  const { at } = picture(viewport);
  expect(viewport.gl.getError(), 'GL error').to.equal(0);
  return [at(20, 40), at(60, 40)];
}

const layerOf = (viewport) => viewport.firstElementChild;

/** Uploads a texture that is green in its first row, which is the bottom one, and blue above. */
function uploadRows(gl, texture = gl.createTexture()) {
  const texels = new Uint8Array([...GREEN, ...BLUE]);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 2, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
}

function showTexture(layer, setUpTexture) {
  paintHalf(layer, LEFT, RED, (gl) => {
    useProgram(gl, 'texture(image, place)');
    setUpTexture(gl);
  });
}

const bottomRow = (viewport) => picture(viewport).at(20, 70);

for (const depth of ['depth="reversed"', 'depth="standard"']) {
  describe(`the layers of a viewport (${depth})`, () => {
    it('find the same state in setup as in draw', () => {
      const viewport = small(depth, 2);
      const [first, second] = viewport.children;
      let vertexArray, blends;
      first.setup = (gl) => {
        gl.bindVertexArray((vertexArray = gl.createVertexArray()));
        useProgram(gl, 'vec4(0, 1, 0, 1)');
        pointAttribute(gl, 0, LEFT);
      };
      first.draw = ({ gl }) => {
        gl.bindVertexArray(vertexArray);
        gl.enable(gl.BLEND);
        drawTriangle({ gl });
      };
      second.setup = (gl) => {
        blends = gl.isEnabled(gl.BLEND);
        pointAttribute(gl, 0, RIGHT);
      };
      second.draw = () => {};
      viewport.renderFrame();
      expect([blends, halves(viewport)]).to.eql([false, [GREEN, CLEAR]]);
    });

    const spoilers = {
      'draw buffer': (gl) => gl.drawBuffers([gl.NONE]),
      'read buffer': (gl) => gl.readBuffer(gl.NONE),
      "canvas's draw buffer"(gl, framebuffer) {
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        gl.drawBuffers([gl.NONE]);
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      },
    };
    for (const [name, spoil] of Object.entries(spoilers)) {
      it(`all show though each turns the ${name} off`, () => {
        for (const viewport of [small(depth, 2), sharers(depth, 2)[0]]) {
          [RED, GREEN].forEach((color, index) => {
            const layer = viewport.children[index];
            drawRects(layer, [{ rect: [index * 9 - 9, -9, 9, 18], color }]);
            const { draw } = layer;
            layer.draw = (frame) => (draw(frame), spoil(frame.gl, frame.framebuffer));
          });
          for (let frame = 0; frame < 2; frame++) expect(halves(viewport)).to.eql([RED, GREEN]);
        }
      });
    }
  });

  describe(`viewports that share a context (${depth})`, () => {
    it('each have a default vertex array', () => {
      const [ninth, tenth] = sharers(depth);
      paintHalf(layerOf(tenth), LEFT, GREEN);
      paintHalf(layerOf(ninth), LEFT, RED);
      layerOf(ninth).draw = ({ gl }) => {
        gl.bindVertexArray(null);
        pointAttribute(gl, 0, RIGHT);
        drawTriangle({ gl });
      };
      for (let frame = 0; frame < 2; frame++) {
        expect(halves(tenth)).to.eql([GREEN, CLEAR]);
        expect(halves(ninth)).to.eql([CLEAR, RED]);
      }
    });

    it("don't see the attributes that another has enabled", () => {
      const [ninth, tenth] = sharers(depth);
      const reds = [1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1];
      paintHalf(layerOf(ninth), LEFT, BLUE, (gl) => pointAttribute(gl, 1, reds));
      paintHalf(layerOf(tenth), LEFT, GREEN);
      for (let frame = 0; frame < 2; frame++) {
        expect([halves(ninth)[0], halves(tenth)[0]]).to.eql([RED, GREEN]);
      }
    });

    it('upload textures each their own way up', () => {
      const [ninth, tenth] = sharers(depth);
      showTexture(layerOf(ninth), (gl) => gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true));
      layerOf(ninth).draw = ({ gl }) => (uploadRows(gl), drawTriangle({ gl }));
      showTexture(layerOf(tenth), uploadRows);
      for (let frame = 0; frame < 2; frame++) {
        expect([bottomRow(ninth), bottomRow(tenth)]).to.eql([BLUE, GREEN]);
      }
    });

    it('go on with transform feedback that another interrupts', () => {
      const [ninth, tenth] = sharers(depth);
      paintHalf(layerOf(ninth), RIGHT, RED, (gl) => void startFeedback(gl));
      paintHalf(layerOf(tenth), LEFT, GREEN);
      for (let frame = 0; frame < 2; frame++) {
        expect([halves(ninth)[1], halves(tenth)[0]]).to.eql([RED, GREEN]);
      }
      const { gl } = ninth;
      const captured = new Float32Array(13);
      gl.endTransformFeedback();
      gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, captured);
      expect([...captured]).to.eql([...[...RIGHT, ...RIGHT].map((x) => x / 2 + 0.5), 0]);
    });
  });
}

describe('a shared context', () => {
  it('has for each viewport the state that a context of its own would have', () => {
    const viewports = sharers();
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    const alone = canvas.getContext('webgl2');
    afterTest(() => alone.getExtension('WEBGL_lose_context').loseContext());
    const initial = readState(alone);

    // The browser tells what each change does, and each viewport gets a random share of them.
    const changes = changesOfState();
    const everything = changes.map((change) => (change(alone), readState(alone)));
    everything.forEach((state, index) =>
      expect(state, `${changes[index]}`).not.to.eql(everything[index - 1] ?? initial),
    );

    const check = (shares) => {
      const pair = shares.map(() => small());
      const states = pair.map((viewport, index) => {
        const seen = {};
        layerOf(viewport).setup = (gl) => {
          seen.before = readState(gl);
          for (const change of shares[index]) change(gl);
          seen.after = readState(gl);
        };
        layerOf(viewport).draw = ({ gl }) => (seen.drawn = readState(gl));
        viewport.renderFrame();
        expect(viewport.gl === viewports[0].gl).to.equal(true);
        return seen;
      });
      pair.forEach((viewport, index) => {
        viewport.renderFrame();
        expect(states[index].before).to.eql(initial);
        expect(states[index].drawn).to.eql(states[index].after);
        expect(viewport.gl.getError()).to.equal(0);
      });
      if (shares[0] === changes) expect(states[0].drawn).to.eql(everything.at(-1));
    };
    const share = fc.shuffledSubarray(changes);
    const examples = [[[changes, []]]];
    fc.assert(fc.property(fc.tuple(share, share), check), { seed: 11, numRuns: 8, examples });
  });

  it('serves an upload that comes after the frame with the state of its viewport', async () => {
    const [ninth, tenth] = sharers();
    let upload;
    showTexture(layerOf(ninth), (gl) => {
      const texture = gl.createTexture();
      upload = () => {
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        uploadRows(gl, texture);
      };
    });
    showTexture(layerOf(tenth), uploadRows);
    ninth.renderFrame();
    tenth.renderFrame();
    await frames();
    upload();
    expect([bottomRow(ninth), bottomRow(tenth)]).to.eql([BLUE, GREEN]);
  });

  it('keeps calls that belong to no known viewport from all of them', async () => {
    const [, tenth] = sharers();
    showTexture(layerOf(tenth), uploadRows);
    tenth.renderFrame();
    const { gl } = tenth;
    await frames();
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    pointAttribute(gl, 0, RIGHT);
    expect(bottomRow(tenth)).to.eql(GREEN);
  });

  it("runs a clean-up in its own viewport's state", async () => {
    const [ninth, tenth] = sharers();
    let cleaned = false;
    paintHalf(layerOf(ninth), LEFT, RED, (gl) => () => {
      gl.disableVertexAttribArray(0);
      cleaned = true;
    });
    paintHalf(layerOf(tenth), LEFT, GREEN);
    ninth.renderFrame();
    tenth.renderFrame();
    layerOf(ninth).remove();
    await until(() => cleaned);
    expect(halves(tenth)).to.eql([GREEN, CLEAR]);
  });

  it('lets a layer draw another viewport in the middle of its own draw', () => {
    const [ninth, tenth] = sharers();
    paintHalf(layerOf(ninth), RIGHT, RED);
    paintHalf(layerOf(tenth), LEFT, GREEN);
    layerOf(tenth).draw = (frame) => {
      expect(halves(ninth)).to.eql([CLEAR, RED]);
      drawTriangle(frame);
    };
    expect(halves(tenth)).to.eql([GREEN, CLEAR]);
  });

  it('binds nothing that has been deleted, and goes back to the default vertex array', () => {
    const [ninth, tenth] = sharers();
    paintHalf(layerOf(ninth), RIGHT, RED);
    paintHalf(layerOf(tenth), LEFT, GREEN);
    layerOf(tenth).draw = ({ gl }) => {
      const [texture, vertexArray] = [gl.createTexture(), gl.createVertexArray()];
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.bindVertexArray(vertexArray);
      gl.deleteTexture(texture);
      gl.deleteVertexArray(vertexArray);
      drawTriangle({ gl });
    };
    for (let frame = 0; frame < 2; frame++) {
      expect([halves(tenth)[0], halves(ninth)[1]]).to.eql([GREEN, RED]);
    }
  });

  it('keeps a deleted program for as long as its viewport uses it', () => {
    const [ninth, tenth] = sharers();
    let program;
    paintHalf(layerOf(ninth), RIGHT, RED);
    paintHalf(layerOf(tenth), LEFT, GREEN, (gl) => gl.deleteProgram((program = useProgram(gl))));
    for (let frame = 0; frame < 2; frame++) {
      expect([halves(tenth)[0], halves(ninth)[1]]).to.eql([GREEN, RED]);
    }
    tenth.gl.useProgram(null);
    expect(tenth.gl.isProgram(program)).to.equal(false);
  });

  it('starts each viewport afresh once it is restored', async () => {
    const [ninth, tenth] = sharers();
    paintHalf(layerOf(ninth), RIGHT, RED);
    paintHalf(layerOf(tenth), LEFT, GREEN);
    for (const viewport of [ninth, tenth]) viewport.renderFrame();
    const { gl } = tenth;
    const extension = gl.getExtension('WEBGL_lose_context');
    const event = (type) => new Promise((done) => gl.canvas.addEventListener(type, done));
    extension.loseContext();
    await event('webglcontextlost');
    await new Promise((done) => setTimeout(done));
    expect(ninth.gl.isContextLost()).to.equal(true);
    extension.restoreContext();
    await event('webglcontextrestored');
    gl.getError();
    for (let frame = 0; frame < 2; frame++) {
      expect([halves(ninth)[1], halves(tenth)[0]]).to.eql([RED, GREEN]);
    }
  });

  it('is asked for no state in a frame, but for the hint about the framebuffer', () => {
    const viewports = [small(), ...sharers()];
    for (const viewport of viewports) paintHalf(layerOf(viewport), LEFT, GREEN);
    for (const viewport of viewports) viewport.renderFrame();
    const { prototype } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    const asked = [];
    afterTest(() => (prototype.getParameter = getParameter));
    prototype.getParameter = function (name) {
      asked.push(name);
      return getParameter.call(this, name);
    };
    for (const viewport of viewports) viewport.renderFrame();
    expect(asked).to.eql(Array(3).fill(prototype.FRAMEBUFFER_BINDING));
  });
});

describe('a surface pick', () => {
  it('is right whatever state the layers have left, and leaves that state alone', () => {
    for (const viewport of [small('', 2), sharers('', 2)[0]]) {
      const [square, spoiler] = viewport.children;
      drawRects(square, [{ rect: [-9, -9, 18, 18], z: 2 }]);
      spoiler.draw = ({ gl }) => {
        for (const change of changesOfState()) change(gl);
        startFeedback(gl);
        gl.drawBuffers([gl.NONE]);
        gl.readBuffer(gl.NONE);
      };
      viewport.renderFrame();
      const before = readState(viewport.gl);
      near(viewport.pickAt(40, 40).point, [0, 0, 2], 1e-2);
      expect(readState(viewport.gl)).to.eql(before);
      expect(viewport.gl.getError()).to.equal(0);
      viewport.gl.endTransformFeedback();
    }
  });
});
