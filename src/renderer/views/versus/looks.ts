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

export const SEAT_TONES = { player: 'blue', foe: 'red' } as const;
