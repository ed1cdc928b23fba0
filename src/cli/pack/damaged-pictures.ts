import type { Fault, SoundPack } from '../../packs/index.ts';
import { loadArtwork } from '../../render/artwork.ts';

/** Decodes a pack's pictures, which leaves the others ready to be drawn. */
export async function damagedPictures({ sealed, picturePlaces }: SoundPack): Promise<Fault[]> {
  const damaged = await loadArtwork(sealed.pictures);
  return [...picturePlaces]
    .filter(([hash]) => damaged.includes(hash))
    .map(([, place]) => ({ place, message: 'This picture is damaged or cut short. Save it again.' }));
}
