export default {
  rows: 'Rows',
  featuresShown: 'Features shown',
  ownProbability: 'P(its class)',
  testRow: 'test',
  wrong: 'Predicted wrongly',
  cell: ({ name, row }: { name: string; row: string }) => `${name}, row ${row}`,
  deleteRow: ({ row }: { row: string }) => `Delete row ${row}`,
  newCase: 'Predict a new case',
  otherLevel: 'Other',
  addAs: 'Add as class',
  addRow: 'Add row',
  bringYourOwn: 'To use your own data, drop a file on the page or paste cells from a spreadsheet.',
};
