/** Copies the only order until there are `count`, numbered on from 100001. */
export function copies(count: number) {
  return ({ database }) =>
    database.write(async (tx) => {
      const { id, ...first } = await tx.selectFrom('orders').selectAll().executeTakeFirst();
      const rows = Array.from({ length: count - 1 }, (_, index) => ({ ...first, number: 100002 + index }));
      while (rows.length > 0) await tx.insertInto('orders').values(rows.splice(0, 200)).execute();
    });
}
