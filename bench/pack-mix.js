import { tsImport } from 'tsx/esm/api';
import { medians } from './timing.js';

const load = (name) => tsImport(`../src/domain/materials/${name}.ts`, import.meta.url);

export async function run() {
  const [{ Exact }, { packMix }] = [await load('exact'), await load('pack-mix')];
  const pouches = ['25', '10', '4', '1.5'].map((grams) => new Exact(grams));
  const rates = ['0.01', '0.02', '0.03', '0.05', '0.07'];
  const mixes = (m3) => () => {
    for (let round = 0; round < 200; round++) for (const rate of rates) packMix(new Exact(m3).times(rate), pouches);
  };
  const [baseline, time] = await medians([mixes(1000), mixes(1_000_000)], 21);
  return [{ measure: '1,000 pack mixes for 1,000,000 m³, against 1,000 m³', time, baseline, target: 10 }];
}
