// Values as they are typed in an attribute or a readable link.
import * as v from 'valibot';
import { datasetName, settingEntries, variationEntries, viewEntries } from '../scenario/schema.ts';
import { validate } from '../scenario/validate.ts';

const schemas: Record<string, v.GenericSchema> = {
  ...settingEntries,
  ...viewEntries,
  ...variationEntries,
  dataset: datasetName,
};

function typedValue(text: string): unknown {
  const word = text.trim().toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  return word === '' || Number.isNaN(Number(word)) ? word : Number(word);
}

export function readParameter(name: string, text: string): unknown {
  return validate(v.object({ [name]: schemas[name] }), { [name]: typedValue(text) }, name)[name];
}
