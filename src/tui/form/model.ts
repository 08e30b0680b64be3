import { asPlannerError, type FieldError } from '../../domain/errors.ts';
import { readFields, withNewErrors } from '../../domain/fields.ts';
import { valueAt, withValueAt } from '../../domain/objects.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { Latest, type Question } from '../shell/work.ts';
import { errorText } from '../text/messages.ts';
import {
  type FormFields,
  type FormSection,
  inputOf,
  isBlank,
  isWithin,
  type Revision,
  textOfValue,
  type Values,
} from './fields.ts';
import { gridOf, type Slot } from './slots.ts';

const typingPauseMs = 80;

export interface ModelOptions {
  sections: FormSection[] | ((values: Values) => FormSection[]);
  /** What it starts from, and what `changes` compares with. */
  values?: Values;
  /** Asked at the start and after every edit. Its sections replace the form's. */
  revise?(input: Values, values: Values): Promise<Revision>;
  /** What the fields cannot tell one by one. */
  check?(input: Values): FieldError[];
  /** After every edit by the user. */
  edited?(path: string, model: FormModel): void;
}

interface State {
  values: Values;
  initial: Values;
  revision?: Revision;
  /** The paths that were edited. */
  touched: string[];
  /** A save was tried, so every error shows. */
  tried: boolean;
  /** What the service refused. Each stays until its field is edited. */
  refused: FieldError[];
  /** What went wrong with the form as a whole. */
  problem?: string;
}

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** A form's values, fields and errors. It knows no cursor and no keys. */
export class FormModel {
  readonly #options: ModelOptions;
  readonly #store: Store<State, Partial<State>>;
  readonly #latest: Latest;
  /** The keys that have had a field. One that no longer shows is not sent. */
  readonly #described = new Set<string>();
  #revisedFor: Values | undefined;

  constructor(shell: Shell, options: ModelOptions) {
    const { values = {} } = options;
    const start = { values, initial: values, touched: [], tried: false, refused: [] };
    this.#options = options;
    this.#store = shell.patchable<State>(start);
    this.#latest = new Latest(shell.host.work);
    this.settled();
  }

  get values(): Values {
    return this.#store.state.values;
  }

  get problem(): string | undefined {
    return this.#store.state.problem;
  }

  get sections(): FormSection[] {
    const { sections } = this.#options;
    return this.#store.state.revision?.sections ?? (Array.isArray(sections) ? sections : sections(this.values));
  }

  get fields(): FormFields {
    return Object.assign({}, ...this.sections.map(({ fields }) => fields));
  }

  get grid(): Slot[][] {
    return gridOf(this.sections, this.values);
  }

  /** The value, or else its default. */
  shownAt(path: string): unknown {
    const value = valueAt(this.values, path);
    return value === undefined ? valueAt(this.#store.state.revision?.implied, path) : value;
  }

  /** For the service. A value that never had a field passes through. */
  input(values = this.values): Values {
    const { fields } = this;
    for (const key of Object.keys(fields)) this.#described.add(key);
    const sent = Object.entries(values).filter(
      ([key, value]) => value !== undefined && (key in fields || !this.#described.has(key)),
    );
    return Object.fromEntries(sent.map(([key, value]) => [key, inputOf(fields[key], value)]));
  }

  /** The part of `input` that differs from the start. */
  changes(): Values {
    const before = this.input(this.#store.state.initial);
    const plain = (value: unknown): unknown =>
      isBlank(value) ? null : typeof value === 'number' ? String(value) : value;
    const isCleared = (key: string, value: unknown): boolean =>
      value === null && !(key in before) && !isBlank(this.#store.state.revision?.implied?.[key]);
    return Object.fromEntries(
      Object.entries(this.input()).filter(
        ([key, value]) => differ(plain(value), plain(before[key])) || isCleared(key, value),
      ),
    );
  }

  /** An edit by the user. */
  edit(path: string, value: unknown): void {
    const { touched } = this.#store.state;
    this.#store.dispatch({ touched: touched.includes(path) ? touched : [...touched, path] });
    this.set(path, value);
    this.#options.edited?.(path, this);
  }

  /** `undefined` brings the default back. */
  set(path: string, value: unknown): void {
    const { values, refused } = this.#store.state;
    this.#store.dispatch({
      values: withValueAt(values, path, value),
      refused: refused.filter(({ field }) => !isWithin(field, path) && !isWithin(path, field)),
      problem: undefined,
    });
    if (this.#options.revise) this.#latest.askSoon(typingPauseMs, this.#question());
  }

  /** Starts again from `initial`, as after a save, and puts the values of `keep` back on top. */
  restart(initial: Values, keep: string[] = []): void {
    const kept = Object.fromEntries(keep.map((key) => [key, this.values[key]]));
    this.#store.dispatch({ initial, values: { ...initial, ...kept }, touched: keep, tried: false, refused: [] });
    this.settled();
  }

  /** Takes a colleague's changes in under the user's own, and words them. */
  rebase(stored: Values, keep = Object.keys(this.changes())): string[] {
    const { initial } = this.#store.state;
    const theirs = Object.entries(this.fields)
      .filter(([key]) => differ(stored[key], initial[key]))
      .map(
        ([key, field]) =>
          `${field.label}: ${field.wire === 'json' ? 'changed' : textOfValue(field, stored[key]) || 'empty'}`,
      );
    this.restart(stored, keep);
    return theirs;
  }

  /** Kept once the fields are those of the values as they now stand. */
  settled(): Promise<void> | undefined {
    const { values } = this;
    if (!this.#options.revise || this.#revisedFor === values) return undefined;
    return this.#latest.ask(this.#question()).then(() => (this.values === values ? undefined : this.settled()));
  }

  #question(): Question<Revision | undefined> {
    const { values } = this;
    return {
      ask: async () => this.#options.revise?.(this.input(values), values),
      answered: (revision) => {
        this.#revisedFor = values;
        this.#store.dispatch({ revision });
        revision?.accepted?.();
      },
      failed: (error) => this.showProblem(errorText(error)),
    };
  }

  /** What keeps the form from being sent. */
  ownErrors(): FieldError[] {
    const input = this.input();
    const open = Object.entries(this.fields).filter(([, { readOnly }]) => !readOnly);
    const given = (key: string): unknown => {
      const value = key in input ? input[key] : inputOf(undefined, this.shownAt(key));
      return isBlank(value) ? null : value;
    };
    const { errors } = readFields(Object.fromEntries(open), Object.fromEntries(open.map(([key]) => [key, given(key)])));
    return withNewErrors(errors, this.#options.check?.(input) ?? []);
  }

  /** The errors to show. The field at `typing` is not judged until it is left. */
  errors(typing?: string): FieldError[] {
    const { refused, revision, touched, tried } = this.#store.state;
    const isDue = ({ field }: FieldError): boolean => tried || (field !== typing && touched.includes(field));
    // What is wrong with a field that does not show is left for the save to tell.
    const keys = Object.keys(this.fields);
    const shows = ({ field }: FieldError): boolean => keys.some((key) => isWithin(field, key));
    const found = withNewErrors(this.ownErrors(), revision?.errors?.filter(shows) ?? []);
    return withNewErrors(refused, found.filter(isDue));
  }

  /** A save begins. */
  markTried(): void {
    this.#store.dispatch({ tried: true, refused: [], problem: undefined });
  }

  showRefusal(error: unknown): void {
    const { errors, message, hint } = asPlannerError(error);
    this.#store.dispatch({ refused: errors, problem: hint ? `${message}\n${hint}` : message });
  }

  showProblem(problem: string | undefined): void {
    this.#store.dispatch({ problem });
  }
}
