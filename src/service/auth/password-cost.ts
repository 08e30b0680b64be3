/** One of OWASP's settings for scrypt: 32 MiB. A hash carries its own cost, so this can rise later. */
export const cost = [2 ** 15, 8, 3];
