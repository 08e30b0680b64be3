// Compares two JSON Schemas, as far as zod writes them. A schema is taken as a list of alternatives of one type each.

const typeOf = (value) => (value === null ? 'null' : typeof value);
const nameOf = ({ type = 'anything', value }) => (value === undefined ? type : JSON.stringify(value));

function alternativesOf(schema = {}) {
  if (schema === false) return [];
  const { anyOf, oneOf = anyOf, enum: values = schema.const === undefined ? undefined : [schema.const], type } = schema;
  if (oneOf) return oneOf.flatMap(alternativesOf);
  if (values) return values.map((value) => ({ type: typeOf(value), value }));
  return [type].flat().map((each) => ({ ...schema, type: each }));
}

function covers(wide, narrow) {
  const isOfType = wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
  return wide.type === undefined || (isOfType && (wide.value === undefined || wide.value === narrow.value));
}

/** The breaks of the candidate that has the fewest, or `lost` if there is none. */
function fewest(candidates, breaksOf, lost) {
  return candidates.map(breaksOf).sort((a, b) => a.length - b.length)[0] ?? [lost];
}

const isTighter = {
  ...Object.fromEntries(
    ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'].map((key) => [key, (was, is) => !(was >= is)]),
  ),
  ...Object.fromEntries(
    ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'].map((key) => [key, (was, is) => !(was <= is)]),
  ),
  pattern: (was, is) => was !== is,
  format: (was, is) => was !== is,
};

/** What the old schema accepted and the new one refuses, or reads differently. */
export function inputBreaks(before, after, at) {
  const offered = alternativesOf(after);
  return alternativesOf(before).flatMap((was) =>
    fewest(
      offered.filter((is) => covers(is, was)),
      (is) => (is.type === undefined || was.value !== undefined ? [] : narrowings(was, is, at)),
      `${at} no longer takes ${nameOf(was)}`,
    ),
  );
}

function narrowings(was, is, at) {
  const tighter = Object.keys(isTighter).filter((key) => key in is && isTighter[key](was[key], is[key]));
  const isNewDefault = 'default' in was && JSON.stringify(was.default) !== JSON.stringify(is.default);
  return [
    ...tighter.map((key) => `${at} has a tighter ${key}`),
    ...(isNewDefault ? [`${at} has another default`] : []),
    ...(is.required ?? []).filter((key) => !was.required?.includes(key)).map((key) => `${at}.${key} is now required`),
    ...eachProperty(was, is, at, inputBreaks),
    ...(was.type === 'array' ? inputBreaks(was.items, is.items, `${at}[]`) : []),
    ...(was.type === 'object' ? inputBreaks(was.additionalProperties, is.additionalProperties, `${at}.*`) : []),
  ];
}

/** What a reader of the old schema may miss in the new one, or be surprised by. New fields and values are fine. */
export function outputBreaks(before, after, at) {
  const [old, current] = [alternativesOf(before), alternativesOf(after)];
  const strange = current.filter((is) => !old.some(({ type }) => covers({ type }, is)));
  const promised = old.filter(({ type }) => type !== undefined && type !== 'null');
  return [
    ...strange.map(({ type }) => `${at} may now be ${nameOf({ type })}`),
    ...promised.flatMap((was) =>
      fewest(
        current.filter((is) => is.type !== undefined && (covers(is, was) || covers(was, is))),
        (is) => losses(was, is, at),
        `${at} is no longer ${nameOf(was)}`,
      ),
    ),
  ];
}

function losses(was, is, at) {
  const mayLack = (key) => is.properties?.[key] && !is.required?.includes(key);
  return [
    ...(was.required ?? []).filter(mayLack).map((key) => `${at}.${key} may now be missing`),
    ...eachProperty(was, is, at, outputBreaks),
    ...(was.items ? outputBreaks(was.items, is.items, `${at}[]`) : []),
    ...(was.additionalProperties ? outputBreaks(was.additionalProperties, is.additionalProperties, `${at}.*`) : []),
  ];
}

function eachProperty(was, is, at, compare) {
  return eachKept(was.properties, is.properties, (key) => `${at}.${key}`, compare);
}

/** Each entry of `before` must be in `after`, where `compare` then judges it. */
export function eachKept(before = {}, after = {}, nameFor, compare = (..._) => []) {
  return Object.entries(before).flatMap(([key, was]) =>
    Object.hasOwn(after, key) ? compare(was, after[key], nameFor(key)) : [`${nameFor(key)} was removed`],
  );
}
