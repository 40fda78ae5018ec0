import type { Content } from '../../model/content/Content';
import type { Recording } from '../../model/content/Tune';
import { warning, type Problem } from '../../model/pack/Problem';
import { mediaUrl } from '../pageUrl';
import type { Stereo } from './synth/Mixer';

const UNREADABLE = warning('recording-unreadable', {
  en: 'This file is not a sound that can be read, so it will not play. Export it again as OGG, MP3 or WAV.',
  fr: 'Ce fichier n’est pas un son lisible : il ne sera pas joué. Exportez-le de nouveau en OGG, MP3 ou WAV.',
})();
/** How often to look whether a file that has not answered is still on its way. */
const LOOK_MILLISECONDS = 1000;

export async function decodeRecording(context: BaseAudioContext, { pack, file }: Recording): Promise<Stereo> {
  const response = await fetch(mediaUrl(pack, file));
  const sound = await context.decodeAudioData(await response.arrayBuffer());
  // They are copies, which can be handed over to the audio thread.
  return {
    left: sound.getChannelData(0).slice(),
    right: sound.getChannelData(Math.min(1, sound.numberOfChannels - 1)).slice(),
  };
}

/** Only the file's first bytes are looked at: decoding it all would delay the title. */
function isUnreadable({ pack, file }: Recording): Promise<boolean> {
  const probe = new Audio();
  let looking: ReturnType<typeof setInterval> | undefined;
  return new Promise<boolean>((answer) => {
    probe.onloadedmetadata = () => answer(false);
    probe.onerror = () => answer(true);
    looking = setInterval(() => {
      // A hidden tab puts off loading sounds, and the game must open all the same.
      if (document.hidden || probe.networkState !== probe.NETWORK_LOADING) answer(probe.error !== null);
    }, LOOK_MILLISECONDS);
    probe.preload = 'metadata';
    probe.src = mediaUrl(pack, file);
  }).finally(() => {
    clearInterval(looking);
    probe.removeAttribute('src');
    probe.load();
  });
}

/** A warning for each recording that cannot be played. */
export async function checkRecordings({ tunes }: Content): Promise<readonly Problem[]> {
  const recordings = [...tunes.values()].flatMap(({ recording }) => recording ?? []);
  const verdicts = await Promise.all(recordings.map(isUnreadable));
  return recordings
    .filter((_, rank) => verdicts[rank])
    .map((recording) => ({ ...recording, line: 1, column: 1, ...UNREADABLE }));
}
