export const languages = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof languages)[number];
export const languageNames = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' };

export type Wording<Params> = string | ((params: Params) => string);

/** One sentence in every language. Leaving a language out fails the type check. */
export type Message<Params = void> = Record<Language, Wording<Params>>;

export function message<Params = void>(
  english: Wording<Params>,
  simplified: Wording<Params>,
  traditional: Wording<Params>,
): Message<Params> {
  return { en: english, 'zh-Hans': simplified, 'zh-Hant': traditional };
}

export function say<Params>(language: Language, text: Message<Params>, params: Params): string {
  const wording = text[language];
  return typeof wording === 'string' ? wording : wording(params);
}
