// It is served under the game's Content Security Policy, which forbids eval.
import 'pixi.js/unsafe-eval';
import { Application } from 'pixi.js';

const app = new Application();
void app.init({ width: 480, height: 270, preference: 'webgl' }).then(() => document.body.append(app.canvas));
