import { PlannerError } from '../../domain/errors.ts';

export const tooLarge = (what: string): PlannerError =>
  new PlannerError('invalid', `The request is past a limit: ${what}.`, {
    errorCode: 'tooLarge',
    hint: 'Send it in parts.',
  });

export const unreadable = (message: string): PlannerError =>
  new PlannerError('invalid', "Webservice can't read the received data", { errors: [{ field: 'body', message }] });

export const cutShort = (): PlannerError => unreadable('It was cut short.');

export const tooSlow = (what: string): PlannerError =>
  new PlannerError('unreachable', `The request came too slowly: ${what}.`, {
    errorCode: 'tooSlow',
    hint: 'Nothing was changed. Check your network, and send it again.',
  });
