import { parseInput } from '../../api/parse-input.ts';
import { enquiryInput } from '../../api/routes/doses.ts';
import { doseWarning } from '../../domain/materials/calculation.ts';
import { enquiryFields } from '../../domain/materials/enquiry.ts';
import { calculationView } from '../../resources/doses.ts';
import { command } from '../kit/command.ts';
import { nameOf, readJsonObject } from '../kit/read-input.ts';
import { toggle, word } from '../kit/words.ts';

export default command({
  description:
    'Nothing is saved. It takes an order input as a file, as flags, or as both: a flag beats the file. Name a ship-to and its room, or give --country with --volume or --room-capacity in their place. Without --type, the other fields imply it.',
  examples: [
    'planner materials calculate --country IT --crop APPLE --volume 1250.5 --formulation POUCHES --rate HIGH --explain',
    'planner materials calculate --country FR --xedathane-rate 0.05 --xedathane-estimated-tons 180',
    `planner materials calculate --country US --room-capacity 2000 --actimist '{"type":"FDL","region":"WEST","binsSizes":[{"numberBinsRoom":1800}]}'`,
    'planner materials calculate --file order.json --json',
  ],
  flags: {
    file: word({ label: 'The order input as JSON', help: '- reads standard input' }),
    explain: toggle('Also print each step, with its numbers, unit and basis'),
  },
  form: enquiryFields,
  prints: calculationView(),
  async run({ file, explain, form }, { api, print, io }) {
    const saved =
      file && parseInput(enquiryInput, await readJsonObject(file, io), `${nameOf(file)} is not an order input.`);
    const calculation = await api.doses.calculate({ ...(saved || {}), ...form });
    await print.record(calculationView({ explain }), calculation);
    for (const warning of [...calculation.warnings, doseWarning(calculation.basis)]) if (warning) print.warn(warning);
  },
});
