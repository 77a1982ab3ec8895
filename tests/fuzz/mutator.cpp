// Mutations that keep a bundle readable, so that most inputs get past the parsers and into the ops and passes.

#include <google/protobuf/unknown_field_set.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <random>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t mostSize);

namespace {

using google::protobuf::UnknownField;
using google::protobuf::UnknownFieldSet;

class Mutator {
public:
    explicit Mutator(unsigned seed) : m_random(seed) {}

    void mutate(std::string& bytes, int depth)
    {
        constexpr int deepest = 24;
        UnknownFieldSet message;
        if (depth > deepest || (depth > 0 && below(16) == 0) || !message.ParseFromString(bytes) || message.empty())
            return mutateBytes(bytes);

        const int chosen = choose(message);
        UnknownField& field = *message.mutable_field(chosen);
        if (const size_t kind = below(depth == 0 ? 100 : 30); kind == 0)
            message.DeleteSubrange(chosen, 1);
        else if (kind == 1)
            message.AddField(UnknownField(field));
        else if (field.type() == UnknownField::TYPE_VARINT)
            field.set_varint(number(static_cast<int64_t>(field.varint())));
        else if (field.type() == UnknownField::TYPE_FIXED32)
            field.set_fixed32(floatBits());
        else if (field.type() == UnknownField::TYPE_LENGTH_DELIMITED && kind == 2)
            copyOther(message, field);
        else if (field.type() == UnknownField::TYPE_LENGTH_DELIMITED) {
            std::string inner(field.length_delimited());
            mutate(inner, depth + 1);
            field.set_length_delimited(inner);
        }
        message.SerializeToString(&bytes);
    }

private:
    size_t below(size_t end) { return m_random() % end; }

    /// Favours the large fields, since short ones are mostly names.
    int choose(const UnknownFieldSet& message)
    {
        std::vector<double> weights(message.field_count(), 8);
        for (int i = 0; i < message.field_count(); ++i) {
            if (message.field(i).type() == UnknownField::TYPE_LENGTH_DELIMITED)
                weights[i] = std::min(200.0, 1.0 + static_cast<double>(message.field(i).length_delimited().size()));
        }
        return std::discrete_distribution(weights.begin(), weights.end())(m_random);
    }

    void copyOther(const UnknownFieldSet& message, UnknownField& field)
    {
        const UnknownField& other = message.field(static_cast<int>(below(message.field_count())));
        if (other.type() == field.type())
            field.set_length_delimited(std::string(other.length_delimited()));
    }

    int64_t number(int64_t old)
    {
        constexpr std::array<int64_t, 10> edges{0,         -1,        1 << 16,           INT32_MAX, INT32_MIN,
                                                INT64_MAX, INT64_MIN, int64_t{1} << 32U, 1000,      int64_t{1} << 62U};
        switch (below(4)) {
        case 0: return edges[below(edges.size())];
        case 1: return static_cast<int64_t>(static_cast<uint64_t>(old) + below(3) - 1);
        default: return static_cast<int64_t>(below(below(2) == 0 ? 8 : 32)) - 3;
        }
    }

    uint32_t floatBits()
    {
        // 0, 1, -1, infinity, NaN, the largest and the smallest.
        constexpr std::array<uint32_t, 7> edges{0, 0x3F800000, 0xBF800000, 0x7F800000, 0x7FC00000, 0x7F7FFFFF, 1};
        return edges[below(edges.size())];
    }

    void mutateBytes(std::string& bytes)
    {
        constexpr const char* digits = "0123456789";
        const size_t place = below(bytes.size() + 1);
        const size_t digit = bytes.find_first_of(digits, place);
        const size_t width = below(2) == 0 ? sizeof(int32_t) : sizeof(int64_t);
        if (digit != std::string::npos && below(2) == 0) {
            bytes.replace(digit, bytes.find_first_not_of(digits, digit) - digit, std::to_string(number(1)));
        } else if (place < bytes.size() && bytes.size() % width == 0 && below(4) != 0) {
            const int64_t element = width == sizeof(int32_t) && below(4) == 0 ? floatBits() : number(1);
            std::memcpy(&bytes[place / width * width], &element, width);
        } else {
            const size_t size = bytes.size();
            bytes.resize(size + 32);
            bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), size, bytes.size()));
        }
    }

    std::mt19937 m_random;
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t mostSize, unsigned seed)
{
    std::string bundle(reinterpret_cast<const char*>(data), size);
    Mutator(seed).mutate(bundle, 0);
    if (bundle.size() > mostSize)
        return size;
    std::ranges::copy(bundle, data);
    return bundle.size();
}
