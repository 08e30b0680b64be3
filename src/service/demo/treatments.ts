import { fixedMethod, productsOnOffer } from '../../domain/materials/actimist.ts';
import { binsOnOffer } from '../../domain/materials/bins.ts';
import type { Formulation, Level } from '../../domain/materials/formulations.ts';
import type { MaterialLineValues, Treatment, TreatmentValues } from '../../domain/materials/treatment-fields.ts';
import { shows } from '../../domain/orders/features.ts';
import type { OrderValues } from '../../domain/orders/input.ts';
import { maintenanceMotives } from '../../domain/orders/lists.ts';
import type { OrderType } from '../../domain/orders/types.ts';
import type { Booking } from './bookings.ts';
import type { Random } from './random.ts';

// The fields that a planner fills for each type. Every quantity is invented, like the sample catalogue.

type Filler = (booking: Booking, random: Random) => OrderValues;
type Bins = NonNullable<TreatmentValues['actimist']>;

const formulations: Formulation[] = ['POUCHES', 'POUCHES', 'POUCHES', 'PROTABS_YELLOW', 'PROTABS_PINK', 'SMARTTABS'];
const levels: Level[] = ['LOW', 'MEDIUM', 'MEDIUM', 'HIGH', 'HIGH'];
const harvistaPacks = [
  { harvistaType: 'PAILS', material: 'SAMPLE-31', perHectare: 0.5 },
  { harvistaType: 'KITS', material: 'SAMPLE-32', perHectare: 1 },
  { harvistaType: 'POUCHES', material: 'SAMPLE-33', perHectare: 4 },
] as const;
const percentsFilled = [70, 90, 100];
const tonsPerBin = 0.35;

export const batchNumber = (random: Random): string => random.digits('B###-##');

function treatmentOf({ type, grower, harvest, room }: Booking, values: OrderValues = {}): Treatment {
  return { type, country: grower.branch.country, crop: harvest.crop, room, values, hasApplicator: true };
}

export function binsIn({ room }: Booking, random: Random): number {
  return Math.round((room.bins * random.pick(percentsFilled)) / 100);
}

function binWeight({ grower, harvest }: Booking, random: Random): string {
  const standard = binsOnOffer(grower.branch.country.code, harvest.crop.name).map(({ kg }) => kg);
  return random.pick(standard.length > 0 ? standard : ['300', '320', '350', '400']);
}

function varietyOf({ harvest }: Booking, random: Random): string {
  return random.pick(harvest.varieties).name;
}

function mistedBins(booking: Booking, random: Random): Bins {
  const treatment = treatmentOf(booking);
  const isEast = booking.grower.branch.country.code === 'CA';
  const weights = isEast && { averageBushelWeight: binWeight(booking, random), bushelsPerBin: '20' };
  return {
    type: random.pick(productsOnOffer(treatment)),
    ...(!fixedMethod(treatment) && { region: isEast ? 'EAST' : 'WEST' }),
    binsSizes: [{ numberBinsRoom: binsIn(booking, random), ...weights }],
  };
}

function dpaBins(booking: Booking, random: Random): Bins {
  return { binsSizes: [{ numberBinsRoom: binsIn(booking, random), dpaVariety: varietyOf(booking, random) }] };
}

const packs: Filler = (_, random) => {
  const formulation = random.pick(formulations);
  return { formulation, rate: formulation === 'SMARTTABS' ? null : random.pick(levels) };
};

const addOns: Filler = (booking, random) => {
  const place = { type: booking.type, country: booking.grower.branch.country };
  if (shows('otherProducts', place) && random.chance(0.3)) {
    if (random.chance(0.5)) return { isActiMist: true, actimist: mistedBins(booking, random) };
    return random.chance(0.6) ? { isDpaFog: true, actimist: dpaBins(booking, random) } : { isStorEdge: true };
  }
  if (!random.chance(0.08) || !shows('strella', place)) return {};
  return { isStrella: true, isStrellaInstallationChecked: random.chance(0.5) };
};

/** Without an applicator to bring them, the customer is sent the recommended packs. */
const packsByHand: Filler = (booking, random) => {
  const values = packs(booking, random);
  if (booking.isStaffed) return values;
  const { calculator, catalogue } = booking.harvest;
  const { calculation } = calculator(treatmentOf(booking, values), catalogue);
  const materials = calculation?.materials.map(
    ({ id, quantityNeeded }): MaterialLineValues => ({
      material: { id },
      quantity: quantityNeeded,
      batchNumber: batchNumber(random),
    }),
  );
  return { ...values, materials };
};

const orchard: Filler = (booking, random) => {
  const { harvistaType, material, perHectare } = random.pick(harvistaPacks);
  const hectares = random.between(2, 24) / 2;
  const isOwnWork = booking.type === 'HARVISTA_SELF_APPLICATION';
  const quantity = String(Math.ceil(hectares * perHectare));
  return {
    orchard: `${booking.grower.shipTo.city} ${random.between(1, 9)}`,
    parcel: String(random.between(100, 999)),
    hectares: String(hectares),
    rowSpacing: random.pick(['3', '3.2', '3.5', '4']),
    harvistaVarieties: [varietyOf(booking, random)],
    harvistaType,
    sprayerType: isOwnWork || random.chance(0.3) ? 'CUSTOMER' : 'AGROFRESH',
    starchSampling: random.chance(0.3),
    materials: [{ material, quantity, batchNumber: isOwnWork ? batchNumber(random) : null }],
  };
};

const maintenance: Filler = (_, random) => {
  const motives = [random.pick(maintenanceMotives), random.pick(maintenanceMotives)];
  return {
    harvistaMaintenance: maintenanceMotives.filter((motive) => motives.includes(motive)),
    kitCalibrationTubes: motives.includes('CALIBRATION'),
    kitPumps: motives.includes('REPAIR'),
  };
};

const xedathane: Filler = (booking, random) => {
  const rest: OrderValues = {
    xedathaneCapacityNotUsed: true,
    xedathanePercentageToBeUsed: random.pick(['25', '50']),
    roomCapacity: String(Math.ceil(booking.room.bins * tonsPerBin)),
    roomCapacityUnit: 'TONS',
  };
  return {
    xedathaneRate: random.pick(['0.04', '0.05', '0.06']),
    xedathaneEstimatedTons: String(Math.round(binsIn(booking, random) * tonsPerBin)),
    ...(random.chance(0.3) && rest),
  };
};

const ecoFog: Filler = (booking, random) => {
  const type = random.pick(['FDL', 'PYR', 'PYR', 'DPA'] as const);
  const line = { averageBushelWeight: binWeight(booking, random), numberBinsRoom: binsIn(booking, random) };
  const binsSizes = random.chance(0.2) ? [line, { ...line, materialType: 'TBZ' as const }] : [line];
  return { ecoFog: { type, binsSizes, ...(type === 'DPA' && { ecoFogRate: random.pick(['LOW', 'HIGH'] as const) }) } };
};

export const fieldsOfType: Record<OrderType, Filler> = {
  SMARTFRESH: (booking, random) => Object.assign(packs(booking, random), addOns(booking, random)),
  SMARTFRESH_SELF_APPLICATION: packsByHand,
  ADVANSTORE: () => ({}),
  HARVISTA: orchard,
  HARVISTA_SELF_APPLICATION: orchard,
  HARVISTA_MAINTENANCE_SERVICE: maintenance,
  FUNGICIDES_SELF_APPLICATION: ({ room }, random) => ({
    materials: [
      { material: 'SAMPLE-34', quantity: String(Math.ceil(room.bins / 100)), batchNumber: batchNumber(random) },
    ],
  }),
  FRESHSTART: packs,
  XEDATHANE: xedathane,
  ECOFOG: ecoFog,
  ACTIMIST: (booking, random) => ({ actimist: mistedBins(booking, random) }),
  DPA: (booking, random) => ({ actimist: dpaBins(booking, random) }),
  STRELLA: (_, random) => ({ isStrellaInstallationChecked: random.chance(0.7) }),
};
