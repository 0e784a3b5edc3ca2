// Outlines that must match between parts.
include <sizes.scad>

deck = 2.4; // the height of the overlay, on which holders and feet stand
post_height = 3.6;
holder_wall = 2.4;
token_gap = 0.4;

// From a token's center to a corner, and to the middle of a side.
function tip(token) = token[1] / 2 / sin(180 / token[0]);
function flank(token) = tip(token) * cos(180 / token[0]) + token[2];

// With one corner pointing down the page.
module token_outline(token, grown = 0) offset(delta = grown, chamfer = true) polygon([
    for (corner = [0:token[0] - 1], along = token[2] > 0 ? [-1, -0.5, 0, 0.5] : [-1])
        let (turn = 360 * (corner + 0.5) / token[0], x = along * token[1] / 2, y = token[2] * along * along - flank(token))
            [x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)]
]);

// A drop whose point is toward the Castle. A hole made of several takes it only in those directions.
module post_outline(grown = 0) offset(delta = grown)
    polygon([[0, -7], for (angle = [-30:60:210]) 3.5 * [cos(angle), sin(angle)]]);

// A jigsaw joint, which reaches up the page from an edge. The tiles drop together from above.
module dovetail(grown = 0) offset(delta = grown) polygon([[-2, -1], [2, -1], [2, 0], [3.5, 4], [-3.5, 4], [-2, 0]]);
