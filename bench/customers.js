import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { medians } from './timing.js';

const { openCustomers } = await tsImport('./many-customers.js', import.meta.url);

export async function run(folder) {
  const few = await openCustomers(join(folder, 'few-customers.sqlite'), 5_000);
  const many = await openCustomers(join(folder, 'many-customers.sqlite'), 500_000);
  const halfway = async ({ admin, count }) => {
    const { next } = await admin.customers.page({ page: count / 4 / 2 / 25, pageSize: 25, total: 'none' });
    return { after: next };
  };
  const pages = [
    ['A page of customers by name', 'admin', () => ({})],
    ['The same in every region', 'admin', () => ({ region: 'all' })],
    ['The same halfway down', 'admin', halfway],
    ["The same for one provider's planner", 'planner', () => ({})],
  ];
  try {
    const results = [];
    for (const [measure, user, requestOf] of pages) {
      const tasks = [];
      for (const company of [few, many]) {
        const request = { ...(await requestOf(company)), total: 'capped' };
        tasks.push(() => company[user].customers.page(request));
      }
      const [baseline, time] = await medians(tasks, 101);
      results.push({ measure: `${measure}: 500,000 against 5,000`, time, baseline, target: 2 });
    }
    return results;
  } finally {
    await Promise.all([few.close(), many.close()]);
  }
}
