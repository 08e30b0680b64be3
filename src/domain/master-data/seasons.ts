import * as field from '../field-kinds.ts';
import { Problem } from '../fields.ts';
import { fold } from '../text.ts';

const name = field.text({ label: 'Season name', required: true, max: 20, placeholder: 'NAME' });

export const seasonFields = {
  name: field.parsed(name, (text) => {
    if (fold(text) === 'all') return new Problem('"all" stands for every season in a filter. Choose another name.');
    // The name is the id in a path, where these two mean something else.
    return /^\.\.?$/.test(text) || fold(text) === '' ? new Problem('Give it a letter or a digit.') : name.read(text);
  }),
};
