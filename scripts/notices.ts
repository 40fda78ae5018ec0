import { writeFileSync } from 'node:fs';
import { creditsFor } from './credits';

const INTRODUCTION = `Hautes Herbes includes the libraries below, and lettering drawn from the fonts below.
Electron's and Chromium's own notices come with their runtime.`;

const lists = ['dist/page/licences.json', 'dist/main/licences.json'];
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', creditsFor(INTRODUCTION, lists));
