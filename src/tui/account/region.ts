import { type Region, regionCodes, regionName } from '../../domain/master-data/regions.ts';
import { choiceDialog } from '../dialogs/choice.ts';
import type { Shell } from '../shell/shell.ts';

/** A region is the account's, in all its sessions. "All regions" is only a view, as is any where nothing may be written. */
async function switchTo(shell: Shell, region: Region | 'all'): Promise<void> {
  const { api, keeper, readOnly, account } = shell.session;
  const name = region === 'all' ? region : regionName(region);
  const isView = region === 'all' || readOnly || account.namedToken?.readOnly;
  if (!isView && region !== account.region) {
    const changed = await api.account.changeRegion({ region });
    await keeper?.renewed(changed);
    shell.dispatch({ type: 'accountRead', account: changed });
  }
  shell.dispatch({ type: 'regionChosen', region });
  for (const screen of shell.screens) screen.regionChanged?.();
  if (isView)
    shell.done(`Your own region is still ${regionName(account.region)}`, ['orders', 'list', '--region', name]);
  else shell.done(`Your region is ${name}`, ['region', name]);
}

export function chooseRegion(shell: Shell): void {
  const choices = [...regionCodes, 'all' as const].map((region) => ({
    label: region === 'all' ? 'All regions' : regionName(region),
    note: region === 'all' ? 'a view, until you quit' : undefined,
    current: region === shell.state.region,
    take: () => switchTo(shell, region),
  }));
  shell.showDialog(choiceDialog(shell, 'Region', choices, { seeks: true }));
}
