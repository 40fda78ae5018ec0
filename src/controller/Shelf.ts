import type { Finishability } from '../model/analysis/finishability';
import { unjudged } from '../model/analysis/unjudged';
import type { Content } from '../model/content/Content';
import { unreadContent } from '../model/content/unreadContent';
import type { PackSummary } from '../model/menu/notices';
import type { PackFolder } from '../model/pack/PackFolder';
import type { Problem } from '../model/pack/Problem';
import { emptinessOf } from '../model/pack/reading/emptyPack';
import { packCover } from '../model/pack/settings/packCover';
import { PackStack } from '../model/pack/stacks/PackStack';
import { looksLikeOneGame, marksOf, type GameMarks } from '../model/save/GameMarks';
import type { PackListing, PackSource } from './Host';
import { fetchFolders, openPack, readFolders, type PackMedia, type PackReading } from './openPack';
import type { Judge } from './workshop/judge';

/** A pack that can be played. Its problems are warnings. */
export interface Pack extends PackReading {
  readonly id: string;
  readonly content: Content;
}

/** The bot is fetched only when needed, which the title never does. */
export const judgeHere: Judge = async (question, folders) =>
  (await import('./workshop/judge')).judgeFolders(question, folders);

/** The packs that the player can choose from. */
export class Shelf {
  packs: readonly PackSummary[] = [];
  private listings: readonly PackListing[] = [];

  constructor(
    private readonly source: PackSource,
    private readonly media?: PackMedia,
    readonly judge: Judge = judgeHere,
  ) {}

  read(id: string): Promise<PackReading> {
    return openPack(this.source, id, this.media);
  }

  fetch(id: string): Promise<readonly PackFolder[]> {
    return fetchFolders(this.source, id);
  }

  readFetched(id: string, folders: readonly PackFolder[]): Promise<PackReading> {
    return readFolders(this.source, id, folders, this.media);
  }

  /** All that the title needs of a pack, which is its pictures, and the way to read the rest. */
  async glance(id: string): Promise<{ readonly cover: Pack; read(): Promise<PackReading> }> {
    const folders = await this.fetch(id);
    await this.media?.load(folders);
    const cover = { id, folders, problems: [], content: unreadContent(id) };
    return { cover, read: () => this.readFetched(id, folders) };
  }

  async missingBasesOf(id: string): Promise<readonly string[]> {
    return new PackStack(await this.fetch(id)).missingNames;
  }

  async refresh(): Promise<void> {
    this.listings = await this.source.listPacks();
    this.packs = this.listings.map(({ id, origin, cover }) => ({ id, origin, ...packCover(cover) }));
  }

  /** The pack has been edited, and may have another name. */
  relabel({ id, folders: [own] }: Pack): void {
    this.packs = this.packs.map((pack) => (own && pack.id === id ? { ...pack, ...packCover(own) } : pack));
  }

  /** All that the command `check` would say. */
  async check(id: string, leaving: AbortSignal): Promise<Finishability> {
    const { content, folders, problems } = await this.read(id);
    if (!content) return unjudged(problems);
    const emptiness = emptinessOf(folders);
    if (emptiness) return unjudged([emptiness, ...problems]);
    leaving.throwIfAborted();
    const verdict = await this.judge('finishability', folders, leaving);
    return { ...verdict, problems: [...problems, ...verdict.problems] };
  }

  /** What `check` adds to the messages of a pack's text. */
  async findings(
    content: Content,
    folders: readonly PackFolder[],
    leaving: AbortSignal,
  ): Promise<readonly Problem[]> {
    const { problems } = await this.judge('finishability', folders, leaving);
    return [...problems, ...((await this.media?.check(content, folders)) ?? [])];
  }

  /** The id of a pack that is a version of this game. */
  find(game: GameMarks): string | undefined {
    return this.listings.find(({ cover }) => looksLikeOneGame(marksOf(cover), game))?.id;
  }

  has(id: string): boolean {
    return this.packs.some((pack) => pack.id === id);
  }

  summaryOf(id: string): PackSummary {
    return this.packs.find((pack) => pack.id === id) ?? { id, name: id, origin: 'given' };
  }
}
