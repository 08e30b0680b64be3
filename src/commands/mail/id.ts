import * as field from '../../domain/field-kinds.ts';

export const mailId = field.integer({ label: 'An id of "planner mail list"', placeholder: 'ID' });
