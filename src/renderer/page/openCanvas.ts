// The Content Security Policy forbids eval, which Pixi otherwise uses for its shaders.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Sprite, Texture, TextureStyle, WebGLRenderer, type Renderer } from 'pixi.js';
import { openSheets, type Sheets } from '../pictureSources';
import { SCREEN } from '../views/View';
// A renderer knows only the kinds of object that were declared before it was made.
import '../widgets/QuadBatch';

export interface GameCanvas {
  readonly renderer: Renderer;
  readonly sheets: Sheets;
}

const OPTIONS = {
  ...SCREEN,
  background: '#1b1226',
  roundPixels: true,
  // Pixi's own pointer events and accessibility layer are not used.
  skipExtensionImports: true,
} as const;

/** WebGL is tried outright: Pixi's detection would first make and drop a context, and fetch its code late. */
function openRenderer(): Promise<Renderer> {
  const renderer = new WebGLRenderer();
  return renderer.init(OPTIONS).then(
    () => renderer,
    () => autoDetectRenderer({ ...OPTIONS, preference: ['canvas'] }),
  );
}

/** The pictures are asked for once `arrival` has settled. */
export async function openCanvas(arrival: Promise<unknown> = Promise.resolve()): Promise<GameCanvas> {
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  const [sheets, renderer] = await Promise.all([arrival.then(openSheets), openRenderer()]);
  // Drawing anything compiles the shaders, which the title's first frame would otherwise wait for.
  renderer.render(new Sprite(Texture.WHITE));
  return { renderer, sheets };
}
