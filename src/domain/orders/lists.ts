export const specialProcesses = ['DROP_OFF', 'MAINTENANCE_SERVICE'] as const;
export type SpecialProcess = (typeof specialProcesses)[number];

/** What a SmartFresh order can take along. Region 3 filters by these as "Other Products". */
export const otherProducts = ['isActiMist', 'isDpaFog', 'isStorEdge', 'isStrella'] as const;

/** The order's other yes-or-no fields, by which the list filters. */
export const additionalInformations = [
  'isFoc',
  'extraSampling',
  'starchSampling',
  'stockTransferApplication',
  'lightServiceApplication',
  'sequenceAppAlert',
  'isStrellaInstallationChecked',
] as const;

export const sequences = ['FIRST', 'SECOND', 'THIRD', 'REAPP', 'FULL', 'PRORATA'] as const;
export type Sequence = (typeof sequences)[number];

/** The spec has a list of these and does not show it, so ours is assumed. An id is a place in it, from 1. */
export const maintenanceMotives = [
  'INSTALLATION',
  'CALIBRATION',
  'INSPECTION',
  'REPAIR',
  'CLEANING',
  'REMOVAL',
] as const;
