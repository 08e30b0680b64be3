import * as z from 'zod';
import { parseInput } from '../../api/parse-input.ts';
import { shapeOf, whole } from '../../api/schemas.ts';
import { type OrderInput, orderFields } from '../../domain/orders/input.ts';
import type { Io } from '../kit/io.ts';
import { nameOf, readJsonObject } from '../kit/read-input.ts';
import { word } from '../kit/words.ts';

export const orderFile = word({ label: 'The order as JSON', help: '- reads standard input; a flag beats the file' });

const fileShape = z.strictObject({ ...shapeOf(orderFields), version: whole.optional() });

/** The order input of a command: its file, with the flags on top. */
export async function readOrderInput(
  file: string | undefined,
  flags: OrderInput,
  io: Io,
): Promise<OrderInput & { version?: number }> {
  if (!file) return flags;
  return {
    ...parseInput(fileShape, await readJsonObject(file, io), `${nameOf(file)} is not an order input.`),
    ...flags,
  };
}
