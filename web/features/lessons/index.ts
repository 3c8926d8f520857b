import './card.ts';

export { type Bookmark, builtInLesson, courseOf } from './course.ts';
export { isLesson, type Lesson } from './lesson.ts';
export { lessonMenu } from './menu.ts';
export { keepProgress } from './progress.ts';
export { turnStep } from './turn.ts';
