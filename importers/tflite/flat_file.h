#pragma once

#include "core/base/error.h"
#include "core/base/shape.h"
#include "core/base/text.h"
#include "importers/source_file.h"

#include <model_generated.h>

namespace opscope::lite {

/// A verified TensorFlow Lite file. It is mapped for as long as this lives, so that weights are not read.
class FlatFile {
public:
    explicit FlatFile(FileSlice file);

    const litefile::File& root() const { return *litefile::GetFile(m_bytes.get()); }
    /// For the tables that the schema leaves open.
    flatbuffers::Verifier verifier() const;
    /// Where the bytes of a vector lie or, if there is none, those at an offset above 1.
    FileSlice place(const flatbuffers::Vector<uint8_t>* bytes, uint64_t offset, uint64_t size) const;
    FileSlice buffer(uint32_t index) const;

private:
    FileSlice m_file;
    std::shared_ptr<const uint8_t> m_bytes;
};

template <class T>
uint32_t countOf(const flatbuffers::Vector<T>* vector)
{
    return vector ? vector->size() : 0;
}

/// `what` names the list.
template <class T>
auto& itemOf(const flatbuffers::Vector<flatbuffers::Offset<T>>* vector, int64_t index, const char* what)
{
    if (index < 0 || index >= countOf(vector))
        throw Invalid(tr("“%1” has no entry %2", what, index));
    return *vector->Get(static_cast<uint32_t>(index));
}

/// Files do not always align their vectors.
template <class T, class Number = int64_t>
std::vector<Number> numbersOf(const flatbuffers::Vector<T>* vector)
{
    std::vector<T> numbers(countOf(vector));
    if (!numbers.empty())
        std::memcpy(numbers.data(), vector->Data(), numbers.size() * sizeof(T));
    return {numbers.begin(), numbers.end()};
}

} // namespace opscope::lite
