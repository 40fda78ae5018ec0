/** The part of a stream that the command line uses. */
export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Control characters, which could drive the terminal or forge a line, and those that reorder text. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const CLEAR_LINE = '\r\x1b[K';

/** One line, or a list of them. A line break inside a line is somebody's text, and is spelled out. */
export type Lines = string | readonly string[];

/** Spells unsafe characters as JSON does, so that JSON stays valid and means the same. */
export function spelledOut(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Tabs pass, for the lines that are quoted from a pack's files. */
export function safeLine(line: string): string {
  return line.split('\t').map(spelledOut).join('\t');
}

function textOf(lines: Lines): string {
  return `${[lines].flat().map(safeLine).join('\n')}\n`;
}

/** All that the command line writes goes through here, so a pack's text is always just text. */
export class Terminal {
  private showsProgress = false;

  constructor(
    private readonly output: Output,
    private readonly errors: Output,
  ) {}

  /** Writes a line, or several, to standard output. */
  print(lines: Lines = ''): void {
    this.clearProgress();
    this.output.write(textOf(lines));
  }

  /** Writes a line, or several, to standard error. */
  warn(lines: Lines): void {
    this.clearProgress();
    this.errors.write(textOf(lines));
  }

  /** Shows a line that the next one replaces. Files and pipes get none. */
  progress(text: string): void {
    if (!this.errors.isTTY) return;
    this.errors.write(CLEAR_LINE + spelledOut(text));
    this.showsProgress = true;
  }

  clearProgress(): void {
    if (this.showsProgress) this.errors.write(CLEAR_LINE);
    this.showsProgress = false;
  }
}
