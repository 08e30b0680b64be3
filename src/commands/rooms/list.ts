import { rooms } from '../../resources/rooms.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(rooms, { examples: ['planner rooms list --customer 100101'] });
