/** Bytes 0x80 to 0x9F of Windows-1252, which Node 20's TextDecoder takes for Latin-1. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const FIRST_WINDOWS_BYTE = 0x80;
const LINE_FEED = 0x0a;
const SAMPLE_BYTES = 512;

/** Text from UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeBytes(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const utf8 = new TextDecoder('utf-8');
  const text = utf8.decode(bytes);
  if (!text.includes('\ufffd')) return text;
  // Line by line, because a line added with another editor may be in another encoding.
  let start = startsWith(bytes, [0xef, 0xbb, 0xbf]) ? 3 : 0;
  const lines = text.split('\n').map((line) => {
    const found = bytes.indexOf(LINE_FEED, start);
    const own = bytes.subarray(start, found < 0 ? bytes.length : found);
    start += own.length + 1;
    return line.includes('\ufffd') && !holdsReplacementSign(own) ? fromWindows1252(own) : line;
  });
  return lines.join('\n');
}

function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be';
  // With no mark, UTF-16 shows by the zero that pads each Latin letter.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= sample.length / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function startsWith(bytes: Uint8Array, mark: readonly number[]): boolean {
  return mark.every((byte, at) => bytes[at] === byte);
}

/** Whether U+FFFD was saved in the file, as opposed to standing for bytes that are not UTF-8. */
function holdsReplacementSign(bytes: Uint8Array): boolean {
  return bytes.some((byte, at) => byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd);
}

function fromWindows1252(bytes: Uint8Array): string {
  const units = new Uint8Array(bytes.length * 2);
  bytes.forEach((byte, at) => {
    const unit = WINDOWS_1252[byte - FIRST_WINDOWS_BYTE]?.charCodeAt(0) ?? byte;
    units[at * 2] = unit & 0xff;
    units[at * 2 + 1] = unit >> 8;
  });
  return new TextDecoder('utf-16le').decode(units);
}
