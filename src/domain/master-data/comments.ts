import * as field from '../field-kinds.ts';
import { errorsAt, type Field, InnerProblems, Problem, type ValuesOf } from '../fields.ts';

export const commentSlots = 20;

type Comment = string | null;

export const commentText = field.text({ label: 'Comment', max: 500 });

function readComment(raw: unknown): Comment | Problem {
  if (raw === null) return null;
  return typeof raw === 'string' ? commentText.read(raw) || null : new Problem('must be text');
}

function readList(raw: unknown): Comment[] | Problem {
  if (!Array.isArray(raw)) return new Problem('Must be a list of texts, with null for an empty slot.');
  if (raw.length > commentSlots) return new Problem(`A language has ${commentSlots} comment slots.`);
  const comments = raw.map(readComment);
  const errors = comments.flatMap((each, index) => (each instanceof Problem ? errorsAt(String(index), each) : []));
  return errors.length > 0 ? new InnerProblems(errors) : (comments as Comment[]);
}

function readNumbered(raw: unknown): Map<number, Comment> | Problem {
  const comments = new Map<number, Comment>();
  for (const each of [raw].flat()) {
    const [, digits, text] = /^\s*(\d{1,9})\s*=(.*)$/s.exec(String(each)) ?? [];
    if (!digits) return new Problem('Write the slot and its text, as in "3=Door sealed". "3=" empties the slot.');
    const slot = Number(digits);
    if (slot < 1 || slot > commentSlots) return new Problem(`The slots are 1 to ${commentSlots}, not ${slot}.`);
    if (comments.has(slot)) return new Problem(`The slot ${slot} is given twice.`);
    const comment = readComment(text);
    if (comment instanceof Problem) return new Problem(`Slot ${slot}: ${comment.message}`);
    comments.set(slot, comment);
  }
  return comments;
}

const wholeList: Field<Comment[], 'json', false> = {
  label: 'Comments',
  flag: false,
  wire: 'json',
  many: false,
  read: readList,
};

const numbered: Field<Map<number, Comment>, 'text', true> = {
  label: 'Comment',
  help: `a slot from 1 to ${commentSlots} and its text; "3=" empties slot 3; repeat the flag for several`,
  placeholder: 'N=TEXT',
  wire: 'text',
  many: true,
  read: readNumbered,
};

export const commentFields = { commentsTemplates: wholeList, comment: numbered };

/** Every slot after an edit: the list that was sent, else the stored one, with the numbered comments on top. */
export function fillSlots(
  stored: Comment[],
  { commentsTemplates, comment }: ValuesOf<typeof commentFields>,
): Comment[] {
  const list = commentsTemplates === undefined ? stored : (commentsTemplates ?? []);
  return Array.from(
    { length: commentSlots },
    (_, index) => (comment?.has(index + 1) ? comment.get(index + 1) : list[index]) ?? null,
  );
}
