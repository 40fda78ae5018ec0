import type { Stuck } from '../../model/analysis/autoplay';
import type { Language } from '../../model/content/Text';
import { describeLack } from '../../renderer/text/lacks';
import { describeStop } from '../../renderer/text/stuck';

/** What the JSON of `autoplay` and `check` says of a bot that gave up. */
export function stuckFields(stuck: Stuck | undefined, language: Language): object {
  if (!stuck) return {};
  const { map, x, y } = stuck.where;
  const lacks = stuck.lacks.map((lack) => {
    const { pack, file, line } = lack.place;
    return { what: lack.what, ...lack.spot, pack, file, line, message: describeLack(lack, language) };
  });
  return { stuck: describeStop(stuck, language), stoppedAt: { map, x, y }, lacks };
}
