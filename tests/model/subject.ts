import { americanOrder, anOrder, everyRow, japaneseOrder, openCompany, polishOrder } from '../support/company.ts';
import { upload } from '../support/order-actions.ts';
import { fixtureOf } from '../support/order-inputs.ts';
import { people } from './spec.ts';

const inputs = { IT: anOrder, PL: polishOrder, US: americanOrder, JP: japaneseOrder };
const email = (name) => name && `${name}@example.com`;
const nameOf = (username) => username?.split('@')[0] ?? null;
const byNumber = (a, b) => a.number - b.number;
const noArchive = 999_999;
const usedMaterial = { material: 'SAMPLE-05', quantity: 47, batchNumber: 'ST-2601' };

function inputOf({ country, type, applicator, isDropOff, isOnline, isReleased }) {
  return {
    ...(type === 'SMARTFRESH' ? inputs[country] : fixtureOf(type)),
    crop: 'APPLE',
    applicator: email(applicator),
    ...(isDropOff && { specialProcess: 'DROP_OFF' }),
    ...(isOnline && { externalOrigin: 'Shop' }),
    ...(isReleased && { status: 2 }),
  };
}

/** An answered order, in the model's terms. */
function seen(order) {
  const { number, type, status, version, season } = order;
  return {
    ...{ number, type, status, version, season },
    country: order.shipTo.address.countryCode,
    applicator: nameOf(order.applicator?.username),
    isDropOff: order.specialProcess === 'DROP_OFF',
    crop: order.cropName,
    note: order.orderNote,
    archive: order.archive?.name ?? null,
  };
}

/** A real workspace that takes the model's steps. */
export async function openSubject(dialect, transport) {
  const company = await openCompany({ dialect });
  const server = transport === 'HTTP' ? await company.serve() : undefined;
  const clients = {};
  for (const name of Object.keys(people))
    clients[name] = {
      real: await (server ?? company).as(name),
      dry: await (server ?? company).as(name, { dryRun: true }),
    };
  const admin = clients.admin.real;
  const checklist = { files: [upload()] };
  const ids = new Map();
  const archiveIds = new Map();

  function call({ orders, orderActions, orderFiles, seasons, archives, settings }, step) {
    const { season, reason: message, dryRun } = step;
    const guard = { id: ids.get(step.number), version: step.version };
    const archiveId = archiveIds.get(step.archive) ?? noArchive;
    const edit = (values) => orders.update({ ...guard, status: step.read, ...values }).then(seen);
    return {
      async create() {
        const order = await orders.create(inputOf(step));
        if (!dryRun) ids.set(order.number, order.id);
        return seen(order);
      },
      editNote: () => edit({ orderNote: step.note }),
      editCrop: () => edit({ crop: step.crop }),
      editApplicator: () => edit({ applicator: email(step.applicator) }),
      accept: () => orderActions.accept(guard).then(seen),
      release: () => orders.release(guard).then(seen),
      unrelease: () => orderActions.unrelease({ ...guard, message }).then(seen),
      unassign: () => orderActions.unassign(guard).then(seen),
      apply: () => orderActions.apply(guard).then(seen),
      endDropOff: async () => {
        const { cropName } = await admin.orders.get({ id: guard.id }).catch(() => ({}));
        return seen(
          await orderActions.endDropOff({ ...guard, varieties: [{ name: `Sample ${cropName}`, quantity: 9 }] }),
        );
      },
      selfComplete: () => orderActions.selfComplete({ ...guard, materials: [usedMaterial] }).then(seen),
      uploadChecklist: () => orderFiles.uploadChecklist(guard, checklist).then(seen),
      uploadPaper: () => orderFiles.uploadChecklist({ ...guard, paper: true }, checklist).then(seen),
      cancel: () => orders.setStatus({ ...guard, status: -1 }).then(seen),
      reopen: () => orders.setStatus({ ...guard, status: 2, message }).then(seen),
      show: () => orders.get({ id: guard.id }).then(seen),
      list: async () => (await everyRow(orders.page.all({ season }))).sort(byNumber).map(({ number }) => number),
      moveToSeason: async () =>
        (await orderActions.archive({ ids: step.numbers.map((each) => ids.get(each)), season })).count,
      createSeason: () => seasons.create({ name: season }).then(() => null),
      removeSeason: () => seasons.remove({ id: season }).then(() => null),
      async createArchive() {
        const made = await archives.create({ archiveName: step.archive, providerIds: step.providers });
        if (!dryRun) archiveIds.set(step.archive, made.id);
        return { taken: made.ordersCount, stayed: made.unfinishedCount };
      },
      showArchived: () => archives.order({ archiveId, orderId: guard.id }).then(seen),
      async restore() {
        const { ordersCount, leftCount } = await archives.restore({ archiveId, numbers: step.numbers });
        return { restored: ordersCount, left: leftCount };
      },
      setWhoReopens: () => settings.set({ key: step.key, value: step.value }).then(() => null),
    }[step.action]();
  }

  async function withHistory(order) {
    const { id, archive } = order;
    const entries = await (archive
      ? admin.archives.history({ archiveId: archive.id, orderId: id })
      : admin.orders.history({ id }));
    return { ...seen(order), history: entries.map(({ user }) => nameOf(user)) };
  }

  return {
    name: `${dialect}, ${transport}`,
    take: (step) =>
      call(clients[step.by][step.dryRun ? 'dry' : 'real'], step).then(
        (answer) => ({ answer }),
        ({ code, message, errors }) => ({ code, message, errors }),
      ),
    async state() {
      const live = await everyRow(admin.orders.page.all({ season: 'all', region: 'all' }));
      const archived = await everyRow(admin.archives.page.all({ providersIds: [1, 2, 3, 4] }));
      return {
        orders: await Promise.all([...live, ...archived].sort(byNumber).map(withHistory)),
        seasons: (await everyRow(admin.seasons.page.all({}))).map(({ name }) => name).sort(),
      };
    },
  };
}
