export { perCity, type Building, type City, type Door, type Street } from './city.ts';
export { byExit, EXITS, type Exit } from './exits.ts';
export * from './pack.ts';
export { componentsSchema, type Components } from './schema/index.ts';
