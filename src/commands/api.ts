import type { CallOptions } from '../api/client.ts';
import { chooseRoute, matchRoutes } from '../api/match-route.ts';
import type { Download } from '../api/route.ts';
import { PlannerError } from '../domain/errors.ts';
import * as field from '../domain/field-kinds.ts';
import { saveFile } from '../files/save-file.ts';
import { uploadOf } from '../files/upload.ts';
import { safeJson } from '../terminal/text.ts';
import { command } from './kit/command.ts';
import { readJsonObject } from './kit/read-input.ts';
import { word, words } from './kit/words.ts';
import { checkFields, pick } from './output/fields.ts';

type Call = ((input: unknown, options: CallOptions) => Promise<unknown>) & {
  all(input: unknown): AsyncIterable<unknown[]>;
};

export default command({
  description:
    'It signs the call as any other command would, and prints the answer as JSON. It works on an embedded workspace too. "planner api /openapi.json" describes every route.',
  examples: [
    'planner api /v1/planner/my/getMyAccount',
    `echo '{"status": ["scheduled"], "pageSize": 5}' | planner api /v1/planner/orders/page --input -`,
    'planner api -X PUT /v1/planner/rooms/disable/7 --dry-run',
  ],
  args: { path: word({ label: 'The path, with its query if it has one', placeholder: 'PATH' }) },
  flags: {
    method: {
      ...field.choice(['GET', 'POST', 'PUT', 'DELETE'], { label: 'The method', placeholder: 'METHOD' }),
      help: 'POST with --input, else the one that only reads',
      letter: 'X',
    },
    input: word({ label: 'The body, as JSON', help: '- reads standard input' }),
    upload: words({ label: 'A file for a route that takes files' }),
    out: word({ label: 'Where to save the answer of a route that gives a file' }),
  },
  async run({ path, method, input: bodyFile, upload = [], out }, { api, ask, print, globals, io }) {
    const hasBody = bodyFile !== undefined || upload.length > 0;
    const { feature, name, route, mode, input: named } = chooseRoute(await matchRoutes(path), method, hasBody);
    if (globals.dryRun && route.effect === 'session') throw new PlannerError('usage', `${route.path} has no dry run.`);
    if (upload.length > 0 && !route.upload) throw new PlannerError('usage', `${route.path} takes no files.`);
    const call: Call = Reflect.get(api[feature], name);
    const input = { ...(bodyFile && (await readJsonObject(bodyFile, io))), ...named };
    const options = { files: await Promise.all(upload.map(uploadOf)), dryRun: mode === 'dry-run' };

    if (route.output === 'file') {
      const file = out ?? (await ask.text('File to write', { flag: '--out FILE' }));
      await saveFile(file, () => call(input, options) as Promise<Download>, globals);
      return print.note(globals.dryRun ? `${file} would be written.` : `${file} was written.`);
    }
    if (mode === 'stream') return void (await print.lines(call.all(input), (row) => safeJson(row)));

    const paths = globals.fields === undefined ? undefined : checkFields(route.output, globals.fields);
    const answer = await call(input, options);
    await print.json(paths ? pick(answer, paths) : answer);
  },
});
