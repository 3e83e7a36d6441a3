// The project's own lint rules, which `oxlint.config.js` switches on.

function forbidding(selector, message) {
  return { create: (context) => ({ [selector]: (node) => context.report({ node, message }) }) };
}

export default {
  meta: { name: 'coyote' },
  rules: {
    'one-value-a-line': forbidding(
      'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
      'Declare each value on a line of its own.',
    ),
    'no-exponent': forbidding('[operator=/^\\*\\*=?$/]', 'The simulation must give the same result everywhere.'),
  },
};
