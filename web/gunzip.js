// Reads gzip (RFC 1951 and 1952) for Firefox 112, which has no DecompressionStream.
// No other browser runs this file. It goes once the oldest Firefox is 113.

const HEADER_BYTES = 10; // The build writes no name or comment.
const END_OF_BLOCK = 256;
const ORDER_OF_LENGTHS = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** @typedef {(count: number) => number} ReadBits */

/**
 * @param {Uint8Array} packed
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function gunzip(packed) {
  let place = HEADER_BYTES * 8;
  /** @type {ReadBits} */
  const bits = (count) => {
    if (place + count > packed.length * 8) throw new Error("The gzip file is cut short");
    let value = 0;
    for (let n = 0; n < count; n++, place++) value |= ((packed[place >> 3] >> (place & 7)) & 1) << n;
    return value;
  };
  const skipToByte = () => bits(-place & 7);

  /** @type {number[]} */
  const bytes = [];
  for (let isLast = false; !isLast; ) {
    isLast = bits(1) === 1;
    const kind = bits(2);
    if (kind === 0) {
      skipToByte();
      for (let left = bits(32) & 0xffff; left > 0; left--) bytes.push(bits(8));
    } else {
      const [literals, distances] = kind === 1 ? fixedLengths() : readLengths(bits);
      readBlock(bits, decoder(literals, bits), decoder(distances, bits), bytes);
    }
  }
  skipToByte();
  if (bits(32) !== crc32(bytes) || bits(32) !== bytes.length) throw new Error("The gzip file is damaged");
  return Uint8Array.from(bytes);
}

/**
 * @param {ReadBits} bits
 * @param {() => number} nextSymbol
 * @param {() => number} nextDistance
 * @param {number[]} bytes
 */
function readBlock(bits, nextSymbol, nextDistance, bytes) {
  /** @type {(code: number, codesPerDoubling: number) => number} */
  const withExtraBits = (code, codesPerDoubling) => {
    const extra = Math.floor(code / codesPerDoubling) - 1;
    return extra < 1 ? code : ((codesPerDoubling + (code % codesPerDoubling)) << extra) + bits(extra);
  };
  for (let symbol = nextSymbol(); symbol !== END_OF_BLOCK; symbol = nextSymbol()) {
    if (symbol < END_OF_BLOCK) {
      bytes.push(symbol);
      continue;
    }
    const length = symbol === 285 ? 258 : 3 + withExtraBits(symbol - 257, 4);
    const distance = 1 + withExtraBits(nextDistance(), 2);
    for (let n = 0; n < length; n++) bytes.push(bytes[bytes.length - distance]);
  }
}

/**
 * Gives a reader of the Huffman code in which each symbol has this many bits.
 * @param {number[]} lengths
 * @param {ReadBits} bits
 */
function decoder(lengths, bits) {
  const symbols = [...lengths.keys()];
  const byLength = Array.from({ length: 15 }, (_, n) => symbols.filter((symbol) => lengths[symbol] === n + 1));
  return () => {
    let index = 0;
    for (const group of byLength) {
      index = index * 2 + bits(1);
      if (index < group.length) return group[index];
      index -= group.length;
    }
    throw new Error("The gzip file is damaged");
  };
}

function fixedLengths() {
  const literals = Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280);
  return [literals, Array(30).fill(5)];
}

/** @param {ReadBits} bits */
function readLengths(bits) {
  const [literals, distances, given] = [bits(5) + 257, bits(5) + 1, bits(4) + 4];
  const ofLengths = Array(ORDER_OF_LENGTHS.length).fill(0);
  for (const symbol of ORDER_OF_LENGTHS.slice(0, given)) ofLengths[symbol] = bits(3);
  const next = decoder(ofLengths, bits);
  /** @type {number[]} */
  const lengths = [];
  while (lengths.length < literals + distances) {
    const symbol = next();
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...Array(3 + bits(2)).fill(lengths.at(-1)));
    else lengths.push(...Array(symbol === 17 ? 3 + bits(3) : 11 + bits(7)).fill(0));
  }
  return [lengths.slice(0, literals), lengths.slice(literals)];
}

/** @param {number[]} bytes */
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let n = 0; n < 8; n++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
