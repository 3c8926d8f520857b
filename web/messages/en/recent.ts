type Named = { name: string };

export default {
  title: 'Recent work',
  where: 'Kept in this browser only.',
  chooseFile: 'Choose a file…',
  drawing: 'Your points',
  lesson: 'Lesson',
  points: ({ count }: { count: string }) => `${count} ${count === '1' ? 'point' : 'points'}`,
  edited: 'edited',
  shown: 'on screen',
  name: 'Name',
  rename: ({ name }: Named) => `Rename ${name}`,
  delete: ({ name }: Named) => `Delete ${name}`,
  deleted: ({ name }: Named) => `Deleted “${name}”.`,
  restore: 'Bring back',
  workedBefore: 'You have worked on this before.',
  resume: 'Continue my work',
  full: 'This browser’s storage is full, so your last change was not kept. Delete some recent work under Open…, or save this from Share.',
  notKept: 'This browser is not keeping your work. To keep it, save it from Share.',
};
