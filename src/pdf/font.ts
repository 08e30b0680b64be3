import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { PlannerError } from '../domain/errors.ts';

export interface Font {
  hasGlyphForCodePoint(codePoint: number): boolean;
}

/** M PLUS Rounded 1c. In the bundle, `import.meta.url` is that of main.js, and the build puts the font beside it. */
export function openFont(): Font {
  const url = import.meta.url;
  const folder = url.endsWith('.ts') ? '../../node_modules/@expo-google-fonts/m-plus-rounded-1c/400Regular' : 'fonts';
  try {
    return create(readFileSync(new URL(`${folder}/MPLUSRounded1c_400Regular.ttf`, url))) as Font;
  } catch (cause) {
    throw new PlannerError('failed', 'The font that documents are printed in cannot be read.', {
      hint: 'Install planner again where the service runs.',
      cause,
    });
  }
}

export const missingGlyph = '□';

/** Text as the font can draw it: composed, without invisible characters, and with a box for each that it lacks. */
export function drawable(text: string, font: Font): { text: string; lacks: boolean } {
  let lacks = false;
  const visible = text
    .normalize()
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[^\n -~]/gu, (character) => {
      if (/\p{Cc}/u.test(character)) return ' ';
      if (font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)) return character;
      if (/\s/.test(character)) return ' ';
      lacks = true;
      return missingGlyph;
    });
  return { text: visible, lacks };
}
