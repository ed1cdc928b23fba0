import sharp from 'sharp';
import { folderWith } from '../../packs/folders.ts';

export const MAGENTA = [255, 0, 255];

export const magentaPng = () =>
  sharp({ create: { width: 300, height: 300, channels: 3, background: '#ff00ff' } })
    .png()
    .toBuffer();

/** Hide and Seek for a small table and a short game, in `pack` under a folder of its own. */
export function smallPack(more = '', files = {}) {
  const yaml = `format: 1
game: hide
name: Small
extends: hide-1
maxPlayers: 3
zombieDeck: { printed: { perPlayer: 2 } }
${more}`;
  const entries = Object.entries({ 'pack.yaml': yaml, ...files });
  return `${folderWith(Object.fromEntries(entries.map(([file, content]) => [`pack/${file}`, content])))}/pack`;
}
