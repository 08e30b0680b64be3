import type { Order } from '../../api/order.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { wallClock } from '../../domain/days.ts';
import { joinText } from '../../resources/view.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader, Writer } from '../db/database.ts';
import { customersIn, providersIn } from '../db/scoped.ts';
import { fromJson } from '../db/values.ts';
import { queueMail } from '../mail/outbox.ts';
import { checklistTopic } from '../mail/topics.ts';
import { checklistName, uploadedChecklist } from './completed.ts';
import { actualMaterials, warningOf } from './pages/materials.ts';
import { type Printable, printablesOf } from './printable.ts';

/** The lists as they are now: the sold-to's, the ship-to's, the provider's, and for EcoFog its EcoFog list. */
async function recipientsOf(db: Reader, { soldTo, shipTo, provider, type }: Order): Promise<string[]> {
  const customers = await customersIn(db, wholeCompany)
    .select(['id', 'soldToEmails', 'shipToEmails'])
    .where(isAmong('id', [soldTo.id, shipTo.id]))
    .execute();
  const { emails, ecofogDistributionEmails } = await providersIn(db, wholeCompany)
    .select(['emails', 'ecofogDistributionEmails'])
    .where('id', '=', provider.id)
    .executeTakeFirstOrThrow();
  const lists = [
    customers.find(({ id }) => id === soldTo.id)?.soldToEmails,
    customers.find(({ id }) => id === shipTo.id)?.shipToEmails,
    emails,
    type === 'ECOFOG' && ecofogDistributionEmails,
  ];
  return lists.flatMap((list) => (list ? fromJson<string[]>(list) : []));
}

/** It repeats the warning of a weak dose, which an uploaded checklist may not bear. */
function textOf(order: Order): string {
  const facts = {
    Customer: order.shipToName,
    Room: order.roomName,
    Treatment: joinText(', ', order.type, order.cropName),
    Application: wallClock(order.applicationScheduledDate),
    'Customer PO': order.customerPO,
    Provider: order.provider.name,
  };
  const lines = Object.entries(facts).map(([label, value]) => value && `${label}: ${value}`);
  const opening = `Order ${order.number} is completed. Its checklist is attached, and replaces any earlier one.`;
  return `${joinText('\n\n', opening, warningOf(actualMaterials(order)), joinText('\n', ...lines))}\n`;
}

/** Queues a completed order's checklist as it is now, and gives the mail's id. With no address there is no mail. */
export async function queueChecklistMail(tx: Writer, order: Order, now: Date): Promise<number | undefined> {
  const to = await recipientsOf(tx, order);
  if (to.length === 0) return undefined;
  const attachment = (await uploadedChecklist(tx, order)) ?? {
    name: checklistName(order.number, 'application/pdf'),
    contentType: 'application/pdf',
    checklistOf: (await printablesOf(tx, [order]))[0] as Printable,
  };
  const subject = `Checklist of order ${order.number}, ${order.shipToName}`;
  const topic = checklistTopic(order.number);
  return queueMail(tx, { to, subject, text: textOf(order), attachments: [attachment], topic }, now);
}
