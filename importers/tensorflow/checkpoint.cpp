#include "importers/tensorflow/checkpoint.h"

#include "core/kernels/movement/copy.h"
#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/protobuf/repeated.h"
#include "importers/tensorflow/checkpoint_index.h"
#include "importers/tensorflow/graph_def_values.h"
#include "importers/tensors/raw_elements.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <isa-l/crc.h>
#include <saved_model.pb.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <sstream>

namespace opscope {
namespace {

/// CRC-32C, masked as TensorFlow stores it.
class Checksum {
public:
    void add(const void* data, size_t size)
    {
        constexpr size_t mostAtOnce = 1U << 30U;
        // ISA-L does not write to the buffer, although it asks for a mutable one.
        auto* bytes = static_cast<unsigned char*>(const_cast<void*>(data));
        for (size_t done = 0; done < size; done += mostAtOnce)
            m_state = crc32_iscsi(bytes + done, static_cast<int>(std::min(mostAtOnce, size - done)), m_state);
    }

    void require(uint32_t stored) const
    {
        if (std::rotr(~m_state, 15) + 0xA282EAD8U != stored)
            throw Invalid(tr("it is damaged: the checksum does not match"));
    }

private:
    uint32_t m_state = ~0U;
};

/// The lengths as varints, four bytes of checksum, and the text. The entry's checksum takes each length as 32 bits.
void readStrings(Tensor& tensor, const std::string& bytes, Checksum& checksum)
{
    google::protobuf::io::ArrayInputStream stream(bytes.data(), static_cast<int>(bytes.size()));
    google::protobuf::io::CodedInputStream input(&stream);
    std::vector<uint32_t> lengths;
    for (uint32_t length = 0; std::ssize(lengths) < tensor.size() && input.ReadVarint32(&length);)
        lengths.push_back(length);
    std::string_view rest = std::string_view(bytes).substr(input.CurrentPosition());
    if (std::ssize(lengths) != tensor.size() ||
        std::accumulate(lengths.begin(), lengths.end(), sizeof(uint32_t)) != rest.size())
        throw Invalid(tr("it is damaged: the lengths of the strings do not add up"));
    checksum.add(lengths.data(), lengths.size() * sizeof(uint32_t));
    checksum.add(rest.data(), rest.size());

    rest.remove_prefix(sizeof(uint32_t));
    for (size_t i = 0; i < lengths.size(); ++i) {
        tensor.mutableValues<std::string>()[i] = rest.substr(0, lengths[i]);
        rest.remove_prefix(lengths[i]);
    }
}

void readElements(Tensor& tensor, const FileSlice& stored, uint32_t expectedChecksum)
{
    Checksum checksum;
    if (tensor.dtype() == DType::String) {
        readStrings(tensor, stored.bytes(), checksum);
    } else if (tensor.dtype() == DType::Bool) {
        const std::string bytes = stored.bytes();
        checksum.add(bytes.data(), bytes.size());
        fillFromRaw(tensor, bytes);
    } else {
        stored.file->read(stored.offset, stored.size, tensor.mutableData());
        checksum.add(tensor.mutableData(), tensor.byteSize());
    }
    checksum.require(expectedChecksum);
}

Shape shapeOf(const graphdef::CheckpointEntry& entry)
{
    return toVector(entry.shape().dim(), [](const auto& dim) { return dim.size(); });
}

/// A block of a tensor.
struct Region {
    Ints starts;
    Shape sizes;

    bool operator==(const Region&) const = default;
};

/// A length of -1 is the whole axis.
Region regionOf(const Shape& shape, Ints starts, Ints lengths)
{
    bool fits = starts.size() == shape.size();
    for (size_t axis = 0; fits && axis < shape.size(); ++axis) {
        lengths[axis] = lengths[axis] == -1 ? shape[axis] : lengths[axis];
        fits = starts[axis] >= 0 && lengths[axis] >= 0 && lengths[axis] <= shape[axis] - starts[axis];
    }
    if (!fits)
        throw Invalid(tr("a slice of %1 at %2 lies outside the shape %3", lengths, starts, shape));
    return {std::move(starts), std::move(lengths)};
}

/// The sizes of the whole tensor, then for each axis "start,length" or "-", with colons between.
Region parseSlice(const std::string& text, const Shape& shape)
{
    std::istringstream input(text);
    input.imbue(std::locale::classic());
    Shape stated(shape.size());
    for (int64_t& size : stated)
        input >> size;
    Ints starts(shape.size(), 0);
    Ints lengths(shape.size(), -1);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if ((input >> std::ws).peek() == '-')
            input.ignore();
        else
            (input >> starts[axis]).ignore() >> lengths[axis];
        if (axis + 1 < shape.size())
            input.ignore();
    }
    if (!input || stated != shape)
        throw Invalid(tr("the slice “%1” is not one of a tensor of shape %2", text, shape));
    return regionOf(shape, starts, lengths);
}

Region overlap(const Region& a, const Region& b)
{
    Region both;
    for (size_t axis = 0; axis < a.starts.size(); ++axis) {
        const int64_t end = std::min(a.starts[axis] + a.sizes[axis], b.starts[axis] + b.sizes[axis]);
        both.starts.push_back(std::max(a.starts[axis], b.starts[axis]));
        both.sizes.push_back(std::max<int64_t>(end - both.starts.back(), 0));
    }
    return both;
}

/// Where `inner` lies among the elements of `outer`.
kernels::Layout layoutIn(const Region& outer, const Region& inner)
{
    kernels::Layout layout{stridesOf(outer.sizes)};
    for (size_t axis = 0; axis < outer.starts.size(); ++axis)
        layout.offset += (inner.starts[axis] - outer.starts[axis]) * layout.strides[axis];
    return layout;
}

struct Piece {
    Region region;
    Tensor tensor;
};

Tensor assemble(DType dtype, const Region& wanted, std::vector<Piece> pieces)
{
    int64_t missing = elementCount(wanted.sizes);
    for (const Piece& piece : pieces) {
        if (piece.tensor.dtype() != dtype || piece.tensor.shape() != piece.region.sizes)
            throw Invalid(tr("a slice of shape %1 is stored as %2", piece.region.sizes, piece.tensor));
        if (piece.region == wanted)
            return piece.tensor;
        missing = std::max<int64_t>(missing - elementCount(overlap(piece.region, wanted).sizes), -1);
    }
    if (missing != 0)
        throw Invalid(tr("its stored slices do not make up the whole"));
    return Tensor::lazy(dtype, wanted.sizes, [wanted, pieces = std::move(pieces)](Tensor& tensor) {
        tensor = Tensor::zeros(tensor.dtype(), tensor.shape());
        for (const Piece& piece : pieces) {
            const Region both = overlap(piece.region, wanted);
            kernels::copyStrided(tensor.dtype(), both.sizes, piece.tensor.data(), layoutIn(piece.region, both),
                                 tensor.mutableData(), layoutIn(wanted, both));
        }
    });
}

std::string fiveDigits(int number)
{
    const std::string digits = std::to_string(number);
    return std::string(5 - std::min<size_t>(5, digits.size()), '0') + digits;
}

} // namespace

Checkpoint::Checkpoint(std::string prefix) : m_prefix(std::move(prefix))
{
    const std::string path = m_prefix + ".index";
    withContext(path, [&] {
        const FileSlice file = FileSlice::whole(path);
        refuseGitLfsPointer(file);
        m_entries = readCheckpointIndex(file);
        graphdef::CheckpointHeader header;
        if (!contains("") || !header.ParseFromString(m_entries.at("")) || header.num_shards() < 1)
            throw Invalid(tr("it is damaged: it has no header"));
        if (header.endianness() != 0)
            throw Unsupported(tr("it was written on a big-endian machine, which is not supported"));
        m_shardCount = header.num_shards();
    });
}

graphdef::CheckpointEntry Checkpoint::entry(const std::string& key) const
{
    graphdef::CheckpointEntry parsed;
    if (!contains(key))
        throw Invalid(tr("it is not in “%1.index”", m_prefix));
    mergeMessage(m_entries.at(key), parsed);
    return parsed;
}

Checkpoint::Shard& Checkpoint::shard(int number)
{
    if (number < 0 || number >= m_shardCount)
        throw Invalid(tr("it is said to be in shard %1 of %2", number, m_shardCount));
    const std::string path = m_prefix + ".data-" + fiveDigits(number) + "-of-" + fiveDigits(m_shardCount);
    const auto [found, isNew] = m_shards.try_emplace(number, Shard{path});
    try {
        if (isNew)
            found->second.file = openDataFile(path, m_shards.size() - 1);
    } catch (const Error& error) {
        found->second.fault = error.what();
    }
    return found->second;
}

Tensor Checkpoint::piece(const graphdef::CheckpointEntry& entry, const std::string& name)
{
    const DType dtype = readElementType(entry.dtype());
    const Shape shape = shapeOf(entry);
    if (dtype != DType::String)
        checkRawSize(dtype, shape, entry.size());
    else if (entry.size() < elementCount(shape) || entry.size() > std::numeric_limits<int>::max())
        throw Invalid(tr("%1 strings cannot be read from %2 bytes", elementCount(shape), entry.size()));

    Shard& home = shard(entry.shard_id());
    if (home.file && (entry.offset() < 0 || entry.size() > home.file->size() - entry.offset())) {
        home.fault = tr("%1: it is truncated: it has only %2 bytes", home.path, home.file->size());
    } else if (home.file) {
        const FileSlice stored{home.file, entry.offset(), entry.size()};
        return Tensor::lazy(dtype, shape, [stored, name, checksum = entry.crc32c()](Tensor& tensor) {
            withContext(tr("“%1” cannot be read: %2", name, stored.file->path()),
                        [&] { readElements(tensor, stored, checksum); });
        });
    }
    return unreadableTensor(dtype, shape, tr("“%1” cannot be read: %2", name, home.fault));
}

Tensor Checkpoint::tensor(const std::string& key, const std::string& slice)
{
    const graphdef::CheckpointEntry whole = entry(key);
    const Shape shape = shapeOf(whole);
    if (slice.empty() && whole.slices().empty())
        return piece(whole, key);

    if (std::ranges::any_of(shape, [](int64_t size) { return size < 0; }))
        throw Invalid(tr("it has the impossible shape %1", shape));
    const Region all{Ints(shape.size(), 0), shape};
    const Region wanted = slice.empty() ? all : parseSlice(slice, shape);
    std::vector<Piece> pieces;
    if (whole.slices().empty())
        pieces.push_back({all, piece(whole, key)});
    for (const auto& stored : whole.slices()) {
        const Ints starts = toVector(stored.extent(), [](const auto& extent) { return extent.start(); });
        const Ints lengths =
            toVector(stored.extent(), [](const auto& extent) { return extent.has_length() ? extent.length() : -1; });
        const Region region = regionOf(shape, starts, lengths);
        if (elementCount(overlap(region, wanted).sizes) > 0)
            pieces.push_back({region, piece(entry(sliceKey(key, starts, lengths)), key)});
    }
    return assemble(readElementType(whole.dtype()), wanted, std::move(pieces));
}

std::vector<std::shared_ptr<const void>> Checkpoint::files() const
{
    std::vector<std::shared_ptr<const void>> files;
    files.reserve(m_shards.size());
    for (const auto& [number, shard] : m_shards)
        files.push_back(shard.file);
    return files;
}

std::vector<std::string> Checkpoint::faults() const
{
    std::vector<std::string> faults;
    for (const auto& [number, opened] : m_shards) {
        if (!opened.fault.empty())
            faults.push_back(opened.fault);
    }
    return faults;
}

Tensor unreadableTensor(DType dtype, Shape shape, std::string reason)
{
    return Tensor::lazy(dtype, std::move(shape), [reason = std::move(reason)](Tensor&) { throw Invalid(reason); });
}

} // namespace opscope
