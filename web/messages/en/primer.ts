export default {
  title: 'New here? How to read the screen',
  opening:
    'Logistic regression learns from labelled points to tell their classes apart. Add a point or drag one, and it learns again at once.',
  entries: [
    ['Shading', 'The class that the model predicts there. The stronger the colour, the surer it is.'],
    ['Lines', 'The bold one is the boundary, where the prediction changes. Faint ones show where it stood earlier.'],
    ['Rings', 'Points that the model gets wrong.'],
    [
      'g(…)',
      'The sigmoid, which turns a score into a probability. The numbers inside are the weights, which training finds.',
    ],
    [
      'Loss',
      'How badly the model fits. Tossing a coin costs ln\u00a02, and the optimum is the least that any weights can reach.',
    ],
    ['α', 'Each iteration is one step towards a lower loss, and α sets its length. Press Play to watch them.'],
  ],
};
