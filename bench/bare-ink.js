// The least that Ink can do for a key: draw a terminal's worth of plain lines, each one row further on.
import { render, Text, useInput } from 'ink';
import { createElement, useState } from 'react';

const { columns, rows } = process.stdout;

function Rows() {
  const [top, setTop] = useState(1);
  useInput(() => setTop((before) => before + 1));
  return Array.from({ length: rows }, (_, row) => {
    const text = row < rows - 1 ? `${top + row} `.padEnd(columns, 'plain text ') : ` ${top} of many`;
    return createElement(Text, { key: row }, text);
  });
}

// Ink's usual 30 frames a second would count as work.
render(createElement(Rows), { maxFps: 1000 });
