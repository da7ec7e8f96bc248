import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { InputError, messageOf } from '../errors.ts';
import { deepestNesting } from './limits.ts';
import { lineCounter } from './text.ts';

export interface XmlElement {
  /** In lower case, as are the names of the attributes. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  line: number;
}

type ParserNode = Record<string | symbol, unknown>;

/** Its tree takes some hundred times as much memory. */
const largestDocumentMegabytes = 4;
const attributesKey = ':@';
const placeKey = XMLParser.getMetaDataSymbol() as symbol;

/** The elements of one document that starts on `firstLine`. Entities are never expanded. */
export function parseXml(text: string, firstLine: number): XmlElement[] {
  if (text.length > largestDocumentMegabytes * 2 ** 20) {
    throw new InputError(
      `The XML is larger than the limit of ${largestDocumentMegabytes} MB for one document.`,
    );
  }
  const lineIn = lineCounter(text);
  const lineAt = (offset: number): number => firstLine + lineIn(offset) - 1;
  const validity = XMLValidator.validate(text);
  if (validity !== true) {
    const { msg, line } = validity.err;
    throw new InputError(
      `Not valid XML: ${msg.replace(/\s+/g, ' ').slice(0, 200)}`,
      firstLine + line - 1,
    );
  }
  const elementsOf = (nodes: ParserNode[]): XmlElement[] =>
    nodes.flatMap((node) => {
      const name = Object.keys(node).find((key) => key !== attributesKey) ?? '';
      if (!Array.isArray(node[name])) return [];
      const line = lineAt((node[placeKey] as { startIndex: number } | undefined)?.startIndex ?? 0);
      const attributes = (node[attributesKey] ?? {}) as XmlElement['attributes'];
      return {
        name: name.toLowerCase(),
        attributes,
        line,
        children: elementsOf(node[name] as ParserNode[]),
      };
    });
  return elementsOf(nodesOf(text));
}

export function refuseDoctype(text: string, firstLine: number): void {
  const at = text.search(/<!DOCTYPE/i);
  if (at < 0) return;
  throw new InputError(
    'XML with a DOCTYPE is not read. Remove the DOCTYPE.',
    firstLine + lineCounter(text)(at) - 1,
  );
}

export function childrenNamed({ children }: XmlElement, name: string): XmlElement[] {
  return children.filter((child) => child.name === name);
}

function nodesOf(text: string): ParserNode[] {
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    transformAttributeName: (name: string): string => name.toLowerCase(),
    processEntities: false,
    maxNestedTags: deepestNesting,
  });
  try {
    return parser.parse(text) as ParserNode[];
  } catch (error) {
    const cause = messageOf(error);
    throw new InputError(
      /nested/i.test(cause)
        ? `The XML is nested deeper than the limit of ${deepestNesting} levels.`
        : `Not valid XML: ${cause}`,
    );
  }
}
