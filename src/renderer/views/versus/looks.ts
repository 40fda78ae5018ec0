/** The tone and the emblem of each of Versus's words. */
export const VERSUS_LOOKS = {
  versus: ['teal', 'attacks'],
  fight: ['red', 'attacks'],
  rematch: ['green', 'again'],
  changeTeams: ['amber', 'swap'],
  pickTeam: ['green', 'creatures'],
  addCreature: ['teal', 'creatures'],
  holdItem: ['amber', 'items'],
  leadTeam: ['green', 'flag'],
  dropCreature: ['red', 'cross'],
  swapPads: ['violet', 'gamepad'],
} as const;

/** As on the duel's boxes. */
export const SEAT_TONES = { player: 'red', foe: 'teal' } as const;
