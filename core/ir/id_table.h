#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

namespace opscope {

/// A map from ids, in which an absent entry is an empty T. Ids are handed out in runs, so it keeps them in pages: that
/// makes a walk over a large model, and a copy of it, several times as fast as a hash table does. Entries never move.
template <class Id, class T>
class IdTable {
public:
    const T& at(Id id) const
    {
        static const T nothing{};
        const auto page = m_pages.find(static_cast<uint64_t>(id) / pageSize);
        return page == m_pages.end() ? nothing : page->second[static_cast<uint64_t>(id) % pageSize];
    }

    T& operator[](Id id) { return m_pages[static_cast<uint64_t>(id) / pageSize][static_cast<uint64_t>(id) % pageSize]; }

private:
    static constexpr uint64_t pageSize = 64;

    std::unordered_map<uint64_t, std::array<T, pageSize>> m_pages;
};

} // namespace opscope
