import { tsImport } from 'tsx/esm/api';
import { medians } from './timing.js';

const load = (name) => tsImport(`../src/domain/materials/${name}.ts`, import.meta.url);

const rates = ['0.01', '0.02', '0.03', '0.05', '0.07'];
const catalogues = {
  'the sample pouches': ['25', '10', '4', '1.5'],
  'sizes with no common step': ['34.13', '17.57', '7.31', '0.58'],
};

export async function run() {
  const [{ Exact }, { packMix }] = [await load('exact'), await load('pack-mix')];
  const results = [];
  for (const [name, grams] of Object.entries(catalogues)) {
    const sizes = grams.map((each) => new Exact(each));
    const mixes = (m3) => () => {
      for (let round = 0; round < 20; round++) {
        for (const rate of rates) {
          if (!Array.isArray(packMix(new Exact(m3).times(rate), sizes))) throw new Error(`No mix for ${m3} m³.`);
        }
      }
    };
    const [baseline, time] = await medians([mixes(1000), mixes(1_000_000)], 21);
    results.push({ measure: `100 pack mixes of ${name}: 1,000,000 m³ against 1,000 m³`, time, baseline, target: 10 });
  }
  return results;
}
