import { passwordRule } from '../../domain/access/passwords.ts';
import type { FieldError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import type { FormField, Values } from '../form/fields.ts';

export function secret(label: string): FormField {
  return { ...field.text({ label, required: true }), read: String, editor: 'secret' };
}

export const newPasswordFields = {
  newPassword: { ...secret('New password'), help: passwordRule },
  confirmation: secret('Confirm it'),
};

export function confirmed(message: string): (input: Values) => FieldError[] {
  return ({ newPassword, confirmation }) => (newPassword === confirmation ? [] : [{ field: 'confirmation', message }]);
}
