// Which pixels stand for an image that is drawn at another size. An SVG is drawn anew, and any other is taken as it is.
'use strict';

/**
 * @param {import('./bitmap.js').Bitmap} image
 * @param {number[]} n The eight numbers of `drawImage`. Those of the source are changed to suit the result.
 * @param {import('./state.js').State} state
 */
function scaledFor(image, n, { matrix: m }) {
  if (!image.atScale) return image;
  const across = Math.sqrt(m[0] * m[0] + m[1] * m[1]) * Math.abs(n[6] / n[2]);
  const down = Math.sqrt(m[2] * m[2] + m[3] * m[3]) * Math.abs(n[7] / n[3]);
  const sharp = image.atScale(Math.max(across, down));
  const [wider, taller] = [sharp.width / image.width, sharp.height / image.height];
  n.splice(0, 4, n[0] * wider, n[1] * taller, n[2] * wider, n[3] * taller);
  return sharp;
}

module.exports = { scaledFor };
