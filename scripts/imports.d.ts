// What plugins.mjs and bundle.mjs give to the source.

declare module '*?packed' {
  /** The file, compressed by LZMA, in base64. */
  const packed: string;
  export default packed;
}

declare module '*?function' {
  /** Calls the module's default export. It refers to nothing outside itself, so its text can be a worker's source. */
  const entry: (...parameters: unknown[]) => unknown;
  export default entry;
}

declare module 'papaparse?parser' {
  export class Parser {
    constructor(config: import('papaparse').ParseConfig);
    parse(text: string): import('papaparse').ParseResult<string[]>;
  }
}

declare module 'read-excel-file/modules/xml/parseXml.js' {
  export default function parseXml(): unknown;
}

declare module 'read-excel-file/modules/xlsx/parseSpreadsheetContents.js' {
  /** Takes the unpacked parts of a workbook, by their paths. */
  export default function parseParts(
    createWorker: undefined,
    parseXml: () => unknown,
    parts: Record<string, Uint8Array>,
  ): Promise<{ sheet: string; data: unknown[][] }[]>;
}

/** The text of dist/logit-lab.js as it is running: a classic script that is safe inside a script element. */
declare function ownSource(): string;

/** A formula in TeX, which the build turns into MathML. Each hole takes one MathML element, and holds no TeX. */
declare function tex(formula: TemplateStringsArray, ...holes: unknown[]): import('lit').TemplateResult;
