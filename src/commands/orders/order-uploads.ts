import { stat } from 'node:fs/promises';
import type { Upload } from '../../api/route.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { sizeErrors } from '../../domain/orders/files.ts';
import { uploadOf } from '../../files/upload.ts';

/** Every file is checked before any is sent. */
export async function orderUploads(paths: string[], refusalTitle: string): Promise<Upload[]> {
  const uploads = await Promise.all(paths.map(uploadOf));
  const sized = await Promise.all(paths.map(async (name) => ({ name, size: (await stat(name)).size })));
  refuseIfAny(refusalTitle, sizeErrors(sized));
  return uploads;
}
