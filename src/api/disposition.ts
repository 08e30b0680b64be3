/** The Content-Disposition of a download: its name in plain ASCII for any client, and exactly, as RFC 6266 has it. */
export function dispositionOf(name: string): string {
  const whole = harmless(name.toWellFormed());
  const plain = whole.replace(/[^ -~]|["%;]/gu, '_');
  const exact = encodeURIComponent(whole).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"${plain === whole ? '' : `; filename*=UTF-8''${exact}`}`;
}

export function nameInDisposition(header: string): string {
  const plain = /filename="([^"]*)"/.exec(header)?.[1] ?? '';
  try {
    return harmless(decodeURIComponent(/filename\*=UTF-8''([^;\s]+)/i.exec(header)?.[1] ?? '') || plain);
  } catch {
    return harmless(plain);
  }
}

/** A name that leads to no other folder, steers no terminal, and fits a header. */
function harmless(name: string): string {
  const characters = [...name.replace(/[\p{Cc}\p{Bidi_Control}/\\]/gu, '_')];
  // The end is kept, since it tells the kind of file.
  const short = (characters.length > 200 ? [...characters.slice(0, 180), ...characters.slice(-20)] : characters).join(
    '',
  );
  return /^[. ]*$/.test(short) ? 'download' : short;
}
