// All that the page has of the world outside. node/tab.js fills it in before any other module here is evaluated.
'use strict';

module.exports = /** @type {ReturnType<import('../node/tab.js').Tab['createHost']>} */ ({});
