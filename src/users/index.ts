export { readReturn } from './dates.ts';
export { durationMessage, LONGEST_DURATION, readDuration } from './durations.ts';
export { ZONES } from './places.ts';
export { formatQuietHours, readQuietHours } from './quiet-hours.ts';
export { meansOff } from './typed-text.ts';
export { readZone, suggestZones } from './zones.ts';
