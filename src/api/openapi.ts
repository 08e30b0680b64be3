import * as z from 'zod';
import { appVersion } from '../build-info.ts';
import { rights } from '../domain/access/rights.ts';
import { errorCodes } from '../domain/errors.ts';
import { capitalized } from '../domain/text.ts';
import { allEndpoints, type Endpoint } from './contract.ts';
import { type Mode, modesOf, pathPrefix, pathsOf, type Route, takesBody, tokenHeader } from './route.ts';

type Json = Record<string, unknown>;

const errorBody = z.object({
  code: z.enum(errorCodes),
  message: z.string(),
  errors: z.array(z.object({ field: z.string(), message: z.string() })),
  hint: z.string().optional(),
  errorCode: z.string().optional(),
  requestId: z.string().optional(),
  conflictingOrderNumber: z.number().optional(),
});

const modeNotes: Record<Mode, string> = {
  call: '',
  'dry-run': ', as a dry run: the same answer, and nothing is kept',
  stream: ', all of them from one snapshot',
};

/** The OpenAPI document of the contract: every route under each of its paths, with its dry run and its stream. */
export async function openApiDocument(): Promise<Json> {
  const schemas: Json = { Error: jsonSchemaOf(errorBody, 'output') };
  const names = new Map<z.ZodType, string>();
  const referenceTo = (schema: z.ZodType, name: string): Json => {
    if (!names.has(schema)) {
      names.set(schema, name);
      schemas[name] = jsonSchemaOf(schema, 'output');
    }
    return { $ref: `#/components/schemas/${names.get(schema)}` };
  };

  const paths: Record<string, Json> = {};
  for (const endpoint of await allEndpoints()) {
    const { feature, name, route } = endpoint;
    const answer = route.output === 'file' ? undefined : referenceTo(route.output, `${feature}.${name}`);
    for (const [index, path] of pathsOf(route).entries()) {
      for (const mode of modesOf(route)) {
        const operationId = [feature, name, index > 0 && `alias${index}`, mode !== 'call' && mode]
          .filter(Boolean)
          .join('.');
        const operation = { operationId, ...describe(endpoint, mode), ...requestOf(route, path) };
        const at = pathPrefix(mode) + path;
        paths[at] = {
          ...paths[at],
          [route.method.toLowerCase()]: { ...operation, responses: responsesOf(mode, answer) },
        };
      }
    }
  }

  return {
    openapi: '3.1.0',
    info: { title: 'planner', version: appVersion, description: 'Service orders for fruit storage rooms.' },
    security: [{ bearer: [] }, { header: [] }],
    paths,
    components: {
      schemas,
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        header: { type: 'apiKey', in: 'header', name: tokenHeader },
      },
    },
  };
}

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): Json {
  const { $schema, ...json } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // A later version may add fields to an answer.
    override: ({ jsonSchema }) =>
      void (io === 'output' && jsonSchema.additionalProperties === false && delete jsonSchema.additionalProperties),
  });
  return json;
}

function describe({ feature, route: { summary, policy } }: Endpoint, mode: Mode): Json {
  const who = policy === 'public' ? 'anyone' : policy === 'signedIn' ? 'any user' : rights[policy].join(', ');
  return {
    tags: [feature],
    summary: capitalized(summary) + modeNotes[mode],
    description: `Open to ${who}.`,
    ...(policy === 'public' && { security: [] }),
  };
}

function requestOf(route: Route, path: string): Json {
  const input = jsonSchemaOf(route.input, 'input') as { properties?: Json; required?: string[] };
  const inPath = (name: string): boolean => path.includes(`{${name}}`);
  const entries = Object.entries(input.properties ?? {});
  const required = input.required?.filter((name) => !inPath(name));
  const parameters = entries
    .filter(([name]) => inPath(name) || !takesBody(route))
    .map(([name, schema]) => ({
      name,
      in: inPath(name) ? 'path' : 'query',
      required: inPath(name) || Boolean(required?.includes(name)),
      schema,
    }));

  const file = { type: 'array', items: { type: 'string', contentMediaType: 'application/octet-stream' } };
  const form = { 'multipart/form-data': { schema: { type: 'object', properties: { file }, required: ['file'] } } };
  const properties = Object.fromEntries(entries.filter(([name]) => !inPath(name)));
  const json = { 'application/json': { schema: { ...input, ...(input.properties && { properties, required }) } } };
  return {
    parameters,
    ...((route.upload || takesBody(route)) && { requestBody: { content: route.upload ? form : json } }),
  };
}

function responsesOf(mode: Mode, answer: Json | undefined): Json {
  const stream = {
    description: 'Each line is an array of rows, and the last is [].',
    content: { 'application/x-ndjson': {} },
  };
  const done = answer
    ? { description: 'Done.', content: { 'application/json': { schema: answer } } }
    : { description: 'A file.', content: { '*/*': {} } };
  return {
    200: mode === 'stream' ? stream : done,
    default: {
      description: 'Refused or failed. A 422 lists every wrong field.',
      content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
    },
  };
}
