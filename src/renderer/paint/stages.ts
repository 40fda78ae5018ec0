/** A painting that is too long for one frame. It pauses between stages, and ends with its result. */
export type InStages<Result> = Generator<void, Result, void>;

/** Does all the stages that are left. */
export function finish<Result>(painting: InStages<Result>): Result {
  for (;;) {
    const stage = painting.next();
    if (stage.done) return stage.value;
  }
}
