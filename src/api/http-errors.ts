import { blocked, credentialsExpired } from '../domain/access/sign-in.ts';
import {
  type ErrorBody,
  type ErrorCode,
  errorCodes,
  type FieldError,
  invalidTokenMessage,
  PlannerError,
} from '../domain/errors.ts';
import { isObject } from '../domain/fields.ts';

/** The spec answers every refusal with 422, a stale save included. The body's `code` tells them apart. */
const statusByCode: Record<ErrorCode, number> = {
  usage: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  invalid: 422,
  conflict: 422,
  partial: 422,
  failed: 500,
  unreachable: 503,
};

const statusByCause: Record<string, number> = {
  BLOCKED: 402,
  tooSlow: 408,
  tooLarge: 413,
  credentialsExpired: 418,
  tooManyRequests: 429,
  newerFormat: 503,
};

export function httpStatusOf({ code, errorCode }: PlannerError): number {
  return statusByCause[errorCode ?? ''] ?? statusByCode[code];
}

/** The spec's 422 always lists errors, so a refusal of no one field repeats its message there. The client drops it. */
export function bodyOf(error: PlannerError): ErrorBody {
  const body = error.toJSON();
  const listsNone = httpStatusOf(error) === 422 && body.errors.length === 0;
  return listsNone ? { ...body, errors: [{ field: '', message: body.message }] } : body;
}

const serviceDown =
  'Something went wrong, please try again in a few minutes. If the error persists, please contact the helpdesk ' +
  '(The site could be down due to scheduled maintenance right now, in that case, try again in a few minutes).';

/** What a status means when the body is not ours, as from a proxy or another service. */
const bareStatuses: Record<number, [ErrorCode, string]> = {
  400: ['invalid', 'Bad request'],
  401: ['unauthenticated', invalidTokenMessage],
  403: ['forbidden', 'You are not allowed to do this.'],
  404: ['not_found', 'Not found'],
  409: ['conflict', 'Someone else has changed it.'],
  413: ['invalid', 'The request is too large for the service or its proxy.'],
  422: ['invalid', "Webservice can't read the received data"],
};

const passGateway =
  'Check the URL. If a gateway with a sign-in page stands in front of it, it must let planner through.';

export const isWebPage = (body: unknown): boolean => typeof body === 'string' && /^\s*</.test(body);

export function notOurService(url: string, body: string): PlannerError {
  const how = isWebPage(body) ? ' with a web page, such as a sign-in page, and' : ', but';
  return new PlannerError('unreachable', `${url} answered${how} not as a planner service does.`, { hint: passGateway });
}

/** Only our service's refusals have one. */
export function codeOf(body: unknown): ErrorCode | undefined {
  return errorCodes.find((known) => isObject(body) && known === body.code);
}

/** `body` is the answer's JSON, or else its text. */
export function errorOfAnswer(status: number, body: unknown, url: string): PlannerError {
  const sent = new Map<string, unknown>(typeof body === 'object' && body !== null ? Object.entries(body) : []);
  const text = (key: string): string | undefined =>
    typeof sent.get(key) === 'string' ? String(sent.get(key)) : undefined;
  const answered = `${url} answered HTTP ${status}.`;
  if (status >= 500) {
    const inLog = text('requestId') ? ` The service's log has it as request ${text('requestId')}.` : '';
    const title = status === 500 ? 'Server error: ' : '';
    return new PlannerError('unreachable', `${title}${answered} ${text('message') ?? ''}`.trim(), {
      hint: (text('hint') ?? serviceDown) + inLog,
      errorCode: codeOf(body) && text('errorCode'),
    });
  }

  const errors = fieldErrorsOf(sent.get('errors')).filter(({ field, message }) => field || message !== text('message'));
  const code = codeOf(body);
  const orderNumber = sent.get('conflictingOrderNumber');
  if (code)
    return new PlannerError(code, text('message') ?? answered, {
      errors,
      hint: text('hint'),
      errorCode: text('errorCode'),
      report: sent.get('report'),
      conflictingOrderNumber: typeof orderNumber === 'number' ? orderNumber : undefined,
    });
  if (status === 402) return blocked();
  if (status === 418) return credentialsExpired();
  if (status === 429)
    return new PlannerError('unreachable', `Too many requests. ${answered}`, { hint: 'Try again later.' });
  const [bareCode, message] = bareStatuses[status] ?? ['unreachable', 'The answer is not from a planner service.'];
  const explained = errors.find(({ field }) => !field)?.message ?? text('message') ?? text('error');
  if (status === 422 && (explained || errors.length > 0))
    return new PlannerError(bareCode, explained ?? message, { errors });
  if (isWebPage(body) && status !== 404 && status !== 413)
    return new PlannerError(bareCode, `${url} answered HTTP ${status} with a web page.`, { hint: passGateway });
  return new PlannerError(bareCode, message, {
    errors,
    errorCode: status === 404 ? 'noSuchRoute' : undefined,
    hint: status === 404 || bareCode === 'unreachable' ? `${answered} Check that it is the service's URL.` : answered,
  });
}

function fieldErrorsOf(list: unknown): FieldError[] {
  if (!Array.isArray(list)) return [];
  return list.map((each: Partial<FieldError> | string | null) =>
    typeof each === 'string'
      ? { field: '', message: each }
      : { field: String(each?.field ?? ''), message: String(each?.message) },
  );
}
