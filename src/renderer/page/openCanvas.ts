// The Content Security Policy forbids eval, which Pixi otherwise uses for its shaders.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, TextureStyle, WebGLRenderer, type Renderer } from 'pixi.js';
import { SCREEN } from '../views/View';

const OPTIONS = {
  ...SCREEN,
  background: '#1b1226',
  roundPixels: true,
  // Pixi's own pointer events and accessibility layer are not used.
  skipExtensionImports: true,
} as const;

/** WebGL is tried outright: Pixi's detection would first make and drop a context, and fetch its code late. */
export async function openCanvas(): Promise<Renderer> {
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  const renderer = new WebGLRenderer();
  return renderer.init(OPTIONS).then(
    () => renderer,
    () => autoDetectRenderer({ ...OPTIONS, preference: ['canvas'] }),
  );
}
