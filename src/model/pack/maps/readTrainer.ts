import { OPPONENT_LEVELS, type Trainer } from '../../content/tables';
import { toId } from '../../content/Text';
import { oneOf, whole } from '../sections/values';
import { creatureOf, stackOf } from '../story/goods';
import type { TableNames } from '../tables/TableNames';
import { isMark } from './legend';
import type { MarkSection } from './markSections';

export const USUAL_LOOK = 'boy';
const PRIZE_PER_LEVEL = 10;

export function readTrainer(
  map: string,
  { mark, fields }: MarkSection,
  look: string | undefined,
  names: TableNames,
): Trainer {
  fields.require('name');
  fields.require('team');
  const team = fields.list('team', creatureOf(names));
  const topLevel = team.reduce((top, { level = 1 }) => Math.max(top, level), 1);
  return {
    id: `${map}/${isMark(mark.text) ? mark.text : toId(mark.text)}`,
    name: fields.text('name') ?? mark.text,
    look: look ?? USUAL_LOOK,
    team,
    bag: fields.list('items', stackOf(names.items)),
    level: fields.read('skill', oneOf(OPPONENT_LEVELS)) ?? 'greedy',
    prize: fields.read('prize', whole(0)) ?? topLevel * PRIZE_PER_LEVEL,
    music: fields.read('music', names.tune),
  };
}
