import type { MaterialLineJson } from '../../../api/doses.ts';
import { type Basis, isUnconfirmed, quantityText } from '../../../domain/materials/calculation.ts';
import type { Sheet, Text } from '../../../pdf/sheet.ts';
import { addressText, joinText } from '../../../resources/view.ts';
import type { Printable } from '../printable.ts';
import { actualMaterials, basisOf, basisText } from './materials.ts';
import {
  alertRow,
  blanks,
  type Column,
  cell,
  field,
  grid,
  paperFor,
  partyTexts,
  present,
  strong,
  table,
  text,
  titleRow,
  typeText,
} from './parts.ts';

const italianDay = (iso: string | null): string | undefined => iso?.slice(0, 10).split('-').reverse().join('/');
const italianQuantity = (line: MaterialLineJson): string => quantityText(line).replace('.', ',').replace('×', 'pz');

function warning(basis: Basis): string | undefined {
  const values = basis === 'sample' ? 'di esempio' : 'presunti';
  return isUnconfirmed(basis)
    ? `La dose si basa su valori ${values} (${basis}). Non usarla per trattare la frutta.`
    : undefined;
}

const marked = ({ basis }: MaterialLineJson): Text | false => isUnconfirmed(basis) && basisText(basis, 7);

const goods: Column<MaterialLineJson>[] = [
  { header: 'Codice', span: 1.2, cell: ({ number }) => cell(text(number)) },
  { header: 'Descrizione dei beni', span: 4, cell: (line) => cell(text(line.name), marked(line)) },
  { header: 'Quantità', span: 1.2, align: 'right', cell: (line) => cell(strong(italianQuantity(line))) },
  { header: 'Lotto', span: 1.8, cell: ({ batchNumber }) => cell(text(batchNumber)) },
];

/** Italy's transport document. What only the one who loads the van knows is left to fill in. */
export function ddtSheet({ order, sender }: Printable): Sheet {
  const lines = actualMaterials(order);
  const heading = titleRow(
    [strong('Documento di trasporto', 19), text('D.D.T. (D.P.R. 472 del 14/08/1996)')],
    [
      strong(`N. ${order.ddtNumber ?? '____________'}`, 14),
      text(`del ${italianDay(order.ddtDate) ?? '____ / ____ / ________'}`, { size: 11 }),
    ],
  );
  return {
    ...paperFor(order),
    head: present({ ...heading, minHeight: 44 }, alertRow(warning(basisOf(lines)))),
    footer: `Ordine ${order.number}`,
    sections: [
      {
        rows: grid(
          2,
          field(
            'Mittente',
            strong(order.provider.name),
            sender && text(addressText(sender.address)),
            text(`P. IVA ${sender?.vatId ?? '______________________'}`),
          ),
          field('Destinatario', ...partyTexts(order.soldTo)),
          field(
            'Riferimenti',
            strong(`Ordine ${order.number}`),
            text(joinText(', ', typeText(order), italianDay(order.applicationScheduledDate))),
            text(order.customerPO && `Vostro ordine ${order.customerPO}`),
          ),
          field('Luogo di destinazione', ...partyTexts(order.shipTo), text(order.room && `Cella ${order.room.name}`)),
        ),
      },
      { title: 'Beni trasportati', ...table(goods, lines, { spare: Math.max(1, 6 - lines.length), minHeight: 24 }) },
      {
        title: 'Trasporto',
        rows: [
          ...grid(
            3,
            ...['del mittente', 'del destinatario', 'del vettore'].map((who) => ({
              ...cell(text(`A cura ${who}`)),
              tick: true,
            })),
          ),
          blanks(['Causale del trasporto', 'Data e ora di inizio del trasporto', 'Vettore']),
          blanks(['Aspetto esteriore dei beni', 'Numero dei colli', 'Peso']),
          blanks(['Annotazioni'], 40),
        ],
      },
      { title: 'Firme', rows: [blanks(['Firma del mittente', 'Firma del conducente', 'Firma del destinatario'], 54)] },
    ],
  };
}
