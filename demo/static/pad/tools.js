// What a drag does with each tool. A tool is given the press, and returns a function from the
// pointer's path so far to what the pad should show: { sketch, selection, marquee }.

import { add, erase, move, repeat, stretch } from "./edits.js";
import { shapeAt } from "./raster.js";
import { boundsOf, boxAround, encloses, isGround, overlap, withTrimmings } from "./shapes.js";

const ends = (path) => [path[0], path.at(-1)];
const offsetOf = (path) => [0, 1].map((axis) => path.at(-1)[axis] - path[0][axis]);

export const TOOLS = {
  rectangle({ sketch, part }) {
    return (path) =>
      path.length > 1 ? add(sketch, [{ part, box: boxAround(ends(path)) }]) : { sketch };
  },

  brush({ sketch, part, radius }) {
    return (points) => ({ sketch: add(sketch, [{ part, stroke: { radius, points } }]).sketch });
  },

  eraser({ sketch, radius }) {
    return (points) => erase(sketch, { radius, points });
  },

  select({ sketch, selection, point, grip, adding }) {
    if (grip) return (path) => stretch(sketch, selection, grip, offsetOf(path));
    const shape = shapeAt(sketch, point);
    const held = selection.includes(shape);
    if (!adding && (held || (shape && !isGround(shape)))) {
      return (path) => move(sketch, held ? selection : [shape], offsetOf(path));
    }
    // A click picks one shape. A drag that starts on wall or sky gathers several.
    return (path) => {
      const marquee = boxAround(ends(path));
      const clicked = Math.max(marquee[2], marquee[3]) < 4;
      const caught = (other) => (isGround(other) ? encloses : overlap)(marquee, boundsOf(other));
      const chosen = (other) => {
        const before = adding && selection.includes(other);
        return clicked ? before !== (other === shape) : before || caught(other);
      };
      return { sketch, selection: sketch.shapes.filter(chosen), marquee: !clicked && marquee };
    };
  },

  repeat({ sketch, selection, point }) {
    const shape = shapeAt(sketch, point);
    if (!shape || isGround(shape)) return () => ({ sketch });
    const asChosen = selection.length > 1 && selection.includes(shape);
    const pattern = asChosen ? selection : withTrimmings(shape, sketch.shapes);
    return (path) => repeat(sketch, pattern, offsetOf(path));
  },
};
