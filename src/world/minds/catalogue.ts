import type { Catalogue } from './node.ts';
import { areaNodes } from './nodes/areas.ts';
import { chargingNodes } from './nodes/charging.ts';
import { conversingNodes } from './nodes/conversing.ts';
import { coverNodes } from './nodes/cover.ts';
import { debuggingNodes } from './nodes/debugging.ts';
import { dutyNodes } from './nodes/duties.ts';
import { fightingNodes } from './nodes/fighting.ts';
import { fireNodes } from './nodes/fire.ts';
import { gunNodes } from './nodes/guns.ts';
import { livingNodes } from './nodes/living.ts';
import { memoryNodes } from './nodes/memory.ts';
import { movingNodes } from './nodes/moving.ts';
import { reactingNodes } from './nodes/reacting.ts';
import { routingNodes } from './nodes/routing.ts';
import { searchingNodes } from './nodes/searching.ts';
import { sensingNodes } from './nodes/sensing.ts';
import { squadNodes } from './nodes/squads.ts';
import { stalkingNodes } from './nodes/stalking.ts';
import { structureNodes } from './nodes/structure.ts';
import { suspectingNodes } from './nodes/suspecting.ts';
import { targetNodes } from './nodes/targets.ts';
import { temperNodes } from './nodes/temper.ts';
import { underFireNodes } from './nodes/under-fire.ts';
import { ventNodes } from './nodes/vents.ts';

function forMembersToo(nodes: Catalogue): Catalogue {
  return Object.fromEntries(Object.entries(nodes).map(([id, node]) => [id, { ...node, suitsMembers: true }]));
}

/** Every node that a tree can name. */
export const NODES: Catalogue = {
  ...forMembersToo(structureNodes),
  ...debuggingNodes,
  ...forMembersToo(temperNodes),
  ...targetNodes,
  ...forMembersToo(routingNodes),
  ...forMembersToo(chargingNodes),
  ...reactingNodes,
  ...livingNodes,
  ...forMembersToo(memoryNodes),
  ...sensingNodes,
  ...forMembersToo(movingNodes),
  ...forMembersToo(fightingNodes),
  ...underFireNodes,
  ...gunNodes,
  ...coverNodes,
  ...areaNodes,
  ...squadNodes,
  ...suspectingNodes,
  ...searchingNodes,
  ...conversingNodes,
  ...dutyNodes,
  ...fireNodes,
  ...stalkingNodes,
  ...ventNodes,
};
