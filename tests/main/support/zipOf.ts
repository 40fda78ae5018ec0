import { zipSync, type ZipOptions } from 'fflate';

type Contents = string | Uint8Array;

export function zipOf(files: Record<string, Contents | [Contents, ZipOptions]>) {
  const entries = Object.entries(files).map(([path, file]) => {
    const [contents, options] = Array.isArray(file) ? file : [file, {}];
    return [path, [new Uint8Array(Buffer.from(contents)), options]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** Rewrites a name wherever it stands, with as many raw bytes, as an archiver that sets no UTF-8 flag would. */
export function withRawName(zip: Buffer, placeholder: string, bytes: Buffer) {
  return Buffer.from(zip.toString('latin1').replaceAll(placeholder, bytes.toString('latin1')), 'latin1');
}
