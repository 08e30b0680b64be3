import { word } from '../kit/words.ts';

export const assumptionKey = word({ label: 'A key of "planner assumptions list"', placeholder: 'KEY' });
