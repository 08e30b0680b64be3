import { notAllowed } from '../../domain/access/rights.ts';
import { isTestEnvironment } from '../../domain/environments.ts';
import { statuses } from '../../domain/orders/status.ts';
import { refusalOf } from '../../domain/orders/transitions.ts';
import { smokeOrderType } from '../../domain/smoke.ts';
import { counted } from '../../domain/text.ts';
import { type Check, insist, type Run, Skip } from '../check.ts';
import { Journey, type Step } from '../journey.ts';
import { accountOf, signedIn } from './auth.ts';
import { infoOf } from './service.ts';

async function journeyOf({ api, options }: Run): Promise<Journey> {
  const journey = new Journey(api, options.dryRun ?? false);
  await journey.survey();
  return journey;
}

/** Only the role is a reason to skip. Otherwise --write was asked for in the wrong place, and must not pass. */
const allowed = signedIn('write.allowed', async ({ once, options, probe, link: { target } }) => {
  const [{ buildEnv }, { namedToken, role }] = [await once(infoOf), await once(accountOf)];
  const isTest = isTestEnvironment(buildEnv);
  insist(
    isTest || options.allowProduction,
    `Nothing was written: "${buildEnv}" is not known to be a test environment, and --allow-production was not given.`,
    'Give --allow-production, or name a test environment with "planner settings set buildEnv staging".',
  );
  const isReadOnly = namedToken?.readOnly || (target.kind === 'service' && target.readOnly);
  const what = namedToken?.readOnly ? 'token' : 'profile';
  insist(!isReadOnly, `Nothing was written: the ${what} is read-only.`, `Use another ${what}, or leave --write out.`);
  if (!probe.may('order.create')) throw new Skip(notAllowed(role, 'order.create', 'create an order').message);
  await once(journeyOf);
  return isTest ? `"${buildEnv}" is a test environment.` : 'Production, by --allow-production.';
});

function stepCheck(name: Check['name'], step: Step, after: Check, done: string): Check {
  return {
    name,
    needs: [after],
    async make({ once, options: { dryRun } }) {
      if (dryRun && step !== 'create') throw new Skip('A dry run keeps no order to go on with.');
      const order = { number: 0, type: smokeOrderType, status: statuses.cancelled.code } as const;
      const refusal = step === 'reopen' && refusalOf(step, order, await once(accountOf));
      if (refusal) throw new Skip(refusal.message);
      const serial = await (await once(journeyOf)).take(step);
      return dryRun ? `A smoke order would be ${done}.` : `Smoke order ${serial} was ${done}.`;
    },
  };
}

const create = stepCheck('write.create', 'create', allowed, 'created');
const release = stepCheck('write.release', 'release', create, 'released');
const cancel = stepCheck('write.cancel', 'cancel', release, 'cancelled');
const reopen = stepCheck('write.reopen', 'reopen', cancel, 'reopened');
const cancelAgain = stepCheck('write.cancel-again', 'cancel', reopen, 'cancelled');

const cleanUp: Check = {
  name: 'write.clean-up',
  needs: [allowed],
  async make({ once, options }) {
    const count = await (await once(journeyOf)).sweep();
    if (count === 0) return 'No smoke order was left open.';
    return `${options.dryRun ? 'Would cancel' : 'Cancelled'} ${counted(count, 'smoke order')} left open.`;
  },
};

export const writeChecks = [allowed, create, release, cancel, reopen, cancelAgain, cleanUp];
