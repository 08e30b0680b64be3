import { group } from '../kit/command.ts';

export default group({});
