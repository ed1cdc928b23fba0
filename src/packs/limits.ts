const KB = 1000;

/** Each is stated in docs/packs.md. */
export const LIMIT = {
  /** Of files and folders in a pack's folder, used or not. */
  files: 300,
  textBytes: 100 * KB,
  /** Of all the YAML in one folder. */
  yamlBytes: 200 * KB,
  depth: 16,
  aliases: 200,
  /** Of values, once every alias is written out. */
  values: 30_000,
  /** How many packs may stand behind one that extends them. */
  parents: 4,
  pictures: 100,
  pictureBytes: 300 * KB,
  allPictureBytes: 3000 * KB,
  pictureSide: 1500,
  /** Of a sealed pack without its pictures, which is what an export carries. */
  sealedBytes: 300 * KB,
} as const;

export const kilobytes = (bytes: number): string => `${Math.ceil(bytes / KB)} KB`;
