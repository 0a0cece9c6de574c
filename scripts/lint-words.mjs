// Oxlint rules that keep the product from depending on any one language's words.

/** @typedef {{ type: string, parent?: Node | null, callee?: Node, object?: Node, property?: Node, name?: string, left?: Node, right?: Node, operator?: string, value?: unknown, expression?: Node }} Node */
/** @typedef {{ report(problem: { node: object, message: string }): void }} Context */

/** A catalogue is imported as `t`, or as `somethingText` beside another. */
const CATALOGUE = /^t$|^[a-z]+Text$/;

/** @type {(node: Node | undefined) => boolean} */
function isWording(node) {
  if (node?.type !== 'CallExpression') return false;
  const called = node.callee?.property?.name === 'rich' ? node.callee.object : node.callee;
  return CATALOGUE.test(called?.name ?? '');
}

/** @type {(node: Node | null | undefined) => boolean} */
const isInFunction = (node) =>
  !!node && (node.type.includes('Function') || isInFunction(node.parent));

/** @type {(node: Node | undefined) => boolean} */
function isMessage(node) {
  const read = node?.type === 'ChainExpression' ? node.expression : node;
  return /^(message|serverMessage)$/.test(read?.property?.name ?? '');
}

const COMPARED = 'Words change with the language. Decide by a code.';

export default {
  meta: { name: 'words' },
  rules: {
    'not-at-load': {
      /** @param {Context} context */
      create: (context) => ({
        /** @param {Node} node */
        CallExpression(node) {
          if (!isWording(node) || isInFunction(node)) return;
          context.report({
            node,
            message: 'As a module loads, the reader is not known. Word this in a function.',
          });
        },
      }),
    },
    'not-compared': {
      /** @param {Context} context */
      create: (context) => ({
        /** @param {Node} node */
        BinaryExpression(node) {
          const sides = [node.left, node.right];
          const hasText = sides.some(
            (side) => typeof side?.value === 'string' && side.value !== '',
          );
          const hasWords = sides.some(isWording) || (hasText && sides.some(isMessage));
          if (/^[!=]==?$/.test(node.operator ?? '') && hasWords)
            context.report({ node, message: COMPARED });
        },
        /** @param {Node} node */
        MemberExpression(node) {
          const isSearch = /^(includes|startsWith|endsWith|match)$/.test(node.property?.name ?? '');
          if (isSearch && (isMessage(node.object) || isWording(node.object)))
            context.report({ node, message: COMPARED });
        },
      }),
    },
  },
};
