import * as z from 'zod';
import { customerRights } from '../../domain/access/customer-rights.ts';
import { rights } from '../../domain/access/rights.ts';
import { type Role, roleField, roles } from '../../domain/access/roles.ts';
import { regionCodes, regionName } from '../../domain/master-data/regions.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';

const schema = z.object({ right: z.string(), roles: z.array(z.enum(roles)) });
type Row = z.output<typeof schema>;

/** Ten names do not fit across a terminal. */
const initials: Record<Role, string> = {
  superAdmin: 'SA',
  admin: 'AD',
  coordinator: 'CO',
  planner: 'PL',
  applicator: 'AP',
  reporter: 'RE',
  technicalManager: 'TM',
  accountManager: 'AM',
  plannerApplicator: 'PA',
  serviceProvider: 'SP',
};

function tableOf(shown: readonly Role[], headerOf: (role: Role) => string): View<Row> {
  return {
    noun: ['right', 'rights'],
    schema,
    columns: [
      { header: 'Right', text: (row) => row.right },
      ...shown.map((role) => ({ header: headerOf(role), text: (row: Row) => (row.roles.includes(role) ? 'x' : '-') })),
    ],
  };
}

export default command({
  description:
    "A right holds only over the records within a user's reach: their providers', their countries' or their region's. The table is this program's own, and needs no environment.",
  examples: ['planner users roles', 'planner users roles coordinator', 'planner users roles --json'],
  args: { role: { ...roleField, label: 'Only the rights of this role', optional: true } },
  prints: { schema },
  async run({ role }, { print }) {
    const byRegion = regionCodes.flatMap((region) =>
      Object.entries(customerRights[region]).map(
        ([action, holders]) => [`customers.${action}.${regionName(region)}`, holders] as const,
      ),
    );
    const rows = [...Object.entries<readonly Role[]>(rights), ...byRegion]
      .filter(([, holders]) => !role || holders.includes(role))
      .map(([right, holders]) => ({ right, roles: roles.filter((each) => holders.includes(each)) }));
    const isNarrow = print.isTerminalTable && !role;
    await print.list(
      tableOf(role ? [role] : roles, (each) => (isNarrow ? initials[each] : each)),
      [rows],
    );
    if (isNarrow) print.note(`${roles.map((each) => `${initials[each]} ${each}`).join(', ')}.`);
  },
});
