import { vi } from 'vitest';

// Just enough of a browser for Pixi to build its scene graph in Node. Nothing is painted.
const pen = {
  drawImage() {},
  putImageData() {},
  fillRect() {},
  fillText() {},
  measureText: () => ({ width: 0 }),
  getImageData: (_x, _y, width, height) => ({ data: new Uint8ClampedArray(width * height * 4) }),
};

class BlankCanvas {
  width = 0;
  height = 0;
  getContext() {
    return { ...pen, canvas: this };
  }
}

vi.stubGlobal('navigator', { userAgent: '' });
vi.stubGlobal('HTMLCanvasElement', BlankCanvas);
vi.stubGlobal('ImageData', Object);
vi.stubGlobal('document', { createElement: () => new BlankCanvas() });
