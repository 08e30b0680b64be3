import { eachKept, inputBreaks, outputBreaks } from './schema-breaks.ts';

const missing = (before, after) => before.filter((each) => !after.includes(each));
const when = (condition, text) => (condition ? [text] : []);

/** Why a program that was written against `before` might fail with `after`. Nothing means that it keeps working. */
export function breaksBetween(before, after) {
  const breaks = [
    ...eachKept(before.globalFlags, after.globalFlags, (flag) => flag, flagBreaks),
    ...eachKept(before.commands, after.commands, (name) => `planner ${name}`, commandBreaks),
    ...eachKept(before.exitCodes, after.exitCodes, (code) => `The exit code of ${code}`, sameValue),
    ...missing(before.settings, after.settings).map((key) => `The setting ${key} was removed`),
    ...missing(before.library, after.library).map((name) => `The library's ${name} was removed`),
    ...eachKept(before.openApi.components.securitySchemes, after.openApi.components.securitySchemes, String, sameValue),
    ...eachKept(operationsOf(before.openApi), operationsOf(after.openApi), String, operationBreaks),
  ];
  return [...new Set(breaks)];
}

const sameValue = (was, is, at) => when(JSON.stringify(was) !== JSON.stringify(is), `${at} has changed`);

function commandBreaks(was, is, at) {
  const argumentBreaks = (old, current, name) => [
    ...when(old.optional && !current.optional, `${name} is now required`),
    ...valueBreaks(old, current, name),
  ];
  const isNeeded = is.args.slice(was.args.length).some(({ optional }) => !optional);
  return [
    ...eachKept(was.args, is.args, (index) => `${at}: argument ${Number(index) + 1}`, argumentBreaks),
    ...when(isNeeded, `${at} needs another argument`),
    ...eachKept(was.flags, is.flags, (flag) => `${at} ${flag}`, flagBreaks),
    ...missing(is.requiredFlags, was.requiredFlags).map((flag) => `${at} ${flag} is now required`),
    ...outputBreaks(was.prints, is.prints, `${at} --json`),
  ];
}

function flagBreaks(was, is, at) {
  return [
    ...when(was.letter && was.letter !== is.letter, `${at} has lost ${was.letter}`),
    ...when(was.alone && !is.alone, `${at} now needs a value`),
    ...when(was.value && !is.value, `${at} no longer takes a value`),
    ...(was.value && is.value ? valueBreaks(was.value, is.value, at) : []),
  ];
}

function valueBreaks(was, is, at) {
  const refused = is.choices ? missing(was.choices ?? ['any value'], is.choices) : [];
  return [
    ...when(was.many && !is.many, `${at} no longer takes several values`),
    ...refused.map((value) => `${at} no longer takes ${value}`),
  ];
}

function operationsOf({ paths, components }) {
  const resolved = (schema) => components.schemas[schema?.$ref?.split('/').at(-1)] ?? schema;
  const schemasOf = (content = {}) =>
    Object.fromEntries(Object.entries(content).map(([type, { schema }]) => [type, resolved(schema)]));
  const shapeOf = ({ operationId, description, parameters, requestBody, responses }) => ({
    operationId,
    callers: description.replace(/^Open to |\.$/g, '').split(', '),
    parameters: {
      type: 'object',
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
    },
    body: schemasOf(requestBody?.content),
    answer: schemasOf(responses[200].content),
    refusal: schemasOf(responses.default.content),
  });
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, shapeOf(operation)]),
    ),
  );
}

function operationBreaks(was, is, at) {
  const isOpen = is.callers[0] === 'anyone' || (is.callers[0] === 'any user' && was.callers[0] !== 'anyone');
  return [
    // It is the name of the library's method.
    ...sameValue(was.operationId, is.operationId, `${at}: operationId`),
    ...(isOpen ? [] : missing(was.callers, is.callers)).map((caller) => `${at} is no longer open to ${caller}`),
    ...inputBreaks(was.parameters, is.parameters, `${at}: parameters`),
    ...eachKept(was.body, is.body, () => `${at}: body`, inputBreaks),
    ...eachKept(was.answer, is.answer, () => `${at}: answer`, outputBreaks),
    ...eachKept(was.refusal, is.refusal, () => 'An error', outputBreaks),
  ];
}
