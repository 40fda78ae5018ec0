import { Refused } from './Parcel';

/** One line of a zip's table of contents. fflate's own reader shows neither links nor checksums. */
export interface ZipEntry {
  readonly name: string;
  readonly isLink: boolean;
  readonly isLocked: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Buffer;
}

const SIGNATURES = { end: Buffer.from('PK\x05\x06', 'latin1'), end64: Buffer.from('PK\x06\x06', 'latin1') };
const ENTRY_SIGNATURE = 0x02014b50;
/** Offsets within each kind of record, from the format's specification. */
const END = { directory: 16, directory64: 48 };
const ENTRY = {
  flags: 8,
  method: 10,
  checksum: 16,
  packedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  mode: 40,
  header: 42,
  name: 46,
};
const HEADER = { nameLength: 26, extraLength: 28, name: 30 };
const EXTRA = { zip64: 0x0001, unicodeName: 0x7075, unicodeNameStart: 5 };
const IN_ZIP64 = 0xffffffff;
const FILE_KIND = { mask: 0o170000, link: 0o120000 };
/** The upper half of code page 850, in which Windows writes names in western Europe. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´-±‗¾¶§÷¸°¨·¹³²■ ';

/** macOS writes UTF-8 without saying so, so the bytes are judged and not the flag. */
function decodeName(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return [...bytes].map((byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join('');
  }
}

function extraField(extra: Buffer, wanted: number): Buffer | undefined {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) === wanted) return extra.subarray(at + 4, at + 4 + extra.readUInt16LE(at + 2));
  }
  return undefined;
}

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf(SIGNATURES.end);
  if (end < 0) throw new Refused(zip.toString('latin1', 0, 2) === 'PK' ? 'damagedZip' : 'notAZip');
  const start = zip.readUInt32LE(end + END.directory);
  if (start !== IN_ZIP64) return start;
  return Number(zip.readBigUInt64LE(zip.lastIndexOf(SIGNATURES.end64, end) + END.directory64));
}

/** Throws a RangeError when the zip points beyond its own end. */
export function* zipEntries(zip: Buffer): Generator<ZipEntry> {
  let record = zip.subarray(directoryStart(zip));
  while (record.readUInt32LE(0) === ENTRY_SIGNATURE) {
    const nameEnd = ENTRY.name + record.readUInt16LE(ENTRY.nameLength);
    const extra = record.subarray(nameEnd, nameEnd + record.readUInt16LE(ENTRY.extraLength));
    let widened = 0;
    // In this order, since zip64 lists only those that did not fit.
    const [size = 0, packedSize = 0, header = 0] = [ENTRY.size, ENTRY.packedSize, ENTRY.header].map((at) => {
      const wide = record.readUInt32LE(at) === IN_ZIP64 && extraField(extra, EXTRA.zip64);
      return wide ? Number(wide.readBigUInt64LE(8 * widened++)) : record.readUInt32LE(at);
    });
    const start =
      header +
      HEADER.name +
      zip.readUInt16LE(header + HEADER.nameLength) +
      zip.readUInt16LE(header + HEADER.extraLength);
    const unicodeName = extraField(extra, EXTRA.unicodeName)?.subarray(EXTRA.unicodeNameStart);
    yield {
      name: decodeName(unicodeName?.length ? unicodeName : record.subarray(ENTRY.name, nameEnd)),
      isLink: (record.readUInt16LE(ENTRY.mode) & FILE_KIND.mask) === FILE_KIND.link,
      isLocked: (record.readUInt16LE(ENTRY.flags) & 1) === 1,
      method: record.readUInt16LE(ENTRY.method),
      checksum: record.readUInt32LE(ENTRY.checksum),
      size,
      packed: zip.subarray(start, start + packedSize),
    };
    record = record.subarray(nameEnd + extra.length + record.readUInt16LE(ENTRY.commentLength));
  }
  // The table ends at a closing record. Anything else means that some of it is lost.
  if (!Object.values(SIGNATURES).some((signature) => signature.equals(record.subarray(0, 4))))
    throw new Refused('damagedZip');
}
