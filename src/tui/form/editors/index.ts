import { type EditorKind, kindOf } from '../fields.ts';
import { dateEditor } from './date.ts';
import { dialogEditor } from './dialog.ts';
import type { Editor, Port } from './editor.ts';
import { fileEditor } from './file.ts';
import { pathEditor } from './path.ts';
import { pickerEditor } from './picker.ts';
import { textEditor } from './text.ts';
import { toggleEditor } from './toggle.ts';

const editors: Record<EditorKind, (port: Port) => Editor> = {
  text: textEditor,
  number: textEditor,
  secret: textEditor,
  toggle: toggleEditor,
  choice: pickerEditor,
  reference: pickerEditor,
  file: fileEditor,
  path: pathEditor,
  day: dateEditor,
  moment: dateEditor,
};

export function editorFor(port: Port): Editor {
  return (port.field().dialog ? dialogEditor : editors[kindOf(port.field())])(port);
}
