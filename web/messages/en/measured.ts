// The names in the built-in measurements. Classes are in the order of their labels.
export default {
  penguins: {
    features: ['bill length (mm)', 'bill depth (mm)', 'flipper length (mm)', 'body mass (g)'],
    classes: ['Adelie', 'Chinstrap', 'Gentoo'],
    label: 'species',
  },
  iris: {
    features: ['sepal length (cm)', 'sepal width (cm)', 'petal length (cm)', 'petal width (cm)'],
    classes: ['setosa', 'versicolor', 'virginica'],
    label: 'species',
  },
};
