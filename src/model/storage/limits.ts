const MEGABYTE = 1024 * 1024;

export const LIMITS = { fileBytes: 16 * MEGABYTE, mapSide: 2000, tableEntries: 20_000 } as const;

/** For a pack that is copied, exported or installed. */
export const PARCEL_LIMITS = {
  zipBytes: 64 * MEGABYTE,
  unpackedBytes: 128 * MEGABYTE,
  files: 5000,
  depth: 6,
} as const;

/** As messages give them. */
export const MOST_MEGABYTES = {
  fileSize: LIMITS.fileBytes / MEGABYTE,
  zipSize: PARCEL_LIMITS.zipBytes / MEGABYTE,
  packSize: PARCEL_LIMITS.unpackedBytes / MEGABYTE,
} as const;
