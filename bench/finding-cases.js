const dayOf = (date) => date.toISOString().slice(0, 10);

/** A finished order of the first provider, whose values are the rare ones. */
export async function sampleOrder(api) {
  const filter = { status: 'completed', providersIds: 1, sort: { field: 'number', dir: 'desc' }, total: 'none' };
  const { content } = await api.orders.page({ ...filter, pageSize: 1000 });
  return content.findLast((order) => order.customerPO && order.room && order.validator && order.shipTo.phone);
}

/** For each filter, values that many, few and no orders pass. Two values of one filter are never paired. */
export async function filtersFor(api, order) {
  const day = order.applicationScheduledDate.slice(0, 10);
  const managers = (await api.accountManagers.page({})).content;
  const values = (key, ...all) => all.map((value) => ({ [key]: value }));
  const days = (from, to) => ({ applicationScheduledFrom: from, applicationScheduledTo: to });
  const someDays = [{ period: 'today' }, { period: 'last-month' }, days(day, day), days('2001-01-01', '2001-12-31')];
  return [
    values('status', 'completed', 'scheduled', 'unassigned', '10'),
    values('orderTypes', 'SMARTFRESH', 'XEDATHANE'),
    values('customer', 'muller', order.soldTo.name, 'qqq'),
    [{ soldTo: order.soldTo.number }, { soldToId: order.soldTo.id }],
    [{ shipTo: order.shipTo.number }, { shipToId: order.shipTo.id }],
    values('customerId', order.shipTo.id),
    [{ providers: order.provider.plant }, { providersIds: [2, 5] }],
    values('room', 'CA 1', 'nowhere'),
    values('roomId', order.room.id),
    [{ crop: 'PEAR' }, { cropId: order.crop.id }],
    values('countries', 'PL', 'JP'),
    values('applicator', order.applicator.username),
    values('validator', order.validator.username),
    values('accountManagers', managers[0].number),
    values('specialProcess', 'DROP_OFF'),
    values('additionalInformations', 'isFoc', 'extraSampling'),
    values('otherProducts', 'isStrella'),
    values('emailSent', true, false),
    values('externalId', 'none'),
    values('parentOrderNumber', order.number),
    [...someDays, ...someDays.slice(0, 3).map((each) => ({ ...each, dateField: 'completed' })), days(day, null)],
    values('season', 'all', String(new Date(day).getUTCFullYear() - 1)),
    values('region', 'all', 3),
    values('ids', [order.id]),
  ];
}

export const singles = (filters) => filters.flat();
export const pairs = (filters) =>
  filters.flatMap((own, at) =>
    own.flatMap((one) => singles(filters.slice(at + 1)).map((other) => ({ ...one, ...other }))),
  );

export const sorts = ['applicationScheduledDate', 'number'].flatMap((field) =>
  ['desc', 'asc'].map((dir) => ({ field, dir })),
);
export const otherSorts = ['status', 'type', 'soldToName', 'shipToName'].map((field) => ({ field, dir: 'asc' }));

export const searchesFor = (order) => ({
  'an order number': String(order.number),
  'a common name': 'muller',
  'a whole name': order.soldTo.name,
  'two characters': '山田',
  'a phone': order.shipTo.phone,
  'a PO': order.customerPO,
  'a customer and a room': `${order.shipTo.phone.slice(-6)} ${order.room.name}`,
  'a typo': 'mulelr',
});

export function monthOf(order) {
  const [year, month] = order.applicationScheduledDate.split('-').map(Number);
  return { from: dayOf(new Date(Date.UTC(year, month - 1, 1))), to: dayOf(new Date(Date.UTC(year, month, 0))) };
}
