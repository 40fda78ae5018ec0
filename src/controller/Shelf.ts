import type { Finishability } from '../model/analysis/finishability';
import type { Content } from '../model/content/Content';
import type { PackSummary } from '../model/menu/notices';
import type { PackFolder } from '../model/pack/PackFolder';
import type { Problem } from '../model/pack/Problem';
import { packCover } from '../model/pack/settings/packCover';
import type { Host } from './Host';
import type { Judge } from './workshop/judge';
import { judgeHere } from './workshop/judgeHere';

export interface PackReading {
  readonly content?: Content;
  readonly problems: readonly Problem[];
  /** From the pack itself down to its last base. */
  readonly folders: readonly PackFolder[];
}

/** A pack that can be played. Its problems are warnings. */
export interface Pack extends PackReading {
  readonly id: string;
  readonly content: Content;
}

/** The packs that the player can choose from. */
export class Shelf {
  packs: readonly PackSummary[] = [];

  constructor(
    readonly host: Host,
    /** The page fetches a pack's pictures as it reads it, so this is given from outside. */
    readonly read: (id: string) => Promise<PackReading>,
    private readonly judge: Judge = judgeHere,
  ) {}

  async refresh(): Promise<void> {
    const listings = await this.host.listPacks();
    this.packs = listings.map(({ id, origin, cover }) => ({ id, origin, ...packCover(cover) }));
  }

  /** The pack has been edited, and may have another name. */
  relabel({ id, folders: [own] }: Pack): void {
    this.packs = this.packs.map((pack) => (own && pack.id === id ? { ...pack, ...packCover(own) } : pack));
  }

  /** All that the command `check` would say. */
  async check(id: string, leaving: AbortSignal): Promise<Finishability> {
    const { content, folders, problems } = await this.read(id);
    if (!content) return { finishable: 'unknown', problems };
    leaving.throwIfAborted();
    const verdict = await this.judge(folders, leaving);
    return { ...verdict, problems: [...problems, ...verdict.problems] };
  }

  has(id: string): boolean {
    return this.packs.some((pack) => pack.id === id);
  }

  summaryOf(id: string): PackSummary {
    return this.packs.find((pack) => pack.id === id) ?? { id, name: id, origin: 'given' };
  }
}
