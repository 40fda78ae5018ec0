// Names in a sentence. French wants an article, and gets one only where the pack gives the name's gender.
import type { Gender, Noun, Stack } from '../../model/content/tables';
import { inLanguage, toId, type Text } from '../../model/content/Text';
import type { Voice } from './Voice';

const INDEFINITE: Readonly<Record<Gender, string>> = { masculine: 'un', feminine: 'une' };
const DEFINITE: Readonly<Record<Gender, string>> = { masculine: 'le', feminine: 'la' };
/** Spelling does not tell « l’herbe » from « la hache », nor « l’ouïe » from « le ouistiti ». */
const DOUBTFUL_START = /^([^a-z]|[hy]|ou[aei]|onz)/;

function nounOf(text: Text, { content, language }: Voice): Noun {
  const name = inLanguage(text, language);
  return language === 'fr' ? { ...content.nouns.get(toId(name)), name } : { name };
}

/** « une Potion », or nothing where no article is sure. */
export function withIndefinite(text: Text, voice: Voice): string | undefined {
  const { name, gender } = nounOf(text, voice);
  return gender && `${INDEFINITE[gender]} ${name}`;
}

/** « le Brasillon », « l’Ampoulot », or nothing where no article is sure. */
export function withDefinite(text: Text, voice: Voice): string | undefined {
  const { name, gender } = nounOf(text, voice);
  const folded = toId(name);
  if (!gender || DOUBTFUL_START.test(folded)) return undefined;
  return /^[aeiou]/.test(folded) ? `l’${name}` : `${DEFINITE[gender]} ${name}`;
}

/** « de Bob », « d’Alice », « du Grand Chef ». Where spelling leaves a doubt, « de » is right for a person's name. */
export function ofPerson(name: string): string {
  if (/^les? /i.test(name)) return name.replace(/^le /i, 'du ').replace(/^les /i, 'des ');
  const folded = toId(name);
  return /^[aeiou]/.test(folded) && !DOUBTFUL_START.test(folded) ? `d’${name}` : `de ${name}`;
}

/** For a sentence that may open with one of these articles. */
export function withCapitalArticle(sentence: string): string {
  return sentence.replace(
    /^(l[ea] |l’|une? )/,
    (article) => article.charAt(0).toUpperCase() + article.slice(1),
  );
}

/** So many of an item, as the object of a verb. A key or a badge is the only one of its kind. */
export function nameStack({ item, count }: Stack, voice: Voice): string {
  const { name, plural } = nounOf(item.name, voice);
  if (voice.language === 'en') return count === 1 ? name : `${name}\u00a0×${count}`;
  if (count > 1) return `${count}\u00a0${plural ?? `exemplaires de l’objet ${name}`}`;
  if (count === 0) return `0\u00a0${name}`;
  const isUnique = item.use.type === 'key' || item.use.type === 'badge';
  return (isUnique ? withDefinite : withIndefinite)(item.name, voice) ?? `l’objet ${name}`;
}
