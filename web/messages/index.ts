// Every sentence on the page. English sets the shape of a catalogue, so one that lacks a sentence fails the type check.
import english from './en/index.ts';
import simplified from './zh-Hans/index.ts';
import traditional from './zh-Hant/index.ts';

export type Catalogue = typeof english;

export const catalogues = { en: english, 'zh-Hans': simplified, 'zh-Hant': traditional };

export type Language = keyof typeof catalogues;
export const languages = Object.keys(catalogues) as Language[];

/** The language that a tag such as zh-TW asks for, if there is one. */
export function languageOf(tag: string): Language | undefined {
  return languages.find((language) => catalogues[language].language.tags.test(tag));
}
