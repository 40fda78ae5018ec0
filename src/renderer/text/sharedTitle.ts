import { inLanguage, type Translated } from '../../model/content/Text';
import type { PackSummary } from '../../model/menu/notices';
import { listed } from './counting';
import type { Voice } from './Voice';

const en = { by: (author: string) => `by ${author}`, madeWith: 'Made with Hautes Herbes' };
const fr: typeof en = { by: (author) => `par ${author}`, madeWith: 'Fait avec Hautes Herbes' };

export const SHARED_TITLE_WORDS: Translated<typeof en> = { en, fr };

export function describeAuthor({ author }: PackSummary, { language }: Voice): string | undefined {
  return author && SHARED_TITLE_WORDS[language].by(inLanguage(author, language));
}

export function describeSharedGame(game: PackSummary, voice: Voice): string {
  return listed(inLanguage(game.name, voice.language), describeAuthor(game, voice));
}
