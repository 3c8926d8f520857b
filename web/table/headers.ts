// What a column's name says about it.

/** A name as lower-case words, without its unit: "PassengerId" and "passenger_id (no.)" both give "passenger id". */
export function wordsOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/(?<=.)[([].*/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[\s_.:?-]+/g, ' ')
    .trim();
}

const ENTITY = 'user|customer|client|passenger|patient|student|employee|subject|sample|record|order|loan|case|row';

export const NAMES_AN_ID = new RegExp(
  `(^|[^a-z])(${ENTITY}|uu|gu)?id$|^id |^(row ?(names?|num(ber)?)|unnamed 0|identifier)$|[编編序学學工帐账帳证證户戶卡单單][号號][码碼]?$|手[机機][号號]`,
);

/** These name an id only where each row has a value of its own. */
export const MAY_NAME_AN_ID = new RegExp(
  `^(?!loan$|s$)(#|№|n[or°]|num(ber)?|index|idx|obs(ervation)?|key|code|phone|(${ENTITY}|serial|roll|account|s[lr]?) ?(code )?(no|nr|num(ber)?|code|#)?)$`,
);

/** A column of these that runs 1, 2, 3, … is a measurement all the same. */
export const NAMES_A_MEASURE =
  /^[xy] ?\d$|^y$|(^| )(feature ?\d*|hours?|age|dose|time|years?|months?|weeks?|days?|score|size|length|distance|temp(erature)?|experience)( |$)|[时時][间間长長数數]|年[龄齡]|[剂劑]量/;

export const NAMES_A_DATE = /(^| )(date|datetime|timestamp|datum|fecha|dob)( |$)|日期/;

/** Not "weight", which is nearly always a measurement. */
export const NAMES_A_FREQUENCY = /^(freq(uency)?|counts?|n|cases|[频頻人次][数數])$/;

export const NAMES_SUCCESSES =
  /^([yrks]|yes|success(es)?|events?|cases|positives?|respon(ses|ders|ded)|killed|dead|died|deaths|survived|survivors|damaged|distress(ed)?|defect(s|ive)|admitted|accepted|passed|germinated|infected|affected|cured|correct|hits|made|wins|clicks|conversions)$|^(成功|死亡|存活|[阳陽]性|通[过過]|[录錄]取|[发發]病|[发發]芽)人?[数數]?$/;

export const NAMES_FAILURES =
  /^(no|fail(s|ed|ures?)|controls|negatives?|alive|rejected|incorrect|wrong|miss(es|ed)|losses)$|^(失[败敗]|[阴陰]性|[对對]照)人?[数數]?$/;

export const NAMES_TRIALS =
  /^([nm]|(n |num ?|number )?(total|trials|tested|exposed|treated|at risk|attempts|applicants)|number|(group |sample )?size|impressions|visitors)$|^([总總]人?[数數]|[试試][验驗]次?[数數]|[样樣]本[数數量])$/;

export const IS_A_UNIT =
  /^([([].*[)\]]|[-–—%$€£¥°]|°?[cfk]|[kcmµμn]?[mgsl][23²³]?|.{1,5}\/.{1,5}|units?|y(ea)?rs?|months|days|h(ou)?rs?|h|min|sec|lbs?|in|ft|mmhg|bpm|usd|eur|points?|pts|count|[岁歲元分米克]|厘米|公[斤分]|千克|小[时時])$/i;

const LABEL_HINTS: [RegExp, number][] = [
  [
    /^(y( (train|test|true))?|(class |true )?labels?|target( \w+)?|outcome|response|survived)$|^([标標][签籤记記]|[类類][别別]|分[类類]|目[标標])$/,
    5,
  ],
  [/^(class(es|e|ification)?|klasse|clase)$/, 4],
  [
    /(^| )(label|species|variety|diagnosis|result|admit(ted)?|admission|default(ed)?|churn(ed)?|exited|attrition|purchased?|bought|pass(ed)?|approved|accepted|fraud|spam|disease|died|death|survival|success|clicked|chd)( |$)|^(low|left|case|choice)$|[结結]果|好瓜|[录錄]取|及格|通[过過]|[购購][买買]|[违違][约約]|流失|患病|[诊診][断斷]|品[种種]/,
    3,
  ],
  [/^(is|has) |^是否|(^| )(status|type|category|group)$/, 1],
  [/^(sex|gender|age|year|month|day|rank|number of .+|性[别別]|年[龄齡])$/, -2],
];

/** How strongly a name marks its column as the thing to predict. */
export function labelHint(words: string): number {
  return LABEL_HINTS.find(([pattern]) => pattern.test(words))?.[1] ?? 0;
}
