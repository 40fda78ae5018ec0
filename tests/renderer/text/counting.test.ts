import { expect, it } from 'vitest';
import { sentences } from '../../../src/renderer/text/counting';

it.each([
  ['Yes', 'Yes. Go.'],
  ['Yes!', 'Yes! Go.'],
  ['‘Yes.’', '‘Yes.’ Go.'],
  ['«\u00a0Oui.\u00a0»', '«\u00a0Oui.\u00a0» Go.'],
  ['(He says "no.")', '(He says "no.") Go.'],
  ['Potion (3)', 'Potion (3). Go.'],
  ['The ‘Club’', 'The ‘Club’. Go.'],
])('ends %s with one stop', (part, spoken) => {
  expect(sentences(part, undefined, 'Go')).toBe(spoken);
});
