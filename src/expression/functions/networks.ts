import ipaddr from 'ipaddr.js';
import type { Value, ValueObject } from '../../value/value.js';
import type { Invocation } from '../invocation.js';
import { INT, STRING } from '../signature.js';
import type { Family, Int } from './builtin.js';

interface Network {
  /** The number of bits in an address: 32 or 128. */
  bits: number;
  prefix: number;
  first: bigint;
  size: bigint;
}

/** The extra work charged for IP addresses, since reading and printing them is slow for the length of the text. */
const ADDRESS_COST = 1000;
/** dsc refuses to split an IPv6 network into more than 2^32 parts. */
const MOST_SUBNET_BITS = 32;
/** ipaddr.js also takes octal, short and zoned forms, which dsc does not. */
const DOTTED = /^((0|[1-9]\d{0,2})\.){3}(0|[1-9]\d{0,2})$/;

function readAddress(text: string): { bits: number; value: bigint } | undefined {
  const tail = text.slice(text.lastIndexOf(':') + 1);
  const isDotted = DOTTED.test(tail) && ipaddr.IPv4.isValid(tail);
  const hexOf = (address: string): string => Buffer.from(ipaddr.parse(address).toByteArray()).toString('hex');
  if (tail === text) return isDotted ? { bits: 32, value: BigInt(`0x${hexOf(text)}`) } : undefined;
  const groups = isDotted ? text.slice(0, -tail.length) + hexOf(tail).replace(/.{4}/, '$&:') : text;
  const isValid = /^[\da-f:]{2,39}$/i.test(groups) && !/[\da-f]{5}/i.test(groups) && ipaddr.IPv6.isValid(groups);
  return isValid ? { bits: 128, value: BigInt(`0x${hexOf(groups)}`) } : undefined;
}

function readPrefix(text: string, bits: number): number {
  if (/^\+?\d+$/.test(text)) return Number(text);
  const isMask = bits === 32 && readAddress(text)?.bits === 32;
  return (isMask ? ipaddr.IPv4.parse(text).prefixLengthFromSubnetMask() : null) ?? Infinity;
}

function readNetwork(text: string, call: Invocation): Network {
  call.spend(ADDRESS_COST);
  const [addressText = '', prefixText, extra] = text.split('/', 3);
  const address = readAddress(addressText);
  const prefix = address && (prefixText === undefined ? address.bits : readPrefix(prefixText, address.bits));
  const lacksPrefix = prefixText === undefined && call.node.name === 'parseCidr';
  if (address === undefined || prefix === undefined || prefix > address.bits || extra !== undefined || lacksPrefix) {
    throw call.badArgument(0, `${call.label} needs a network such as 10.0.0.0/16, not ${call.quote(0, 'this text')}.`);
  }
  const size = 1n << BigInt(address.bits - prefix);
  return { bits: address.bits, prefix, first: address.value - (address.value % size), size };
}

function printAddress(value: bigint, bits: number): string {
  if (bits === 128 && value >> 32n === 0xffffn) return `::ffff:${printAddress(value, 32)}`;
  const hex = BigInt.asUintN(bits, value)
    .toString(16)
    .padStart(bits / 4, '0');
  const address = ipaddr.fromByteArray([...Buffer.from(hex, 'hex')]);
  return address instanceof ipaddr.IPv6 ? address.toRFC5952String() : address.toString();
}

function parseCidr({ bits, prefix, first, size }: Network): ValueObject {
  const last = first + size - 1n;
  // IPv4 reserves the first and last addresses, even where that leaves nothing between them.
  const reserved = bits === 32 && prefix < 32 ? 1n : 0n;
  return {
    network: printAddress(first, bits),
    netmask: printAddress((1n << BigInt(bits)) - size, bits),
    ...(bits === 32 && { broadcast: printAddress(last, bits) }),
    firstUsable: printAddress(first + reserved, bits),
    lastUsable: printAddress(last - reserved, bits),
    cidr: prefix,
  };
}

function cidrHost([text, host]: [string, Int], call: Invocation): Value {
  const { bits, first, size } = readNetwork(text, call);
  if (size === 1n) throw call.badArgument(0, 'cidrHost() needs a network of more than one address.');
  const index = bits === 32 ? BigInt.asUintN(32, BigInt(host)) : BigInt(host);
  const hosts = size === 2n ? size : size - (bits === 32 ? 2n : 1n);
  if (index >= hosts) throw call.badValue(1, 'The network has no host with this index. Indexes count from 0.');
  return printAddress(first + index + (size === 2n ? 0n : 1n), bits);
}

function cidrSubnet([text, length, index]: [string, Int, Int], call: Invocation): Value {
  const { bits, prefix, first } = readNetwork(text, call);
  const newPrefix = Number(BigInt.asUintN(8, BigInt(length)));
  if (newPrefix < prefix || newPrefix > Math.min(bits, prefix + MOST_SUBNET_BITS)) {
    const message = `cidrSubnet() takes the whole length of the new prefix, not the bits to add: from the network's own up to ${MOST_SUBNET_BITS} more, and at most ${bits}.`;
    throw call.badValue(1, message);
  }
  if (index >= 2 ** (newPrefix - prefix))
    throw call.badValue(2, 'The network has no subnet with this index. Indexes count from 0.');
  return `${printAddress(first + (BigInt(index) << BigInt(bits - newPrefix)), bits)}/${newPrefix}`;
}

/** The network comes first and the index last. Either can be checked while the other is unknown. */
function checkIndexed(args: Value[], call: Invocation): void {
  if (typeof args[0] === 'string') readNetwork(args[0], call);
  if (Number(args.at(-1)) < 0)
    throw call.badArgument(args.length - 1, `The index given to ${call.label} cannot be negative.`);
}

export const NETWORKS: Family = {
  parseCidr: {
    takes: [STRING],
    returns: 'object',
    run: ([text]: [string], call) => parseCidr(readNetwork(text, call)),
  },
  cidrHost: { takes: [STRING, INT], returns: 'string', check: checkIndexed, run: cidrHost },
  cidrSubnet: { takes: [STRING, INT, INT], returns: 'string', check: checkIndexed, run: cidrSubnet },
};
