import { describe, expect, it } from 'vitest';
import { soakPage } from '../soakPage';
import { shippedPack } from '../../support/packs';

describe('random keys', () => {
  it('cause no error and no invalid save in the page', async () => {
    const short = { seconds: 15, secondsASitting: 15, seed: 1, renderer: 'canvas' } as const;
    const { saves, messages } = await soakPage([await shippedPack('exemple')], short);
    expect(saves).toBeGreaterThan(0);
    expect(messages.size).toBeGreaterThan(1);
  });
});
