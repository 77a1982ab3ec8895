#include "importers/tensorflow/checkpoint_index.h"

#include "core/base/error.h"

#include <leveldb/env.h>
#include <leveldb/iterator.h>
#include <leveldb/options.h>
#include <leveldb/table.h>

#include <bit>

namespace opscope {
namespace {

constexpr int byteBits = 8;

class TableBytes : public leveldb::RandomAccessFile {
public:
    explicit TableBytes(std::string bytes) : m_bytes(std::move(bytes)) {}

    leveldb::Status Read(uint64_t offset, size_t count, leveldb::Slice* result, char* /*scratch*/) const override
    {
        // LevelDB adds this to a block's stated size without looking for overflow.
        constexpr size_t blockTrailer = 5;
        if (count < blockTrailer || offset > m_bytes.size() || count > m_bytes.size() - offset)
            return leveldb::Status::Corruption("a block lies outside the file");
        *result = {m_bytes.data() + offset, count};
        return leveldb::Status::OK();
    }

private:
    std::string m_bytes;
};

void check(const leveldb::Status& status)
{
    if (!status.ok())
        throw Invalid(tr("it is damaged (%1)", status.ToString()));
}

std::map<std::string, std::string> readTable(const FileSlice& file)
{
    TableBytes bytes(file.bytes());
    leveldb::Options options;
    options.paranoid_checks = true;
    leveldb::Table* opened = nullptr;
    check(leveldb::Table::Open(options, &bytes, file.size, &opened));
    const std::unique_ptr<leveldb::Table> table(opened);

    leveldb::ReadOptions reading;
    reading.verify_checksums = true;
    const std::unique_ptr<leveldb::Iterator> row(table->NewIterator(reading));
    std::map<std::string, std::string> entries;
    for (row->SeekToFirst(); row->Valid(); row->Next())
        entries.emplace_hint(entries.end(), row->key().ToString(), row->value().ToString());
    check(row->status());
    return entries;
}

void appendBigEndian(std::string& key, uint64_t number, int bytes)
{
    while (bytes-- > 0)
        key += static_cast<char>(number >> (byteBits * bytes));
}

/// A count of bytes, and then those bytes.
void appendUnsigned(std::string& key, uint64_t number)
{
    const int bytes = (static_cast<int>(std::bit_width(number)) + byteBits - 1) / byteBits;
    key += static_cast<char>(bytes);
    appendBigEndian(key, number, bytes);
}

/// Two's complement in n bytes, of which the top n bits are flipped.
void appendSigned(std::string& key, int64_t number)
{
    const auto bits = static_cast<uint64_t>(number);
    const int bytes = static_cast<int>(std::bit_width(number < 0 ? ~bits : bits)) / (byteBits - 1) + 1;
    if (bytes > static_cast<int>(sizeof bits))
        throw Invalid(tr("a slice has the impossible bound %1", number));
    appendBigEndian(key, bits ^ ((uint64_t{1} << bytes) - 1) << ((byteBits - 1) * bytes), bytes);
}

} // namespace

std::map<std::string, std::string> readCheckpointIndex(const FileSlice& file)
{
    try {
        return readTable(file);
    } catch (const std::bad_alloc&) {
        // LevelDB makes room for a block before it reads it.
        throw Invalid(tr("it is damaged: a block in it is larger than the file"));
    }
}

bool endsLikeCheckpointIndex(const FileSlice& file)
{
    constexpr std::string_view magic = "\x57\xFB\x80\x8B\x24\x75\x47\xDB";
    return file.size > std::ssize(magic) && file.part(file.size - std::ssize(magic), file.size).bytes() == magic;
}

// TensorFlow's "ordered code", in which keys sort as their parts do.
std::string sliceKey(const std::string& name, const Ints& starts, const Ints& lengths)
{
    std::string key;
    appendUnsigned(key, 0);
    for (const char letter : name) {
        key += letter;
        if (letter == '\0' || letter == '\xFF')
            key += static_cast<char>(~letter);
    }
    key += {'\0', '\1'};
    appendUnsigned(key, starts.size());
    for (size_t axis = 0; axis < starts.size(); ++axis) {
        appendSigned(key, starts[axis]);
        appendSigned(key, lengths[axis]);
    }
    return key;
}

} // namespace opscope
