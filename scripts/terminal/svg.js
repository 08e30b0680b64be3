// Draws a headless terminal's cells as an SVG.
const cell = { width: 8.4, height: 18 };
const margin = 12;
const font = "14px ui-monospace,SFMono-Regular,Menlo,Consolas,'DejaVu Sans Mono',monospace";

const dark = {
  background: '#16181d',
  foreground: '#d7dae0',
  hues: ['#16181d', '#f07178', '#98c379', '#e5c07b', '#61afef', '#c678dd', '#56b6c2', '#d7dae0'],
};

/** The arms of each character that frames a pane. As lines they join up, whatever the reader's font. */
const arms = { '─': 'lr', '│': 'ud', '╭': 'rd', '╮': 'ld', '╰': 'ru', '╯': 'lu' };

const round = (number) => Math.round(number * 10) / 10;
const x = (column) => round(margin + column * cell.width);
const y = (row) => round(margin + row * cell.height);
const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Colours 16 to 231 are the same in every theme. */
function cubeColor(index) {
  const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  return `rgb(${levels.map((level) => level && 55 + 40 * level)})`;
}

function lookOf(at, { foreground, background, hues }) {
  const hue = at.isFgPalette() ? (hues[at.getFgColor()] ?? cubeColor(at.getFgColor())) : foreground;
  const style = [
    `fill:${at.isInverse() ? background : hue}`,
    at.isBold() && 'font-weight:bold',
    at.isDim() && 'opacity:.6',
  ];
  return {
    style: style.filter(Boolean).join(';'),
    ground: at.isInverse() ? hue : undefined,
    isUnderlined: at.isUnderline(),
  };
}

/** Neighbouring cells for which `keyOf` gives the same, unless that is nothing. */
function runsOf(cells, keyOf) {
  const runs = [];
  for (const each of cells) {
    const key = keyOf(each);
    if (!key) continue;
    const last = runs.at(-1);
    if (last?.key === key && last.end === each.start)
      Object.assign(last, { end: each.end, text: last.text + each.text });
    else runs.push({ ...each, key });
  }
  return runs;
}

export function svgOf(rows, title, theme = dark) {
  const styles = [];
  const classOf = (style) => `s${styles.includes(style) ? styles.indexOf(style) : styles.push(style) - 1}`;
  const grounds = [];
  const texts = [];
  const strokes = new Map();
  function draw(style, path) {
    const stroke = style.replace('fill', 'stroke');
    strokes.set(stroke, (strokes.get(stroke) ?? '') + path);
  }

  rows.forEach((line, row) => {
    const cells = line.flatMap((at, start) =>
      at.getWidth() ? { ...lookOf(at, theme), text: at.getChars() || ' ', start, end: start + at.getWidth() } : [],
    );
    for (const { ground, start, end } of runsOf(cells, ({ ground }) => ground)) {
      const width = round(x(end) - x(start));
      grounds.push(`<rect x="${x(start)}" y="${y(row)}" width="${width}" height="${cell.height}" fill="${ground}"/>`);
    }
    for (const { text, style, start, end } of runsOf(cells, (each) => arms[each.text] && each.text + each.style)) {
      const [first, last, middle] = [x(start + 0.5), x(end - 0.5), y(row + 0.5)];
      const has = (arm) => arms[text[0]].includes(arm);
      let path = has('l') || has('r') ? `M${has('l') ? x(start) : first} ${middle}H${has('r') ? x(end) : last}` : '';
      for (let column = start; column < end && (has('u') || has('d')); column++) {
        path += `M${x(column + 0.5)} ${has('u') ? y(row) : middle}V${has('d') ? y(row + 1) : middle}`;
      }
      draw(style, path);
    }
    for (const { style, start, end } of runsOf(cells, (each) => each.isUnderlined && each.style)) {
      draw(`${style};stroke-width:.6`, `M${x(start)} ${y(row + 0.92)}H${x(end)}`);
    }
    // Another font may draw what is not Latin, at another width, so each such character is placed by itself.
    const wordKey = ({ text, style, start }, next = cells.find((each) => each.start === start + 1)) => {
      if (arms[text] || (text === ' ' && (next?.text ?? ' ') === ' ')) return undefined;
      return /^[ -\u024f]$/.test(text) ? style : `${start}`;
    };
    for (const { text, style, start, end } of runsOf(cells, wordKey)) {
      const words = text.trim();
      const from = start + text.indexOf(words);
      const length =
        words.length > 1 ? ` textLength="${round(x(end - (text.length - text.trimEnd().length)) - x(from))}"` : '';
      if (words) {
        texts.push(
          `<text x="${x(from)}" y="${y(row + 0.75)}" class="${classOf(style)}"${length}>${escaped(words)}</text>`,
        );
      }
    }
  });

  const [width, height] = [x(rows[0].length) + margin, y(rows.length) + margin];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    `<title>${escaped(title)}</title>`,
    `<style>text{font:${font}}${styles.map((style) => `.${classOf(style)}{${style}}`).join('')}</style>`,
    `<rect width="100%" height="100%" rx="8" fill="${theme.background}"/>`,
    ...grounds,
    ...Array.from(strokes, ([style, path]) => `<path style="fill:none;${style}" d="${path}"/>`),
    ...texts,
    '</svg>\n',
  ].join('\n');
}
