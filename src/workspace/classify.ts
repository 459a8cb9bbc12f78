/** Tells DSC files from other YAML and JSON, by content wherever the name does not decide. */
import { isNamedLikeDocument } from './names.js';
import type { SourceFile } from '../syntax/source-file.js';
import { isTypeName } from '../dsc/type-name.js';
import { hasUnitFormat } from '../dsc/winget-format.js';
import { get, isObject, type Value } from '../value/value.js';

export type FileContent = 'document' | 'parameters' | 'misnamed-manifest' | 'other';

const DOCUMENT_URI = /\bdsc\/(main\/)?schemas\/\S{0,40}config\/document|configuration-dsc-schema\//i;
const MANIFEST_URI = /\bdsc\/(main\/)?schemas\/\S{0,40}(resource|extension)\/manifest/i;
const DSC_HINT = /\bresources["']?(\s{0,80}[:[]|\s{1,80}-)|dsc\\?\/(main\\?\/)?schemas|configuration(Version|-dsc)/i;

/** Top-level keys of workflows, actions, pipelines, Compose files and Kubernetes objects. No DSC document has one. */
const FOREIGN_KEYS = 'on jobs runs steps stages trigger pool extends services apiVersion'.split(' ');
const FOREIGN_URI = /azure\.com|json-schema\.org|schemastore\.org/i;
/** Azure's type names start in lower case after the slash, unlike those of Microsoft's DSC resources. */
const AZURE_TYPE = /^[Mm]icrosoft\.(?![Ww]in|DSC|dsc)\w+\/[a-z]/;
/** Azure's providers that also have type names with a capital after the slash, such as `Microsoft.Cache/Redis`. */
const AZURE_PROVIDER =
  /^Microsoft\.(Cache|Compute|Network|Storage|Web|Sql|KeyVault|Insights|DocumentDB|EventHub|ServiceBus|SignalRService|Automation|RecoveryServices|OperationalInsights)\//i;
const AZURE_KEYS = ['location', 'resourceGroup', 'subscriptionId'];
const AZURE_ID = /^\/(subscriptions|providers|tenants)\//i;

/** A cheap test that spares unrelated files from being parsed. */
export function mayHoldDsc(name: string, text: string): boolean {
  return isNamedLikeDocument(name) || DSC_HINT.test(text);
}

export function classify({ path, text, value, problems }: SourceFile): FileContent {
  const content = value === undefined ? undefined : classifyValue(path, value);
  // Broken text may still give a value: one long string, or the first of several YAML documents.
  const isBroken = typeof value === 'string' || problems.some(({ rule }) => rule === 'syntax');
  if (content !== undefined && (content !== 'other' || !isBroken)) return content;
  return isBrokenDocument(path, text) ? 'document' : 'other';
}

function classifyValue(path: string, value: Value): FileContent {
  const declared = get(value, '$schema');
  const schema = typeof declared === 'string' ? declared : '';
  const resources = get(value, 'resources');
  if (DOCUMENT_URI.test(schema) || hasUnitFormat(value)) return 'document';
  const items = Array.isArray(resources) ? resources : [];
  const hasInstance = items.some(isInstance);
  if (isNamedLikeDocument(path)) {
    if (isParameters(value)) return 'parameters';
    return hasInstance || !(FOREIGN_URI.test(schema) || isForeign(value, items)) ? 'document' : 'other';
  }
  if (MANIFEST_URI.test(schema) && resources === undefined) return 'misnamed-manifest';
  // Azure's templates and resource dumps have the same outline.
  const isAzure = /azure\.com/i.test(schema) || items.some(isAzureResource) || items.every(isShapedLikeAzure);
  return hasInstance && !isAzure ? 'document' : 'other';
}

function isParameters(value: Value): boolean {
  return isObject(value) && Object.keys(value).join() === 'parameters';
}

function isInstance(item: Value): boolean {
  const type = get(item, 'type');
  if (typeof type !== 'string' || !isTypeName(type)) return false;
  if (get(item, 'apiVersion') !== undefined || isAzureResource(item)) return false;
  // `text/html` is a type name too, but DSC's have a capital or an instance's keys around them.
  return get(item, 'properties') !== undefined || (get(item, 'name') !== undefined && type !== type.toLowerCase());
}

function isAzureResource(item: Value): boolean {
  const [id, type] = [get(item, 'id'), get(item, 'type')];
  if (typeof id === 'string' && AZURE_ID.test(id)) return true;
  if (typeof type !== 'string' || !/^microsoft\.(?!win|dsc)/i.test(type)) return false;
  return AZURE_TYPE.test(type) || AZURE_KEYS.some((key) => get(item, key) !== undefined);
}

/** Weaker evidence than `isAzureResource`, which counts only where neither the name nor `$schema` says DSC. */
function isShapedLikeAzure(item: Value): boolean {
  const type = get(item, 'type');
  if (typeof type === 'string' && AZURE_PROVIDER.test(type)) return true;
  return get(item, 'properties') !== undefined && AZURE_KEYS.some((key) => get(item, key) !== undefined);
}

/** Whether the value is plainly of another format. A list is an Ansible playbook, or Azure's list of resources. */
function isForeign(value: Value, resources: readonly Value[]): boolean {
  if (Array.isArray(value)) return value.some((item) => get(item, 'hosts') !== undefined || isAzureResource(item));
  const listed = [...resources, ...[get(value, 'value') ?? [], get(value, 'data') ?? []].flat(), value];
  return FOREIGN_KEYS.some((key) => get(value, key) !== undefined) || listed.some(isAzureResource);
}

/** A `$schema` key, and what follows it as far as its URI, past any quotes, folding marks and comments. */
const SCHEMA_KEY = /(?<!\\["']?)\$schema["']?(?:[\s:=>|+"'-]|#[^\n]{0,200}\n){1,200}(\S{1,300})/g;
const TYPE_KEY = /(?<![\w\\-])type["']?[\s:>|"'-]{1,80}([\w.]{1,200}\/[\w./]{1,200})/g;
const RESOURCES_KEY = /(?:^|[{,])[ \t]{0,80}["']?resources["']?\s{0,80}[:[-]/m;
const FOREIGN_LINE = new RegExp(`^(["']?(${FOREIGN_KEYS.join('|')})["']? ?:|(- | {2})hosts:)`, 'm');
const AZURE_TEXT = /["'\s]\/subscriptions\/|\bapiVersion["']?\s{0,80}:/i;

/** Whether text that does not parse was meant as a document. Its layout cannot be relied on. */
function isBrokenDocument(path: string, written: string): boolean {
  const text = written.replaceAll('\\/', '/');
  const schemas = Array.from(text.matchAll(SCHEMA_KEY), ({ index, 1: uri = '' }) => ({ index, uri }));
  const declared = schemas.filter(({ uri }) => DOCUMENT_URI.test(uri));
  if (declared.some(({ index }) => index === 0 || text[index - 1] === '\n')) return true;
  if (/(^|\/)\.github\/workflows\/[^/]+$/.test(path)) return false;

  // A workflow, a playbook or a ConfigMap may hold a whole document as indented text, but only after a key of its own.
  const foreignAt = text.search(FOREIGN_LINE);
  const comesFirst = (index: number): boolean => foreignAt < 0 || index < foreignAt;
  const isForeignSchema = FOREIGN_URI.test(schemas[0]?.uri ?? '');
  if (declared.some(({ index }) => comesFirst(index)) && !isForeignSchema) return true;

  const typeKeys = Array.from(text.matchAll(TYPE_KEY), ({ index, 1: type = '' }) => ({ index, type }));
  const [first] = typeKeys;
  if (isNamedLikeDocument(path) && !isForeignSchema && first !== undefined && isDscType(first.type)) {
    const resourcesAt = text.search(/^resources:/m);
    const isTopLevel =
      resourcesAt >= 0 && resourcesAt < first.index && !FOREIGN_LINE.test(text.slice(resourcesAt, first.index));
    if (comesFirst(first.index) || isTopLevel) return true;
  }
  if (foreignAt >= 0) return false;

  const types = typeKeys.map(({ type }) => type);
  const isAzure = types.some((type) => AZURE_TYPE.test(type));
  if (isAzure || schemas.some(({ uri }) => FOREIGN_URI.test(uri))) return false;
  if (isNamedLikeDocument(path)) return true;
  if (!RESOURCES_KEY.test(text) || AZURE_TEXT.test(text)) return false;
  return /^\s{1,80}configurationVersion:/m.test(text) || types.some(isDscType);
}

function isDscType(type: string): boolean {
  return isTypeName(type) && /[A-Z]/.test(type) && !AZURE_TYPE.test(type);
}
