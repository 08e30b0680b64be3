import { fillSlots } from '../../domain/master-data/comments.ts';
import type { Language } from '../../domain/master-data/languages.ts';
import { fold } from '../../domain/text.ts';
import { storedCropFinder } from '../crops/read.ts';
import type { Writer } from '../db/database.ts';
import { required } from '../references.ts';
import type { Branch } from './staff.ts';

// The varieties are invented like their doses, so that no real one is given a made-up dose.
const groups = [
  { crop: 'APPLE', name: 'Demo early apples', oz: '1.25', ml: '37', varieties: ['Demo Amber', 'Demo Dawn'] },
  { crop: 'APPLE', name: 'Demo late apples', oz: '2', ml: '59', varieties: ['Demo Crimson', 'Demo Frost'] },
  { crop: 'PEAR', name: 'Demo pears', oz: '0.75', ml: '22', varieties: ['Demo Bell', 'Demo Russet'] },
];

const advice = {
  APPLE: 'Fictional: ring the store a day ahead, and ask for the room to be sealed.',
  PEAR: 'Fictional: note the harvest date of each lot on the checklist.',
};

const comments: Partial<Record<Language, string[]>> = {
  en: ['Demo: the room was sealed', 'Demo: the fans were running', 'Demo: the warning sign is up'],
  es: ['Demo: la cámara estaba sellada', 'Demo: los ventiladores estaban en marcha'],
  fr: ['Démo : la chambre était fermée', 'Démo : les ventilateurs tournaient'],
  it: ['Demo: la cella era sigillata', 'Demo: le ventole erano in funzione'],
  ja: ['デモ：冷蔵庫は密閉済み', 'デモ：ファンは稼働中'],
  pl: ['Demo: komora była uszczelniona', 'Demo: wentylatory pracowały'],
  pt: ['Demo: a câmara estava vedada', 'Demo: os ventiladores estavam ligados'],
};

/** Varieties in groups and comments for each branch's country, and recommendations for its provider. */
export async function addCatalogue(tx: Writer, branches: Branch[]): Promise<void> {
  const cropIdOf = async (name: string): Promise<number> => required(await storedCropFinder(tx)(name)).id;
  const countries = [...new Map(branches.map(({ country }) => [country.code, country])).values()];

  for (const { crop, name, oz, ml, varieties } of groups) {
    const cropId = await cropIdOf(crop);
    for (const { code: countryCode } of countries) {
      const { id: groupId } = await tx
        .insertInto('varietyGroups')
        .values({ countryCode, name, nameKey: fold(name), oz, ozBasis: 'sample', ml, mlBasis: 'sample' })
        .returning('id')
        .executeTakeFirstOrThrow();
      const members = await tx
        .insertInto('varieties')
        .values(
          varieties.map((variety) => ({
            cropId,
            countryCode,
            name: variety,
            nameKey: fold(variety),
            code: codeOf(variety),
            harvista: 1 as const,
          })),
        )
        .returning('id')
        .execute();
      await tx
        .insertInto('groupedVarieties')
        .values(members.map(({ id }) => ({ varietyId: id, groupId })))
        .execute();
    }
  }

  for (const [crop, message] of Object.entries(advice)) {
    const cropId = await cropIdOf(crop);
    const rows = branches.map(({ provider }) => ({ providerId: provider.id, cropId, message }));
    await tx.insertInto('recommendations').values(rows).execute();
  }

  const templates = countries.flatMap(({ code, languages }) =>
    (languages as Language[]).map((language) => ({
      countryCode: code,
      language,
      comments: JSON.stringify(fillSlots(comments[language] ?? [], {})),
    })),
  );
  await tx.insertInto('commentTemplates').values(templates).execute();
}

/** "Demo Amber" is D-AMB. */
const codeOf = (variety: string): string => `D-${variety.slice(5, 8).toUpperCase()}`;
