import './card.ts';

export { builtInLesson, courseOf } from './course.ts';
export { isLesson } from './lesson.ts';
export { lessonMenu } from './menu.ts';
export { keepProgress } from './progress.ts';
export { turnStep } from './turn.ts';
