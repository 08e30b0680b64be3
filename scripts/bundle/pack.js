// Many parts in one file, since opening a file for each would cost a short command a twentieth of its time.
// It starts with where each part starts and where the last one ends, in four bytes each. loader.cjs reads it too.

export function packed(parts) {
  const places = Buffer.alloc(4 * (parts.length + 1));
  let place = places.length;
  for (const [index, { length }] of [...parts, []].entries()) {
    places.writeUInt32LE(place, 4 * index);
    place += length;
  }
  return Buffer.concat([places, ...parts]);
}

export function unpacked(pack) {
  const placeOf = (index) => pack.readUInt32LE(4 * index);
  return Array.from({ length: placeOf(0) / 4 - 1 }, (_, index) => pack.subarray(placeOf(index), placeOf(index + 1)));
}
