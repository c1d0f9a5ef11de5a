/** @typedef {import('vue-eslint-parser').AST.VElement} VElement */

/** @param {VElement} element */
function isAtRisk({ rawName, children, startTag }) {
  const changes = children.some(
    (child) => child.type === 'VExpressionContainer' && child.expression?.type !== 'Literal',
  )
  const hasWords = changes || children.some((child) => child.type === 'VText' && child.value.trim())
  // The text of a `<template>` or of a component's slot has no element of its own.
  if (rawName === 'template') return hasWords && startTag.attributes.length > 0
  return changes && (/^[A-Z]/.test(rawName) || children.some(({ type }) => type === 'VElement'))
}

/**
 * A browser's translator swaps each text node for elements of its own, and Vue goes on updating the
 * node that is gone. Only text that is its element's whole content is replaced afresh.
 * @type {import('eslint').Rule.RuleModule}
 */
export const translatableText = {
  create: (context) =>
    context.sourceCode.parserServices.defineTemplateBodyVisitor({
      /** @param {VElement} element */
      VElement(element) {
        if (!isAtRisk(element)) return
        const message =
          'Give text that changes an element of its own, or it freezes when translated.'
        context.report({ loc: element.startTag.loc, message })
      },
    }),
}
