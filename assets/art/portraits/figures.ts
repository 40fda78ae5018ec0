import type { Look } from '../people/colouring';
import { FAR_SHORE } from './farShore/figures';
import type { Figure } from './Figure';
import { TRAINERS } from './trainers';
import { VILLAGERS } from './villagers';

export const FIGURES: Readonly<Record<Look, Figure>> = { ...VILLAGERS, ...TRAINERS, ...FAR_SHORE };
