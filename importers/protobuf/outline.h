#pragma once

#include "importers/protobuf/wire.h"

#include <map>

namespace opscope {

/// The first field of each number, among the first few of a message.
class Outline {
public:
    explicit Outline(FileSlice message) : m_message(std::move(message))
    {
        int left = 64;
        forEachField(m_message, [&](const WireField& field) {
            m_fields.emplace(field.number, field);
            return --left > 0;
        });
    }

    bool has(int number, WireType type) const { return m_fields.contains(number) && m_fields.at(number).type == type; }
    bool holds(int number, uint64_t value) const
    {
        return has(number, WireType::Varint) && m_fields.at(number).value == value;
    }
    /// Empty if there is no such field.
    FileSlice contents(int number) const
    {
        return has(number, WireType::Bytes) ? m_fields.at(number).contents(m_message) : m_message.part(0, 0);
    }
    Outline inner(int number) const { return Outline(contents(number)); }

private:
    FileSlice m_message;
    std::map<int, WireField> m_fields;
};

} // namespace opscope
