"""Makes an Ogg Vorbis file smaller without changing one sample of it.

The encoder's Huffman codes are fixed, and were trained on other music. This reads every symbol of a
file, and writes it again with the best codes for that file. The names are those of the Vorbis I
specification. It reads what oggenc writes: one stream, floors of type 1, and one submap.
"""

import heapq
import struct
import zlib
from collections import Counter, namedtuple

Floor = namedtuple("Floor", "partitions classes value_bits")
FloorClass = namedtuple("FloorClass", "dimensions subclass_bits master_book books")
Residue = namedtuple("Residue", "kind begin end partition_size class_book books")
Mapping = namedtuple("Mapping", "coupled floor residue")


def bits_of(value, count):
    return format(value, f"0{count}b")[::-1] if count else ""


def codewords(lengths):
    """Each entry that has a length takes the lowest codeword that is free."""
    free, words = [""], {}
    for entry, length in lengths.items():
        prefix = min(word for word in free if len(word) <= length)
        free.remove(prefix)
        free += [prefix + "0" * zeros + "1" for zeros in range(length - len(prefix))]
        words[entry] = prefix.ljust(length, "0")
    return words


def huffman_lengths(counts):
    lengths = Counter()
    heap = sorted((count, [entry]) for entry, count in counts.items())
    while len(heap) > 1:
        (a, first), (b, second) = heapq.heappop(heap), heapq.heappop(heap)
        lengths.update(first + second)
        heapq.heappush(heap, (a + b, first + second))
    return dict(sorted(lengths.items()))


class Packet:
    """Reads bits, and keeps them in `parts`: as strings, or as (book, entry) for a symbol."""

    def __init__(self, data):
        self.bits, self.at, self.parts = "".join(bits_of(byte, 8) for byte in data), 0, []

    def read(self, count):
        self.parts.append(self.bits[self.at:self.at + count])
        self.at += count
        return int(self.parts[-1][::-1] or "0", 2)

    def symbol(self, book):
        length = next(n for n in range(1, 33) if self.bits[self.at:self.at + n] in book.entry_of)
        entry = book.entry_of[self.bits[self.at:self.at + length]]
        self.at += length
        self.parts.append((book, entry))
        book.counts[entry] += 1
        return entry


class Book:
    def __init__(self, setup):
        setup.read(24)
        self.dimensions, self.entries = setup.read(16), setup.read(24)
        self.counts, lengths, start = Counter(), {}, len(setup.parts)
        if setup.read(1):  # ordered
            length = setup.read(5)
            while len(lengths) < self.entries:
                length += 1
                run = setup.read((self.entries - len(lengths)).bit_length())
                lengths |= dict.fromkeys(range(len(lengths), len(lengths) + run), length)
        else:
            sparse = setup.read(1)
            lengths = {entry: setup.read(5) + 1 for entry in range(self.entries)
                       if not sparse or setup.read(1)}
        self.entry_of = {word: entry for entry, word in codewords(lengths).items()}
        setup.parts[start:] = [(self, "lengths")]
        if setup.read(4):  # a lookup table, of type 1
            setup.read(64)
            value_bits, _ = setup.read(4) + 1, setup.read(1)
            setup.read(value_bits * int(self.entries ** (1 / self.dimensions) + 1e-6))

    def new_codes(self):
        """The bits for each entry, and under "lengths" those that describe them in the header."""
        spare = dict.fromkeys(list(self.entry_of.values())[:2], 0)  # A code needs two entries.
        lengths = huffman_lengths(self.counts if len(self.counts) > 1 else spare | self.counts)
        header = "".join("1" + bits_of(lengths[entry] - 1, 5) if entry in lengths else "0"
                         for entry in range(self.entries))
        return codewords(lengths) | {"lengths": "01" + header}


def read_floor(setup, books):
    setup.read(16)
    partitions, classes = [setup.read(4) for _ in range(setup.read(5))], []
    for _ in range(max(partitions, default=-1) + 1):
        dimensions, bits = setup.read(3) + 1, setup.read(2)
        master = books[setup.read(8)] if bits else None
        classes.append(FloorClass(dimensions, bits, master,
                                  [[None, *books][setup.read(8)] for _ in range(1 << bits)]))
    value_bits = (8, 7, 7, 6)[setup.read(2)]
    setup.read(setup.read(4) * sum(classes[each].dimensions for each in partitions))
    return Floor(partitions, classes, value_bits)


def read_residue(setup, books):
    kind, begin, end, size = setup.read(16), setup.read(24), setup.read(24), setup.read(24) + 1
    classes, class_book = setup.read(6) + 1, books[setup.read(8)]
    cascades = [setup.read(3) | (setup.read(5) << 3 if setup.read(1) else 0) for _ in range(classes)]
    return Residue(kind, begin, end, size, class_book,
                   [[books[setup.read(8)] if cascade >> stage & 1 else None for stage in range(8)]
                    for cascade in cascades])


def read_mapping(setup, floors, residues):
    setup.read(17)
    coupled = setup.read(1)
    setup.read(10 * coupled + 10)  # one step of coupling, for two channels
    return Mapping(coupled, floors[setup.read(8)], residues[setup.read(8)])


def read_setup(setup):
    """Returns the books, and each mode as whether its block is long and its mapping."""
    setup.read(56)
    books = [Book(setup) for _ in range(setup.read(8) + 1)]
    setup.read(16 * (setup.read(6) + 1))
    floors = [read_floor(setup, books) for _ in range(setup.read(6) + 1)]
    residues = [read_residue(setup, books) for _ in range(setup.read(6) + 1)]
    mappings = [read_mapping(setup, floors, residues) for _ in range(setup.read(6) + 1)]
    modes = [(setup.read(33) & 1, mappings[setup.read(8)]) for _ in range(setup.read(6) + 1)]
    setup.read(1)
    return books, modes


def pass_floor(packet, floor):
    """Returns whether the channel has any sound."""
    if not packet.read(1):
        return False
    packet.read(2 * floor.value_bits)
    for dimensions, bits, master, books in (floor.classes[each] for each in floor.partitions):
        choices = packet.symbol(master) if bits else 0
        for index in range(dimensions):
            if book := books[choices >> index * bits & (1 << bits) - 1]:
                packet.symbol(book)
    return True


def pass_residue(packet, residue, vectors, size):
    _, begin, end, partition_size, class_book, books = residue
    classes, per_word = [[] for _ in range(vectors)], class_book.dimensions
    for stage in range(8):
        for partition in range((min(end, size) - begin) // partition_size):
            for own in classes if stage == 0 and partition % per_word == 0 else ():
                word = packet.symbol(class_book)
                own += [word // len(books) ** place % len(books) for place in range(per_word)][::-1]
            for book in filter(None, (books[own[partition]][stage] for own in classes)):
                for _ in range(partition_size // book.dimensions):
                    packet.symbol(book)


def pass_audio(packet, modes, channels, block_sizes):
    packet.read(1)
    is_long, (coupled, floor, residue) = modes[packet.read((len(modes) - 1).bit_length())]
    packet.read(2 * is_long)
    sounding = sum(pass_floor(packet, floor) for _ in range(channels))
    size = block_sizes[is_long] // 2
    if sounding and residue.kind == 2:
        pass_residue(packet, residue, 1, size * channels)
    elif sounding:
        pass_residue(packet, residue, channels if coupled else sounding, size)


def read_pages(data):
    """Yields each page's first 26 bytes, and the packets that end in it."""
    at, pending = 0, b""
    while at < len(data):
        header, sizes, packets = data[at:at + 26], data[at + 27:at + 27 + data[at + 26]], []
        at += 27 + len(sizes)
        for size in sizes:
            pending, at = pending + data[at:at + size], at + size
            if size < 255:
                packets.append(pending)
                pending = b""
        yield header, packets


def page_of(header, packets):
    """Ogg's checksum is zlib's with every bit in the other order, and nothing inverted."""
    sizes = b"".join(b"\xff" * (len(each) // 255) + bytes([len(each) % 255]) for each in packets)
    start = header[:5] + bytes([header[5] & ~1]) + header[6:22]  # No packet runs on into it.
    rest = bytes([len(sizes)]) + sizes + b"".join(packets)
    mirrored = bytes(int(bits_of(byte, 8), 2) for byte in start + bytes(4) + rest)
    checksum = int(bits_of(zlib.crc32(mirrored, 0xFFFFFFFF) ^ 0xFFFFFFFF, 32), 2)
    return start + struct.pack("<I", checksum) + rest


def repack(data):
    pages = list(read_pages(data))
    identity, comments, *others = (packet for _, packets in pages for packet in packets)
    setup, *audio = map(Packet, others)
    books, modes = read_setup(setup)
    channels, block_sizes = identity[11], (1 << (identity[28] & 15), 1 << (identity[28] >> 4))
    for packet in audio:
        pass_audio(packet, modes, channels, block_sizes)
    codes = {book: book.new_codes() for book in books}

    def written(packet):
        bits = "".join(part if isinstance(part, str) else codes[part[0]][part[1]]
                       for part in packet.parts)
        return int(bits[::-1], 2).to_bytes(-(-len(bits) // 8), "little")

    fresh = iter([identity, comments, *map(written, [setup, *audio])])
    return b"".join(page_of(header, [next(fresh) for _ in packets]) for header, packets in pages)
