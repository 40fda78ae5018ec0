// A process that checks packs, one at a time. It is no thread, because V8 ends the whole program when a thread passes
// its limit of memory in one large step, as reading a huge file does.
import { fork, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Complaint } from '../../../model/pack/Problem';
import { blankRow, type PackRow } from '../PackRow';
import { rowComplaints } from '../rowComplaints';
import { ROW_LIMITS, type CheckNews, type CheckOrder } from './CheckOrder';
import { optimisingLater } from './compilerFlags';

/** No core is spare here, and each process has the same functions optimised again. */
const TIMES_LATER = 10;
/** Most of what a check makes is soon dropped, and a larger nursery is swept less often. */
const NURSERY_MEGABYTES = 32;

const IS_BUILT = !import.meta.url.endsWith('.ts');
const ENTRY = fileURLToPath(new URL(`checkProcess.${IS_BUILT ? 'js' : 'ts'}`, import.meta.url));

export interface Attempt {
  /** As far as it got. */
  readonly row: PackRow;
  /** Why it got no further. The checker is then of no more use. */
  readonly mishap?: Complaint;
}

export class Checker {
  private readonly child: ChildProcess;
  /** Settles when the process is gone, with what to tell a pack that it leaves unfinished. */
  private readonly ended: Promise<Complaint>;

  constructor(entry: string = ENTRY, megabytes: number = ROW_LIMITS.memoryMegabytes) {
    this.child = fork(entry, {
      execArgv: [
        `--max-old-space-size=${megabytes}`,
        `--max-semi-space-size=${NURSERY_MEGABYTES}`,
        ...optimisingLater(TIMES_LATER),
        ...(entry.endsWith('.ts') ? ['--import', import.meta.resolve('tsx')] : []),
      ],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let lastWords = '';
    this.child.stderr?.on('data', (text: Buffer) => (lastWords += String(text)));
    this.ended = new Promise((resolve) => {
      this.child.on('error', ({ message }) => resolve(rowComplaints.failed(message)));
      this.child.on('close', (code, signal) =>
        resolve(
          lastWords.includes('out of memory')
            ? rowComplaints.outOfMemory(megabytes)
            : rowComplaints.failed(signal ?? `exit ${code}`),
        ),
      );
    });
  }

  async check(order: CheckOrder, seconds: number): Promise<Attempt> {
    let row = blankRow(order.pack);
    let timer: NodeJS.Timeout | undefined;
    const answered = new Promise<Complaint | undefined>((resolve) => {
      this.child.on('message', (news: CheckNews) => {
        row = news.row;
        // The clock starts with the first news, so that the time a process takes to start counts against no pack.
        timer ??= setTimeout(() => resolve(rowComplaints.tooLong(seconds)), seconds * 1000);
        if (news.isFinal) resolve(undefined);
      });
    });
    // A process that cannot be written to has ended, and that says why.
    if (this.child.connected) this.child.send(order, () => undefined);
    const mishap = await Promise.race([answered, this.ended]);
    clearTimeout(timer);
    this.child.removeAllListeners('message');
    return { row, mishap };
  }

  async stop(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }
}
