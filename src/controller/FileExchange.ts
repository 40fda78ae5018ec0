/** A file that the player has chosen, or dropped on the window. */
export interface ChosenFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Passes single files between the game and the player, through the system's own dialogs. */
export interface FileExchange {
  /** `extension` has its dot. It may never settle: a browser does not always say that the player gave up. */
  take(extension: string): Promise<ChosenFile | undefined>;
  /** Nothing tells where the file went, or whether it did. */
  give(name: string, text: string): void;
}
