// The lengths, transforms and shapes of an SVG image.
'use strict';

const { IDENTITY, rotation, times } = require('../canvas/matrix.js');
const { addSvgPath } = require('../canvas/svg_path.js');

/** @typedef {import('./element.js').Element} Element */
/** @typedef {import('../canvas/matrix.js').Matrix} Matrix */
/** @typedef {{width: number, height: number}} Size */

/** @type {Record<string, number>} */
const UNITS = { pt: 4 / 3, pc: 16, mm: 96 / 25.4, cm: 96 / 2.54, in: 96 };

/** @param {string | null | undefined} text */
const numbersIn = (text) => (text?.match(/[+-]?(\d*\.\d+|\d+\.?)(e[+-]?\d+)?/gi) ?? []).map(Number);

/** @param {string | null | undefined} text @param {number} whole What 100% is. */
function lengthOf(text, whole, otherwise = 0, em = 16) {
  const [number] = numbersIn(text);
  if (number === undefined) return otherwise;
  const unit = String(text).trim().slice(-2);
  return unit.endsWith('%') ? (number * whole) / 100 : number * (unit === 'em' ? em : (UNITS[unit] ?? 1));
}

/** @param {number} degrees */
const radians = (degrees) => (degrees * Math.PI) / 180;

/** @type {Record<string, (...values: number[]) => Matrix>} */
const TRANSFORMS = {
  matrix: (...values) => values,
  translate: (x, y = 0) => [1, 0, 0, 1, x, y],
  scale: (x, y = x) => [x, 0, 0, y, 0, 0],
  rotate: (angle, x = 0, y = 0) => times(times([1, 0, 0, 1, x, y], rotation(radians(angle))), [1, 0, 0, 1, -x, -y]),
  skewX: (angle) => [1, 0, Math.tan(radians(angle)), 1, 0, 0],
  skewY: (angle) => [1, Math.tan(radians(angle)), 0, 1, 0, 0],
};

/** @param {string | null | undefined} text @returns {Matrix} */
const transformOf = (text) =>
  [...(text ?? '').matchAll(/(matrix|translate|scale|rotate|skewX|skewY)\s*\(([^)]*)\)/g)]
    .reduce((all, [, name, list]) => times(all, TRANSFORMS[name](...numbersIn(list))), IDENTITY);

/** @param {Element} element @returns {number[] | null} */
function viewBoxOf(element) {
  const box = numbersIn(element.getAttribute('viewBox'));
  return box[2] > 0 && box[3] > 0 ? box : null;
}

/** @param {Element} element @param {Size} size @returns {Matrix} what fits its view box into that size */
function viewOf(element, { width, height }) {
  const [x, y, across, down] = viewBoxOf(element) ?? [0, 0, width, height];
  const fit = element.getAttribute('preserveAspectRatio') ?? '';
  const even = Math[fit.includes('slice') ? 'max' : 'min'](width / across, height / down);
  const [a, d] = fit.includes('none') ? [width / across, height / down] : [even, even];
  const [left, top] = ['x', 'Y'].map((axis) => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5));
  return [a, 0, 0, d, left * (width - a * across) - a * x, top * (height - d * down) - d * y];
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {number[]} radii */
function roundedBox(x, y, width, height, radii) {
  if (!(width > 0 && height > 0)) return '';
  const [rx, ry] = [Math.min(radii[0], width / 2), Math.min(radii[1], height / 2)];
  const [right, bottom, arc] = [x + width, y + height, `A${rx} ${ry} 0 0 1`];
  if (rx * ry === 0) return `M${x} ${y}H${right}V${bottom}H${x}z`;
  return `M${right} ${bottom - ry}${arc} ${right - rx} ${bottom}H${x + rx}${arc} ${x} ${bottom - ry}V${y + ry}` +
    `${arc} ${x + rx} ${y}H${right - rx}${arc} ${right} ${y + ry}z`;
}

/** @param {Element} element @param {Size} view @returns {string | null} its path data, if it is a shape */
function outlineOf(element, view) {
  const get = (/** @type {string} */ name, otherwise = 0) =>
    lengthOf(element.getAttribute(name), /y|height/.test(name) ? view.height : view.width, otherwise);
  const [rx, ry] = element.localName === 'circle' ? [get('r'), get('r')] : [get('rx', get('ry')), get('ry', get('rx'))];
  switch (element.localName) {
    case 'path': return element.getAttribute('d') ?? '';
    case 'line': return `M${get('x1')} ${get('y1')} ${get('x2')} ${get('y2')}`;
    case 'polyline': return `M${element.getAttribute('points')}`;
    case 'polygon': return `M${element.getAttribute('points')}z`;
    case 'rect': return roundedBox(get('x'), get('y'), get('width'), get('height'), [rx, ry]);
    case 'circle':
    case 'ellipse': return roundedBox(get('cx') - rx, get('cy') - ry, 2 * rx, 2 * ry, [rx, ry]);
    default: return null;
  }
}

/** @param {string} outline @returns {Matrix} from the unit square to its bounds, with its curves' control points */
function boundsOf(outline) {
  const [least, most] = [[Infinity, Infinity], [-Infinity, -Infinity]];
  const add = (/** @type {number[]} */ ...points) =>
    points.forEach((value, index) => {
      least[index % 2] = Math.min(least[index % 2], value);
      most[index % 2] = Math.max(most[index % 2], value);
    });
  const ellipse = (/** @type {number[]} */ ...[x, y, rx, ry]) => add(x - rx, y - ry, x + rx, y + ry);
  const pen = { moveTo: add, lineTo: add, bezierCurveTo: add, quadraticCurveTo: add, ellipse, closePath() {} };
  addSvgPath(Object(pen), outline);
  return [most[0] - least[0], 0, 0, most[1] - least[1], ...least];
}

module.exports = { boundsOf, lengthOf, numbersIn, outlineOf, transformOf, viewBoxOf, viewOf };
