import * as v from 'valibot';

export const whole = v.pipe(v.number(), v.integer());
export const count = v.pipe(whole, v.minValue(0));
export const positive = v.pipe(whole, v.minValue(1));
export const finite = v.pipe(v.number(), v.finite());
