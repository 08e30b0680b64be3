import * as field from '../../domain/field-kinds.ts';

export const importId = field.integer({ label: 'An id of "planner imports list"', placeholder: 'ID' });
