export { stablePick } from '../model/stablePick';
