// Names an element for the user.
'use strict';

/** @param {any} element @returns {string} a selector for which it is the first match */
function selectorOf(element) {
  const { localName, id, classList, parentElement, ownerDocument } = element;
  const names = [`#${id}`, ...[...classList].map((name) => `${localName}.${name}`), localName];
  const plain = names.filter((name) => /^(#|\w+\.)?[a-z_][\w-]*$/i.test(name));
  const short = plain.find((name) => ownerDocument.querySelector(name) === element);
  if (short || !parentElement) return short ?? localName;
  return `${selectorOf(parentElement)} > :nth-child(${[...parentElement.children].indexOf(element) + 1})`;
}

module.exports = { selectorOf };
