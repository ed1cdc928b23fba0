/**
 * Boards of squares or hexes, in the kit's style. The same calls serve both grids.
 *
 *   const camera = zoomOn(grid, frame, [hero], 76);            // or wholeBoard(grid, frame)
 *   drawCoordinates(pen, camera);                              // in a MARGIN left around the frame
 *   through(pen, camera, () => {
 *     drawScenery(pen, camera, 'house', (inner, tile) => {
 *       paintGround(inner, tile, groundOf);
 *       paintCar(inner, tile, drive, { colour: COLOUR.rust });
 *       paintWalls(inner, tile, walls);
 *     });
 *     drawReach(pen, camera, reachable);
 *     drawDoor(pen, camera, front, 'closed');
 *     drawZombie(pen, camera, lawn, { label: '3' });
 *     drawFigure(pen, figureSpot(camera, hero), { seat: 0, health: { left: 3, total: 4 } });
 *     drawLabels(pen, camera, placeCallouts(pen, camera, [{ cell: lawn, text: 'Z3 50%' }], { taken }));
 *   });
 *
 * - A `Camera` puts a grid in a frame at some scale. Everything is painted afresh for each scale, so a
 *   zoom is crisp, and each scale costs its own share of the layer cache: keep to one for the whole
 *   board and one for the zoom.
 * - `paint…` functions are slow and belong inside `drawScenery` (all that never changes) or `drawPatch`
 *   (a few cells that change now and then, such as a roof). Both hand the painter a camera of its own.
 *   `draw…` functions are cheap.
 * - To paint a thing of your own, `onCell` and `onEdge` move the pen there and make a cell 100 wide.
 * - Draw in this order: scenery, reach, doors and barricades, trails and shots, targets, corpses,
 *   zombies, figures, hits, callouts.
 */
export * from './callouts.ts';
export * from './camera.ts';
export * from './coordinates.ts';
export * from './figures.ts';
export * from './ground.ts';
export * from './marks.ts';
export * from './props.ts';
export * from './regions.ts';
export * from './scenery.ts';
export * from './walls.ts';
