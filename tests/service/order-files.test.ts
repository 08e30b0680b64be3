import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { anOrder, bytesOf, openCompany, polishOrder, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { upload } from '../support/order-actions.ts';

const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const picture = Buffer.concat([Buffer.from('ffd8ff', 'hex'), Buffer.alloc(1_500_001, everyByte)]);
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const sending = (...files) => ({ files });

onBothDatabases((dialect) => {
  test('files come back byte for byte over HTTP, and their names reach no header', async () => {
    const served = await (await openCompany({ dialect })).serve();
    const api = await served.as('admin');
    const { id } = await api.orders.create(anOrder);
    const names = ['見本 "door".html', '../x\u202e.bin'];
    const order = await api.orderFiles.attach({ id }, sending(upload(names[0], picture), upload(names[1], everyByte)));
    expect(order).toMatchObject({ nbPictures: 2, checklistFilepath: null, emailSent: false });
    expect(order.attachments).toMatchObject([
      { name: expect.stringMatching(/^見本 .+door.+\.html$/), size: 1_500_004, sha256: sha256(picture) },
      { name: 'x.bin', size: 256, user: 'admin@example.com' },
    ]);

    const answer = await fetch(`${served.url}${order.attachments[0].url}?token=${await served.tokenOf('reporter')}`);
    expect(sha256(Buffer.from(await answer.arrayBuffer()))).toBe(sha256(picture));
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-type': 'image/jpeg',
      'content-disposition': 'attachment; filename="order-100001-1.jpg"',
    });
    expect(await bytesOf(await api.orderFiles.download({ id, attachmentId: 2 }))).toEqual(everyByte);

    const done = await api.orderFiles.uploadChecklist({ id, paper: true }, sending(upload('scan.jpg', picture)));
    expect(done).toMatchObject({ status: 7, nbPictures: 2, checklistFilepath: '/export/checklist/completed?id=1' });
    expect(sha256(await bytesOf(await api.orderFiles.checklist({ id })))).toBe(sha256(picture));
    expect(served.failures).toEqual([]);
  });

  test('simultaneous uploads all arrive, up to 40 attachments', async () => {
    const { api } = await openCompany({ dialect });
    const { id } = await api.orders.create(anOrder);
    const { path } = upload();
    const attach = (...names) => api.orderFiles.attach({ id }, { files: names.map((name) => ({ name, path })) });
    await Promise.all([...'abcde'].map((letter) => attach(...[...'12345678'].map((digit) => letter + digit))));
    expect(await wrongFields(attach('f1'))).toEqual({ file: expect.stringContaining('at most 40 attachments') });
    expect(await attach('a1')).toMatchObject({ nbPictures: 40, version: 6, warnings: ['a1 is already attached.'] });

    const { attachments } = await api.orders.get({ id });
    const { changes } = await api.orderFiles.detach({ id, attachmentId: attachments[0].id });
    expect(changes).toEqual([{ field: 'attachment', from: attachments[0].name, to: null }]);
    expect((await attach('f1')).nbPictures).toBe(40);
  });
});

test('a replaced checklist is kept, and only a reopen moves the completion date', async () => {
  let now = new Date('2026-09-15T10:00:00Z');
  const { api } = await openCompany({ clock: () => now });
  const { id } = await api.orders.create({ ...anOrder, status: 2 });
  const { uploadChecklist, checklist, list, download, detach } = api.orderFiles;
  await uploadChecklist({ id, paper: true }, sending(upload('paper.pdf', 'one')));
  now = new Date('2026-09-20T10:00:00Z');
  expect(await uploadChecklist({ id }, sending(upload('typed.pdf', 'two')))).toMatchObject({
    completedDate: '2026-09-15T12:00:00+02:00',
    changes: [
      { field: 'status', from: 7, to: 6 },
      { field: 'checklist', from: 'paper.pdf', to: 'typed.pdf' },
    ],
  });

  expect((await api.orders.setStatus({ id, status: 2, message: 'Wrong scan' })).checklistFilepath).toBeNull();
  expect(await refusal(checklist({ id }))).toMatchObject({
    message: 'Download checklist error',
    errors: [{ message: 'The download of the checklist completed is not available for this order' }],
  });
  expect((await refusal(detach({ id, attachmentId: 2 }))).message).toContain('is a checklist');
  const again = await uploadChecklist({ id }, sending(upload('right.pdf', 'three')));
  expect(again).toMatchObject({ completedDate: '2026-09-20T12:00:00+02:00', attachments: [] });
  expect(String(await bytesOf(await checklist({ id })))).toBe('three');
  expect((await list({ id })).map(({ kind }) => kind)).toEqual(['formerChecklist', 'formerChecklist', 'checklist']);
  expect(String(await bytesOf(await download({ id, attachmentId: 2 })))).toBe('two');
});

test('a refused upload keeps nothing', async () => {
  const { api } = await openCompany();
  const { id } = await api.orders.create(anOrder);
  const { uploadChecklist, attach, list } = api.orderFiles;
  expect(await refusal(uploadChecklist({ id }, sending(upload('a.pdf', ''))))).toMatchObject({
    message: 'Checklist not uploaded',
    errors: [{ field: 'file', message: 'a.pdf is empty.' }],
  });
  expect((await wrongFields(uploadChecklist({ id }))).file).toContain('Send a file');
  expect((await wrongFields(uploadChecklist({ id }, sending(upload(), upload())))).file).toContain('at most 1 file');
  const large = upload('film.mp4', Buffer.alloc(20 * 1024 * 1024 + 1));
  expect(await wrongFields(attach({ id }, sending(upload(), large)))).toEqual({
    file: 'film.mp4 is larger than 20 MB.',
  });
  expect([await list({ id }), (await api.orders.get({ id })).version]).toEqual([[], 1]);
});

test('a file is reached only through its own order', async () => {
  const { api, as } = await openCompany();
  for (const order of [anOrder, polishOrder]) await api.orders.create(order);
  await api.orderFiles.attach({ id: 2 }, sending(upload()));
  await api.orderFiles.uploadChecklist({ id: 2 }, sending(upload()));
  const { download, detach, list, checklist } = as('planner').orderFiles;
  const calls = [
    ...[1, 2].flatMap((id) => [() => download({ id, attachmentId: 1 }), () => detach({ id, attachmentId: 1 })]),
    () => list({ id: 2 }),
    () => checklist({ id: 2 }),
  ];
  for (const call of calls) expect((await refusal(call())).code).toBe('not_found');
});
