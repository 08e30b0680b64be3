import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as documents from '../../src/service/documents/completed.ts';
import { claimRun } from '../../src/service/runs/claim.ts';
import { americanOrder, refusal } from '../support/company.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { upload } from '../support/order-actions.ts';
import { fingerprintOf, openJobs, openWire, sftpPort, sftpSettings } from './support.ts';

const large = Buffer.concat([Buffer.from('%PDF-1.4 '), randomBytes(600_000)]);

async function openAfic(dialect) {
  const company = await openJobs(dialect);
  const { api, set } = company;
  const folder = join(scratchFolder(), 'afic', 'in');
  await set({ ...sftpSettings('afic'), 'afic.folder': folder });
  const complete = (id, content) => api.orderFiles.uploadChecklist({ id }, { files: [upload('scan.pdf', content)] });
  return {
    ...company,
    folder,
    complete,
    async order(aficOrderNumber, content) {
      const { id } = await api.orders.create({ ...americanOrder, aficOrderNumber, status: 2 });
      if (content) await complete(id, content);
    },
    latest: async () => (await api.jobs.aficRuns()).content[0],
  };
}

test('without a server, the AFIC export says that it is not set up', async () => {
  const { api } = await openJobs();
  expect((await refusal(api.jobs.startAfic())).message).toContain('planner settings set afic.host HOST');
});

describe.skipIf(!sftpPort)("with OpenSSH's server", () => {
  onBothDatabases((dialect) => {
    test('each completed checklist goes once, and again when it is corrected', async () => {
      const { api, planner, folder, order, complete } = await openAfic(dialect);
      await order('../AF 1', large);
      await order('AF-2');
      await order(null, '%PDF-1.4 not for AFIC');
      expect((await planner('exports afic --dry-run')).stdout).toContain('1 checklist would go');
      expect(existsSync(folder)).toBe(false);

      expect((await planner('exports afic --wait')).stdout).toContain('1 checklist went');
      expect(readdirSync(folder)).toEqual(['_AF_1_100001.pdf']);
      expect(readFileSync(join(folder, '_AF_1_100001.pdf')).equals(large)).toBe(true);
      expect(await api.jobs.startAfic()).toBeNull();
      expect((await planner('exports history --type afic --json')).json).toMatchObject([
        { status: 2, nbFilesTransfered: 1, nbFilesTotal: 1, error: null },
      ]);
      expect((await planner('exports history')).stdout).toMatch(/afic +completed +1/);

      await planner('orders reopen 100001 --reason Wrong');
      await complete(1, '%PDF-1.4 corrected');
      expect(await api.jobs.startAfic()).toBe('OK');
      expect(readFileSync(join(folder, '_AF_1_100001.pdf'), 'utf8')).toBe('%PDF-1.4 corrected');
    });
  });

  test('an unknown or changed host key, a wrong key and a folder that cannot be made are each named', async () => {
    const { api, planner, set, order, latest, folder } = await openAfic();
    const failure = () => api.jobs.startAfic().then(latest);
    const mend = `planner settings set afic.hostKey ${fingerprintOf('host_key')}`;
    await order('AF-1', '%PDF-1.4');
    await api.settings.unset({ key: 'afic.hostKey' });
    const unknown = await planner('exports afic');
    expect(unknown.code).toBe(1);
    expect(unknown.stderr).toMatch(/AFIC export: Server has responded with an error.*is not known yet/);
    expect(unknown.stderr).toContain(mend);

    await set({ 'afic.hostKey': fingerprintOf('user_key') });
    expect(await failure()).toMatchObject({ status: 3, error: 1, errorMessage: expect.stringMatching(/has changed/) });
    await set({ ...sftpSettings('afic'), 'afic.user': 'nobody' });
    expect(await failure()).toMatchObject({
      error: 1,
      errorMessage: expect.stringMatching(/refused the sign-in of nobody/),
    });
    await set({ 'afic.privateKey': 'no key' });
    expect(await failure()).toMatchObject({
      error: 1,
      errorMessage: expect.stringMatching(/afic.privateKey cannot be read/),
    });
    expect(existsSync(folder)).toBe(false);

    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    await set({ ...sftpSettings('afic'), 'afic.folder': join(file, 'in') });
    expect(await failure()).toMatchObject({ status: 3, error: 2, nbFilesTransfered: 0, nbFilesTotal: 1 });
  });

  test('a refused or dropped connection, a full disk and an unreadable checklist leave no half file and lose nothing', async () => {
    const { served, set, order, latest, folder, work, pass } = await openAfic();
    const [wire, dead] = [await openWire(), await openWire()];
    dead.close();
    for (const [index, content] of ['%PDF-1.4', large, '%PDF-1.4'].entries()) await order(`AF-${index}`, content);
    await set({ 'afic.port': dead.port });
    await served.jobs.startAfic();
    await work('afic');
    expect(await latest()).toMatchObject({
      status: 1,
      error: 1,
      errorMessage: expect.stringMatching(/refused the connection/),
    });

    Object.assign(wire, { after: 200_000, fault: (client) => client.destroy() });
    await set({ 'afic.port': wire.port });
    await work('afic');
    expect(await latest()).toMatchObject({
      error: 3,
      errorMessage: expect.stringMatching(/was dropped/),
      nbFilesTransfered: 1,
    });
    expect(readdirSync(folder)).toEqual(['AF-0_100001.pdf']);

    wire.after = Infinity;
    symlinkSync('/dev/full', join(folder, '.AF-1_100002.pdf.part'));
    pass(5);
    await work('afic');
    expect(await latest()).toMatchObject({
      error: 3,
      errorMessage: expect.stringMatching(/disk is full/),
      nbFilesTransfered: 2,
    });
    expect(readdirSync(folder)).toEqual(['AF-0_100001.pdf', 'AF-2_100003.pdf']);

    const reading = vi.spyOn(documents, 'completedChecklistOf').mockRejectedValueOnce(new Error('Unreadable.'));
    onTestFinished(() => reading.mockRestore());
    pass(15);
    await work('afic');
    expect(await latest()).toMatchObject({ id: 1, status: 3, error: 4, nbFilesTransfered: 2, nbFilesTotal: 3 });

    await served.jobs.startAfic();
    await work('afic');
    expect(await latest()).toMatchObject({ id: 2, status: 2, nbFilesTransfered: 1 });
    expect(readFileSync(join(folder, 'AF-1_100002.pdf')).equals(large)).toBe(true);
  });

  test('a restart and a server that hangs each cancel the run, and the next one replaces the half file', async () => {
    const { api, served, database, clock, set, order, latest, folder, work, pass } = await openAfic();
    await order('AF-1', large);
    await served.jobs.startAfic();
    const [run] = await database.read.selectFrom('runs').select('id').where('kind', '=', 'afic').execute();
    await claimRun(database, run.id, clock);
    expect((await refusal(served.jobs.startAfic())).code).toBe('conflict');
    pass(1);
    await work('afic');
    expect(await latest()).toMatchObject({ status: 4, dateEnd: expect.any(String) });

    const wire = Object.assign(await openWire(), {
      after: 200_000,
      fault: () => vi.isFakeTimers() && vi.advanceTimersByTime(30_000),
    });
    await set({ 'afic.port': wire.port });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await api.jobs.startAfic().finally(() => vi.useRealTimers());
    expect(await latest()).toMatchObject({
      status: 5,
      error: 3,
      errorMessage: expect.stringMatching(/did not answer for 30 s/),
    });
    expect(readdirSync(folder)).toEqual(['.AF-1_100001.pdf.part']);

    await set({ 'afic.port': sftpPort });
    await api.jobs.startAfic();
    expect(readdirSync(folder)).toEqual(['AF-1_100001.pdf']);
  });
});
