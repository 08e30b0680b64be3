// Stands in for Ink's layout engine, whose top-level await a CommonJS chunk cannot hold. Ink first uses it to render.
import { loadYoga } from 'yoga-layout/load';

const Yoga = {};
// loader.cjs gives every chunk `delayImport`.
delayImport(loadYoga().then((loaded) => Object.assign(Yoga, loaded)));
export default Yoga;
