import { ratesRecord } from '../../api/routes/rates.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { theCountry } from '../catalogue/places.ts';
import { storedCropFinder } from '../crops/read.ts';
import type { Handlers, ReadContext } from '../handlers.ts';
import { confirmHandler } from '../records/confirm.ts';
import { recordHandlers } from '../records/handlers.ts';
import { recordKind } from '../records/kind.ts';
import { required } from '../references.ts';
import { pageOfRates, presentRates, ratesFinder, withNames } from './read.ts';
import { clearRates, confirmRates, saveRates } from './save.ts';

const kind = recordKind({
  described: ratesRecord,
  table: 'cropCountries',
  refusal: () => 'Use rates not saved',
  finder: ratesFinder,
  present: presentRates,
  page: pageOfRates,
  save: saveRates,
  beforeRemove: clearRates,
});
export const rateRecords = recordHandlers(kind);

/** The id of the record that a crop and a country name. Given an id as well, they must agree with it. */
async function idOf(
  input: { id?: number; crop?: unknown; countryCode?: unknown },
  context: ReadContext,
): Promise<number> {
  const { crop, countryCode } = ratesRecord.form;
  const { values, errors } = readFields({ crop, countryCode }, input, { partial: input.id !== undefined });
  refuseIfAny('Name the crop and the country.', errors);
  const reference =
    input.id === undefined ? required(await storedCropFinder(context.db)(values.crop ?? '')).name : { id: input.id };
  return required(await (await ratesFinder(context, values))(reference)).id;
}

export const handlers: Handlers<'rates'> = {
  ...rateRecords,
  update: async (input, context) =>
    rateRecords.update({ ...input, id: input.id ?? (await idOf(input, context)) }, context),
  remove: async (input, context) =>
    rateRecords.remove({ id: await idOf(input, context), version: input.version }, context),
  confirm: confirmHandler(kind, confirmRates),

  async ofCountry({ countryCode }, context) {
    const { code } = await theCountry(countryCode, context);
    const rates = withNames(context.db.selectFrom('cropCountries')).where('countryCode', '=', code);
    return presentRates(await rates.orderBy('crops.nameKey').execute(), context);
  },

  async ofCrop({ crop, cropId, country, countryCode }, context) {
    const place = { crop: cropId ? { id: cropId } : crop, countryCode: countryCode ?? country };
    return rateRecords.get({ id: await idOf(place, context) }, context);
  },
};
