#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace opscope {

/// Hands out names that are not empty and not repeated, changing as few as it can.
class UniqueNames {
public:
    /// Keeps a name that will be asked for from being made up for something else.
    void reserve(const std::string& name) { m_reserved.insert(name); }

    /// `wanted` if it is free; otherwise it, or `fallback` if it is empty, with a number.
    std::string take(const std::string& wanted, const std::string& fallback)
    {
        if (!wanted.empty() && m_taken.insert(wanted).second)
            return wanted;
        const std::string& stem = wanted.empty() ? fallback : wanted;
        while (true) {
            std::string name = stem + '_' + std::to_string(++m_counters[stem]);
            if (!m_reserved.contains(name) && m_taken.insert(name).second)
                return name;
        }
    }

private:
    std::unordered_set<std::string> m_reserved;
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_counters;
};

} // namespace opscope
