/** Whether this names one entry of a folder, and so cannot lead out of it on any system. */
export function isPlainName(name: string): boolean {
  const forbidden = process.platform === 'win32' ? /[/\\:\0]/ : /[/\0]/;
  // Windows drops trailing dots and spaces, so ".. " climbs too.
  return !/^[. ]*$/.test(name) && !forbidden.test(name);
}
