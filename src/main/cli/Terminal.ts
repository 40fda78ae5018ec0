/** The part of a stream that the command line uses. */
export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Control characters, which could drive the terminal, and those that reorder text. Tabs and line ends pass. */
const UNSAFE = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = '\r\x1b[K';

/** Spells unsafe characters as JSON does, so that JSON stays valid and means the same. */
function madeSafe(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** All that the command line writes goes through here, so a pack's text is always just text. */
export class Terminal {
  private showsProgress = false;

  constructor(
    private readonly output: Output,
    private readonly errors: Output,
  ) {}

  /** Writes a line, or several, to standard output. */
  print(text = ''): void {
    this.clearProgress();
    this.output.write(madeSafe(`${text}\n`));
  }

  /** Writes a line, or several, to standard error. */
  warn(text: string): void {
    this.clearProgress();
    this.errors.write(madeSafe(`${text}\n`));
  }

  /** Shows a line that the next one replaces. Files and pipes get none. */
  progress(text: string): void {
    if (!this.errors.isTTY) return;
    this.errors.write(CLEAR_LINE + madeSafe(text));
    this.showsProgress = true;
  }

  clearProgress(): void {
    if (this.showsProgress) this.errors.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
