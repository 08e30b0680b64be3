import { worker as jobWorker } from '../jobs/worker.ts';
import { enterInHistory } from './history.ts';

export const worker: typeof jobWorker = { ...jobWorker, cleanUp: (tx, { jobRunId }) => enterInHistory(tx, jobRunId) };
