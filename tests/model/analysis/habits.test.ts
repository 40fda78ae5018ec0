import { expect, it } from 'vitest';
import { changeOfLead } from '../../../src/model/analysis/bot/habits';
import { pecker } from '../../support/duelOf';

const teamOf = (...levels: number[]) => levels.map((level) => pecker({ level }));

it('puts its best creature first once the lead is three levels behind', () => {
  expect(changeOfLead(teamOf(10, 9, 13))).toEqual({ type: 'reorder', creature: 2, to: 0 });
  expect(changeOfLead(teamOf(10, 9, 12))).toBeUndefined();
  expect(changeOfLead(teamOf())).toBeUndefined();
});
