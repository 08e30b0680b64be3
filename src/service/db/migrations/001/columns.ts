export const text = 'text not null';
export const integer = 'integer not null';
export const version = 'integer not null default 1';
export const country = 'text not null references countries (code)';
export const address = {
  street: 'text',
  postalCode: 'text',
  city: 'text',
  state: 'text',
  countryCode: country,
  region: integer,
};

export const idOf = (table: string): string => `integer not null references "${table}" (id)`;
export const optionalIdOf = (table: string): string => `integer references "${table}" (id)`;
