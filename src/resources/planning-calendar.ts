import ical, { ICalEventStatus } from 'ical-generator';
import type { SchedulerItem } from '../api/routes/planning.ts';
import { statusLabel, statusOf } from '../domain/orders/status.ts';
import { taskKinds } from '../domain/planning/tasks.ts';
import { capitalized } from '../domain/text.ts';
import { placeText, spanText } from './planning.ts';
import { joinText } from './view.ts';

/** iCalendar can escape a line break, but no other control character. */
const asText = (text: string): string => text.replace(/(?![\r\n])\p{Cc}/gu, ' ');

function eventStatus(code: number): ICalEventStatus {
  const status = statusOf(code);
  if (status === 'cancelled') return ICalEventStatus.CANCELLED;
  const isFirm = status !== 'online' && status !== 'created' && status !== 'unassigned';
  return isFirm ? ICalEventStatus.CONFIRMED : ICalEventStatus.TENTATIVE;
}

/** An iCalendar file with an event a task, in UTC. A later file updates the events of an earlier one. */
export function calendarOf(items: readonly SchedulerItem[], now: Date): string {
  const calendar = ical({ prodId: '//planner//planning//EN' });
  for (const item of items) {
    const { key, person } = taskKinds[item.type];
    const facts = {
      Order: `${item.number}, ${item.orderType}, ${statusLabel(item.status)}`,
      'Local time': `${spanText(item)} (${item.timezone})`,
      [capitalized(person)]: item.userFullName ?? 'nobody yet',
      'Sold to': item.soldToName,
      'Ship to': item.shipToName,
      Room: item.roomName,
      Crop: item.cropName,
    };
    const lines = Object.entries(facts).map(([label, text]) => text && `${label}: ${text}`);
    calendar.createEvent({
      id: `order-${item.number}-${key}@planner`,
      sequence: item.version,
      stamp: now,
      start: new Date(item.start),
      end: new Date(item.end),
      status: eventStatus(item.status),
      summary: asText(`${capitalized(key)} ${item.number}: ${placeText(item)}`),
      location: asText(joinText(', ', item.shipToName, item.shipToAddress)),
      description: asText(joinText('\n', ...lines)),
    });
  }
  return `${calendar.toString()}\r\n`;
}
