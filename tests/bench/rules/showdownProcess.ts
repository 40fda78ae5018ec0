// Showdown has a process to itself: in a heap shared with our rules it is a few per cent slower.
import { playFor } from './pace';
import { showdownBattles } from './showdown';

const play = showdownBattles();
process.on('message', (seconds: number) => process.send!(playFor(seconds, play, 5)));
