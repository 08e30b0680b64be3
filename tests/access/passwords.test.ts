import { expect, test } from 'vitest';
import { refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { eva, inARow, outcome, password, withEva } from './support.ts';

const { username } = eva;

onBothDatabases((dialect) => {
  test('a mailed code sets the password once, and ends every session and token', async () => {
    const { api, id, holding, signIn, works, lastCode, mails } = await withEva(dialect);
    const { auth } = holding();
    const [session, token] = [await signIn(), await api.tokens.create({ name: 'ci', user: username })];
    await auth.requestReset({ username });
    const earlier = await lastCode();
    const answer = await auth.requestReset({ username: 'EVA@example.com' });
    const code = await lastCode();
    const mailId = (await mails())[1].id;
    const shown = [answer, await api.mail.page(), await api.mail.get({ id: mailId }), await api.users.history({ id })];
    expect(JSON.stringify(shown)).not.toContain(code);

    expect(await outcome(auth.resetPassword({ code, newPassword: 'pear' }))).toBe('formatPasswordError');
    expect(await outcome(auth.resetPassword({ code, newPassword: password }))).toBe('samePasswords');
    await auth.resetPassword({ code, newPassword: 'Plum-2027' }, { dryRun: true });
    const racing = ['Pear-2027', 'Pear-2027'].map((newPassword) =>
      outcome(auth.resetPassword({ code: ` ${code.toLowerCase()} `, newPassword })),
    );
    expect((await Promise.all(racing)).filter((each) => each === 'ok')).toHaveLength(1);

    for (const used of [code, earlier]) {
      expect(await wrongFields(auth.resetPassword({ code: used, newPassword: 'Plum-2027' }))).toHaveProperty('code');
    }
    expect([await works(session), await works(token)]).toEqual([false, false]);
    expect(await works(await signIn({ password: 'Pear-2027' }))).toBe(true);
  });
});

test('a code ends after an hour, and when the email changes', async () => {
  const { api, id, holding, lastCode, wait } = await withEva();
  const { auth } = holding();
  const isGood = async () =>
    (await outcome(auth.resetPassword({ code: await lastCode(), newPassword: 'Pear-2027' }, { dryRun: true }))) ===
    'ok';
  await auth.requestReset({ username });
  wait({ minutes: 59 });
  expect(await isGood()).toBe(true);
  wait({ minutes: 1 });
  expect(await isGood()).toBe(false);

  await auth.requestReset({ username });
  await api.users.update({ id, username: 'eva@example.org' });
  expect(await isGood()).toBe(false);
});

test("a form-encoded reset request is answered and limited alike, whether or not the email is a user's", async () => {
  const { serve, mails } = await withEva();
  const { url } = await serve();
  for (const email of [username, 'nobody@example.com']) {
    const ask = () =>
      fetch(`${url}/my/requestNewPassword`, { method: 'POST', body: new URLSearchParams({ username: email }) });
    expect(await (await ask()).json()).toEqual({ message: 'An email has been sent to your mail box' });
    expect([(await ask()).status, (await ask()).status, (await ask()).status]).toEqual([200, 200, 429]);
  }
  expect((await mails()).map(({ recipients }) => JSON.parse(recipients)[0].address)).toEqual(Array(3).fill(username));
});

test('a blocked user cannot reset their way out', async () => {
  const { holding, signIn, lastCode } = await withEva();
  const { auth } = holding();
  await auth.requestReset({ username });
  await inARow(5, () => signIn({ password: 'wrong' }));
  expect((await refusal(auth.requestReset({ username }))).message).toMatch(/^The user has been blocked/);
  expect(await outcome(auth.resetPassword({ code: await lastCode(), newPassword: 'Pear-2027' }))).toBe('BLOCKED');
});

test('a new password differs from the last three', async () => {
  const { as } = await withEva();
  const change = (oldPassword, newPassword) => outcome(as('eva').account.changePassword({ oldPassword, newPassword }));
  expect([
    await change(password, 'Second-2'),
    await change('Second-2', 'Third-33'),
    await change('Third-33', 'Third-33'),
    await change('Third-33', 'Second-2'),
    await change('Third-33', password),
    await change('Third-33', 'Fourth-4'),
    await change('Fourth-4', password),
  ]).toEqual(['ok', 'ok', 'samePasswords', 'passwordHistoryError', 'passwordHistoryError', 'ok', 'ok']);
});

test('changing your password ends your sessions, gives a new one, and keeps your named tokens', async () => {
  const { holding, signIn, works } = await withEva();
  const [here, there] = [await signIn(), await signIn()];
  const named = await holding(here.token).tokens.create({ name: 'cron' });
  const next = await holding(here.token).account.changePassword({ oldPassword: password, newPassword: 'Pear-2027' });
  expect(await Promise.all([here, there, next, named].map(works))).toEqual([false, false, true, true]);
});

test('a wrong old password counts towards blocking, even in a dry run', async () => {
  const { as, signIn } = await withEva();
  const guess = () =>
    as('eva', { dryRun: true }).account.changePassword({ oldPassword: 'x', newPassword: 'Pear-2027' });
  expect(await wrongFields(guess())).toEqual({ oldPassword: 'The old password is incorrect' });
  expect(await inARow(4, guess)).toEqual(Array(4).fill('oldPasswordError'));
  expect(await outcome(signIn())).toBe('BLOCKED');
});
