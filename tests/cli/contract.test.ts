import { expect, test } from 'vitest';
import { root } from '../../src/commands/index.ts';
import { loaded } from '../../src/commands/kit/command-tree.ts';
import { flagOf, withFlags } from '../../src/commands/kit/flags.ts';

// Scripts are written against these names, so none may go. Typed from the command contract, not from the code.

const listFilters = `--status --customer --sold-to --ship-to --provider --room --crop --country --applicator --from --to
  --date-field --period --season --region --special-process --account-manager --additional-information --email-sent`;
const importFlags = '--skip-invalid --rejects --allow-mass-change --any-name --sheet --date-order --decimal';
const orderFlags = '--file --sold-to --ship-to --room --crop --formulation --rate --application-date --customer-po';

/** Commands, with `|` between the alternatives of a word, and the flags that each has. */
const promised = {
  'tui|backup|restore|logout|whoami|region|doctor|about|completion|search': '',
  demo: '--orders --seed --reset',
  init: '--admin --password-stdin --sample-doses',
  serve: '--host --port',
  recover: '--password-stdin',
  login: '--url --username --password-stdin',
  api: '-X --input',
  'tokens create': '--user --read-only --expires',
  'tokens list|revoke': '',
  'profiles add': '--url --read-only',
  'profiles list|use|remove': '',
  'account show|edit|password|forgot-password': '',
  'orders list': `${listFilters} --type --sort --numbers --all --limit --count`,
  'orders show': '--as-input',
  'orders create|validate': `${orderFlags} --type --release`,
  'orders edit': `${orderFlags} --unset --shift`,
  'orders history|release|accept|apply|unassign|cancel|sync|resend-checklist|attach': '',
  'orders reopen|unrelease': '--reason',
  'orders dropoff': '--variety',
  'orders self-complete': '--material',
  'orders upload-checklist': '--paper',
  'orders print checklist|labels|ddt|summary': '--out',
  'orders download checklist|attachments': '--out',
  'orders assign-manager': '--manager',
  'orders archive': '--season',
  'materials calculate': '--file --explain --country --volume --unit --room-capacity --room-capacity-unit',
  'materials list|edit': '',
  'materials pick-list': '--from --to',
  'planning show': '--view --date --provider --applicator --ics',
  'planning move': '--task --start --end --to',
  'planning conflicts': '',
  'imports customers': `${importFlags} --partial`,
  'imports providers|countries|rooms|contacts|account-managers|users|catalogue': importFlags,
  'imports orders': `${importFlags} --release --historical`,
  'imports template': '--out',
  'imports inspect|list|report|undo': '',
  'exports orders': `${listFilters} --type --order-type --archive --allow-empty --out`,
  'exports users|rooms|customers|contacts|account-managers': '--out',
  'exports afic': '--wait',
  'exports history': '--type',
  'archives create': '--provider --before',
  'archives candidates|list|restore|search|show|download|contacts': '',
  'jobs run': '--wait',
  'jobs schedule': '--off --tz',
  'jobs list|runs|show': '',
  smoke: `--write --allow-production --junit --tap --wait --expect-version --expect-env --only --max-latency
    --fail-on-skip`,
  'users create': '--username --firstname --lastname --role --provider --country --password-stdin',
  'users list|show|edit|set-password|enable|disable|unlock|roles': '',
  'customers|rooms|contacts|providers|countries|rates|variety-groups|recommendations|comments|users list': '--region',
  'customers|rooms|contacts|account-managers show|create|edit|enable|disable': '',
  'providers|countries show|edit': '',
  'crops|rates|variety-groups|recommendations|comments show|create|edit|delete': '',
  'crops|seasons|account-managers|settings|mail list': '',
  'rooms list': '--customer',
  'seasons create': '',
  'settings set': '--value-stdin',
  'mail show': '',
};

function expanded([word, ...rest]) {
  if (!word) return [[]];
  return word.split('|').flatMap((each) => expanded(rest).map((more) => [each, ...more]));
}

async function flagsOf(words) {
  let node = root;
  for (const word of words) node = node?.verbs?.[word] && (await loaded(node.verbs[word]));
  const fields = node && [...withFlags(node.flags), ...withFlags(node.form)];
  return fields?.flatMap(([key, field]) => [flagOf(key, field), `-${field.letter}`]);
}

test('every command and flag that scripts were promised is there', async () => {
  const missing = [];
  for (const [commands, flags] of Object.entries(promised)) {
    for (const words of expanded(commands.split(' '))) {
      const declared = await flagsOf(words);
      const lacking = declared ? (flags.match(/\S+/g) ?? []).filter((flag) => !declared.includes(flag)) : [''];
      missing.push(...lacking.map((flag) => [...words, flag].join(' ')));
    }
  }
  expect(missing).toEqual([]);
});
