import type { Content } from '../../src/model/content/Content';

/** For a test that plays a whole game and is not about its duels: looking ahead would take most of its time. */
export function withQuickTrainers(content: Content): Content {
  const maps = structuredClone(content.maps);
  for (const { things } of maps.values())
    for (const thing of things)
      if (thing.kind === 'person' && thing.challenge?.trainer.level === 'expert')
        Object.assign(thing.challenge.trainer, { level: 'clever' });
  return { ...content, maps };
}
